"""Changes of screen at 1920×1080, the first time that each is made in a run, beside a bare frame.

A change is timed from the frame of its press until the new screen has faded in and finished its work. Each
frame is timed with the chores that follow it, as the real loop does them.
"""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import replace
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import pygame
from pygame import Event

from build_scripts.bench import Figure, milliseconds
from build_scripts.bench.frames import bare_frame
from build_scripts.driver import NOON, Driver, key_event
from build_scripts.gallery.games import SIX, history, play, store_games
from build_scripts.gallery.tours.voyage import easy_voyage, sailed
from engine import YACHT, YACHT_DICE, Mode, Roll
from game.features.voyage.store import SavedVoyage, Voyages
from game.platform.database import settings
from game.session.modes import DAILY, SOLO, VERSUS_PIP
from game.session.store.store import Store

RUNS, FRAMES = 5, 45
MOST_BARE_FRAMES = 10

ROUTE = (
    ("the table", "play-pip"),
    ("the help", "f1"),
    ("back to the table", "escape"),
    ("", "h"),
    ("the comparison", "h"),
    ("", "escape"),
    ("back to the menu", "escape"),
    ("a question", "new game"),
    ("back from a question", "escape"),
    ("Change", "change"),
    ("", "solo"),
    ("the last turn", "play"),
    ("", "tab"),
    ("", "return"),
    ("fresh results", "return"),
    ("the review of a solo game", "v"),
    ("back to the results", "escape"),
    ("", "escape"),
    ("the finds", "voyage"),
    ("a swap", "3"),
    ("the market", "1"),
    ("sailing on", "space"),
    ("a port", "space"),
    ("", "escape"),
    ("the harbour", "new voyage"),
    ("a voyage's log", "l"),
    ("", "escape"),
    ("", "escape"),
    ("the calendar", "daily"),
    ("a daily's results", "days"),
    ("par's game", "p"),
    ("", "escape"),
    ("sharing", "c"),
    ("", "escape"),
    ("", "escape"),
    ("", "escape"),
    ("", "change"),
    ("all the rules", "more rules"),
    ("Our rules", "our-rules"),
    ("a box's editor", "box 8"),
    ("", "escape"),
    ("", "escape"),
    ("", "escape"),
    ("", "escape"),
    ("the players", "players"),
    ("a player", "edit 0"),
    ("naming", "name"),
    ("", "escape"),
    ("", "escape"),
    ("", "escape"),
    ("Together", "together"),
    ("a friend's challenge", "challenge"),
    ("", "escape"),
    ("head starts", "head start"),
    ("", "escape"),
    ("", "dice"),
    ("the score pad", "play"),
    ("a box's points", "cell chance 0"),
    ("", "escape"),
    ("", "escape"),
    ("the unfinished games", "unfinished"),
    ("a table of six", "game 0"),
    ("", "escape"),
    ("the settings", "settings"),
    ("Backups", "backups"),
    ("", "escape"),
    ("", "escape"),
    ("Learn", "learn"),
    ("the lesson", "lesson"),
    ("", "escape"),
    ("a puzzle", "mixed"),
    ("", "escape"),
    ("the board to set up", "set-up"),
    ("", "escape"),
    ("", "escape"),
    ("Stats", "stats"),
    ("Stats: progress", "progress"),
    ("Practice", "t"),
    ("", "escape"),
    ("Stats: standings", "standings"),
    ("Stats: games", "games"),
    ("", "whose"),
    ("the results of six", "game 0"),
    ("the review of six", "v"),
    ("", "escape"),
    ("", "escape"),
    ("the results against Pip", "game 2"),
    ("the review against Pip", "v"),
    ("Try again", "t"),
    ("back to the review", "escape"),
)
"""Where each step leads, and the control that it clicks or else the key that it presses."""


def _fill(folder: Path) -> None:
    six = replace(play(YACHT_DICE, "six", SIX), mode=Mode.FRIENDS, finished=NOON.replace(hour=13))
    games = [
        *history(),
        six,
        replace(play(YACHT, str(NOON.date()), DAILY.players), mode=Mode.DAILY),
        play(YACHT_DICE, "begun", VERSUS_PIP.players, turns=5).play(Roll()),
        play(YACHT_DICE, "ending", SOLO.players, turns=12).play(Roll()).play(Roll()).play(Roll()),
        replace(play(YACHT_DICE, "crew", SIX, turns=5), mode=Mode.FRIENDS),
    ]
    with closing(Store(folder)) as store:
        store_games(store, games)
        for voyage in (
            sailed(easy_voyage()),
            sailed(easy_voyage("bench"), lambda s: s.at == 5 and bool(s.offer)),
        ):
            store.part(Voyages).save(SavedVoyage(voyage), voyage)
        store.settings[settings.WIN_METER] = True


def _events(game: Driver, name: str) -> list[Event]:
    for control in game.screen.tree.pressable:
        if control.id == name:
            click = {"pos": game.app.canvas.to_pixels(control.area.center), "button": pygame.BUTTON_LEFT}
            return [Event(pygame.MOUSEBUTTONDOWN, click), Event(pygame.MOUSEBUTTONUP, click)]
    return [key_event(name), key_event(name, pygame.KEYUP)]


def _frame(game: Driver, events: list[Event]) -> Callable[[], None]:
    def frame() -> None:
        start = time.perf_counter()
        game.loop.frame(1 / game.fps, events)
        game.loop.use_spare_time(until=start + 0.5 / game.fps)

    return frame


def run_once(folder: Path) -> tuple[float, dict[str, float]]:
    """Return the time of a bare frame, and that of the slowest frame of each change."""
    game, slowest, bare = Driver(folder, (1920, 1080)), {}, []
    game.do_chores()
    for change, name in ROUTE:
        times = [
            milliseconds(_frame(game, [] if number else _events(game, name))) for number in range(FRAMES)
        ]
        if change:
            slowest[change] = max(times)
    for _ in range(3):
        bare += [milliseconds(frame) for frame in [bare_frame(game)] * 60]
    game.close()
    return median(bare), slowest


def figures() -> Iterator[Figure]:
    """Each run has a new process, so nothing is cached. Taking the median run leaves out stray stalls."""
    runs = []
    for _ in range(RUNS):
        with TemporaryDirectory() as home, ProcessPoolExecutor(1, get_context("spawn")) as pool:
            _fill(Path(home))
            runs.append(pool.submit(partial(run_once, Path(home))).result())
    bare = median(time for time, _ in runs)
    for change in runs[0][1]:
        slowest = median(times[change] for _, times in runs)
        yield Figure(f"change of screen: {change}", slowest, "ms", bare, most_ratio=MOST_BARE_FRAMES)
