"""The score pad for real dice."""

import re
from dataclasses import replace
from datetime import timedelta
from random import Random
from unittest.mock import patch

import pytest

from build_scripts.driver import NOON
from build_scripts.gallery.games import FOUR, SIX, line_up, play, set_help, store_games, with_real_dice
from build_scripts.pad_play import act_at_random
from engine import RULES, YACHT, YACHT_DICE, record_from_json, rules_from_json, rules_to_json
from game.features.table.routes import Play
from game.session.players.people import Help
from game.session.real_dice import Turn, entries_of
from game.session.store.games import Saved
from tests.game.helpers import click_through, screen, screen_name, unpainted
from tests.game.session.store.test_evenings import new_pad, reopen
from tests.rule_sets import odd


def open_pad(game, players=FOUR[:2], rules=YACHT_DICE):
    line_up(game.store, game.store.rule_sets.add(rules), players, real_dice=True)
    click_through(game, "together", "play")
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
    game.click(*(f"face {face}" for face in turn.dice), f"cell {turn.box} {turn.seat}")


def by_gamepad(game, turn):
    for face in turn.dice:
        move_to(game, f"face {face}", lambda: game.pad("dpad_right"))
        game.pad("a")
    move_to(game, turn.box, lambda: game.pad("dpad_down"))
    game.pad("a")


def write(game, *turns):
    for dice, box in turns:
        by_keys(game, Turn(0, box, tuple(map(int, dice))))
        game.pause()


def points_by_keys(game, turn):
    move_to(game, turn.box, lambda: game.key("down"))
    game.key("return")
    game.type(str(turn.points))
    game.key("return")


def points_by_pointer(game, turn):
    click_through(game, f"cell {turn.box} {turn.seat}", f"points {turn.points}")


def points_by_gamepad(game, turn):
    move_to(game, turn.box, lambda: game.pad("dpad_down"))
    game.pad("a")
    while (place := game.screen.focus) != (target := f"points {turn.points}"):
        here, there = (game.controls()[each].area for each in (place, target))
        down = "down" if there.y > here.y else "up"
        game.pad("dpad_" + (down if there.y != here.y else "right" if there.x > here.x else "left"))
    game.pause()
    game.pad("a")


def stored(game):
    return game.store.games.get(game.screen.pad.record.id)


def cards(game):
    return [sheet.card for sheet in stored(game).state.sheets]


@pytest.mark.parametrize(
    ("enter", "rules", "players"),
    [
        (by_keys, YACHT_DICE, SIX[:4] + FOUR[1:3]),
        (by_pointer, RULES["yatzy"], FOUR[:1]),
        (by_gamepad, odd("only-upper-boxes"), FOUR),
        (points_by_keys, YACHT, FOUR[:2]),
        (points_by_pointer, RULES["yatzy"], FOUR[:2]),
        (points_by_gamepad, YACHT, FOUR[:2]),
    ],
    ids=["keys", "pointer", "gamepad", "points by keys", "points by pointer", "points by gamepad"],
)
def test_a_whole_game_can_be_written_from_its_dice_or_its_points(game, enter, rules, players):
    pad, rolled = open_pad(game, players, rules).pad, with_real_dice(play(rules, "pad", players))
    with unpainted(game):
        for turn in entries_of(rolled):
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
    game.key(*"23446", "backspace", "5")
    assert all(pay in screen(game) for pay in ("+30", "+18", "+8"))
    write(game, ("44444", "yacht"))
    game.key(*"44444")
    game.click("chance")
    assert "A joker must go in Fours" in screen(game)
    game.pause()
    game.click("fours")
    assert game.board.state.sheet.total == 170


def test_someone_who_arrives_gets_a_column_and_catches_up(game):
    open_pad(game)
    write(game, ("11123", "ones"), ("22234", "twos"))
    click_through(game, "players", "arrive", "new player")
    game.type("Cy")
    game.key("return")
    assert "Cy’s turn" in screen(game)
    game.pause()
    write(game, ("66612", "sixes"))
    assert ("Ana’s turn" in screen(game), cards(game)) == (True, [{"ones": 3}, {"twos": 6}, {"sixes": 18}])
    game.key("escape")
    click_through(game, "together", "play")
    assert len(cards(game)) == 3


def test_someone_can_leave_and_come_back(game):
    open_pad(game, FOUR[:3])
    click_through(game, "players", "seat 1")
    game.pause()
    write(game, ("11123", "ones"))
    assert "Cleo’s turn" in screen(game)
    click_through(game, "cell ones 1")
    assert "Ben has left" in screen(game)
    click_through(game, "players", "seat 1")
    assert stored(game).state.away == set()


def test_the_game_ends_when_the_last_one_with_open_boxes_leaves(game):
    pad = open_pad(game, rules=YACHT).pad
    for box in YACHT.boxes:
        pad.write(Turn(0, box.id))
    click_through(game, "players", "seat 1")
    game.wait(3)
    assert all(words in screen(game) for words in ("Ana wins!", "left early"))
    assert ("review" in game.controls(), game.store.stats.of(None).count()) == (False, 1)


def test_dice_go_in_the_column_that_is_chosen(game):
    open_pad(game)
    write(game, ("11123", "ones"))
    game.key(*"66612")
    game.click("cell sixes 0")
    assert (cards(game), "Ben’s turn" in screen(game)) == ([{"ones": 3, "sixes": 18}, {}], True)
    assert "That went to Ana, out of turn." in screen(game)
    game.key("u")
    assert "Ben’s turn" in screen(game)
    click_through(game, "cell sixes 0")
    game.pause()
    game.key(*"55512", "left", "return")
    assert cards(game) == [{"ones": 3, "sixes": 18, "three-of-a-kind": 18}, {}]


def test_a_hint_in_another_column_marks_that_seat(game):
    pad = open_pad(game).pad
    game.key(*"44244", "right", "h")
    assert pad.record.hinted_seats == {1}


def test_points_that_a_box_cannot_hold_are_refused(game):
    open_pad(game)
    game.click("cell full-house 0")
    game.type("24")
    game.key("return")
    assert "This box can’t hold that" in screen(game)
    game.type("\uff12\uff15")
    game.key("return")
    assert cards(game) == [{"full-house": 25}, {}]


def test_undo_gives_back_a_score_that_was_corrected(game):
    open_pad(game)
    write(game, ("11123", "ones"), ("55552", "fives"), ("22234", "twos"))
    before = stored(game).moves
    game.key("3", "3")
    click_through(game, "cell fives 1", "points 0")
    assert (cards(game)[1], game.screen.pad.faces) == ({"fives": 0}, (3, 3))
    game.key("backspace", "backspace")
    assert "Corrected: Ben, 0 in Fives." in screen(game)
    game.key("3", "3")
    game.key("u")
    assert (stored(game).moves, game.screen.pad.faces) == (before, (3, 3))


def test_an_emptied_box_gives_back_its_dice_for_another_box(game):
    open_pad(game)
    write(game, ("66612", "ones"), ("22234", "twos"), ("55512", "fives"))
    click_through(game, "cell ones 0", "empty", "cell sixes 0")
    assert (cards(game), "Ben’s turn" in screen(game)) == ([{"fives": 15, "sixes": 18}, {"twos": 6}], True)


def test_every_action_can_be_undone_in_turn(game):
    pad = game.open(Play(Saved(new_pad(game.store, ("Ana", "Ben"), (20, 0)).record))).pad
    rng = Random(28)
    seen = []
    with unpainted(game):
        while len(seen) < 30:
            before = pad.record
            with patch.object(pad, "undo"):
                act_at_random(pad, game.store, rng)
            seen += [before] if pad.record is not before else []
            game.frame()
        for before in reversed(seen):
            game.key("u")
            assert (pad.record.moves, pad.record.players) == (before.moves, before.players)
            assert pad.record.head_starts == before.head_starts
    assert not pad.can_undo


def test_a_correction_that_would_spoil_a_later_joker_is_refused(game):
    open_pad(game, FOUR[:1])
    write(game, ("55555", "yacht"), ("44412", "fours"), ("44444", "large-straight"))
    for box in ("yacht", "fours"):
        click_through(game, f"cell {box} 0", "empty")
        assert "The joker in Large straight depends on this score" in screen(game)
    assert stored(game).state.sheet.total == 50 + 12 + 40 + 100


def test_emptying_the_yacht_box_does_not_lose_a_later_bonus(game):
    open_pad(game, FOUR[:1])
    write(game, ("44444", "yacht"), ("66666", "sixes"))
    click_through(game, "cell yacht 0", "empty")
    assert ("The joker in Sixes" in screen(game), stored(game).state.sheet.total) == (True, 180)


def test_undoing_an_arrival_leaves_the_game_waiting_under_together(game):
    open_pad(game)
    write(game, ("11123", "ones"))
    click_through(game, "players", "arrive", "player 0", "undo turn", "link back", "together", "play")
    assert cards(game) == [{"ones": 3}, {}]


@pytest.mark.parametrize(
    ("moves", "totals"),
    [(["write ones 3", "write ones 4", "join 2"], (5, 0, 4)), (["leave 3", "write ones 3"], (2, 0, 0))],
)
def test_undo_keeps_every_score_in_its_column_in_a_record_from_elsewhere(game, moves, totals):
    players = [{"name": name} for name in "ABC"]
    data = {"format": 3, "id": "x", "rules": "yacht", "seed": "s", "players": players, "moves": moves}
    store_games(game.store, [record_from_json(data)])
    game.resume(game.store.games.get("x"))
    game.key("u")
    click_through(game, "cell twos 0", "points 2")
    assert stored(game).outcome.totals == totals


def test_undo_gives_back_the_dice_and_the_game_waits_under_together(open_game):
    open_pad(game := open_game())
    write(game, ("11123", "ones"), ("22234", "twos"))
    game.key("u")
    assert (game.screen.pad.faces, cards(game)) == ((2, 2, 2, 3, 4), [{"ones": 3}, {}])
    click_through(again := open_game(), "together", "play")
    assert "Ben’s turn" in screen(again)
    again.key("u")
    assert again.store.games.count_unfinished() == 0


def test_a_finished_game_is_corrected_from_its_results_and_keeps_its_evening(game):
    rolled = play(YACHT, "pad", FOUR[:2])
    pad = open_pad(game, rules=YACHT).pad
    for turn in entries_of(rolled):
        pad.write(turn)
    game.wait(4)
    game.now += timedelta(days=7)
    click_through(game, "correct", "cell yacht 1", "empty")
    write(game, ("66666", "yacht"))
    game.wait(4)
    assert (screen_name(game), game.screen.record.finished) == ("ResultsScreen", NOON)

    def bens_best():
        lines = game.store.standings.lines(None, None, YACHT.fingerprint)
        return next(line.best for line in lines if line.player.name == "Ben")

    assert bens_best() == rolled.state.sheets[1].total + 50
    click_through(game, "cell yacht 1")
    game.frame()
    click_through(game, "points 0", "see results", "correct", "undo turn")
    assert bens_best() == rolled.state.sheets[1].total + 50


def test_a_finished_game_is_set_aside_and_put_back_from_stats(game):
    pad = open_pad(game, rules=YACHT).pad
    for turn in entries_of(play(YACHT, "pad", FOUR[:2])):
        pad.write(turn)
    game.wait(4)
    click_through(game, "link set_aside", "aside")
    assert ("doesn’t count" in screen(game), game.store.standings.groups()) == (True, [])
    game.key("escape")
    click_through(game, "stats", "games", "set aside", "game 0", "link set_aside")
    assert [group.games for group in game.store.standings.groups()] == [1]


def test_setting_aside_a_game_that_another_window_has_reopened_shows_it_as_it_is_now(game):
    pad = open_pad(game, rules=YACHT).pad
    for turn in entries_of(play(YACHT, "pad", FOUR[:2])):
        pad.write(turn)
    game.wait(4)
    other_window = reopen(game.store, pad.record.id)
    other_window.undo()
    click_through(game, "link set_aside", "aside")
    assert (screen_name(game), "moved on in another window" in screen(game)) == ("ScorePadScreen", True)
    assert game.screen.pad.record == other_window.record


def test_a_preview_counts_no_unused_rolls_just_as_the_score_will_not(game):
    charm = {"name": "Thrift", "unused_rolls": True, "adds": 100}
    rules = rules_from_json(rules_to_json(YACHT) | {"id": "thrifty", "name": "Thrifty", "charms": [charm]})
    pad = open_pad(game, rules=rules).pad
    game.key(*"66661")
    pad.cycle_rolls_left()
    move_to(game, "sixes", lambda: game.key("tab"))
    game.wait(1)
    numbers = set(re.findall(r"\d+", screen(game)))
    assert ("24" in numbers, "124" in numbers) == (True, False)
    game.key("return")
    assert pad.state.sheets[0].card == {"sixes": 24}


@pytest.mark.parametrize("seed", range(4))
def test_the_results_and_the_analysis_open_on_any_pad(game, yacht, seed):
    pad = open_pad(game, FOUR[: 1 + seed % 2], YACHT).pad
    rng = Random(seed)
    with unpainted(game):
        while not pad.state.finished:
            act_at_random(pad, game.store, rng)
        game.wait(4)
    assert screen_name(game) == "ResultsScreen"
    game.key("v")
    for _seat in pad.record.players:
        game.key("o", "right", "pagedown", "s")
        assert "accuracy" in screen(game)
    reviewed = [each["total"] for each in yacht("review", "--json")["players"]]
    assert reviewed == list(pad.record.outcome.totals)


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
    assert (game.screen.hints.hint, game.screen.pad.faces) == (None, (4, 4, 2, 4, 4))


def test_no_help_means_no_hint(game):
    set_help(game.store, Help.NONE)
    click_through(game, "together", "dice", "play")
    game.key(*"44244", "h")
    assert (game.screen.hints.hint, "switched off" in screen(game)) == (None, True)


def test_a_record_that_stops_between_the_dice_and_the_box_goes_on(game):
    record = with_real_dice(play(YACHT, "pad", FOUR[:1], turns=2))
    game.resume(replace(record, moves=record.moves[:-1]))
    assert game.screen.pad.faces == entries_of(record)[-1].dice
    write(game, ("66666", "yacht"))
    assert entries_of(stored(game))[1:] == [Turn(0, "yacht", (6,) * 5, 50)]


def test_a_record_that_stops_after_its_first_dice_goes_on(game):
    record = with_real_dice(play(YACHT, "pad", FOUR[:1], turns=1))
    record = replace(record, id="first dice", moves=record.moves[:1])
    game.store.games.save(Saved(record), record)
    game.resume(record)
    write(game, ("66666", "yacht"))
    assert cards(game) == [{"yacht": 50}]
