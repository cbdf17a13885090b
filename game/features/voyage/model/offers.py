"""Drawing the free finds and the market's wares, by a hash of the seed.

Saved voyages are replayed through these functions, so changing how they pick would break them.
"""

from collections.abc import Callable
from functools import lru_cache

from engine import ROLLS_PER_TURN, Charm, Dice
from engine.charms import Scoring, loaded_faces
from engine.charms_json import more_rolls
from engine.scoring import ROLLS, YACHTS
from game.features.voyage.model.build import Build, Find, Kind, Line, Thing, VoyageCharm
from game.features.voyage.model.chart import Chart, Port, draw
from game.features.voyage.model.market import Market

_SAMPLE_ROLLS = (*YACHTS, (2, 3, 4, 5, 6), (1, 2, 3, 4, 5), (3, 4, 5, 6, 6), (5, 5, 6, 6, 6), (4, 4, 5, 5, 5))
_BEST_ROLLS = 12


def free_finds(chart: Chart, seed: str, leg: int, build: Build, has_rare: bool) -> tuple[Find, ...]:
    """Return the finds to choose from on the way to a leg of the route. There are normally three.

    On a chart with a market, a find that would leave the next goal out of reach is passed over, unless every
    find would.
    """

    def leaves_a_chance(find: Find) -> bool:
        olds = [old.id for old in build.in_the_way_of(find)] or [""]
        return any(_can_reach(chart.legs[leg][0], build.taking(find, old)) for old in olds)

    def drawn(is_fit: Callable[[Find], bool]) -> tuple[Find, ...]:
        finds: list[Find] = []
        for slot, kind in enumerate(draw(chart.offers, seed, "offer", leg)):
            rares = _stock(chart, build, Kind.CHARM, True) if has_rare and not slot else []
            others = (_stock(chart, build, each) for each in (kind, Kind.BETTER, Kind.CHARM))
            for stock in (rares, *others):
                left = [find for find in stock if find not in finds]
                while left and not is_fit(find := draw(left, seed, "find", leg, slot)):
                    left.remove(find)
                if left:
                    finds.append(find)
                    break
        return tuple(finds)

    return (drawn(leaves_a_chance) if chart.market else ()) or drawn(lambda find: True)


def wares(
    chart: Chart, market: Market, seed: str, leg: int, restocks: int, build: Build, lacks_lifebuoy: bool
) -> tuple[Find, ...]:
    """Return the market's four wares: a charm, a new or better box, and two items.

    A lifebuoy takes the place of the second item, if one has been lost.
    """
    label = f"ware/{leg}/{restocks}"
    is_rare = draw(range(market.rare_one_in), seed, label, "rare") == 0
    box = draw((Kind.BOX, Kind.BETTER, Kind.BETTER), seed, label, "box")
    finds: list[Find] = []
    for slot, kind in enumerate((Kind.CHARM, box, Kind.ITEM, Kind.ITEM)):
        if left := [find for find in _stock(chart, build, kind, is_rare) if find not in finds]:
            finds.append(draw(left, seed, label, slot))
    return (*finds[:3], market.spare_lifebuoy) if lacks_lifebuoy else tuple(finds)


def _stock(chart: Chart, build: Build, kind: Kind, is_rare: bool = False) -> list[Find]:
    """List the finds of a kind that are not aboard. Of charms, it lists either the rare ones or the rest."""
    stock: dict[Kind, tuple[Thing, ...]] = {
        Kind.BOX: chart.boxes,
        Kind.CHARM: chart.charms,
        Kind.ITEM: chart.market.items if chart.market else (),
    }
    if kind is Kind.BETTER:
        raised = (line.times(line.pattern.times + 1) for line in build.lines)
        return [Find(kind, line) for line in raised if line not in build.lines]
    aboard = {thing.id for thing in build.things}
    return [
        Find(kind, thing)
        for thing in stock[kind]
        if thing.id not in aboard and (not isinstance(thing, VoyageCharm) or thing.is_rare == is_rare)
    ]


def _can_reach(port: Port, build: Build) -> bool:
    """Return whether some dice surely reach a port's goal. Only a sample is tried, for speed."""
    bends = (*build.charm_rules, port.weather) if port.weather else build.charm_rules
    for tried in (1, None):  # one roll for each box is usually enough
        most = [_surely_scores(line, bends, tried) for line in build.lines]
        halved = (max(most) + 1) // 2 if any(charm.halves_best for charm in bends) else 0
        if sum(most) - halved >= build.raised(port.goal):
            return True
    return False


@lru_cache(maxsize=256)
def _surely_scores(line: Line, bends: tuple[Charm, ...], tried: int | None) -> int:
    """Return the most that a box scores with the first so many sample rolls, or with all for None."""
    box = line.box
    scoring = Scoring(box.unmultiplied, box.times, bends)
    spare = max(0, ROLLS_PER_TURN + more_rolls(bends) - 1)
    rolls = _sample(line.times(1), loaded_faces(bends))[:tried]
    return max(scoring.as_read(dice, spare).points for dice in rolls)


@lru_cache(maxsize=256)
def _sample(line: Line, faces: Dice) -> list[Dice]:
    """List rolls that are likely to score most in a box, of those that dice with these faces can show."""
    can_show = set(faces).issuperset
    possible = filter(can_show, reversed(ROLLS))
    best = sorted(possible, key=line.box.score, reverse=True)[:_BEST_ROLLS]
    return [*best, *filter(can_show, _SAMPLE_ROLLS)]
