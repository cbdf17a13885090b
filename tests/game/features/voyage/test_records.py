"""A voyage's record: what is refused, and what holds after any legal moves."""

import json
from random import Random

import pytest

from engine import RecordError, Roll, Score
from engine.record_json import FORMAT
from game.features.voyage.model.moves import Plain
from game.features.voyage.model.record import Voyage
from game.features.voyage.model.record_json import voyage_from_json, voyage_to_json
from game.features.voyage.model.seas import chart_for
from game.features.voyage.model.stage import Phase
from tests.game.features.voyage.charts import CHART, small_voyage
from tests.support import random_move

MADE = ["roll", "score chance", "roll", "score fives", "roll", "score three-of-a-kind", "moor"]
PORT = {"id": "a", "goal": 5}
ITEM = {"id": "gust", "effect": "roll", "price": 2}


def sheet(**keys):
    boxes = [{"name": "Yacht", "alike": [5]}, {"name": "Chance"}, {"name": "Odd", **keys}]
    return {"sheet": [box | {"scores": 5} for box in boxes]}


def charms(**keys):
    return {"charms": [{"name": f"Charm {n}", **keys} for n in range(6)]}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": FORMAT + 1}, "newer release"),
        ({"moves": ["dice 1 2 3 4 5"]}, "entry 1 of 'moves'.*not a move of a voyage"),
        ({"moves": ["sell"]}, "not a move of a voyage"),
        ({"moves": [7]}, "a move is text"),
        ({"moves": ["roll", "take kraken"]}, "move 2.*no find is on offer"),
        ({"moves": ["use gust"]}, "move 1.*no such item"),
        ({"moves": ["moor"] * 4}, "move 4.*the voyage is over"),
        ({"moves": [*MADE, "decline", "steer atlantis"]}, "move 9.*not on offer.*'steer puffin-ledge'"),
        ({"moves": ["roll"] * 5001}, "from 0 to 5,000 entries"),
        ({"lifebuoys": 0}, "'lifebuoys' must be from 1 to 5"),
        ({"ports": [{"id": "a", "goal": 10**9}] * 2}, "entry 1 of 'ports'.*'goal'"),
        ({"ports": [PORT] * 16}, "from 2 to 15 entries"),
        ({"ports": [PORT, PORT | {"or": PORT}]}, "entry 2 of 'ports'.*same id"),
        ({"ports": [PORT, PORT | {"or": 3}]}, "'or'"),
        ({"ports": [PORT, PORT | {"creature": {"name": "Imp", "spoils": 7}}]}, "'spoils'"),
        ({"ports": [PORT, PORT | {"rich": "very"}]}, "'rich'"),
        ({"length": 8}, "'length' must be from 2 to 7"),
        ({"offers": [["box", "box"]]}, "an offer lists three"),
        ({"offers": [["box", "item", "charm"]]}, "an offer lists three"),
        ({"charms": [{"name": "Twin", "wild": 1}] * 6}, "same id"),
        (charms(more_rolls=1), "6 rolls"),
        (charms(adds=1, price=-1), "'price'"),
        (charms(wild=1, grows=1), "'grows'.*'adds'"),
        (charms(adds=1, raises_goals=-50), "'raises_goals'"),
        ({"charms": [{"name": f"Better {n}", "wild": 1} for n in range(6)]}, "'better-'"),
        ({"boxes": [{"name": f"B{n}", "face": 5} for n in range(9)]}, "same 'face'"),
        ({"sheet": [{"name": "Same", "scores": 5}] * 3}, "box 2.*has too"),
        (sheet(alike=[5], second_yacht=True), "entry 3 of 'sheet'.*cannot be played with 'second_yacht'"),
        (sheet(served=5), "cannot be played with 'served'"),
        (sheet(colour=True), "cannot be played with 'colour'"),
        (sheet(any=[{"run": 5}, {"colour": True}]), "cannot be played with 'colour'"),
        ({"boxes": sheet(second_yacht=True)["sheet"] * 3}, "entry 3 of 'boxes'.*'second_yacht'"),
        ({"market": []}, "'market'"),
        ({"percent_over": 0}, "'percent_over' must be from 1"),
        ({"saved_for_coin": None}, "'saved_for_coin'"),
        ({"items": []}, "'items' must have from 1"),
        ({"items": [ITEM | {"effect": "lifebuoy"}]}, "entry 1 of 'items'.*'effect'"),
        ({"items": [ITEM | {"effect": "lower", "percent": 100}]}, "'percent'"),
        ({"items": [ITEM | {"id": "lifebuoy"}]}, "same id"),
        ({"items": [ITEM | {"id": "chance"}]}, "same id"),
    ],
    ids=lambda value: value if isinstance(value, str) else next(iter(value)),
)
def test_a_bad_record_is_refused_with_its_cause(change, cause):
    data = json.loads(json.dumps(voyage_to_json(small_voyage())))
    data["chart"]["ports"][0]["goal"] = 5
    next(
        part for part in (data, data["chart"], data["chart"]["market"]) if change.keys() <= part.keys()
    ).update(change)
    with pytest.raises(RecordError, match=cause):
        voyage_from_json(data).checked()


@pytest.mark.parametrize(
    ("key", "value"), [("order", "down"), ("served_wins", True), ("upper_steps", [[9, 9]])]
)
def test_a_chart_with_a_key_of_a_whole_rule_set_is_refused(key, value):
    data = voyage_to_json(small_voyage())
    data["chart"][key] = value
    with pytest.raises(RecordError, match=f"a voyage cannot be played with '{key}'"):
        voyage_from_json(data)


def test_a_box_with_any_and_plus_is_played_and_written_back():
    data = voyage_to_json(small_voyage())
    data["chart"] |= sheet(any=[{"alike": [2]}, {"faces": [1]}, {"run": 5}], plus=7, times=2)
    voyage = voyage_from_json(data).play(Roll()).play(Score("odd"))
    assert voyage.state.sheet.card == {"odd": 24}
    assert voyage_from_json(voyage_to_json(voyage)).chart == voyage.chart


def test_only_a_voyage_with_a_market_needs_the_newer_format():
    assert [voyage_to_json(each)["format"] for each in (small_voyage(market=None), small_voyage())] == [2, 3]


def any_move(stage, rng):
    if stage.phase is Phase.WON:
        return rng.choice([Plain.ONWARD] * 3 + [Plain.RETIRE])
    if stage.phase is not Phase.PLAYING:
        return rng.choice(stage.moves_ashore())
    if stage.uses and rng.random() < 0.1:
        return rng.choice(list(stage.uses))
    is_done = stage.made or stage.game.finished or rng.random() < 0.01
    return Plain.MOOR if is_done else random_move(stage.game, rng)


def todays_finds_with_low_goals(seed):
    chart = chart_for(seed)
    return chart._replace(legs=tuple(tuple(port._replace(goal=15) for port in leg) for leg in chart.legs))


@pytest.mark.parametrize(
    "chart_of", [lambda seed: CHART, todays_finds_with_low_goals], ids=["small", "todays"]
)
def test_any_legal_moves_keep_the_limits_and_are_read_back_as_they_were_made(chart_of):
    kinds = set()
    for seed in map(str, range(12)):
        rng = Random(seed)
        voyage = Voyage(chart_of(seed), seed)
        while not voyage.is_over:
            before = voyage.stage
            voyage = voyage.play(any_move(before, rng))
            stage = voyage.stage
            lines, aboard, items = stage.build
            assert stage.coins >= 0 and stage.score >= before.score and 0 <= stage.lifebuoys <= 3
            assert len(lines) <= 6 and len(aboard) <= 3 and len(items) <= 3
            assert len({each.id for each in stage.build.things}) == len(stage.build.things)
        read = voyage_from_json(json.loads(json.dumps(voyage_to_json(voyage))))
        assert (read, read.stages) == (voyage, voyage.stages)
        assert len(voyage.tries) == voyage.moves.count(Plain.MOOR)
        kinds |= {str(move).split()[0] for move in voyage.moves}
    assert kinds >= {"take", "sell", "steer", "use", "decline", "restock", "onward"}
