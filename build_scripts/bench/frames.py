"""Updating and drawing a frame, beside a bare one: a cached background and 60 sprites the size of a die."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import ai
from build_scripts.bench import Figure, milliseconds, percentile
from build_scripts.bench.heavy_rules import HEAVY
from build_scripts.driver import Driver, key_event
from build_scripts.gallery.games import LUCKY_SEED
from build_scripts.listener import listening
from engine import YACHT_DICE
from game.features.table.routes import Play
from game.features.table.screens import TableScreen
from game.platform.database.settings import SPEECH
from game.platform.drawing import shapes
from game.platform.drawing.dice import LARGE_DIE
from game.platform.drawing.units import Size
from game.platform.solver.requests import SolverRequest
from game.session.modes import VERSUS_PIP, GameMode
from game.session.players.rivals import RIVALS

ROUNDS = 12


def bare_frame(game: Driver) -> Callable[[], None]:
    window, rng, side = game.app.display.window, Random(1), game.app.canvas.px(LARGE_DIE)
    target = window.get_surface()
    background, sprite = target.copy(), shapes.panel((side, side), side // 5, (250, 240, 220), None)

    def frame() -> None:
        target.blit(background, (0, 0))
        for _ in range(60):
            target.blit(sprite, (rng.randrange(target.width - side), rng.randrange(target.height - side)))
        window.flip()

    return frame


def _timed(game: Driver, key: str, seconds: float) -> list[float]:
    """Time the frame of a key press, which makes and saves the move, and those that follow."""
    first = milliseconds(partial(game.frame, key_event(key)))
    return [first, *(milliseconds(game.frame) for _ in range(round(seconds * game.fps)))]


def _sit(game: Driver, mode: GameMode, seed: str) -> TableScreen:
    game.open(Play(game.app.lobby.new(YACHT_DICE, mode.players, seed=seed)))
    game.do_chores()
    game.wait(0.3)
    assert isinstance(game.screen, TableScreen)
    return game.screen


def _at(size: Size, spoken: bool = False) -> Iterator[Figure]:
    with TemporaryDirectory() as home:
        game, name = Driver(Path(home), size), "×".join(map(str, size))
        if spoken:
            game.app.settings.override(SPEECH, "on")
            name += " with speech"
        bare, rolls, parties = [], [], []
        for number in range(ROUNDS):
            bare += [milliseconds(frame) for frame in [bare_frame(game)] * 60]
            table = _sit(game, VERSUS_PIP, f"frames-{number}")
            # Rolling away a made hand would open a question, which is a change of screen.
            while table.session.state.rolls_left and not table.session.state.sheet.is_made_hand(
                table.session.state.dice
            ):
                rolls += _timed(game, "r", 0.75)
            _sit(game, VERSUS_PIP, LUCKY_SEED)
            rolls += _timed(game, "r", 0.7)
            parties += _timed(game, "r", 2.2)
        for what, times in (("a roll", rolls), ("a yacht", parties)):
            yield Figure(
                f"frame: {what} at {name}, 99th percentile",
                percentile(times, 0.99),
                "ms",
                median(bare),
                most_ratio=2,
            )
        game.close()


def _with_speech() -> Iterator[Figure]:
    """It speaks to a voice of its own, since the machine may have none, or one that is heard."""
    with TemporaryDirectory() as folder, listening(Path(folder)) as listener:
        os.environ.update(listener.environment)
        yield from _at((1920, 1080), spoken=True)
        listener.wait_for("Five alike")


def _against_the_champion() -> Figure:
    with TemporaryDirectory() as home:
        game, times = Driver(Path(home), (1920, 1080)), []
        for number in range(3):
            table = _sit(game, GameMode(YACHT_DICE, RIVALS["champion"]), f"champion-{number}")
            while not table.session.state.finished:
                if table.session.rivals_turn:
                    times.append(milliseconds(game.frame))
                else:
                    game.key(*game.keys_for(ai.best_move(table.board.position)))
                    if not table.session.rivals_turn:
                        game.wait(0.8)
        bare = median(milliseconds(frame) for frame in [bare_frame(game)] * 60)
        game.close()
    return Figure("frame: the champion's turns at 1920×1080, slowest", max(times), "ms", bare, most=16.6)


def _while_solving() -> Iterator[Figure]:
    """Roll at a table whose rules are being solved, until just after their table has come."""
    with TemporaryDirectory() as home:
        os.environ["YACHT_CACHE"] = home
        game, bare, rolls = Driver(Path(home), (1920, 1080)), [], list[float]()
        while game.app.solver.wait_for(SolverRequest(HEAVY)):
            game.open(Play(game.app.lobby.new(HEAVY, VERSUS_PIP.players, seed=f"solving-{len(rolls)}")))
            game.do_chores()
            game.wait(0.3)
            bare += [milliseconds(frame) for frame in [bare_frame(game)] * 30]
            rolls += _timed(game, "r", 0.75)
        game.close()
    what = "frame: a roll at 1920×1080 while solving"
    yield Figure(f"{what}, 99th percentile", percentile(rolls, 0.99), "ms", median(bare), most_ratio=2)
    yield Figure(f"{what}, slowest", max(rolls), "ms", median(bare), most=16.6)


def figures() -> Iterator[Figure]:
    yield from _at((1920, 1080))
    yield from _with_speech()
    yield from _at((3840, 2160))
    yield _against_the_champion()
    yield from _while_solving()
