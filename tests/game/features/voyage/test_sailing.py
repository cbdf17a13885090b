"""The rules of a voyage, its record, and its log."""

import json

import pytest

import ai
from build_scripts.gallery.tours.voyage import sailed
from engine import IllegalMoveError, Roll, Score, apply, new_game
from engine.dice import face
from game.features.voyage.art import boats, charms, items, monsters, ports, weather
from game.features.voyage.model import seas, stock
from game.features.voyage.model.build import Build, Find, Kind, VoyageCharm
from game.features.voyage.model.moves import Plain, Sell, Steer, Take, Use, read_move
from game.features.voyage.model.odds import at_once, look_back
from game.features.voyage.model.record import Voyage
from game.features.voyage.model.record_json import voyage_from_json, voyage_to_json
from game.features.voyage.model.simulation import next_move, sail
from game.features.voyage.model.stage import Phase
from game.features.voyage.text.finds import whole_line
from game.features.voyage.widgets.pictures import dice_for
from game.session.text.charms import charm_line
from tests.game.features.voyage.charts import BOXES, LEGS, SHEET, reaching, rule, small_voyage, with_goal

SLOOP = Build(SHEET)
LEAD_WEIGHT = VoyageCharm(rule("Lead weight", loaded=(6, 6, 3, 4, 5, 6)))
KRAKEN = VoyageCharm(rule("Kraken", alike=(4,), times=4))


def test_every_find_has_a_picture_and_a_line_of_its_own():
    assert (len(stock.CHARMS) >= 32, len(stock.ITEMS) >= 8, len(seas.CREATURES) >= 5) == (True,) * 3
    for art, things in (
        (charms, stock.CHARMS),
        (items, stock.ITEMS),
        (weather, seas.WEATHER),
        (monsters, seas.CREATURES),
    ):
        assert {each.id for each in things} <= set(art.PICTURES)
    assert set(ports.PICTURES) == {*seas.PORTS, *seas.RICH_PORTS}
    assert tuple(boats.PICTURES) == tuple(stock.BOATS)
    lines = [
        *map(whole_line, (*stock.CHARMS, *stock.ITEMS)),
        *map(charm_line, (*seas.WEATHER, *seas.CREATURES)),
    ]
    assert len(set(lines)) == len(lines) and all(lines)
    assert len(set(map(dice_for, stock.BOXES))) == len(stock.BOXES)


def test_each_try_has_its_own_seed_and_loaded_dice_map_the_formulas_face():
    voyage = small_voyage("s")
    again = voyage.play(Plain.MOOR).play(Roll())
    assert voyage.play(Roll()).stage.game.dice == tuple(face("s/1/1", 1, 1, 1, p) for p in range(1, 6))
    assert again.stage.game.dice == tuple(face("s/1/2", 1, 1, 1, p) for p in range(1, 6))
    loaded = apply(new_game(SLOOP._replace(charms=(LEAD_WEIGHT,)).rules(), "s/1/1"), Roll())
    plain = voyage.play(Roll()).stage.game.dice
    assert loaded.dice == tuple(6 if each < 3 else each for each in plain) != plain


def test_a_miss_costs_a_lifebuoy_and_the_last_ends_the_voyage():
    stages = small_voyage().play(Plain.MOOR).play(Plain.MOOR).play(Plain.MOOR).stages
    assert [(each.at, each.attempt, each.lifebuoys) for each in stages] == [
        (0, 1, 3),
        (0, 2, 2),
        (0, 3, 1),
        (0, 3, 0),
    ]
    assert (stages[-1].phase, stages[-1].completed, stages[-1].ports_made) == (Phase.ENDED, False, 0)
    with pytest.raises(IllegalMoveError, match="over"):
        stages[-1].after(Roll())


@pytest.mark.parametrize(("over", "phase"), [(0, Phase.CHOOSING), (1, Phase.PLAYING)])
def test_the_goal_itself_is_enough(over, phase):
    voyage = small_voyage().play(Roll()).play(Score("chance"))
    assert with_goal(voyage.state.sheet.total + over, voyage).play(Plain.MOOR).stage.phase is phase


def test_among_the_finds_only_what_is_on_offer_can_be_done():
    stage = reaching(Phase.CHOOSING, 0).stage
    wrong = Take("nothing"), Take(stage.offer[0].id, "chance"), Steer("puffin-ledge"), Use("gust"), Roll()
    for move in (*wrong, Plain.MOOR, Plain.RESTOCK, Plain.ONWARD):
        with pytest.raises(IllegalMoveError, match="not on offer; choose from 'take "):
            stage.after(move)


@pytest.mark.parametrize("seed", "abcdef")
def test_the_free_finds_are_three_new_things(seed):
    voyage = sailed(small_voyage(seed))
    choices = [stage for stage in voyage.stages if stage.phase is Phase.CHOOSING]
    assert [len({find.id for find in stage.offer}) for stage in choices] == [3] * 6
    for stage in choices:
        assert not {find.id for find in stage.offer} & {thing.id for thing in stage.build.things}


def test_a_swapped_in_box_takes_over_the_multiplier():
    better = SLOOP.taking(Find(Kind.BETTER, SLOOP.lines[0].times(3)))
    swapped = better.taking(Find(Kind.BOX, BOXES["cargo"]), "fives")
    assert [(box.id, box.times) for box in swapped.rules().boxes][:2] == [
        ("cargo", 3),
        ("three-of-a-kind", 1),
    ]


def test_a_record_replays_the_same_after_the_finds_are_retuned(monkeypatch):
    voyage = sailed(Voyage(seas.chart_for("tuned"), "tuned"), lambda stage: stage.at == 2)
    text = json.dumps(voyage_to_json(voyage))
    monkeypatch.setattr(seas, "CHARMS", stock.CHARMS[::-1])
    monkeypatch.setattr(seas, "BOXES", tuple(line.times(2) for line in stock.BOXES))
    monkeypatch.setattr(seas, "MARKET", stock.MARKET._replace(for_port=50))
    assert seas.chart_for(voyage.seed).charms != voyage.chart.charms
    assert voyage.stage.score and voyage_from_json(json.loads(text)).stages == voyage.stages


@pytest.mark.parametrize(
    ("text", "move"),
    [
        (" MOOR ", Plain.MOOR),
        ("Restock", Plain.RESTOCK),
        ("Take Life_Raft FOR kraken", Take("life-raft", "kraken")),
        ("SELL Paint_Pot", Sell("paint-pot")),
        ("Steer The-Narrows", Steer("the-narrows")),
        ("Use Mirror  3 5", Use("mirror", "3 5")),
        ("use GUST", Use("gust")),
        ("Roll 1,3", Roll(frozenset({1, 3}))),
        ("score Full House", Score("full-house")),
    ],
)
def test_moves_are_read_in_any_case(text, move):
    assert read_move(text) == read_move(str(move)) == move


def test_some_charms_are_far_better_together():
    def average(*aboard):
        return ai.perfect_average(SLOOP._replace(charms=aboard).rules())

    apart = average(LEAD_WEIGHT) + average(KRAKEN) - 2 * average()
    assert average(LEAD_WEIGHT, KRAKEN) - average() > 1.5 * apart > 0


def test_the_log_has_each_ports_chance_its_turning_point_and_what_was_taken():
    voyage = with_goal(105, with_goal(80, small_voyage("log", legs=LEGS[:2], length=2)), at=1)
    voyage = sail(voyage, "perfect", "best")
    odds = [at_once(look_back(each)) for each in voyage.tries]
    for each, (chance, turning, slip) in zip(voyage.tries, odds, strict=True):
        start = each.stages[0]
        assert chance == ai.chance_to_reach(start.game.position, start.goal)
        assert slip is None
        if turning:
            assert (turning.after > turning.before) == each.end.made
            assert turning.position in [stage.game.position for stage in each.stages]
    assert any(each.turning for each in odds)
    taken = [find.id for each in voyage.tries for find in (each.found, *each.bought) if find]
    assert taken == [move.find for move in voyage.moves if isinstance(move, Take)] != []


def test_a_poor_hold_is_not_put_down_to_luck():
    def careless(stage):
        game = stage.game
        if stage.made or game.finished or not game.dice:
            return next_move(stage, "perfect", "best")
        return ai.rank_to_reach(game.position, stage.goal)[-1].move

    (attempt,) = sailed(with_goal(65, small_voyage("a")), lambda stage: stage.attempt > 1, careless).tries
    chance, turning, slip = at_once(look_back(attempt))
    assert not attempt.end.made and slip.best - slip.played.expected > chance / 4
    assert turning is None or turning.before - turning.after < chance / 4
