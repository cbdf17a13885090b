"""The commands that open a window."""

import gc
import os
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from engine import Mode
from engine.fields import check_text
from game.platform.clock import local_now
from game.platform.database.settings import LANGUAGE, SPEECH, TEXT_SIZE
from game.session.commands.finding import find_rules
from game.session.commands.typed import read_date
from game.session.dailies import check_day
from game.session.modes import GameMode, usual_mode
from game.session.players.rivals import RIVALS

if TYPE_CHECKING:
    from game.app.app import App


def menu(args: Namespace) -> None:
    _run(args, lambda app: app.go.menu())


def play(args: Namespace) -> None:
    rules = find_rules(args.rules)
    mode = GameMode(rules, RIVALS.get(args.rival)) if args.rival else usual_mode(rules)
    if args.seed is None:
        _run(args, lambda app: app.go.table(app.lobby.at(mode)))
    else:
        seed = check_text(args.seed, "the seed")
        _run(args, lambda app: app.go.table(app.lobby.new(rules, mode.players, Mode.SEEDED, seed)))


def daily(args: Namespace) -> None:
    today = local_now().date()
    day = read_date(" ".join(args.date), today) if args.date else today
    check_day(day, today)
    _run(args, lambda app: app.go.daily(day))


def voyage(args: Namespace) -> None:
    seed = None if args.seed is None else check_text(args.seed, "the seed")
    _run(args, lambda app: app.go.embark(seed))


def _run(args: Namespace, start: Callable[["App"], None]) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    flags = (LANGUAGE, args.language), (SPEECH, args.speech and "on"), (TEXT_SIZE, args.text_size)
    gc.disable()  # opening leaves next to no garbage; `game.app.start_up` turns it on again
    try:
        from game.app.window import run_window

        run_window(start, args.fullscreen, [(setting, value) for setting, value in flags if value])
    finally:
        gc.enable()
