"""The score pad for real dice."""

from dataclasses import replace

import pytest

from build_scripts.gallery.games import FOUR, SIX, line_up, play, set_help, with_real_dice
from engine import RULES, YACHT, YACHT_DICE
from game.session.players.people import Help
from game.session.real_dice import Turn, turns_of
from game.session.store.games import Saved
from tests.game.helpers import click_through, screen, screen_name, unpainted
from tests.rule_sets import odd


def open_pad(game, players=FOUR[:2], rules=YACHT_DICE):
    line_up(game.store, game.store.rule_sets.add(rules), players)
    click_through(game, "more-games", "real-dice")
    game.pause()
    return game.screen


def move_to(game, target, press):
    for _ in range(20):
        if game.screen.focus != target:
            press()


def by_keys(game, turn):
    game.key(*map(str, turn.dice))
    move_to(game, turn.box, lambda: game.key("tab"))
    game.key("return")


def by_pointer(game, turn):
    game.click(*(f"face {face}" for face in turn.dice), turn.box)


def by_gamepad(game, turn):
    for face in turn.dice:
        move_to(game, f"face {face}", lambda: game.pad("dpad_right"))
        game.pad("a")
    move_to(game, turn.box, lambda: game.pad("dpad_down"))
    game.pad("a")


def write(game, *turns):
    for dice, box in turns:
        by_keys(game, Turn(tuple(map(int, dice)), box))
        game.pause()


def stored(game):
    return turns_of(game.store.games.get(game.screen.pad.record.id))


@pytest.mark.parametrize(
    ("enter", "rules", "players"),
    [
        (by_keys, YACHT_DICE, SIX[:4] + FOUR[1:3]),
        (by_pointer, RULES["yatzy"], FOUR[:1]),
        (by_gamepad, odd("only-upper-boxes"), FOUR),
    ],
    ids=["keys", "pointer", "gamepad"],
)
def test_a_whole_game_is_five_faces_and_a_box_a_turn(game, enter, rules, players):
    pad, rolled = open_pad(game, players, rules).pad, with_real_dice(play(rules, "pad", players))
    with unpainted(game):
        for turn in turns_of(rolled):
            enter(game, turn)
            game.pause()
        game.wait(3)
    assert (screen_name(game), pad.state.sheets) == ("ResultsScreen", rolled.state.sheets)
    assert (game.store.stats.of(None).count(), game.store.stats.of(None).boards()) == (1, {})
    click_through(game, "again")
    assert (screen_name(game), game.screen.pad.record.players) == (
        "ScorePadScreen",
        players[1:] + players[:1],
    )


def test_it_shows_what_each_box_pays_and_keeps_a_joker_to_its_box(game):
    open_pad(game, FOUR[:1])
    game.click("chance")
    assert "Enter the five dice first" in screen(game)
    game.key(*"23446", "backspace", "5")
    assert all(pay in screen(game) for pay in ("+30", "+18", "+8"))
    write(game, ("44444", "yacht"))
    game.key(*"44444")
    game.click("chance")
    assert "A joker must go in Fours" in screen(game)
    game.pause()
    game.click("fours")
    assert game.board.state.sheet.total == 170


def test_any_earlier_turn_can_be_corrected_and_later_ones_stay(game):
    open_pad(game)
    write(game, ("11123", "ones"), ("22234", "twos"), ("66612", "sixes"), ("55512", "fives"))
    game.key("3", "3")
    game.click("turn 0")
    assert all(kept in screen(game) for kept in ("| 18 |", "| 21 | 21 |"))
    write(game, ("11112", "ones"))
    assert (stored(game)[0], game.screen.pad.entry.faces) == (((1, 1, 1, 1, 2), "ones"), (3, 3))
    game.key("c", "left", "return")
    assert game.screen.pad.entry.number == 2
    move_to(game, "chance", lambda: game.key("tab"))
    game.key("return")
    assert [turn.box for turn in stored(game)] == ["ones", "twos", "chance", "fives"]
    assert [sheet.total for sheet in game.board.state.sheets] == [25, 21]


def test_two_turns_swap_boxes_when_one_takes_the_others(game):
    open_pad(game, FOUR[:1])
    write(game, ("66612", "ones"), ("11123", "sixes"))
    game.click("turn 0")
    move_to(game, "sixes", lambda: game.key("tab"))
    assert "Turn 2 used this box, and will move to Ones." in screen(game).replace(" | ", " ")
    game.key("return")
    assert game.board.state.sheet.total == 21


def test_a_correction_that_would_break_a_later_joker_is_refused(game):
    open_pad(game, FOUR[:1])
    write(game, ("12346", "ones"), ("44444", "chance"))
    game.click("turn 0")
    write(game, ("55555", "yacht"))
    assert "That would break turn 2. A joker must go in Fours" in screen(game)
    assert [turn.box for turn in stored(game)] == ["ones", "chance"]


def test_undo_gives_back_the_dice_and_the_game_waits_under_more_games(open_game):
    open_pad(game := open_game())
    write(game, ("11123", "ones"), ("22234", "twos"))
    game.key("u")
    assert (game.screen.pad.entry.faces, len(stored(game))) == ((2, 2, 2, 3, 4), 1)
    click_through(again := open_game(), "more-games")
    assert "Yacht Dice · real dice" in screen(again)
    click_through(again, "real-dice")
    assert "Ben’s turn" in screen(again)
    again.key("u")
    assert again.store.games.count_unfinished() == 0


def test_a_finished_game_can_be_corrected_from_its_results(game):
    turns = turns_of(play(YACHT, "pad", FOUR[:2]))
    pad = open_pad(game, rules=YACHT).pad
    for turn in turns:
        pad.write(turn)
    game.wait(4)
    game.key("c")
    number = next(number for number, turn in enumerate(turns) if turn.box == "yacht" and number % 2)
    click_through(game, f"turn {number}")
    write(game, ("66666", "yacht"))
    game.key("return")
    assert screen_name(game) == "ResultsScreen"
    game.frame()
    bests = {
        line.player.name: line.best for line in game.store.standings.lines(None, None, YACHT.fingerprint)
    }
    assert bests["Ben"] == play(YACHT, "pad", FOUR[:2]).state.sheets[1].total + 50


def test_a_hint_comes_only_if_asked_for_and_marks_one_seat(game):
    pad = open_pad(game).pad
    write(game, ("11123", "ones"))
    game.key(*"44244")
    assert (game.screen.hints.hint, pad.record.hinted) == (None, False)
    game.key("h")
    assert (game.screen.focus, pad.record.hinted_seats) == ("fours", {1})
    game.key("r")
    assert "Keep the four 4s." in screen(game)
    game.key("escape")
    assert (game.screen.hints.hint, game.screen.pad.entry.faces) == (None, (4, 4, 2, 4, 4))


def test_no_help_means_no_hint(game):
    set_help(game.store, Help.NONE)
    click_through(game, "more-games", "real-dice")
    game.key(*"44244", "h")
    assert (game.screen.hints.hint, "switched off" in screen(game)) == (None, True)


def test_a_record_that_stops_between_the_dice_and_the_box_goes_on(game):
    record = with_real_dice(play(YACHT, "pad", FOUR[:1], turns=2))
    game.resume(replace(record, moves=record.moves[:-1]))
    assert game.screen.pad.entry.faces == turns_of(record)[-1].dice
    write(game, ("66666", "yacht"))
    assert stored(game)[1:] == [((6,) * 5, "yacht")]


def test_a_record_that_stops_after_its_first_dice_goes_on(game):
    record = with_real_dice(play(YACHT, "pad", FOUR[:1], turns=1))
    record = replace(record, id="first dice", moves=record.moves[:1])
    game.store.games.save(Saved(record), record)
    game.resume(record)
    write(game, ("66666", "yacht"))
    assert stored(game) == [((6,) * 5, "yacht")]
