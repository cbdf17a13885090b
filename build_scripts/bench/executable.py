"""A build's start, watched from outside: its first frame, and how soon it answers a key after that."""

import time
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from statistics import median

from build_scripts.bench import Figure
from build_scripts.release.stranger import Stranger, stranger
from build_scripts.release.wine import Wine
from build_scripts.screens import HEIGHT, PATIENCE, running, wait_until
from build_scripts.screens.x11 import XScreen, x_desktop

ROUNDS = 21
FRAME = 1000 / 60
STARTING = 10
"""Seconds within which all that the start set going has ended. With no audio device Windows takes 8."""
_CARDS = 1322
"""A column of the screen that crosses each card of the menu, and no word on them or above them."""
_BELOW_THE_TITLE_BAR = 120


def figures(program: Path, bare: Path, wine: Wine | None) -> Iterator[Figure]:
    with nullcontext(wine.screen) if wine else x_desktop() as screen, stranger(program, wine) as user:
        environment = user.options["env"]
        runs = {
            "bare": ([*user.command[:-1], str(bare)], environment | {"OPENBLAS_NUM_THREADS": "1"}),
            "game": (user.command, environment),
        }
        launches = screen.first_frames(runs, ROUNDS, close="alt+F4")
        ms = {name: 1000 * seconds for name, seconds in launches.items()}
        yield Figure("executable: first frame, against bare", ms["game"], "ms", ms["bare"], most_ratio=1.15)
        starts = [_answers(user, screen) for _ in range(ROUNDS // 3)]
    settled = median(answer for _, after in starts for answer in after)
    first = median(during[0] for during, _ in starts)
    yield Figure("first key, against a settled menu", first, "ms", settled, most=round(settled + FRAME, 1))
    yield Figure("first key, slowest start", max(during[0] for during, _ in starts), "ms", settled)
    slowest = median(max(during) for during, _ in starts)
    usual = median(max(after) for _, after in starts)
    yield Figure(f"slowest key in the first {STARTING} s, against the next", slowest, "ms", usual)


def _answers(user: Stranger, screen: XScreen) -> tuple[list[float], list[float]]:
    """Press keys from the moment that the menu shows. Give their times while it starts, and as long after."""
    spans: tuple[list[float], list[float]] = [], []
    with screen.run(user.command, user.options["env"]) as (program, _):
        for times in spans:
            end = time.perf_counter() + STARTING
            while time.perf_counter() < end:
                times += [_answer(screen, key) for key in ("Down", "Up")]
        screen.press("ctrl+q")
        program.wait(PATIENCE)
    return spans


def _answer(screen: XScreen, key: str) -> float:
    """Give the milliseconds from starting xdotool until the ring is round another card on the screen."""
    before = wait_until(lambda: _ring_row(screen), "a card to have the focus")
    start = time.perf_counter()
    with running(["xdotool", "key", key], env=screen.environment) as keyboard:
        wait_until(lambda: abs((_ring_row(screen) or before) - before) > HEIGHT // 20, f"an answer to {key}")
        answered = time.perf_counter()
        keyboard.wait()
    return 1000 * (answered - start)


def _ring_row(screen: XScreen) -> int | None:
    """Give the first row that is nearly white."""
    blues = screen.picture((_CARDS, _BELOW_THE_TITLE_BAR, _CARDS + 1, HEIGHT // 2)).tobytes()[2::3]
    return next((row for row, blue in enumerate(blues, _BELOW_THE_TITLE_BAR) if blue > 220), None)
