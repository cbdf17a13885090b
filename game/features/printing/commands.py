"""The ``yacht sheet`` command, and the output of ``yacht history --csv``."""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from engine import YACHT_DICE, YachtError
from game.features.printing.store import listed_games
from game.features.printing.text.markup import OPENING
from game.features.printing.text.sheet import sheet_page
from game.features.printing.text.spreadsheet import BYTE_ORDER_MARK, spreadsheet_of
from game.platform.folders import SAVE_NAME, data_folder, replace_file
from game.platform.language.player_text import printable
from game.platform.terminal.progress import progress
from game.platform.terminal.streams import show, write_verbatim
from game.session.commands.finding import RULES_HELP, find_rules
from game.session.commands.games import listed_game
from game.session.commands.typed import MAX_GAMES, number_reader
from game.session.players.people import Person
from game.session.store.store import Store


def print_csv(store: Store, person: Person | None) -> None:
    """Print a person's finished games, or everyone's. A terminal gets no byte-order mark."""
    text = spreadsheet_of(listed_games(store, person, progress)).text
    write_verbatim(text if sys.stdout.isatty() else BYTE_ORDER_MARK + text)


def add_sheet_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="an HTML file, to print from a browser")
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--rules", metavar="R", help=f"a blank sheet: {RULES_HELP}; default: {YACHT_DICE.id}")
    line = "a finished sheet: which line of `yacht history`"
    which.add_argument("--game", type=number_reader(1, MAX_GAMES), metavar="N", help=line)


def run_sheet(args: Namespace) -> None:
    if os.path.realpath(args.file).startswith(os.path.realpath(data_folder() / SAVE_NAME)):
        raise YachtError(f"{args.file} is the save file itself; write the sheet to another name")
    record = listed_game(args.game) if args.game else None
    rules = record.rules if record else YACHT_DICE if args.rules is None else find_rules(args.rules)
    kept = replace_file(args.file, f"{sheet_page(rules, record)}\n".encode(), _is_no_sheet)
    what = f"the sheet of game {args.game}" if record else f"a blank sheet for {rules.name}"
    lines = [f"Wrote {what} to {args.file}. Open it in a browser to print it."]
    if kept:
        lines.append(f"The file there held other data, so it is kept as {kept}.")
    result = {"file": str(args.file), "rules": rules.id, "kept": kept and str(kept)}
    show(args, result, map(printable, lines))


def _is_no_sheet(path: Path) -> bool:
    opening = OPENING.encode()
    with path.open("rb") as file:
        return file.read(len(opening)) != opening
