"""Five alike on a first roll, and the record format that marks a first roll of real dice."""

from dataclasses import replace

import pytest

from build_scripts.gallery.games import SERVED_SEED
from engine import RULES, IllegalMoveError, Player, RecordError, record_from_json, record_to_json
from tests.support import played

GENERALA = RULES["generala"]
THREE = Player("Ana"), Player("Ben"), Player("Cy")
TWO_TURNS = "dice 2 2 3 3 3 first", "score full-house", "dice 4 4 4 4 1", "score four-of-a-kind"
SERVED = "dice 6 6 6 6 6 first"


def pad(*moves, seats=3, rules="generala"):
    players = [{"name": player.name} for player in THREE[:seats]]
    return record_from_json({"format": 4, "rules": rules, "players": players, "moves": list(moves)})


def test_that_seat_is_first_and_the_rest_rank_as_they_stand():
    record = pad(*TWO_TURNS, SERVED)
    assert record.outcome[:4] == (True, (35, 40, 0), (3, 2, 1), (0, 0, 1))
    ahead = record.with_head_starts((9000, 0, 0))
    assert (ahead.ranks, ahead.state.ranks, ahead.outcome.ranks) == ((2, 3, 1), (2, 3, 1), (3, 2, 1))
    with pytest.raises(IllegalMoveError, match="the game is over"):
        record.play("score generala")


def test_it_ends_a_seeded_game_as_it_lands_and_cannot_be_undone():
    record = played(GENERALA, SERVED_SEED, players=THREE[:2])
    read = record_from_json(data := record_to_json(record))
    assert (data["format"], data["moves"][-1], read.state.turn, read.can_undo) == (2, "roll", 3, False)
    assert (read.outcome.served_winner, read.ranks) == (0, (1, 2))
    with pytest.raises(RecordError, match="the game is over"):
        record_from_json(data | {"moves": [*data["moves"], "score generala"]})


@pytest.mark.parametrize("party", [None, "one-throw"])
def test_alone_or_with_one_throw_for_everyone_play_goes_on(party):
    record = played(GENERALA, SERVED_SEED, party=party)
    assert any(state.position.is_served_yacht for state in record.states)
    assert (record.outcome.served_winner, record.state.sheet.turns_left) == (None, 0)


@pytest.mark.parametrize(
    "moves",
    [["dice 6 6 6 6 6"], ["dice 6 6 6 6 5 first"], ["leave 2", SERVED]],
    ids=["later", "four", "alone"],
)
def test_nothing_else_ends_the_game(moves):
    assert not pad(*moves, seats=2).outcome.finished


def test_it_wins_even_with_the_yacht_box_filled_but_only_by_rules_that_say_so():
    assert pad("write generala 0", "write generala 50", SERVED, seats=2).ranks == (1, 2)
    assert not pad(SERVED, rules="yacht").outcome.finished
    assert not replace(pad(SERVED), rules=replace(GENERALA, served_wins=False)).outcome.finished


def test_only_a_first_roll_of_real_dice_needs_format_4():
    written = [record_to_json(pad(*moves)) for moves in (TWO_TURNS, TWO_TURNS[2:], ["write straight 25"])]
    assert [data["format"] for data in written] == [4, 2, 3]
    assert written[0]["moves"] == list(TWO_TURNS)
    assert record_from_json(written[0]) == pad("Dice 22333 FIRST", *TWO_TURNS[1:])


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        (["dice first"], "five faces"),
        (["dice 1 2 3 4 5 first first"], "five faces"),
        (["dice 1 2 3 4 5 first", "roll"], "not both"),
        (["dice 1 2 3 4 5 first", "dice 1 2 3 4 6"], "has its dice already"),
        (["write double-generala 100"], "only once Generala holds"),
    ],
)
def test_a_bad_move_is_refused_with_its_cause(moves, cause):
    with pytest.raises(RecordError, match=cause):
        pad(*moves)
