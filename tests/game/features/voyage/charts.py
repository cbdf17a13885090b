"""A chart with numbers of its own, so that no test changes when the game is rebalanced, and voyages on it."""

from dataclasses import replace
from functools import cache
from itertools import count

from build_scripts.driver import NOON
from build_scripts.gallery.tours.voyage import sailed
from engine import Charm, Pattern, Roll, Score
from engine.ids import slug
from game.features.voyage.model.build import Build, Kind, Line, VoyageCharm
from game.features.voyage.model.chart import Chart, Port
from game.features.voyage.model.items import Effect, Item
from game.features.voyage.model.market import Market
from game.features.voyage.model.moves import Plain, Steer, Take
from game.features.voyage.model.record import Voyage
from game.features.voyage.model.stage import Phase, Stage


def box(name, **keys):
    return Line(name, slug(name), Pattern(**keys))


def rule(name, **keys):
    return Charm(name, slug(name), **keys)


def by_id(*things):
    return {thing.id: thing for thing in things}


SHEET = (
    box("Fives", face=5),
    box("Three of a kind", alike=(3,)),
    box("Small straight", run=4, scores=30),
    box("Chance"),
)
BOXES = by_id(
    box("Cargo"),
    box("One pair", alike=(2,), scores=20),
    box("Two pairs", alike=(2, 2), scores=25),
    box("Full house", alike=(3, 2), scores=40),
    box("Four of a kind", alike=(4,), scores=45),
    box("Large straight", run=5, scores=65),
    box("Two oars", faces=(1, 1), scores=30),
    box("Twin masts", faces=(6, 6), scores=30),
    box("Shallows", faces=(1, 2, 3), scores=30),
)
CHARMS = by_id(
    VoyageCharm(rule("Lodestar", each=6, adds=5), 7),
    VoyageCharm(rule("Trident", alike=(3,), adds=12), 6),
    VoyageCharm(rule("Life raft", zero=20), 3),
    VoyageCharm(rule("Oyster", adds=6), 6, grows=2),
    VoyageCharm(rule("Iceberg", adds=8), 5, grows=-4),
    VoyageCharm(rule("Parrot", adds=10), 4, coins=-2),
    VoyageCharm(rule("Fishing net", adds=1), 5, coins=3),
    VoyageCharm(rule("Pirate flag", times=2), 8, raises_goals=50),
    VoyageCharm(rule("Compass rose", run=4, times=2), 9, is_rare=True),
    VoyageCharm(rule("Sunken crown", alike=(3, 2), times=3), 12, is_rare=True),
)
ITEMS = by_id(
    Item("gust", Effect.ROLL, 2),
    Item("boathook", Effect.NUDGE, 3),
    Item("mirror", Effect.FLIP, 2),
    Item("paint-pot", Effect.PAINT, 4),
    Item("twin-shells", Effect.COPY, 4),
    Item("sponge", Effect.REOPEN, 4),
    Item("bottle", Effect.RESTART, 3),
    Item("spyglass", Effect.LOWER, 4, percent=10),
    Item("conch", Effect.DOUBLE, 5),
)
MARKET = Market(
    tuple(ITEMS.values()),
    box=7,
    better=9,
    lifebuoy=8,
    restock=2,
    rare_one_in=4,
    for_find=4,
    for_port=3,
    for_rich_port=6,
    for_turn=1,
    percent_over=10,
    saved_for_coin=5,
    most_extra=2,
)
FROST = rule("Frost", blank=2)
LEGS = (
    (Port("herring-quay", 20),),
    (Port("puffin-ledge", 24),),
    (Port("lantern-cove", 28), Port("the-narrows", 30, FROST, is_rich=True)),
    (Port("gull-rock", 32, rule("Leviathan", drops_highest=True), has_creature=True),),
    (Port("palm-key", 36),),
    (Port("ember-isle", 40),),
    (Port("aurora-bay", 44, rule("Sea serpent", cap=40), has_creature=True),),
    (Port("herring-quay", 48),),
    (Port("puffin-ledge", 52),),
)
LOW_LEGS = tuple(tuple(port._replace(goal=15) for port in leg) for leg in LEGS)
"""The same route, with goals that one turn nearly always makes."""
CHART = Chart(
    sea=1,
    boat="sloop",
    lifebuoys=3,
    start=Build(SHEET),
    legs=LEGS,
    length=7,
    boxes=tuple(BOXES.values()),
    charms=tuple(CHARMS.values()),
    offers=((Kind.BOX, Kind.BETTER, Kind.CHARM),),
    market=MARKET,
)


def small_voyage(seed="small", **changes):
    """Return a new voyage that anyone can complete. Any changes are to its chart."""
    return Voyage(CHART._replace(**changes), seed, id=seed, started=NOON)


def after(voyage, *moves):
    for move in moves:
        voyage = voyage.play(move)
    return voyage


def sunk(voyage):
    return after(voyage, *[Plain.MOOR] * voyage.stage.lifebuoys).amended(finished=NOON)


def with_goal(goal, voyage, at=None, **changes):
    """Return a voyage with another goal at a port, by default its present one. Its dice stay the same."""
    legs = list(voyage.chart.legs)
    at = voyage.stage.at if at is None else at
    legs[at] = (legs[at][0]._replace(goal=goal, **changes), *legs[at][1:])
    return replace(voyage, chart=voyage.chart._replace(legs=tuple(legs)))


@cache
def reaching(phase, at, seed="small"):
    """Return the small voyage as it first comes to a phase, at or after the port with an index."""
    voyage = sailed(small_voyage(seed), lambda stage: (stage.phase, stage.at) == (phase, at))
    assert not voyage.is_over
    return voyage


def won(seed="small"):
    """Return a voyage that is complete, and has yet to end or sail on."""
    return reaching(Phase.WON, 6, seed)


def ended(seed="small"):
    return won(seed).play(Plain.RETIRE).amended(finished=NOON)


def carrying(item_id, seed="small"):
    """Return a voyage at the start of its second port, with the first sheet and one item that it bought."""
    voyage = with_goal(5, small_voyage(seed, market=MARKET._replace(items=(ITEMS[item_id],))))
    moves = Roll(), Score("chance"), Plain.MOOR, Plain.DECLINE, Take(item_id), Steer("puffin-ledge")
    return after(voyage, *moves)


def on_the_last_turn(voyage):
    """Fill all boxes but Chance, each with a first roll, and roll once more."""
    for line in SHEET[:-1]:
        voyage = after(voyage, Roll(), Score(line.id))
    return voyage.play(Roll())


LAST_DIE = Roll(frozenset({1, 2, 4, 5}))


@cache
def one_die_to_go(needs, lands, misses=0):
    """Return a voyage before its last roll, `LAST_DIE`, which needs a face or more and lands a given one."""

    def is_fit(voyage):
        dice = voyage.play(LAST_DIE).state.dice
        return dice[2] == lands and voyage.state.dice[2] < needs and len(set(dice)) in (3, 4)

    starts = (after(small_voyage(f"die-{seed}"), *[Plain.MOOR] * misses) for seed in count())
    voyage = next(filter(is_fit, (on_the_last_turn(each).play(Roll()) for each in starts)))
    game = voyage.state
    return with_goal(game.sheet.total + sum(game.dice) - game.dice[2] + needs, voyage)


def at_port(points, goal, dice=(), rolls_left=3, charms=(), items=(), **changes):
    """Return a stage at the first port with these points in its four boxes, and None in any that is open."""
    build = Build(SHEET, tuple(map(CHARMS.get, charms)), tuple(map(ITEMS.get, items)))
    stage = Stage.first(CHART._replace(start=build), "small")
    sheet = replace(stage.game.sheet, points=points)
    game = replace(stage.game, sheets=(sheet,), dice=dice, rolls_left=rolls_left)
    return replace(stage, game=game, goal=goal, **changes)


def choosing(charms=(), items=(), **changes):
    """Return a stage among the free finds after the first port, with these things aboard and no coins."""
    stage = at_port((5, 5, 30, 20), 60, charms=charms, items=items, ports_made=1, phase=Phase.CHOOSING)
    return replace(stage, **changes)


def shopping(coins, charms=(), items=(), **changes):
    """Return a stage at the first market."""
    return replace(choosing(charms, items, **changes).after(Plain.DECLINE), coins=coins)
