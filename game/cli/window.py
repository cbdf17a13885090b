"""The commands that open a window."""

import os
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING

from engine import RULES, YACHT_DICE, Mode
from engine.record_json import check_text
from game.play.clock import local_now
from game.play.lineups import Table
from game.play.match import check_day
from game.storage.folders import data_folder
from game.storage.settings import FULLSCREEN
from game.storage.store import Store

if TYPE_CHECKING:
    from game.app import App


def menu(args: Namespace) -> None:
    _run(args, lambda app: app.go.menu())


def play(args: Namespace) -> None:
    rules = RULES[args.rules]
    rival = args.rival or ("pip" if rules is YACHT_DICE else "none")
    table = Table(rules, None if rival == "none" else rival)
    if args.seed is None:
        _run(args, lambda app: app.go.table(app.matches.at(table)))
    else:
        seed = check_text(args.seed, "the seed")
        _run(args, lambda app: app.go.table(app.matches.new(rules, table.players, Mode.SEEDED, seed)))


def daily(args: Namespace) -> None:
    today = local_now().date()
    check_day(args.date or today, today)
    _run(args, lambda app: app.go.daily(args.date or today))


def _run(args: Namespace, start: Callable[["App"], None]) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.app import App
    from game.display import Display, start_video
    from game.loop import run

    start_video()
    with closing(Store(data_folder())) as store:
        app = App(
            Display(store.settings[FULLSCREEN] if args.fullscreen is None else args.fullscreen),
            store,
            local_now,
        )
        start(app)
        run(app)
