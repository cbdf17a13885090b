"""The tour of Voyage's screens, with sample voyages and ways to sail them."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

from build_scripts.driver import NOON, Driver
from engine import Roll, Score
from game.features.voyage.model.build import MOST_BOXES, Kind
from game.features.voyage.model.chart import Chart
from game.features.voyage.model.moves import Plain, Steer, Take, VoyageMove
from game.features.voyage.model.record import Voyage
from game.features.voyage.model.seas import chart_for
from game.features.voyage.model.simulation import next_move
from game.features.voyage.model.stage import Phase, Stage
from game.features.voyage.routes import Collection, Embark, Harbour, Logs, Sail
from game.features.voyage.screens.ending import EndingScreen
from game.features.voyage.screens.port import PortScreen
from game.features.voyage.screens.shore import ShoreScreen
from game.features.voyage.store import SavedVoyage, Voyages
from game.ui.dialogs.question import QuestionDialog

SEED = "gallery"


def eased(chart: Chart, share: float) -> Chart:
    """Return a chart with every goal cut to a share of the first, and a little more at each port."""
    goal = chart.legs[0][0].goal * share
    legs = (
        tuple(port._replace(goal=round(goal * (1 + index / 4))) for port in leg)
        for index, leg in enumerate(chart.legs)
    )
    return chart._replace(legs=tuple(legs))


def hoarding(stage: Stage) -> VoyageMove:
    """Play as Minnow does, take boxes before charms, buy items, and steer for riches."""
    if stage.phase is Phase.SHOPPING:
        items = (take for ware in stage.offer if ware.kind is Kind.ITEM for take in stage.takes(ware))
        return next((take for take in items if not take.instead_of), Steer(stage.next_leg[-1].id))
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
    """Return a finished voyage with two misses and every berth filled."""
    voyage = easy_voyage("1938")
    offers = ((Kind.BOX, Kind.BETTER, Kind.CHARM),)
    voyage = replace(voyage, chart=voyage.chart._replace(offers=offers))
    return sailed(voyage.play(Plain.MOOR).play(Plain.MOOR))


def _up_to(is_there: Callable[[Stage, VoyageMove], bool]) -> Voyage:
    """Return the crowded voyage as it was before the first move that passes a test."""
    whole = _crowded()
    ply = next(ply for ply, move in enumerate(whole.moves) if is_there(whole.stages[ply], move))
    return replace(whole, moves=whole.moves[:ply], finished=None, id=f"{SEED}-{ply}")


def _hard_at_the_end() -> Voyage:
    """Return the crowded voyage on the last roll of the last port's first turn, with a goal in doubt."""
    voyage = _up_to(lambda stage, _move: stage.at == 5)
    legs = list(voyage.chart.legs)
    legs[6] = (legs[6][0]._replace(goal=240),)
    voyage = replace(voyage, chart=voyage.chart._replace(legs=tuple(legs)))
    voyage = sailed(voyage, lambda stage: stage.at == 6)
    while voyage.state.rolls_left:
        voyage = voyage.play(Roll())
    return voyage


def sail(game: Driver, voyage: Voyage) -> None:
    """Store a voyage as the current player's, and show it."""
    owned = voyage.amended(player=game.store.people.current.id)
    saved, _is_stored = game.store.part(Voyages).save(SavedVoyage(owned), voyage)
    game.open(Sail(saved))
    game.frame()


def keys_ashore(stage: Stage, move: VoyageMove) -> list[str]:
    """List the keys that take a find, buy a ware or sail on."""
    if isinstance(move, Steer):
        ways = [port.id for port in stage.next_leg]
        return ["space", *([str(ways.index(move.port) + 1)] if len(ways) > 1 else [])]
    assert isinstance(move, Take)
    find = stage.find_for(move)
    olds = [old.id for old in stage.build.in_the_way_of(find)]
    cards = stage.wares if stage.phase is Phase.SHOPPING else stage.offer
    return [str(cards.index(find) + 1), *([str(olds.index(move.instead_of) + 1)] if olds else [])]


def sail_out(game: Driver, choose: Callable[[Stage], VoyageMove]) -> None:
    """Sail the voyage on show by keys until it has ended, cutting short all that moves."""
    while isinstance(screen := game.screen, PortScreen | ShoreScreen | QuestionDialog):
        if isinstance(screen, QuestionDialog):
            game.key("right", "return")
        elif any(controller.busy for controller in screen.controllers):
            game.app.step(1)
        elif isinstance(screen, ShoreScreen):
            for key in keys_ashore(screen.stage, choose(screen.stage)):
                game.key(key)
                game.pause()
        elif screen.board.wait_reason():
            game.key("space" if screen.is_decided else "p")
        elif isinstance(move := choose(screen.stage), Roll | Score):
            game.key(*game.keys_for(move))
        game.frame()
        game.pause()
    if isinstance(screen, EndingScreen) and not screen.session.game.is_over:
        game.key("right", "return")


def tour(game: Driver) -> Iterator[str]:
    game.open(Embark(SEED))
    yield "harbour"
    game.key("return")
    yield "port-new"
    game.key("r", "space", "1", "h")
    yield "dialog-hint"
    game.click("hint")
    yield "port-hint"
    game.key("escape")
    yield "menu-voyage"
    sail(game, _hard_at_the_end())
    game.key("down")
    yield "port-crowded"
    game.key("i")
    yield "dialog-item"
    sail(game, _up_to(lambda stage, move: stage.at == 4 and move is Plain.MOOR))
    yield "port-made"
    sail(game, _up_to(lambda stage, _move: stage.phase is Phase.CHOOSING and stage.at == 2))
    game.key("h")
    yield "dialog-odds"
    game.click("show")
    game.key("right")
    yield "finds"
    sail(
        game,
        _up_to(lambda stage, _move: stage.phase is Phase.SHOPPING and stage.at == 1).amended(hinted=True),
    )
    game.key("right")
    yield "market"
    game.key("h")
    yield "market-odds"
    game.key("space", "right")
    yield "fork"
    sail(
        game,
        _up_to(lambda stage, _move: stage.phase is Phase.CHOOSING and stage.at == 5).amended(hinted=True),
    )
    for key, kind in (("1", "box"), ("3", "charm")):
        game.pause()
        game.key(key, *("h",) * (kind == "box"), "down")
        yield f"finds-swap-{kind}"
        game.key("escape")
    sail(game, _up_to(lambda stage, _move: stage.phase is Phase.WON))
    game.wait(1.3)
    yield "victory"
    game.key("right", "return")
    game.open(Logs())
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
    game.open(Collection())
    game.key("right")
    yield "collection"
