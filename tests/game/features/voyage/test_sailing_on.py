"""The end of a voyage: its card, retiring, and sailing on to the last port."""

import json

import pytest

from build_scripts.gallery.tours.voyage import hoarding, sail, sailed
from engine import IllegalMoveError, Roll
from game.features.voyage.model.moves import Plain
from game.features.voyage.model.record_json import voyage_from_json, voyage_to_json
from game.features.voyage.model.seas import LAST_PORT, chart_for
from game.features.voyage.model.stage import Phase
from game.features.voyage.routes import Embark, Harbour
from game.features.voyage.store import Voyages
from game.features.voyage.text.voyage import ending
from game.platform.database import settings
from game.platform.devices.audio import Sound
from tests.game.features.awards.test_earning import progress
from tests.game.features.voyage.charts import reaching, small_voyage, sunk, won
from tests.game.helpers import screen, screen_name


def at_the_eighth_port():
    return sailed(won().play(Plain.ONWARD), lambda stage: stage.at == 7)


def test_a_completed_voyage_waits_to_be_ended_or_sailed_on():
    stage = won().stage
    assert (stage.completed, won().is_over, stage.offer) == (True, False, ())
    assert (stage.after(Plain.RETIRE).phase, stage.after(Plain.ONWARD).phase) == (Phase.ENDED, Phase.CHOOSING)
    for move in (Roll(), Plain.MOOR, Plain.DECLINE):
        with pytest.raises(IllegalMoveError, match="choose from 'onward', 'retire'"):
            stage.after(move)


@pytest.mark.parametrize(("phase", "at"), [(Phase.SHOPPING, 5), (Phase.PLAYING, 6)])
def test_a_voyage_can_be_given_up_but_cannot_sail_on_before_it_is_complete(phase, at):
    with pytest.raises(IllegalMoveError):
        reaching(phase, at).play(Plain.ONWARD)
    given_up = reaching(phase, at).play(Plain.RETIRE)
    assert given_up.is_over and not given_up.stage.completed
    assert ending(given_up.stage).startswith("Turned back at ")


def test_a_voyage_is_known_by_the_last_port_made_unless_it_sank_or_turned_back():
    onward = at_the_eighth_port()
    endings = onward.play(Plain.RETIRE), sunk(onward), reaching(Phase.PLAYING, 1).play(Plain.RETIRE)
    assert [each.stage.last_port.id for each in endings] == ["aurora-bay", "herring-quay", "puffin-ledge"]


def test_sailing_on_adds_to_the_score_and_ends_at_the_last_port():
    legs = tuple(
        tuple(port._replace(goal=5, weather=None, has_creature=False) for port in leg)
        for leg in chart_for("on").legs
    )
    voyage = sailed(
        small_voyage(legs=legs),
        choose=lambda stage: Plain.ONWARD if stage.phase is Phase.WON else hoarding(stage),
    )
    scores = [each.end.score for each in voyage.tries]
    assert (voyage.stage.ports_made, voyage.moves[-1], voyage.moves.count(Plain.ONWARD)) == (
        LAST_PORT,
        Plain.MOOR,
        1,
    )
    assert scores == sorted(set(scores)) and voyage.stage.score > scores[-1]
    assert voyage_from_json(json.loads(json.dumps(voyage_to_json(voyage)))).stages == voyage.stages


def test_sinking_after_the_seventh_port_keeps_the_win_the_score_and_the_awards(game):
    sail(game, sunk(at_the_eighth_port()))
    (summary,) = game.store.part(Voyages).sailed(None)
    assert (summary.completed, summary.score, summary.lifebuoys) == (True, won().stage.score, 3)
    assert progress(game.store, "every-lifebuoy") == (3, True)
    assert "Sunk off Herring Quay" in screen(game) and "onward" not in game.controls()


def test_the_victory_card_comes_before_the_log_and_can_end_the_voyage(game):
    sail(game, voyage := won())
    game.wait(1.3)
    assert {"The voyage is yours!", f"{voyage.stage.score:,}", "A new best!"} <= set(
        screen(game).split(" | ")
    )
    assert not game.store.part(Voyages).sailed(None)
    game.click("retire")
    assert game.store.part(Voyages).get(voyage.id).finished == game.now
    game.key("l")
    assert screen_name(game) == "LogScreen" and "Aurora Bay reached!" in screen(game)


def test_a_double_press_on_end_here_stays_on_the_card(game):
    sail(game, won())
    game.key("right", "return", "return")
    assert (screen_name(game), game.screen.session.game.is_over) == ("EndingScreen", True)


def test_the_victory_card_is_resumed_and_can_sail_on(game):
    sail(game, won())
    game.home()
    game.open(Embark())
    game.wait(1.3)
    game.click("onward")
    assert screen_name(game) == "ShoreScreen"
    game.pause()
    game.key("4", "space")
    game.app.step(2)
    assert "Port 8 of 9" in screen(game)


@pytest.mark.parametrize("how", ["a press", "reduced motion"])
def test_the_score_counts_up_unless_that_is_cut_short(game, how):
    figure = f"| {won().stage.score:,} |"
    game.store.settings[settings.REDUCED_MOTION] = how == "reduced motion"
    sail(game, won())
    assert (figure in screen(game)) == (how == "reduced motion")
    game.key("right")
    assert figure in screen(game)


@pytest.mark.parametrize(
    ("voyage", "sound"), [(won, Sound.WIN), (lambda: sunk(small_voyage()), Sound.FINISH)]
)
def test_only_a_win_has_a_fanfare(game, sounds, voyage, sound):
    sail(game, voyage())
    assert [each for each in sounds if each in (Sound.WIN, Sound.FINISH)] == [sound]


@pytest.mark.parametrize("voyage", [won, at_the_eighth_port])
def test_a_new_voyage_ends_a_won_one_and_keeps_its_score(game, voyage):
    sail(game, voyage())
    game.open(Harbour())
    game.click("set sail")
    assert "A voyage that you won is sailing on." in screen(game)
    game.pause()
    game.click("replace")
    voyages = game.store.part(Voyages)
    assert [(each.score, each.completed) for each in voyages.sailed(None)] == [(won().stage.score, True)]
    assert (screen_name(game), [*voyages.unfinished()]) == ("PortScreen", [])
    game.open(Harbour())
    game.key("l")
    assert "Aurora Bay reached!" in screen(game)
