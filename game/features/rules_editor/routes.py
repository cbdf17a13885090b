"""The routes that pick a rule set, open the rules editor, import rules, and open the editor's dialogs."""

from collections.abc import Callable

from engine import Box, Pattern, Rules
from game.ui.routes import Route


class PickRules(Route):
    """The dialog for choosing a rule set: a short list, with the rest and the editor one press further."""

    chosen: Rules
    then: Callable[[Rules], object]
    """Called, once the dialog has closed, with the rules that were picked, edited or pasted."""
    shows_all: bool = False
    """Whether it opens on the whole list, for a screen that shows the short one itself."""


class RulesEditor(Route):
    """Opens the rules editor on a rule set, by default the one of the menu's Play door."""

    start: Rules | None = None
    then: Callable[[Rules], object] | None = None
    """Called with the rules once the editor has closed. Without it, they go to the Play door."""


class ImportRules(Route):
    """Saves a rule set from pasted text or a dropped file, and hands it to the picker or the editor."""

    read: Callable[[], Rules]
    """Returns the rules, or raises `YachtError`."""


class EditBox(Route):
    """The dialog that changes or removes a box, or with no box adds one."""

    rules: Rules
    box: Box | None
    then: Callable[[Rules, int], object]
    """Called with the edited rules, and the index of the box that should get the focus."""


class EditExtras(Route):
    """The dialog for a box's multiplier, extra points, other patterns and wait for a yacht."""

    pattern: Pattern
    can_wait: Callable[[Pattern], bool]
    """Says whether the box, with some pattern, would have a Yacht box to wait for."""
    then: Callable[[Pattern], object]


class EditPatterns(Route):
    """The dialog for the patterns of which a box needs one, and for their colour."""

    pattern: Pattern
    then: Callable[[Pattern], object]


class EditSpecialRules(Route):
    """The dialog for the joker, the order of the boxes, the instant win and higher bonuses."""

    rules: Rules
    then: Callable[[Rules], object]
