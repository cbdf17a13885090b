"""The commands and their flags."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from typing import NoReturn

from engine import RULES, YACHT_DICE, YachtError
from engine.rule_keys import LIMITS
from engine.rules_json import MOST_BOXES
from game import __version__
from game.features.voyage.model.stock import BOATS, FIRST_BOAT, GOALS
from game.platform.language.languages import LANGUAGES, language_for
from game.platform.language.sizes import TEXT_SIZES
from game.platform.terminal.streams import write
from game.session.commands.typed import number_reader, read_player
from game.session.players.rivals import RIVALS

MAX_GAMES = MAX_TARGET = 1_000_000
_RULES = f"{', '.join(RULES)}, the id of a saved rule set, or a rule file"
PLAYERS = (*RIVALS, "perfect")


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise YachtError(message)

    def _print_message(self, message: str, file: object = None) -> None:
        """argparse prints the help and the version through this."""
        write(message)


def parse(words: list[str]) -> Namespace:
    """A double click gives no words, and need not wait for every command to be set up."""
    parser = _menu_parser()
    if words:
        _add_commands(parser)
    return parser.parse_args([*words[1:], "--help"] if words[:1] == ["help"] else words)


def _menu_parser() -> Parser:
    parser = Parser(prog="yacht", description="A five-dice game. With no command, opens the menu.")
    parser.add_argument("--version", action="version", version=f"yacht {__version__}")
    parser.set_defaults(
        run="app.cli.window:menu", fullscreen=None, language=None, speech=False, text_size=None
    )
    _window_flags(parser)
    return parser


def _add_commands(parser: Parser) -> None:
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: str, summary: str) -> Parser:
        sub = commands.add_parser(name, help=summary, description=summary)
        sub.set_defaults(run=run)
        if run.startswith("app.cli.window:"):
            _window_flags(sub)
        else:
            sub.add_argument("--json", action="store_true", help="print the result as JSON")
        if name in ("play", "hint", "simulate"):
            sub.add_argument(
                "--rules", default=YACHT_DICE.id, metavar="R", help=f"{_RULES}; default: %(default)s"
            )
        if name in ("export", "import"):
            sub.add_argument("file", type=Path, metavar="FILE", help="a JSON file")
        if name in ("replay", "review"):
            source = "a game record or an export; without it, your last finished game"
            sub.add_argument("file", nargs="?", type=Path, metavar="FILE", help=source)
            which = "which game of the export, or which line of `yacht history`"
            sub.add_argument("--game", type=number_reader(1, MAX_GAMES), metavar="N", help=which)
        return sub

    play = command(
        "play", "app.cli.window:play", "go straight to a game, resuming that mode's unfinished one"
    )
    play.add_argument(
        "--rival", type=read_player, choices=(*RIVALS, "none"), help="default: pip, or none for yacht"
    )
    play.add_argument("--seed", help="start a new game on these dice; it sets no best")

    daily = command("daily", "app.cli.window:daily", "open today's daily, or an earlier day's")
    daily.add_argument("date", nargs="*", metavar="DATE", help="such as 2026-12-01, 1 Dec 2026 or yesterday")

    voyage = command("voyage", "app.cli.window:voyage", "open the Voyage, resuming an unfinished one")
    voyage.add_argument("--seed", help="sail the voyage that has this seed")

    hint = command("hint", "features.table.commands:hint", "rank every legal move of a position")
    hint.add_argument("--dice", required=True, nargs="+", help="five faces, such as 2,3,4,5,5")
    rolls_left = number_reader(0, LIMITS["rolls"][-1] - 1)
    hint.add_argument(
        "--rolls-left", required=True, type=rolls_left, metavar="N", help="0, 1 or 2, in most rules"
    )
    hint.add_argument(
        "--card", nargs="*", action="extend", default=[], help="filled boxes, such as ones=3,yacht=50"
    )
    bonus = number_reader(0, LIMITS["yacht_bonus"][-1] * (MOST_BOXES - 1))
    hint.add_argument("--yacht-bonus", type=bonus, default=0, metavar="POINTS", help="earned so far")
    target = "rank by the chance of a final total of N or more, with at most seven boxes open"
    hint.add_argument("--target", type=number_reader(0, MAX_TARGET), metavar="N", help=target)

    simulate = command("simulate", "features.table.commands:simulate", "play whole games through the engine")
    simulate.add_argument(
        "--player", type=read_player, choices=PLAYERS, default="perfect", help="default: %(default)s"
    )
    simulate.add_argument(
        "--against", type=read_player, choices=PLAYERS, help="play matches, swapping seats on the same dice"
    )
    simulate.add_argument(
        "--games", type=number_reader(1, MAX_GAMES), default=1000, metavar="N", help="default: %(default)s"
    )
    simulate.add_argument("--seed", help="make the run repeatable")
    simulate.add_argument("--voyage", action="store_true", help="sail whole voyages instead")
    picks = "in a voyage, the find that is best for the next port, or any; default: best"
    simulate.add_argument("--picks", type=str.lower, choices=("best", "random"), help=picks)
    sea = "the voyages' level; default: 1"
    simulate.add_argument("--sea", type=number_reader(min(GOALS), max(GOALS)), metavar="N", help=sea)
    simulate.add_argument("--boat", type=str.lower, choices=tuple(BOATS), help=f"default: {FIRST_BOAT}")

    rules = command(
        "rules", "features.rules_editor.commands:rules", "list the rule sets, or check and solve one"
    )
    rules.add_argument("rules", nargs="?", metavar="R", help=_RULES)
    rules.add_argument("--save", action="store_true", help="keep a rule file among the saved rule sets")

    replay = command("replay", "features.review.commands:replay", "check a record and print its score sheets")
    which = "replay a voyage: which of the export, or of `yacht history`"
    replay.add_argument("--voyage", type=number_reader(1, MAX_GAMES), metavar="N", help=which)
    command("review", "features.review.commands:review", "grade every decision in a game record")
    history = command(
        "history", "features.stats.commands.history:history", "list finished games, bests and streaks"
    )
    history.add_argument("--player", metavar="NAME", help="only one player's, with their standings")
    command("export", "features.backup.commands:export", "back up all players, games, rule sets and settings")
    merge = command(
        "import", "features.backup.commands:merge", "merge a backup, or one record, into the saved games"
    )
    same = "a player of the file is one who is here; give names or ids"
    merge.add_argument("--same", action="append", default=[], metavar="THEIRS=OURS", help=same)
    merge.add_argument("--settings", action="store_true", help="take the backup's settings too")
    merge.add_argument("--dry-run", action="store_true", help="say what would change, and change nothing")


def _window_flags(parser: ArgumentParser) -> None:
    group = parser.add_mutually_exclusive_group()
    group.add_argument("--fullscreen", action="store_true", default=SUPPRESS, help="fill the screen")
    group.add_argument(
        "--windowed", dest="fullscreen", action="store_false", default=SUPPRESS, help="open in a window"
    )
    languages = f"the window's language for this run: {', '.join(LANGUAGES)}"
    parser.add_argument("--language", type=_read_language, default=SUPPRESS, metavar="CODE", help=languages)
    parser.add_argument(
        "--speech", action="store_true", default=SUPPRESS, help="speak the game, for this run"
    )
    parser.add_argument(
        "--text-size", type=str.lower, choices=tuple(TEXT_SIZES), default=SUPPRESS, help="for this run"
    )


def _read_language(text: str) -> str:
    if not (language := language_for(text)):
        raise ArgumentTypeError(f"there is no language {text!r}; choose from {', '.join(LANGUAGES)}")
    return language.code
