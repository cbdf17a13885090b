"""The rules of a voyage, its record, and its odds."""

import json
from dataclasses import replace
from math import sqrt

import pytest

import ai
from build_scripts.gallery.tours.voyage import easy_voyage, sailed
from engine import IllegalMoveError, Position, RecordError, Roll, Score, Sheet, apply, new_game
from engine.dice import face
from game.features.voyage.art import boats, charms, ports, weather
from game.features.voyage.model import stock
from game.features.voyage.model.build import Build, Find, Kind
from game.features.voyage.model.odds import look_back, offered_chances
from game.features.voyage.model.record import Voyage
from game.features.voyage.model.record_json import voyage_from_json, voyage_to_json
from game.features.voyage.model.simulation import next_move, sail
from game.features.voyage.model.stage import Moor, Phase, Take, read_move
from game.features.voyage.widgets.pictures import dice_for
from game.session.text.charms import charm_line

SLOOP = Build(stock.BOATS["sloop"])
CHARMS = {charm.id: charm for charm in (*stock.CHARMS, *stock.WEATHER)}


def at_a_choice(at=0):
    return sailed(easy_voyage(), lambda stage: stage.at == at and stage.phase is Phase.CHOOSING)


def result_of(work):
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value


def test_every_find_has_a_picture_a_name_and_a_line_of_its_own():
    assert len(stock.CHARMS) >= 15
    assert len(stock.CHARMS) + len(stock.BOXES) >= 30
    assert set(charms.PICTURES) | set(weather.PICTURES) == set(CHARMS)
    assert (tuple(ports.PICTURES), tuple(boats.PICTURES)) == (stock.PORTS, tuple(stock.BOATS))
    assert len(set(map(charm_line, CHARMS.values()))) == len(CHARMS)
    assert len(set(map(dice_for, stock.BOXES))) == len(stock.BOXES)


def test_two_ports_have_different_weather_and_the_first_two_never_do():
    charts = [stock.chart_for(str(seed)) for seed in range(60)]
    assert {len({port.weather for port in chart.ports} - {None}) for chart in charts} == {2}
    assert {port.weather for chart in charts for port in chart.ports[:2]} == {None}
    assert {port.weather for chart in charts for port in chart.ports} == {None, *stock.WEATHER}


def test_each_try_has_its_own_seed_and_loaded_dice_map_the_formulas_face():
    voyage = easy_voyage("s")
    again = voyage.play(Moor()).play(Roll())
    assert voyage.play(Roll()).stage.game.dice == tuple(face("s/1/1", 1, 1, 1, p) for p in range(1, 6))
    assert again.stage.game.dice == tuple(face("s/1/2", 1, 1, 1, p) for p in range(1, 6))
    loaded = apply(new_game(SLOOP._replace(charms=(CHARMS["lead-weight"],)).rules(), "s/1/1"), Roll())
    plain = voyage.play(Roll()).stage.game.dice
    assert loaded.dice == tuple(6 if each < 3 else each for each in plain) != plain


def test_a_miss_costs_a_lifebuoy_and_the_last_ends_the_voyage():
    stages = easy_voyage().play(Moor()).play(Moor()).play(Moor()).stages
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
    voyage = easy_voyage().play(Roll()).play(Score("chance"))
    first, *rest = voyage.chart.ports
    chart = voyage.chart._replace(ports=(first._replace(goal=voyage.stage.game.sheet.total + over), *rest))
    assert replace(voyage, chart=chart).play(Moor()).stage.phase is phase


def test_only_what_is_on_offer_can_be_taken_and_it_must_be():
    stage = at_a_choice().stage
    for move in (Take("nothing"), Take(stage.offer[0].id, "chance"), Roll(), Moor()):
        with pytest.raises(IllegalMoveError, match=r"on offer|taken first"):
            stage.after(move)


@pytest.mark.parametrize("seed", "abcdef")
def test_offers_are_three_new_things_and_a_sheet_stays_within_its_room(seed):
    voyage = sailed(easy_voyage(seed))
    for stage in voyage.stages:
        assert len(stage.build.lines) <= 6 and len(stage.build.charms) <= 3
        assert len({find.id for find in stage.offer}) == 3 * (stage.phase is Phase.CHOOSING)
        assert not {find.id for find in stage.offer} & {thing.id for thing in stage.build.things}
    assert len(voyage.stage.build.things) > 6
    assert voyage_from_json(json.loads(json.dumps(voyage_to_json(voyage)))).stages == voyage.stages


def test_a_swapped_in_box_takes_over_the_multiplier():
    better = SLOOP.taking(Find(Kind.BETTER, SLOOP.lines[0].times(3)))
    swapped = better.taking(Find(Kind.BOX, stock.BOXES[0]), "fives")
    assert [(box.id, box.times) for box in swapped.rules().boxes][:2] == [
        ("cargo", 3),
        ("three-of-a-kind", 1),
    ]


def test_a_record_replays_the_same_after_the_finds_are_retuned(monkeypatch):
    voyage = sailed(easy_voyage())
    text = json.dumps(voyage_to_json(voyage))
    monkeypatch.setattr(stock, "CHARMS", stock.CHARMS[::-1])
    monkeypatch.setattr(stock, "BOXES", tuple(line.times(2) for line in stock.BOXES))
    assert stock.chart_for(voyage.seed).charms != voyage.chart.charms
    assert voyage_from_json(json.loads(text)).stages == voyage.stages


def test_moves_are_read_in_any_case():
    moves = [*map(read_move, (" MOOR ", "Take Life_Raft FOR kraken", "Roll 1,3", "score Full House"))]
    assert moves == [Moor(), Take("life-raft", "kraken"), Roll(frozenset({1, 3})), Score("full-house")]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 4}, "newer release"),
        ({"moves": ["dice 1 2 3 4 5"]}, "entry 1 of 'moves'.*not a move of a voyage"),
        ({"moves": ["roll", "take kraken"]}, "move 2.*no find is on offer"),
        ({"moves": ["roll"] * 1001}, "from 0 to 1,000 entries"),
        ({"lifebuoys": 0}, "'lifebuoys' must be from 1 to 5"),
        ({"ports": [{"id": "a", "goal": 10**9}] * 2}, "entry 1 of 'ports'.*'goal'"),
        ({"offers": [["box", "box"]]}, "an offer lists three"),
        ({"charms": [{"name": "Twin", "wild": 1}] * 6}, "same id"),
        ({"charms": [{"name": f"Wind {n}", "more_rolls": 1} for n in range(6)]}, "6 rolls"),
        ({"charms": [{"name": f"Better {n}", "wild": 1} for n in range(6)]}, "'better-'"),
        ({"boxes": [{"name": f"B{n}", "face": 5} for n in range(9)]}, "same 'face'"),
        ({"sheet": [{"name": "Same", "scores": 5}] * 3}, "box 2.*has too"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(change, cause):
    data = voyage_to_json(easy_voyage())
    (data if change.keys() <= data.keys() else data["chart"]).update(change)
    with pytest.raises(RecordError, match=cause):
        voyage_from_json(data).checked()


PORTS_PLAYED = 250


@pytest.mark.parametrize("charm", CHARMS)
def test_the_stated_chance_is_the_share_of_ports_that_are_made(charm):
    """The goal is the lowest that is missed at least two times in five."""
    two = Build(SLOOP.lines[:2])
    rules = (
        two.rules(CHARMS[charm])
        if CHARMS[charm] in stock.WEATHER
        else two._replace(charms=(CHARMS[charm],)).rules()
    )
    start = Position(Sheet.blank(rules), (), rules.rolls)
    goal, chance = next((g, c) for g in range(5, 200, 5) if (c := ai.chance_to_reach(start, g)) < 0.6)
    made = 0
    for port in range(PORTS_PLAYED):
        game = new_game(rules, f"{charm}-{port}")
        while not game.finished:
            game = apply(game, ai.rank_to_reach(game.position, goal)[0].move if game.dice else Roll())
        made += game.sheet.total >= goal
    assert chance > 0.1
    assert made / PORTS_PLAYED == pytest.approx(chance, abs=3.3 * sqrt(chance * (1 - chance) / PORTS_PLAYED))


def test_some_charms_are_far_better_together():
    def average(*ids):
        return ai.perfect_average(SLOOP._replace(charms=tuple(map(CHARMS.get, ids))).rules())

    apart = average("lead-weight") + average("kraken") - 2 * average()
    assert average("lead-weight", "kraken") - average() > 1.5 * apart > 0


def test_the_log_has_each_ports_chance_its_turning_point_and_the_finds_chances():
    voyage = sail(
        Voyage(stock.chart_for("log")._replace(ports=stock.chart_for("log").ports[:3]), "log"),
        "perfect",
        "best",
    )
    odds = [result_of(look_back(each)) for each in voyage.tries]
    for each, (chance, turning, slip), later in zip(voyage.tries, odds, [*odds[1:], None], strict=True):
        start = each.stages[0]
        finds = result_of(offered_chances(each))
        assert chance == ai.chance_to_reach(start.game.position, start.port.goal)
        assert slip is None
        assert (turning.after > turning.before) == each.end.made
        assert turning.position in [stage.game.position for stage in each.stages]
        assert (len(finds), max(finds, default=0)) == ((3, later.chance) if each.taken else (0, 0))


def test_a_poor_hold_is_not_put_down_to_luck():
    def careless(stage):
        game = stage.game
        if stage.made or game.finished or not game.dice:
            return next_move(stage, "perfect", "best")
        return ai.rank_to_reach(game.position, stage.port.goal)[-1].move

    (attempt,) = sailed(Voyage(stock.chart_for("a"), "a"), lambda stage: stage.attempt > 1, careless).tries
    chance, turning, slip = result_of(look_back(attempt))
    assert not attempt.end.made and slip.best - slip.played.expected > chance / 4
    assert turning is None or turning.before - turning.after < chance / 4
