"""What other features may know of the rules editor."""

from collections.abc import Callable

from engine import Box, Rules
from game.ui.routes import Route


class RulesEditor(Route):
    """The editor, with the rules that were last chosen."""


class ImportRules(Route):
    """The editor, after saving some rules that have been pasted or dropped."""

    read: Callable[[], Rules]
    """Returns the rules, or raises `YachtError`."""


class EditBox(Route):
    """The dialog that changes or removes a box, or with no box adds one."""

    rules: Rules
    box: Box | None
    then: Callable[[Rules, int], object]
    """Takes the new rules, and the line of the sheet to look at."""
