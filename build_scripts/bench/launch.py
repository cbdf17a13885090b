"""Start-up and idling in a real window, watched from outside, and Stats with 20,000 games stored."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from build_scripts.bench import Figure, milliseconds
from build_scripts.bench.saves import store_copies
from build_scripts.driver import NOON, Driver
from build_scripts.gallery.games import play, store_games
from build_scripts.screens.x11 import WINDOW, XScreen, x_server
from engine import YACHT, YACHT_DICE, Mode
from game.play.modes import VERSUS_PIP
from game.play.seats import YOU
from game.storage.store import Store

GAMES, DAILIES = 20_000, 1000
GAME = [sys.executable, "-m", "game"]
BARE = [sys.executable, "-m", "build_scripts.bare_window"]


def _fill(folder: Path) -> None:
    """Store an unbroken run of dailies, and copies of a hundred games against Pip."""
    days = [NOON - timedelta(back) for back in range(DAILIES)]
    dailies = (
        replace(play(YACHT, str(day.date()), [YOU]), mode=Mode.DAILY, started=day, finished=day)
        for day in days
    )
    with closing(Store(folder)) as store:
        store_games(store, list(dailies))
        store_copies(
            store, [play(YACHT_DICE, str(n), VERSUS_PIP.players) for n in range(100)], GAMES - DAILIES
        )
        assert store.stats.count() == GAMES


def _percent_of_core(process: int, seconds: float = 10) -> float:
    def used() -> float:
        return (
            sum(
                int(path.read_text().split()[0]) for path in Path(f"/proc/{process}/task").glob("*/schedstat")
            )
            / 1e9
        )

    before = used()
    time.sleep(seconds)
    return 100 * (used() - before) / seconds


def _idling(screen: XScreen, environment: dict[str, str]) -> Iterator[Figure]:
    with screen.run(BARE, environment) as (program, _):
        bare = _percent_of_core(program.pid)
    with screen.run(GAME, environment) as (program, _):
        time.sleep(10)
        yield Figure("idle: at the menu", _percent_of_core(program.pid), "%", bare, most=2)
        screen.press("Return", "r")
        time.sleep(5)
        yield Figure("idle: at the table", _percent_of_core(program.pid), "%", bare, most=2)
        screen.press("Tab", "Return")
        screen.xdotool(*WINDOW, "windowunmap", "--sync")
        yield Figure("idle: minimised in Pip's turn", _percent_of_core(program.pid), "%", bare, most=2)


def _opening_stats(folder: Path) -> float:
    """Open Stats from the menu, then each of its other pages, and give the slowest of the three."""
    game = Driver(folder, (1920, 1080))
    game.do_chores()
    times = [milliseconds(partial(game.click, name)) for name in ("stats", "progress", "games")]
    game.close()
    return max(times)


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as empty, TemporaryDirectory() as full, x_server() as screen:
        _fill(Path(full))
        on_screen = os.environ | {"SDL_VIDEODRIVER": "x11"}  # this process itself draws on no screen
        none, many = (on_screen | {"YACHT_HOME": home} for home in (empty, full))
        runs = {"bare": (BARE, none), "none": (GAME, none), "many": (GAME, many)}
        ms = {name: 1000 * seconds for name, seconds in screen.first_frames(runs, 41).items()}
        yield Figure(
            "launch: to the first menu frame, against bare", ms["none"], "ms", ms["bare"], most_ratio=1.25
        )
        yield Figure(
            f"launch: with {GAMES:,} games, against none", ms["many"], "ms", ms["none"], most_ratio=1.1
        )
        slowest = _opening_stats(Path(full))
        yield Figure(
            f"Stats: with {GAMES:,} games, against none", slowest, "ms", _opening_stats(Path(empty)), most=200
        )
        yield from _idling(screen, none)
