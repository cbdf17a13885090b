"""The routes that open the rules editor, import rules into it, and edit one box."""

from collections.abc import Callable

from engine import Box, Rules
from game.ui.routes import Route


class RulesEditor(Route):
    """Opens the rules editor, starting from the rule set that was last chosen for a game."""


class ImportRules(Route):
    """Saves a rule set from pasted text or a dropped file, and then shows it in the rules editor."""

    read: Callable[[], Rules]
    """Returns the rules, or raises `YachtError`."""


class EditBox(Route):
    """The dialog that changes or removes a box, or with no box adds one."""

    rules: Rules
    box: Box | None
    then: Callable[[Rules, int], object]
    """Called with the edited rules, and the index of the box that should get the focus."""
