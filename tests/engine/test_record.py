"""Game records: reading, writing and refusing them."""

from datetime import datetime

import pytest

from engine import (
    YACHT,
    YACHT_DICE,
    MalformedMoveError,
    Mode,
    RecordError,
    Roll,
    Score,
    YachtError,
    parse_card,
    parse_dice,
    parse_move,
    record_from_json,
    record_to_json,
)
from engine.record_json import FORMAT
from tests.support import cases, played

GOOD = {"format": 1, "rules": "yacht", "seed": "s", "players": [{"name": "A"}], "moves": ["roll"]}


@pytest.mark.parametrize("case", cases("games"))
def test_known_games_replay(case):
    state = record_from_json(case["record"]).state
    assert state.finished
    for sheet, player in zip(state.sheets, case["players"], strict=True):
        assert (sheet.total, sheet.card, sheet.yacht_bonus) == (
            player["total"],
            player["card"],
            player["yacht_bonus"],
        )


def test_a_record_survives_json():
    when = datetime.fromisoformat("2026-12-25T23:55:00-05:00")
    record = played(YACHT, "2026-12-25", id="a", mode=Mode.DAILY, started=when, finished=when, hinted=True)
    again = record_from_json(record_to_json(record))
    assert again == record
    assert again.started.date().day == 25


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": FORMAT + 1}, "newer release"),
        ({"format": True}, "'format' must be a whole number"),
        ({"rules": "poker"}, "unknown rules 'poker'"),
        ({"seed": 7}, "'seed' must be text"),
        ({"seed": None}, "'seed' is missing"),
        ({"seed": "\ud800"}, "not valid Unicode"),
        ({"seed": "x" * 201}, "limit of 200"),
        ({"players": []}, "from 1 to 100 players"),
        ({"players": ["A"]}, "a player must be a JSON object"),
        ({"moves": ["roll", "jump"]}, "move 2: 'jump' is not a move"),
        ({"moves": ["roll", 3]}, "move 2: a move is text"),
        ({"moves": ["roll"] * 4}, "move 4 .* no rolls are left"),
        ({"moves": ["roll", "score chance"]}, "move 2 .* no box 'chance'"),
        ({"mode": "daily"}, "seed is a date"),
        ({"mode": "ranked"}, "unknown mode"),
        ({"started": "2026-12-25T10:00"}, "with its offset"),
        ({"finished": "0001-01-01T00:00+05:00"}, "with its offset"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(change, cause):
    with pytest.raises(RecordError, match=cause):
        record_from_json(GOOD | change)


def test_moves_are_read_forgivingly():
    assert parse_move(" ROLL 3, 1 ") == Roll(frozenset({1, 3}))
    assert parse_move("Score Full_House") == Score("full-house")


@pytest.mark.parametrize("text", ["", "score", "roll 0", "roll 6", "roll 1 1", "roll x"])
def test_malformed_moves(text):
    with pytest.raises(MalformedMoveError):
        parse_move(text)


@pytest.mark.parametrize("text", ["23455", "2,3,4,5,5", "2 3 4 5 5", "[2, 3, 4, 5, 5]"])
def test_typed_dice(text):
    assert parse_dice(text) == (2, 3, 4, 5, 5)


@pytest.mark.parametrize(
    "text", ["Full House=25,ones=3", "FULL_HOUSE = 25; Ones: 3,", "full-house=25 ones=3"]
)
def test_typed_cards(text):
    assert parse_card(YACHT_DICE, text).card == {"ones": 3, "full-house": 25}


@pytest.mark.parametrize(
    ("rules", "card", "bonus", "cause"),
    [
        (YACHT_DICE, "twos=5", 0, "no dice score 5 in Twos"),
        (YACHT_DICE, "chance=0", 0, "no dice score 0"),
        (YACHT, "full-house=30", 0, "no dice score 30"),
        (YACHT_DICE, "ones=1,ones=2", 0, "twice"),
        (YACHT_DICE, "ones=1.5", 0, "cannot read"),
        (YACHT_DICE, "yacht=0,ones=5", 100, "needs 50"),
        (YACHT_DICE, "yacht=50,ones=5", 150, "steps of 100"),
        (YACHT_DICE, "yacht=50,ones=4", 100, "more boxes"),
        (YACHT_DICE, "yacht=50,full-house=25", 100, "more boxes"),
        (YACHT, "yacht=50,ones=5", 100, "no Yacht bonus"),
    ],
)
def test_a_card_that_no_game_could_reach(rules, card, bonus, cause):
    with pytest.raises(YachtError, match=cause):
        parse_card(rules, card, bonus)


def test_every_card_of_a_game_full_of_jokers_is_accepted():
    for state in record_from_json(cases("games")[-1]["record"]).states:
        text = ",".join(f"{box}={points}" for box, points in state.sheet.card.items())
        assert parse_card(YACHT_DICE, text, state.sheet.yacht_bonus) == state.sheet


@pytest.mark.parametrize(
    ("written", "kind"),
    [("Orca", "champion"), ("minnow", "gentle"), ("human", "person"), (" PIP", "pip"), ("Kraken", "kraken")],
)
def test_a_players_kind_is_read_by_its_name_too(written, kind):
    assert record_from_json(GOOD | {"players": [{"name": "A", "kind": written}]}).players[0].kind == kind


@pytest.mark.parametrize("text", ["2-3-4-5-5", "2/3/4/5/5", "2.3.4.5.5", "2 – 3 – 4 – 5 – 5", "{2|3|4|5|5}"])
def test_dice_with_any_punctuation_between(text):
    assert parse_dice(text) == (2, 3, 4, 5, 5)


def test_box_names_with_digits_or_without_spaces():
    card = parse_card(YACHT_DICE, "3 of a kind=20 4-of-a-kind=9, FullHouse=25, 6s=18, 2's=4, Aces=1").card
    assert card == {
        "ones": 1,
        "twos": 4,
        "sixes": 18,
        "three-of-a-kind": 20,
        "four-of-a-kind": 9,
        "full-house": 25,
    }
