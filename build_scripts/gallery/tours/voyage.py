"""The tour of Voyage's screens, with sample voyages and ways to sail them."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

from build_scripts.driver import NOON, Driver
from engine import Score
from game.features.voyage.model.build import MOST_BOXES, Kind
from game.features.voyage.model.chart import Chart
from game.features.voyage.model.record import Voyage
from game.features.voyage.model.simulation import next_move
from game.features.voyage.model.stage import Moor, Phase, Stage, Take, VoyageMove
from game.features.voyage.model.stock import WEATHER, chart_for
from game.features.voyage.routes import Embark, Harbour, Sail
from game.features.voyage.screens.finds import FindsScreen
from game.features.voyage.screens.port import PortScreen
from game.features.voyage.store import SavedVoyage, Voyages
from game.ui.dialogs.question import QuestionDialog

SEED = "gallery"


def eased(chart: Chart, share: float) -> Chart:
    """Return a chart with every goal cut to a share of itself."""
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
    """Return a voyage after playing on to its end, or to the first stage that passes a test."""
    while not (voyage.is_over or until(voyage.stage)):
        voyage = voyage.play(choose(voyage.stage))
    return voyage.amended(finished=NOON) if voyage.is_over else voyage


def easy_voyage(seed: str = SEED) -> Voyage:
    """Return a voyage that anyone can finish, and whose odds take no time to work out."""
    return Voyage(eased(chart_for(seed), 0.3), seed, id=seed, started=NOON)


@cache
def _crowded() -> Voyage:
    """Return a finished voyage with two misses, every berth filled, and each kind of weather."""
    voyage = easy_voyage("1938")
    kinds = (None, None, None, *WEATHER)
    ports = (port._replace(weather=kind) for port, kind in zip(voyage.chart.ports, kinds, strict=True))
    voyage = replace(voyage, chart=voyage.chart._replace(ports=tuple(ports), offers=((*Kind,),)))
    return sailed(voyage.play(Moor()).play(Moor()))


def _up_to(is_there: Callable[[Stage, VoyageMove], bool]) -> Voyage:
    """Return the crowded voyage as it was before the first move that passes a test."""
    whole = _crowded()
    ply = next(ply for ply, move in enumerate(whole.moves) if is_there(whole.stages[ply], move))
    return replace(whole, moves=whole.moves[:ply], finished=None, id=f"{SEED}-{ply}")


def sail(game: Driver, voyage: Voyage) -> None:
    """Store a voyage as the current player's, and show it."""
    owned = voyage.amended(player=game.store.people.current.id)
    saved, _is_stored = game.store.part(Voyages).save(SavedVoyage(owned), voyage)
    game.open(Sail(saved))
    game.frame()


def sail_out(game: Driver, choose: Callable[[Stage], VoyageMove]) -> None:
    """Sail the voyage on show by keys until its log is up, cutting short all that moves."""
    while isinstance(screen := game.screen, PortScreen | FindsScreen | QuestionDialog):
        if isinstance(screen, QuestionDialog):
            game.key("right", "return")
        elif any(controller.busy for controller in screen.controllers):
            game.app.step(1)
        elif isinstance(screen, PortScreen) and screen.board.wait_reason():
            game.key("space")
        elif isinstance(move := choose(stage := screen.stage), Take):
            find = stage.find_for(move)
            olds = [old.id for old in stage.build.in_the_way_of(find)]
            game.key(str(stage.offer.index(find) + 1))
            game.pause()
            game.key(*[str(olds.index(move.instead_of) + 1)] if olds else [])
        elif not isinstance(move, Moor):
            game.key(*game.keys_for(move))
        game.frame()
        game.pause()


def tour(game: Driver) -> Iterator[str]:
    game.open(Embark(SEED))
    yield "harbour"
    game.key("return")
    yield "port-new"
    game.key("r", "space", "1", "h")
    yield "port-hint"
    game.key("escape")
    yield "menu-voyage"
    sail(game, _up_to(lambda stage, move: stage.at == 6 and isinstance(move, Score)))
    game.key("down")
    yield "port-crowded"
    sail(game, _up_to(lambda stage, move: stage.at == 4 and isinstance(move, Moor)))
    yield "port-made"
    sail(game, _up_to(lambda stage, _move: stage.phase is Phase.CHOOSING and stage.at == 2))
    game.key("h", "right")
    yield "finds"
    sail(game, _up_to(lambda stage, _move: stage.phase is Phase.CHOOSING and stage.at == 5))
    for key, kind in (("1", "box"), ("3", "charm")):
        game.pause()
        game.key(key, *("h",) * (kind == "box"), "down")
        yield f"finds-swap-{kind}"
        game.key("escape")
    sail(game, _crowded())
    yield "log"
    game.click("try 9")
    game.wait(0.3)
    game.key("right", "down")
    yield "analysis-port"
    game.key("escape")
    game.key("c")
    yield "dialog-share-voyage"
    game.open(Harbour())
    yield "harbour-unlocked"
