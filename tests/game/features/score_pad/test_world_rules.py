"""The score pad in rules with first rolls, a locked box, a forced order and colours."""

from random import Random

import pytest

from build_scripts.gallery.games import FOUR
from build_scripts.pad_play import act_at_random
from engine import RULES, Leave, record_from_json, record_to_json, rules_from_json, rules_to_json
from game.features.score_pad.routes import KeepScore
from game.session.players.seats import YOU
from game.session.real_dice import ServedWin, Turn, entries_of
from game.session.store.games import Saved
from tests.game.features.score_pad.test_score_pad import cards, move_to, open_pad, stored
from tests.game.helpers import click_through, screen, screen_name, unpainted

GENERALA = RULES["generala"]
FORCED = RULES["forced-yatzy"]
ONE_ROLL = rules_from_json(rules_to_json(GENERALA) | {"id": "one-roll", "name": "One roll", "rolls": 1})


def is_asked(game):
    return screen_name(game) == "QuestionDialog" and "On the first roll?" in screen(game)


@pytest.mark.parametrize(
    ("answer", "points", "move"), [("yes", 35, "dice 3 3 3 5 5 first"), ("no", 30, "dice 3 3 3 5 5")]
)
def test_a_pattern_is_asked_about_once_and_scored_by_the_answer(game, answer, points, move):
    open_pad(game, rules=GENERALA)
    game.key(*"33355")
    assert is_asked(game) and "Then Full house scores 35." in screen(game)
    click_through(game, answer)
    game.wait(2)
    click_through(game, "cell full-house 0")
    assert (cards(game)[0], str(stored(game).moves[0])) == ({"full-house": points}, move)


def test_the_keyboard_answers_and_the_preview_follows(game):
    open_pad(game, rules=GENERALA)
    game.key(*"13456")
    game.pause()
    game.key("right", "return")
    game.wait(2)
    game.key("h")
    game.finish_solving()
    assert game.screen.hints.hint and game.screen.pad.rolls_left == 2
    game.key("escape")
    move_to(game, "straight", lambda: game.key("tab"))
    assert "first roll +5" in screen(game)
    game.key("return")
    assert cards(game)[0] == {"straight": 25}


@pytest.mark.parametrize(
    ("rules", "filled", "dice"),
    [
        (GENERALA, "ones", "33356"),
        (GENERALA, "full-house", "33355"),
        (GENERALA, "four-of-a-kind", "66666"),
        (RULES["colours"], "ones", "33355"),
        (ONE_ROLL, "ones", "33355"),
    ],
)
def test_nothing_is_asked_where_it_makes_no_difference(game, rules, filled, dice):
    pad = open_pad(game, FOUR[:1], rules).pad
    pad.write(Turn(0, filled, points=0))
    game.key(*dice)
    assert (screen_name(game), pad.has_five_dice) == ("ScorePadScreen", True)


def test_dice_that_go_to_another_column_or_come_back_are_asked_about_at_their_box(game):
    pad = open_pad(game, rules=GENERALA).pad
    pad.write(Turn(0, "full-house", points=30))
    pad.write(Turn(1, "ones", points=0))
    game.key(*"33355")
    click_through(game, "cell full-house 1")
    assert is_asked(game)
    click_through(game, "yes")
    assert cards(game)[1]["full-house"] == 35
    click_through(game, "undo turn", "cell full-house 1", "no")
    assert cards(game)[1]["full-house"] == 30
    click_through(game, "undo turn", "cell threes 1")
    assert cards(game)[1] == {"ones": 0, "threes": 9}


@pytest.mark.parametrize("dice", [(3, 3, 3, 5, 5), (6,) * 5])
@pytest.mark.parametrize("first", [None, False])
def test_the_rolls_that_a_hint_assumes_bring_no_bonus_and_no_win(game, dice, first):
    pad = open_pad(game, rules=GENERALA).pad
    pad.set_faces(dice)
    pad.first = first
    seen = set()
    for _ in range(4):
        pad.cycle_rolls_left()
        seen.add(pad.rolls_left)
        assert (pad.state.finished, pad.state.position.options()) == (False, pad.state.sheet.options(dice))
    assert seen == {0, 1}


@pytest.mark.parametrize(
    ("player", "words"), [(YOU, "Then you win,"), (FOUR[0], f"Then {FOUR[0].name} wins,")]
)
def test_the_question_says_who_would_win(game, player, words):
    open_pad(game, [player, FOUR[1]], GENERALA)
    game.key(*"22222")
    assert words in screen(game)


def win(game):
    pad = open_pad(game, rules=GENERALA).pad
    pad.write(Turn(0, "full-house", (3, 3, 3, 5, 5), first=True))
    game.key(*"22222")
    click_through(game, "yes")
    return pad


def test_five_alike_on_the_first_roll_wins_whatever_the_totals(game):
    pad = win(game)
    assert f"Five alike on the first roll: {FOUR[1].name} wins!" in screen(game)
    record = stored(game)
    assert (record.outcome.totals, record.ranks, bool(record.finished)) == ((35, 0), (2, 1), True)
    game.wait(5)
    assert (screen_name(game), entries_of(pad.record)[-1]) == ("ResultsScreen", ServedWin(1, (2,) * 5))


def test_a_won_game_can_be_corrected_and_the_win_undone(game):
    pad = win(game)
    game.wait(5)
    game.open(KeepScore(Saved(pad.record)))
    click_through(game, "cell ones 0")
    assert "The game is over." in screen(game)
    click_through(game, "die 1", "cell full-house 0")
    assert "empty" not in game.controls()
    click_through(game, "points 30")
    assert (stored(game).outcome.totals, stored(game).ranks) == ((30, 0), (2, 1))
    click_through(game, "undo turn", "undo turn", "cell generala 1", "no")
    assert (cards(game), stored(game).state.finished) == ([{"full-house": 35}, {"generala": 50}], False)


def test_a_win_is_undone_from_the_saved_game_alone(game):
    pad = win(game)
    pad._actions.clear()
    assert pad.undo()
    assert (stored(game).state.finished, pad.state.finished, pad.faces) == (False, False, (2,) * 5)


def test_with_one_roll_a_turn_five_alike_wins_unasked_and_can_be_undone(game):
    pad = open_pad(game, rules=ONE_ROLL).pad
    game.key(*"44444")
    assert stored(game).state.served_winner == 0
    pad.undo()
    game.wait(5)
    assert (screen_name(game), pad.faces, pad.state.finished) == ("ScorePadScreen", (), False)


def test_five_alike_from_a_game_alone_is_asked_about_again_once_someone_joins(game):
    pad = open_pad(game, rules=GENERALA).pad
    pad.write(Turn(0, "ones", points=0))
    pad.change_to(pad.record.play(Leave(1)))
    game.key(*"66666")
    click_through(game, "yes")
    pad.undo()
    assert (pad.faces, pad.first, pad.state.finished) == ((6,) * 5, None, False)


@pytest.mark.parametrize(
    ("presses", "face"),
    [
        (("cell generala 1", "points 50", "yes", "points 3"), 3),
        (("cell sixes 1", "points 30", "yes"), 6),
    ],
)
def test_points_that_show_five_alike_can_win_too(game, presses, face):
    pad = open_pad(game, rules=GENERALA).pad
    click_through(game, *presses)
    assert (entries_of(stored(game)), stored(game).ranks) == ([ServedWin(1, (face,) * 5)], (2, 1))
    assert pad.undo() and not pad.state.finished


@pytest.mark.parametrize(
    ("players", "box", "points", "answers"),
    [
        (2, "generala", 50, ["no"]),
        (1, "generala", 50, []),
        (2, "generala", 0, []),
        (2, "sixes", 24, []),
        (2, "four-of-a-kind", 45, []),
    ],
)
def test_other_points_are_just_written(game, players, box, points, answers):
    open_pad(game, FOUR[:players], GENERALA)
    click_through(game, f"cell {box} 0", f"points {points}", *answers)
    assert (screen_name(game), cards(game)[0]) == ("ScorePadScreen", {box: points})


def offered(game):
    return [int(name.split()[1]) for name in game.controls() if name.startswith("points ")]


def test_points_without_dice_include_a_first_rolls_and_a_locked_box_takes_only_0(game):
    pad = open_pad(game, FOUR[:1], GENERALA).pad
    click_through(game, "cell straight 0")
    assert offered(game) == [0, 20, 25] and "A first roll earns 5 more." in screen(game)
    click_through(game, "points 25", "cell double-generala 0")
    assert offered(game) == [0] and "Double Generala scores only after" in screen(game)
    click_through(game, "done")
    pad.write(Turn(0, "generala", points=50))
    click_through(game, "cell double-generala 0")
    assert offered(game) == [0]  # it was written before the Generala


@pytest.mark.parametrize("change", ["points 0", "empty"])
@pytest.mark.parametrize("dice", [(), (6,) * 5], ids=["points", "dice"])
def test_a_generala_stays_while_a_double_one_depends_on_it(game, change, dice):
    pad = open_pad(game, FOUR[:1], GENERALA).pad
    pad.write(Turn(0, "generala", points=50))
    pad.write(Turn(0, "double-generala", dice, 100))
    click_through(game, "cell generala 0", change)
    assert "The points in Double Generala depend on this score." in screen(game)
    assert cards(game) == [{"generala": 50, "double-generala": 100}]


def test_a_forced_order_takes_only_the_next_box_and_empties_only_the_latest(game):
    open_pad(game, FOUR[:1], FORCED)
    assert "This turn is for Ones." in screen(game)
    click_through(game, "cell chance 0")
    assert "The boxes are filled from the top, and Ones is next." in screen(game)
    click_through(game, "cell ones 0", "points 3")
    game.key(*"22345")
    click_through(game, "cell chance 0")
    assert "and Twos is next." in screen(game)
    click_through(game, "cell twos 0", "cell ones 0", "empty")
    assert "only the latest can be emptied" in screen(game)
    click_through(game, "cell ones 0", "points 2", "cell twos 0", "empty")
    assert cards(game) == [{"ones": 2}]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("rules", [GENERALA, RULES["colours"], FORCED, ONE_ROLL], ids=lambda rules: rules.id)
def test_whatever_a_family_does_the_pad_shows_what_is_saved(game, rules, seed):
    pad = open_pad(game, FOUR[: 1 + seed], rules).pad
    rng = Random(seed)
    with unpainted(game):
        while not pad.record.state.finished:
            act_at_random(pad, game.store, rng)
            assert pad.state.finished == pad.record.state.finished
        assert record_from_json(record_to_json(stored(game))).state == pad.record.state
        game.wait(5)
    assert screen_name(game) == "ResultsScreen"
