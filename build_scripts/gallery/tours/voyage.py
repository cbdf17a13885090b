"""Voyages to look at, and the way through their scenes."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

from build_scripts.driver import NOON, Driver
from engine import Score
from game.features.voyage.model.build import MOST_BOXES, Kind
from game.features.voyage.model.chart import Chart
from game.features.voyage.model.record import Voyage
from game.features.voyage.model.simulation import next_move
from game.features.voyage.model.stage import Moor, Phase, Stage, VoyageMove
from game.features.voyage.model.stock import WEATHER, chart_for
from game.features.voyage.routes import Embark, Harbour

SEED = "gallery"


def eased(chart: Chart, share: float) -> Chart:
    return chart._replace(ports=tuple(port._replace(goal=round(port.goal * share)) for port in chart.ports))


def hoarding(stage: Stage) -> VoyageMove:
    """Play as Minnow does, and fill the sheet with boxes before taking charms."""
    if stage.phase is not Phase.CHOOSING:
        return next_move(stage, "gentle", "random")
    wanted = Kind.BOX if len(stage.build.lines) < MOST_BOXES else Kind.CHARM
    return stage.takes(
        min(stage.offer, key=lambda find: (find.kind is not wanted, find.kind is not Kind.CHARM))
    )[0]


def sailed(
    voyage: Voyage,
    until: Callable[[Stage], bool] = lambda stage: False,
    choose: Callable[[Stage], VoyageMove] = hoarding,
) -> Voyage:
    while not (voyage.is_over or until(voyage.stage)):
        voyage = voyage.play(choose(voyage.stage))
    return voyage.amended(finished=NOON) if voyage.is_over else voyage


def easy_voyage(seed: str = SEED) -> Voyage:
    """Anyone can finish it, and its odds take no time."""
    return Voyage(eased(chart_for(seed), 0.3), seed, id=seed, started=NOON)


@cache
def _crowded() -> Voyage:
    """It misses twice, fills every berth, has each kind of weather, and ends with the longest log."""
    voyage, kinds = easy_voyage("1938"), (None, None, None, *WEATHER)
    ports = (port._replace(weather=kind) for port, kind in zip(voyage.chart.ports, kinds, strict=True))
    voyage = replace(voyage, chart=voyage.chart._replace(ports=tuple(ports), offers=((*Kind,),)))
    return sailed(voyage.play(Moor()).play(Moor()))


def _up_to(is_there: Callable[[Stage, VoyageMove], bool]) -> Voyage:
    whole = _crowded()
    ply = next(ply for ply, move in enumerate(whole.moves) if is_there(whole.stages[ply], move))
    return replace(whole, moves=whole.moves[:ply], finished=None, id=f"{SEED}-{ply}")


def tour(game: Driver) -> Iterator[str]:
    game.open(Embark(SEED))
    yield "harbour"
    game.key("return")
    yield "port-new"
    game.key("r", "space", "1", "h")
    yield "port-hint"
    game.key("escape")
    yield "menu-voyage"
    game.sail(_up_to(lambda stage, move: stage.at == 6 and isinstance(move, Score)))
    game.key("down")
    yield "port-crowded"
    game.sail(_up_to(lambda stage, move: stage.at == 4 and isinstance(move, Moor)))
    yield "port-made"
    game.sail(_up_to(lambda stage, _move: stage.phase is Phase.CHOOSING and stage.at == 2))
    game.key("h", "right")
    yield "finds"
    game.sail(_up_to(lambda stage, _move: stage.phase is Phase.CHOOSING and stage.at == 5))
    for key, kind in (("1", "box"), ("3", "charm")):
        game.pause()
        game.key(key, *("h",) * (kind == "box"), "down")
        yield f"finds-swap-{kind}"
        game.key("escape")
    game.sail(_crowded())
    yield "log"
    game.key("c")
    yield "dialog-share-voyage"
    game.open(Harbour())
    yield "harbour-unlocked"
