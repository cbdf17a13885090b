"""The analysis of games and positions, playing on from one, and a game beside par’s."""

from collections.abc import Iterator
from dataclasses import replace

from build_scripts.driver import NOON, Driver
from build_scripts.gallery.games import EXTREME, SERVED_SEED, SIX, other_rules, play, with_real_dice
from engine import RULES, YACHT, YACHT_DICE, Mode
from game.features.learn.routes import SetUp
from game.features.review.routes import GameAnalysis, SideBySide
from game.platform.solver.requests import SolverRequest
from game.platform.solver.tables import solve_now
from game.session.modes import VERSUS_PIP
from game.session.players.seats import YOU


def _games(game: Driver) -> Iterator[str]:
    game.open(GameAnalysis(play(YACHT_DICE, "review", VERSUS_PIP.players)))
    yield "analysis-first"
    game.key("n", "n", "n")
    yield "analysis-mistake"
    game.key("s")
    yield "analysis-sheet"
    game.key("d")
    yield "dialog-parts"
    game.key("escape")
    game.open(GameAnalysis(play(YACHT, "alone", [YOU], "pip")))
    game.key("n", "n")
    yield "analysis-solo"
    game.open(GameAnalysis(play(YACHT_DICE, "crew", SIX[1:] + SIX[:1])))
    game.key("n", "s")
    yield "analysis-six"
    for name, rules, players in other_rules():
        game.open(GameAnalysis(play(rules, "ended", players, "pip")))
        game.finish_solving()
        game.key("n")
        yield f"analysis-{name}"
    game.open(GameAnalysis(with_real_dice(play(YACHT_DICE, "pad", [YOU]))))
    game.key("n")
    yield "analysis-pad"


def _world_rules(game: Driver) -> Iterator[str]:
    game.home()
    solve_now(SolverRequest(RULES["generala"], chances=True, reasons=True))
    game.open(GameAnalysis(play(RULES["generala"], SERVED_SEED, VERSUS_PIP.players)))
    yield "analysis-served-win"
    solve_now(SolverRequest(RULES["colours"], reasons=True))
    game.open(GameAnalysis(play(RULES["colours"], "harbour", [YOU], "pip")))
    game.key("n", "s")
    yield "analysis-colours"
    game.key("d")
    yield "dialog-parts-steps"
    game.key("escape")


def _positions(game: Driver) -> Iterator[str]:
    game.home()
    game.resume(play(YACHT_DICE, "figures", VERSUS_PIP.players, "pip", 5))
    game.key("r", "space", "h", "h", "down")
    yield "analysis-hint"
    game.open(SetUp())
    game.click("yacht", "sixes", "rival", "rival", "seat", "chance")
    game.key("2")
    yield "set-up-rival"
    game.key("space")
    yield "analysis-set-up"
    record = play(YACHT_DICE, "review", VERSUS_PIP.players)
    game.open(GameAnalysis(record, max(step.ply for step in record.steps() if not step.seat)))
    game.click("play on")
    yield "play-on"
    while not game.screen.veil:
        game.pause()
        game.key(*["space"] if game.board.wait_reason() else ["tab", "return"])
    yield "dialog-played-on"


def tour(game: Driver) -> Iterator[str]:
    yield from _games(game)
    yield from _world_rules(game)
    yield from _positions(game)
    game.home()
    game.open(SideBySide(replace(play(YACHT, NOON.date().isoformat(), [YOU], "pip"), mode=Mode.DAILY)))
    game.key("right")
    yield "par"
    game.open(
        SideBySide(replace(play(EXTREME, "x", SIX[1:2]), challenge=play(EXTREME, "x", SIX[2:3], "pip")))
    )
    yield "side-by-side-extreme"
