"""Played ports agree with the stated chance, under every charm, weather and creature."""

from math import sqrt

import pytest

import ai
from engine import Position, Roll, Sheet, apply, new_game
from game.features.voyage.model import seas, stock
from game.features.voyage.model.build import Build
from game.features.voyage.model.chart import Port
from game.features.voyage.model.odds import at_once, chance_at
from tests.game.features.voyage.charts import SHEET

PORTS_PLAYED = 200
TWO_BOXES = Build((SHEET[1], SHEET[3]))
HINDRANCES = (
    *seas.WEATHER,
    *(each._replace(cap=each.cap and 22, least=each.least and 20) for each in seas.CREATURES),
)
"""A creature's limits follow its port's goal, so here they are set to bite on two plain boxes."""
CASES = {charm.id: (TWO_BOXES._replace(charms=(charm,)), None) for charm in stock.CHARMS}
CASES |= {each.id: (TWO_BOXES, each) for each in HINDRANCES}


@pytest.mark.parametrize("case", CASES)
def test_the_stated_chance_is_the_share_of_ports_that_are_made(case):
    """The goal is the lowest that is missed at least two times in five."""
    build, weather = CASES[case]
    rules = build.rules(weather)
    start = Position(Sheet.blank(rules), (), rules.rolls)
    low, high = 1, 512
    while low < high:
        middle = (low + high) // 2
        low, high = (
            (low, middle) if ai.chance_to_reach(start, build.raised(middle)) < 0.6 else (middle + 1, high)
        )
    chance = at_once(chance_at(Port("port", low, weather), build))
    goal = build.raised(low)
    made = 0
    for port in range(PORTS_PLAYED):
        game = new_game(rules, f"{case}-{port}")
        while not game.finished and game.sheet.total < goal:
            game = apply(game, ai.rank_to_reach(game.position, goal)[0].move if game.dice else Roll())
        made += game.sheet.total >= goal
    assert 0.1 < chance < 0.6
    assert made / PORTS_PLAYED == pytest.approx(chance, abs=3.5 * sqrt(chance * (1 - chance) / PORTS_PLAYED))
