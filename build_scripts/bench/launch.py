"""Start-up and idling in a real window, watched from outside; Stats and backups with a full save file."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from build_scripts.bench import Figure, milliseconds
from build_scripts.bench.frames import bare_frame
from build_scripts.bench.saves import store_copies
from build_scripts.driver import NOON, Driver
from build_scripts.gallery.games import play, store_games
from build_scripts.screens.x11 import WINDOW, XScreen, x_server
from engine import YACHT, YACHT_DICE, Mode, Player
from game.features.backup.routes import Restore, SaveBackup
from game.session.modes import VERSUS_PIP
from game.session.players.seats import YOU
from game.session.store.store import Store
from game.ui.dialogs.progress import ProgressDialog

GAMES, DAILIES, SHARED, OTHERS, PLAYERS = 30_000, 1000, 6000, 8000, 20
_OTHER_SCRIPTS = "ru", "ja"
GAME = [sys.executable, "-m", "game"]
BARE = [sys.executable, "-m", "build_scripts.bare_window"]


def _fill(folder: Path) -> None:
    """The first player has half of the games alone, with an unbroken run of dailies, and most shared ones."""
    people, rng = [YOU, *(Player(f"Player {n}") for n in range(1, PLAYERS))], Random(1)
    tables = [people[:4]] * 60 + [rng.sample(people, rng.randint(2, 6)) for _ in range(60)]
    shared = [replace(play(YACHT_DICE, str(n), each), mode=Mode.FRIENDS) for n, each in enumerate(tables)]
    days = [NOON - timedelta(back) for back in range(DAILIES)]
    dailies = (
        replace(play(YACHT, str(day.date()), [YOU]), mode=Mode.DAILY, started=day, finished=day)
        for day in days
    )
    with closing(Store(folder)) as store:
        store_games(store, list(dailies))
        own = [play(YACHT_DICE, str(n), VERSUS_PIP.players) for n in range(100)]
        store_copies(store, own, GAMES - DAILIES - SHARED - OTHERS)
        store_copies(store, [play(YACHT_DICE, each.name, [each]) for each in people[1:]], OTHERS)
        store_copies(store, shared, SHARED)
        assert (store.stats.of(None).count(), len(store.people.household.present)) == (GAMES, PLAYERS)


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
    """Open Stats from the menu, then each of its other pages, and give the slowest."""
    game = Driver(folder, (1920, 1080))
    game.do_chores()
    pages = ("stats", "progress", "games", "par", *(("standings",) if game.store.stats.count() else ()))
    times = [milliseconds(partial(game.click, name)) for name in pages]
    if "standings" in pages:  # each group in turn, and all of them together
        game.key("down")
        times += [milliseconds(partial(game.key, "left")) for _group in game.store.standings.groups()]
    game.close()
    return max(times)


def _frames_while_waiting(game: Driver) -> list[float]:
    frames = []
    while isinstance(game.screen, ProgressDialog):
        frames.append(milliseconds(partial(game.loop.frame, 1 / game.fps, [])))
        time.sleep(1 / game.fps)
    return frames


def _backing_up(full: Path) -> Iterator[Figure]:
    """Frames are stepped at the real rate while a second process does the work."""
    file = full / "backup.json"
    with TemporaryDirectory() as empty:
        for what, folder in (("saving", full), ("restoring", Path(empty))):
            game, frames, start = Driver(folder, (1920, 1080)), [], time.perf_counter()
            game.do_chores()
            bare = median(milliseconds(frame) for frame in [bare_frame(game)] * 60)
            if folder is full:
                game.open(SaveBackup(file))
            else:
                game.open(Restore(file))
            game.wait(0.5)
            frames += _frames_while_waiting(game)
            if folder is not full:
                game.wait(1)
                game.click("restore")
                frames += _frames_while_waiting(game)
            assert game.store.stats.of(None).count() == GAMES
            game.close()
            yield Figure(
                f"backup: slowest frame while {what}, in {time.perf_counter() - start:.0f} s",
                max(frames),
                "ms",
                bare,
            )


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as empty, TemporaryDirectory() as full, x_server() as screen:
        _fill(Path(full))
        on_screen = os.environ | {"SDL_VIDEODRIVER": "x11"}  # this process itself draws on no screen
        none, many = (on_screen | {"YACHT_HOME": home} for home in (empty, full))
        runs = {"bare": (BARE, none), "none": (GAME, none), "many": (GAME, many)}
        runs |= {code: ([*GAME, "--language", code], none) for code in _OTHER_SCRIPTS}
        ms = {name: 1000 * seconds for name, seconds in screen.first_frames(runs, 41).items()}
        yield Figure(
            "launch: to the first menu frame, against bare", ms["none"], "ms", ms["bare"], most_ratio=1.25
        )
        for code in _OTHER_SCRIPTS:
            yield Figure(f"launch: in {code}, against bare", ms[code], "ms", ms["bare"], most_ratio=1.25)
        yield Figure(
            f"launch: with {GAMES:,} games, against none", ms["many"], "ms", ms["none"], most_ratio=1.1
        )
        slowest = _opening_stats(Path(full))
        yield Figure(
            f"Stats: with {GAMES:,} games, against none", slowest, "ms", _opening_stats(Path(empty)), most=200
        )
        yield from _backing_up(Path(full))
        yield from _idling(screen, none)
