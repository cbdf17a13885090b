"""The climax of a port: its sound, the slow die that decides it, and an unlikely win."""

import pytest

from build_scripts.gallery.tours.voyage import sail
from engine import PLACES, Roll
from game.board.effects.celebration import Celebration
from game.board.tray import SLOW_DIE, THROW_SECONDS
from game.features.voyage.model import seas
from game.features.voyage.model.odds import deciding_die
from game.platform.database import settings
from game.platform.devices.audio import Sound
from tests.game.features.voyage.charts import LAST_DIE, at_port, one_die_to_go, small_voyage, with_goal
from tests.game.helpers import screen, screen_name, unpainted


def throw_the_last_die(game, voyage):
    sail(game, voyage)
    game.key(*game.keys_for(LAST_DIE))


def seconds_to_land(game):
    start = game.screen.now
    with unpainted(game):
        while game.board.tray.tumbling:
            game.frame()
    return game.screen.now - start


@pytest.fixture
def banners(monkeypatch):
    shown = []
    celebrate = Celebration.celebrate_dice
    monkeypatch.setattr(
        Celebration,
        "celebrate_dice",
        lambda self, banner: shown.append(banner.words()) or celebrate(self, banner),
    )
    return shown


@pytest.mark.parametrize(
    ("points", "goal", "held", "place"),
    [
        ((10, 12, 30, None), 72, {1, 2, 4, 5}, 3),
        ((10, 12, 30, None), 70, {1, 2, 4, 5}, 3),
        ((10, 12, 30, None), 75, {2, 3}, 1),
        ((10, 12, 30, None), 68, {1, 2, 4, 5}, None),
        ((10, 12, 30, None), 74, {1, 2, 4, 5}, None),
        ((None,) * 4, 70, set(), None),
    ],
    ids=["a miss", "a hit", "one of three", "sure", "hopeless", "first turn"],
)
def test_a_thrown_die_decides_the_port_if_its_faces_differ_between_winning_and_losing(
    points, goal, held, place
):
    position = at_port(points, goal, (1, 3, 3, 5, 6), 0).game.position
    assert deciding_die(position, frozenset(held), goal) == place


@pytest.mark.parametrize("lands", [6, 2], ids=["hit", "miss"])
def test_the_deciding_die_is_slow_whether_it_hits_or_misses_and_gives_nothing_away(
    game, sounds, banners, lands
):
    throw_the_last_die(game, one_die_to_go(needs=5, lands=lands))
    before = game.screen.chance
    game.app.step(2 * THROW_SECONDS)
    game.frame()
    assert (game.screen.chance, game.screen.is_decided, banners) == (before, False, [])
    assert "Rolling…" in screen(game) and sounds.count(Sound.DRUMROLL) == 1
    assert seconds_to_land(game) == pytest.approx((SLOW_DIE - 2) * THROW_SECONDS, abs=0.08)
    game.frame()
    assert game.screen.chance == (lands == 6)


def test_the_other_dice_are_at_rest_while_the_deciding_one_tumbles(game):
    voyage = one_die_to_go(needs=5, lands=6)
    thrown = voyage.play(Roll()).state
    sail(game, with_goal(thrown.sheet.total + sum(thrown.dice) - thrown.dice[4] + 4, voyage))
    game.key("r")
    tray = game.board.tray
    soon, later = (game.screen.now + THROW_SECONDS * share for share in (1.1, SLOW_DIE))
    assert [place for place in PLACES if tray.placing(place, soon) != tray.placing(place, later)] == [5]


def test_an_ordinary_roll_has_no_slow_die(game, sounds):
    sail(game, with_goal(65, small_voyage()))
    game.key("r")
    assert seconds_to_land(game) == pytest.approx(THROW_SECONDS, abs=0.05)
    assert Sound.DRUMROLL not in sounds


@pytest.mark.parametrize("key", ["space", "return"])
@pytest.mark.parametrize("lands", [6, 2], ids=["hit", "miss"])
def test_a_press_lands_the_slow_die_and_makes_no_move(game, lands, key):
    throw_the_last_die(game, one_die_to_go(needs=5, lands=lands))
    game.app.step(1)
    game.key(key)
    assert (screen_name(game), game.board.tray.tumbling) == ("PortScreen", False)
    assert game.board.session.game.moves[-1] == LAST_DIE


def test_with_reduced_motion_the_deciding_die_fades_in_where_it_lies_and_there_is_no_confetti(
    game, monkeypatch, banners
):
    bursts = []
    monkeypatch.setattr("game.board.effects.celebration.Confetti", lambda *args: bursts.append(args))
    game.store.settings[settings.REDUCED_MOTION] = True
    throw_the_last_die(game, one_die_to_go(needs=5, lands=6))
    tray = game.board.tray
    times = [game.screen.now + seconds for seconds in (0, 0.3, 0.6)]
    assert len({tray.centre(3, time) for time in times}) == 1
    assert 0 < tray.opacity(3, times[1]) < tray.opacity(3, times[2]) < 1
    assert seconds_to_land(game) < SLOW_DIE * THROW_SECONDS / 2
    assert (banners, bursts) == (["Against the odds!"], [])


@pytest.mark.parametrize(
    ("needs", "lands", "line"),
    [
        (5, 6, "You had a chance of 33%, and you made it!"),
        (2, 6, "These dice make the port!"),
        (5, 2, "No dice can reach the goal now."),
    ],
    ids=["unlikely", "likely", "missed"],
)
def test_only_an_unlikely_win_is_celebrated_and_as_soon_as_the_dice_land(
    game, sounds, banners, needs, lands, line
):
    throw_the_last_die(game, one_die_to_go(needs, lands))
    seconds_to_land(game)
    game.frame()
    is_unlikely = (needs, lands) == (5, 6)
    assert line in screen(game)
    assert (banners, Sound.CHEER in sounds) == (["Against the odds!"] if is_unlikely else [], is_unlikely)


def test_the_celebration_does_not_hold_up_the_winning_box(game):
    throw_the_last_die(game, one_die_to_go(needs=5, lands=6))
    seconds_to_land(game)
    game.key("return")
    assert game.screen.stage.made


@pytest.mark.parametrize("rule", [None, *seas.WEATHER, *seas.CREATURES], ids=lambda rule: rule and rule.id)
def test_weather_and_creatures_are_heard_as_their_port_opens(game, sounds, rule):
    with unpainted(game):
        sail(game, with_goal(10, small_voyage(), weather=rule, has_creature=rule in seas.CREATURES))
    assert sounds == ([Sound(rule.id.replace("-", "_"))] if rule else [])
