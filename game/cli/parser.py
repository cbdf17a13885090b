"""The commands and their flags."""

import re
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import NoReturn

from engine import RULES, YACHT_DICE, YachtError
from engine.errors import quote
from engine.rules import slug
from game import __version__
from game.play.lineups import RIVALS

MAX_GAMES = 1_000_000
PLAYERS = (*RIVALS, "perfect")


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise YachtError(message)


def make_parser() -> Parser:
    parser = Parser(prog="yacht", description="A five-dice game. With no command, opens the menu.")
    parser.add_argument("--version", action="version", version=f"yacht {__version__}")
    parser.set_defaults(run="window:menu", fullscreen=None)
    _window_flags(parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: str, summary: str) -> Parser:
        sub = commands.add_parser(name, help=summary, description=summary)
        sub.set_defaults(run=run)
        if run.startswith("window:"):
            _window_flags(sub)
        else:
            sub.add_argument("--json", action="store_true", help="print the result as JSON")
        if name in ("play", "hint", "simulate"):
            sub.add_argument(
                "--rules", type=slug, choices=RULES, default=YACHT_DICE.id, help="default: %(default)s"
            )
        if name in ("export", "import"):
            sub.add_argument("file", type=Path, metavar="FILE", help="a JSON file")
        if name in ("replay", "review"):
            source = "a game record or an export; without it, your last finished game"
            sub.add_argument("file", nargs="?", type=Path, metavar="FILE", help=source)
            which = "which game of the export, or which line of `yacht history`"
            sub.add_argument("--game", type=_number(1, MAX_GAMES), metavar="N", help=which)
        return sub

    play = command("play", "window:play", "go straight to a game, resuming that mode's unfinished one")
    play.add_argument(
        "--rival", type=_player, choices=(*RIVALS, "none"), help="default: pip, or none for yacht"
    )
    play.add_argument("--seed", help="start a new game on these dice; it sets no best")

    daily = command("daily", "window:daily", "open today's daily, or an earlier day's")
    daily.add_argument("date", nargs="?", type=_date, metavar="DATE", help="as YYYY-MM-DD")

    hint = command("hint", "solver:hint", "rank every legal move of a position")
    hint.add_argument("--dice", required=True, nargs="+", help="five faces, such as 2,3,4,5,5")
    hint.add_argument("--rolls-left", required=True, type=_number(0, 2), metavar="N", help="0, 1 or 2")
    hint.add_argument(
        "--card", nargs="*", action="extend", default=[], help="filled boxes, such as ones=3,yacht=50"
    )
    hint.add_argument(
        "--yacht-bonus", type=_number(0, 1200), default=0, metavar="POINTS", help="earned so far"
    )

    simulate = command("simulate", "solver:simulate", "play whole games through the engine")
    simulate.add_argument(
        "--player", type=_player, choices=PLAYERS, default="perfect", help="default: %(default)s"
    )
    simulate.add_argument(
        "--against", type=_player, choices=PLAYERS, help="play matches, swapping seats on the same dice"
    )
    simulate.add_argument(
        "--games", type=_number(1, MAX_GAMES), default=1000, metavar="N", help="default: %(default)s"
    )
    simulate.add_argument("--seed", help="make the run repeatable")

    command("replay", "records:replay", "check a game record and print its score sheets")
    command("review", "records:review", "grade every decision in a game record")
    command("history", "saves:history", "list finished games, bests and streaks")
    command("export", "saves:export", "back up all saved games")
    command("import", "saves:merge", "merge a backup, or one record, into the saved games")
    return parser


def _window_flags(parser: ArgumentParser) -> None:
    group = parser.add_mutually_exclusive_group()
    group.add_argument("--fullscreen", action="store_true", default=SUPPRESS, help="fill the screen")
    group.add_argument(
        "--windowed", dest="fullscreen", action="store_false", default=SUPPRESS, help="open in a window"
    )


def _player(text: str) -> str:
    """A rival answers to its name as well as its id."""
    return next((kind for kind, rival in RIVALS.items() if slug(rival.name) == slug(text)), slug(text))


def _number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        number = re.fullmatch(r"\d{1,9}|\d{1,3}([,_ ]\d{3}){1,2}", text.strip(), re.ASCII)
        if not number or not low <= (value := int(re.sub(r"\D", "", text))) <= high:
            raise ArgumentTypeError(f"{quote(text)} is not a whole number from {low} to {high:,}")
        return value

    return read


def _date(text: str) -> date:
    parts = re.fullmatch(r"(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)|(\d{4})(\d\d)(\d\d)", text.strip())
    if not parts:
        raise ArgumentTypeError(f"{quote(text)} is not a date as YYYY-MM-DD")
    try:
        return date(*(int(part) for part in parts.groups() if part))
    except ValueError as error:
        raise ArgumentTypeError(f"{quote(text)} is not a date: {error}") from None
