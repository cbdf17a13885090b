"""The entries with which a feature adds a command or a flag to ``yacht``."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import Any, NamedTuple

from game.platform.database.settings import Setting


class Command(NamedTuple):
    """The entry that a feature registers to add a subcommand to ``yacht``: its name, help and functions."""

    name: str
    summary: str
    """The line that ``--help`` shows."""
    add_arguments: Callable[[ArgumentParser], None]
    """Adds the command's own arguments. It is called only if the command has been typed."""
    run: Callable[[Namespace], object]
    """Runs the command, or raises `YachtError`. One that opens the window returns the route to open."""
    opens_window: bool = False
    """Whether the command takes the window's flags, such as ``--fullscreen``, in place of ``--json``."""
    order: int = 1000
    """The command's place in ``--help``, the lowest first. Ties follow the list of features."""


class WindowFlag(NamedTuple):
    """A feature's entry for a flag of the window, which gives a setting its value for one run."""

    name: str
    """Its name, without the dashes."""
    summary: str
    setting: Setting[Any]
    read: Callable[[str], object] = str
    """Takes what was typed, and returns the value or raises `ArgumentTypeError`."""
