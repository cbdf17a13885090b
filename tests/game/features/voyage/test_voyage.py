"""Voyage in the window."""

from dataclasses import replace

import pytest

import ai
from build_scripts.gallery.games import set_help
from build_scripts.gallery.tours.voyage import easy_voyage, sailed
from engine import Charm, Roll, Score
from game.features.awards.store.awards import Awards
from game.features.voyage.model import stock
from game.features.voyage.model.build import Kind
from game.features.voyage.model.record import Voyage
from game.features.voyage.model.stage import Moor, Take
from game.features.voyage.routes import Embark
from game.features.voyage.store import Voyages
from game.features.voyage.text.voyage import chance
from game.features.voyage.widgets.pictures import sky_over
from game.platform.database import settings
from game.platform.devices.audio import COUNT_NOTES, Sound
from game.platform.drawing.theme import HARBOUR
from game.session.players.people import Help
from tests.game.app.test_look import contrast
from tests.game.helpers import by_gamepad, by_keys, by_pointer, screen, screen_name, unpainted

USUAL = Voyage(stock.chart_for("usual"), "usual", id="usual")


def with_goal(goal, voyage=USUAL):
    first, *rest = voyage.chart.ports
    return replace(voyage, chart=voyage.chart._replace(ports=(first._replace(goal=goal), *rest)))


def at_a_choice(at):
    return sailed(easy_voyage(), lambda stage: stage.at == at and bool(stage.offer))


def press_by_keys(game, control_id):
    control = next(each for each in game.screen.tree.controls if each.id == control_id)
    game.key(game.screen.keys.key_for(control.command).lower())


def press_by_pad(game, control_id):
    for button in ["dpad_left"] * 3 + ["dpad_right"] * 2 + ["dpad_up"] * 6 + ["dpad_down"] * 6:
        if game.screen.focus != control_id:
            game.pad(button)
    game.pad("a")


DEVICES = {
    "keys": (by_keys, press_by_keys),
    "pointer": (by_pointer, lambda game, control_id: game.click(control_id)),
    "gamepad": (by_gamepad, press_by_pad),
}


@pytest.mark.parametrize("device", DEVICES)
def test_a_whole_voyage_with_a_swap_by_one_device(game, monkeypatch, device):
    (make, press), app = DEVICES[device], game.app
    monkeypatch.setattr("game.features.voyage.model.session.chart_for", lambda *_: easy_voyage().chart)
    app.settings[settings.CONFIRM_ZERO] = "never"
    expected = sailed(easy_voyage())
    assert any(isinstance(move, Take) and move.instead_of for move in expected.moves)
    app.go.open(Embark(expected.seed))
    with unpainted(game):
        press(game, "set sail")
        for move in expected.moves:
            for _ in range(4):
                game.frame()
                app.step(1)
            if isinstance(move, Take):
                for control_id in filter(None, (move.find, move.instead_of)):
                    press(game, control_id)
                    game.pause()
            else:
                press(game, "moor here") if isinstance(move, Moor) else make(game, move)
            if screen_name(game) == "QuestionDialog":
                game.click("play-it")
    (ended,) = app.store.part(Voyages).sailed(None)
    assert (screen_name(game), app.store.part(Voyages).get(ended.id).moves) == ("LogScreen", expected.moves)
    assert "Unlocked: the Choppy sea and the Trawler!" in screen(game)
    game.wait(2)
    assert app.store.part(Awards).cabinet(app.store.people.current).kept


def test_the_menu_resumes_a_voyage_with_its_held_dice_in_a_new_window(open_game):
    game = open_game()
    game.click("voyage")
    game.pause()
    game.key("return", "r", "space", "2", "4")
    dice = game.board.state.dice
    later = open_game()
    assert "Bound for port 1" in screen(later)
    later.key("return")
    assert (later.board.state.dice, later.board.session.held) == (dice, {2, 4})


def test_a_new_voyage_asks_before_it_replaces_one_but_a_seed_replaces_none(game):
    game.sail(USUAL.play(Roll()))
    game.open(Embark("friend"))
    game.key("return", "r")
    assert [each.record.seed for each in game.store.part(Voyages).unfinished()] == ["friend", "usual"]
    game.key("escape")
    game.click("new voyage")
    game.pause()
    game.key("return")
    game.click("replace")
    assert [each.record.seed for each in game.store.part(Voyages).unfinished()] == ["usual"]


def test_the_chance_is_live_and_keeps_the_dice_secret_until_they_land(game):
    game.sail(USUAL)
    before = ai.chance_to_reach(game.board.position, 65)
    assert f"{chance(before)} | to make it" in screen(game)
    game.key("r")
    game.wait(0.2)
    assert game.board.odds.chance == before
    game.wait(1)
    assert game.board.odds.chance == ai.chance_to_reach(game.board.position, 65) != before


def test_the_hint_plays_for_the_goal_and_marks_the_voyage(game):
    voyages = (with_goal(95, replace(USUAL, seed=str(seed))).play(Roll()) for seed in range(50))
    voyage = next(
        each
        for each in voyages
        if ai.rank_to_reach(position := each.stage.game.position, 95)[0].move != ai.best_move(position)
    )
    game.sail(voyage)
    game.key("h")
    assert game.board.hint.best == ai.rank_to_reach(game.board.position, 95)[0]
    assert game.store.part(Voyages).get(voyage.id).hinted


def test_help_is_the_players_own(game):
    set_help(game.store, Help.NONE)
    game.sail(USUAL.play(Roll()))
    game.key("h")
    assert not game.board.hint
    set_help(game.store, Help.COACH)
    game.sail(USUAL.play(Roll()))
    game.click(ai.rank_to_reach(game.board.position, 65)[-1].move.box)
    assert "takes your chance from" in screen(game)


def test_a_port_that_is_won_early_can_be_left_or_played_on_or_taken_back(game):
    game.sail(with_goal(5).play(Roll()).play(Score("chance")))
    assert "Go ashore" in screen(game)
    game.key("u")
    assert not game.board.is_decided
    game.click("chance")
    game.wait(1)
    game.key("p", "r", "space")
    assert game.board.state.turn == 2 and game.board.state.dice
    game.pause()
    game.key("p")
    assert screen_name(game) == "FindsScreen"


def test_a_port_out_of_reach_offers_another_try(game):
    game.sail(with_goal(100).play(Roll()).play(Score("fives")).play(Roll()).play(Score("chance")))
    assert "Out of reach" in screen(game)
    game.key("space")
    assert (game.board.passage.stage.lifebuoys, game.board.state.turn) == (2, 1)


def test_a_sheet_that_cannot_make_its_port_ends_the_voyage_with_one_press(game):
    game.sail(with_goal(200))
    assert "The voyage ends here." in screen(game)
    game.key("space")
    assert "Sunk off Herring Quay" in screen(game)


def test_a_move_that_throws_the_port_away_gets_a_second_look_and_a_line_in_the_log(game):
    voyages = (with_goal(85, replace(USUAL, seed=str(seed))).play(Roll()) for seed in range(50))
    game.sail(next(each for each in voyages if not each.stage.game.position.option("small-straight").points))
    game.click("small-straight")
    assert "“Score 0 in Small straight” leaves you a chance of <1%." in screen(game)
    game.click("play-it")
    game.sail(game.board.passage.voyage.play(Moor()).play(Moor()).play(Moor()).amended(id="sunk"))
    assert "In turn 1, “Score 0 in Small straight” took" in screen(game)


def test_a_friends_seed_can_be_typed_in_the_harbour(game):
    game.open(Embark())
    game.key("s")
    game.type("usual")
    game.key("return")
    assert game.screen.chart == USUAL.chart


def test_a_find_that_leaves_no_chance_gets_a_second_look(game):
    voyage = at_a_choice(0)
    first, second, *rest = voyage.chart.ports
    chart = voyage.chart._replace(ports=(first, second._replace(goal=120), *rest), offers=((*Kind,),))
    game.sail(
        voyage := replace(
            voyage, chart=chart._replace(charms=tuple(Charm(n, n, flip=True) for n in "abcdef"))
        )
    )
    game.key("3")
    assert "With that, no dice can score 120 at Puffin Ledge." in screen(game)
    game.key("escape")
    assert "Take one aboard." in screen(game)
    game.pause()
    game.key("3", "right", "return")
    assert game.screen.passage.voyage.moves[-1] == Take(voyage.stage.offer[2].id)


def charmed():
    """Its dice are read by one charm, paid by another, and multiplied."""
    charm = Charm("Keel", "keel", adds=4)
    voyage = with_goal(500)
    first, *rest = voyage.chart.ports
    start = voyage.chart.start._replace(lines=tuple(line.times(2) for line in voyage.chart.start.lines))
    return replace(
        voyage,
        chart=voyage.chart._replace(start=start, ports=(first._replace(goal=150, weather=charm), *rest)),
    )


@pytest.mark.parametrize("calm", [False, True])
def test_points_count_up_with_rising_notes(game, monkeypatch, calm):
    heard, seen = [], []
    game.app.settings[settings.REDUCED_MOTION] = calm
    game.sail(charmed().play(Roll()))
    monkeypatch.setattr(game.app.audio, "play", lambda sound, *_: heard.append(sound))
    total = sum(game.board.state.dice)
    game.click("chance")
    for _ in range(3):
        seen.append(screen(game))
        game.wait(0.36)
    game.wait(1)
    assert [
        f"| {points}" in text for points, text in zip((total, total + 4, 2 * total + 8), seen, strict=True)
    ] == [True] * 3
    assert f"({total} + 4) × 2 = {2 * total + 8}" in seen[2]
    assert heard == [*COUNT_NOTES[:3], Sound.MULTIPLY, Sound.SCORE]


def test_a_count_up_and_a_crossing_never_make_the_player_wait(game):
    game.sail(charmed().play(Roll()))
    game.click("chance")
    game.key("r")
    assert game.board.state.turn == 2 and game.board.state.dice
    game.sail(at_a_choice(0).amended(id="crossing"))
    game.key("2")
    assert screen_name(game) == "FindsScreen"
    game.key("space")
    assert (screen_name(game), game.board.state.dice) == ("PortScreen", ())


def test_hasty_presses_take_no_find_and_a_swap_can_be_backed_out_of(game):
    game.sail(voyage := at_a_choice(5))
    game.key("space")
    charm = max(number for number, find in enumerate(voyage.stage.offer, 1) if find.kind == "charm")
    game.key(str(charm))
    assert "What goes overboard?" in screen(game)
    game.key("escape")
    assert "Take one aboard." in screen(game)
    assert game.store.part(Voyages).get(voyage.id).moves == voyage.moves


def test_two_windows_share_one_voyage(open_game):
    one, other = open_game(), open_game()
    one.sail(at_a_choice(0))
    other.open(Embark())
    one.key("1")
    other.key("2")
    assert other.board.passage.voyage.moves == one.screen.passage.voyage.moves


def test_finishing_unlocks_the_next_sea_and_boat(game):
    game.open(Embark())
    game.click("trawler", "sea")
    assert (game.screen.chart.sea, game.screen.chart.boat) == (1, "sloop")
    game.sail(sailed(easy_voyage()))
    game.click("again")
    game.pause()
    game.click("clipper", "trawler", "sea")
    assert (game.screen.chart.sea, game.screen.chart.boat) == (2, "trawler")


def test_logs_are_kept_and_shared(game, clipboard):
    game.sail(sailed(easy_voyage()))
    game.sail(USUAL.play(Moor()).play(Moor()).play(Moor()).amended(finished=game.now))
    game.key("c")
    assert clipboard[-1].splitlines() == [
        "Yacht voyage · Calm sea · Sloop",
        "0 of 7 ports · Sunk off Herring Quay · 0 in one box",
        "🔺🔺🔺",
        "Odds by port: 94% 94% 94%",
        "No charms",
        "No hints · seed usual",
    ]
    game.key("escape", "pagedown")
    assert "Aurora Bay reached!" in screen(game) and "…" not in screen(game)


def test_the_music_plays_only_on_a_voyage_and_at_its_own_volume(game, monkeypatch):
    asked = []
    monkeypatch.setattr(game.app.music, "step", lambda wanted, volume, _dt: asked.append((wanted, volume)))
    game.app.settings[settings.MUSIC] = 30
    for go in (game.app.go.home, game.app.go.embark, lambda: game.key("f1"), lambda: game.key("m")):
        go()
        game.frame()
        asked[:] = [*dict.fromkeys(asked)]
    assert asked == [(False, 0.3), (True, 0.3), (True, 0)]


def test_text_can_be_read_under_every_ports_sky():
    for port in stock.chart_for("").ports:
        theme = sky_over(port, HARBOUR)
        inks = theme.text, theme.muted, theme.gold, theme.coral, theme.mint
        assert min(contrast(ink, ground) for ink in inks for ground in (theme.sky_glow, theme.sea)) >= 4.5
