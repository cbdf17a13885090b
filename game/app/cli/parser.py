"""Parsing the command line, with the commands that features have registered."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from typing import NoReturn

from engine import YachtError
from game import __version__
from game.platform.language.languages import LANGUAGES, language_for
from game.platform.language.sizes import TEXT_SIZES
from game.platform.registry import registered
from game.platform.terminal.command import Command, WindowFlag
from game.platform.terminal.streams import write


class Parser(ArgumentParser):
    """An argument parser that raises `YachtError` for bad input, and prints through `streams`."""

    def error(self, message: str) -> NoReturn:
        raise YachtError(message)

    def _print_message(self, message: str, file: object = None) -> None:
        """Print the help or the version for argparse."""
        write(message)


def parse(words: list[str]) -> Namespace:
    """Parse the command line. The result's ``command`` is the chosen `Command`, or None to open the menu."""
    parser = Parser(prog="yacht", description="A five-dice game. With no command, opens the menu.")
    parser.add_argument("--version", action="version", version=f"yacht {__version__}")
    parser.set_defaults(command=None, fullscreen=None, language=None, speech=False, text_size=None)
    _add_window_flags(parser)
    if words:  # a double click gives none, and need not wait for the commands to be set up
        _add_commands(parser, words)
    return parser.parse_args([*words[1:], "--help"] if words[:1] == ["help"] else words)


def _add_commands(parser: Parser, words: list[str]) -> None:
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for command in sorted(registered(Command), key=lambda command: command.order):
        own = commands.add_parser(command.name, help=command.summary, description=command.summary)
        own.set_defaults(command=command)
        if command.opens_window:
            _add_window_flags(own)
        else:
            own.add_argument("--json", action="store_true", help="print the result as JSON")
        if command.name in words:  # this imports the command's module, which may load the solver
            command.add_arguments(own)


def _add_window_flags(parser: ArgumentParser) -> None:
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
    for flag in registered(WindowFlag):
        parser.add_argument(f"--{flag.name}", type=flag.read, default=SUPPRESS, help=flag.summary)


def _read_language(text: str) -> str:
    if not (language := language_for(text)):
        raise ArgumentTypeError(f"there is no language {text!r}; choose from {', '.join(LANGUAGES)}")
    return language.code
