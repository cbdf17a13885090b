"""The one guard against double presses.

After a press that commits to something or opens a screen, its echo is ignored for a moment. Any other press
works at once, so a quick player is never slowed.
"""

from math import dist, inf

from game.platform.devices.actions import Action, Command, Pointer, Press

DOUBLE_PRESS = 0.42
"""The seconds for which a repeated press is ignored: the slowest double press, 0.4, and one frame."""
DOUBLE_CLICK_REACH = 24
"""The distance within which a second click counts as a repeat of the first."""

_HASTY = {Command.SELECT, Command.ROLL, Command.SKIP}
"""The commands that a player presses to hurry things along."""


class Guard:
    """Remembers the last press that mattered, so as to recognise an accidental repeat of it."""

    def __init__(self) -> None:
        self._until = -inf
        self._action: Action | None = None
        self._control: str | None = None
        self._unprompted = False

    def watch(self, now: float, action: Action, control_id: str | None = None) -> None:
        """Ignore this action for a moment, and any other way of pressing the same control."""
        self._until = now + DOUBLE_PRESS
        self._action = action
        self._control = control_id
        self._unprompted = False

    def watch_for_haste(self, now: float) -> None:
        """Ignore clicks and hurrying keys for a moment, since a screen has opened by itself."""
        self._until = now + DOUBLE_PRESS
        self._action = None
        self._control = None
        self._unprompted = True

    def see_other(self, pressed_a_control: bool) -> None:
        """Stop ignoring the watched press, because the player has done something else since."""
        self._action = None
        self._unprompted = False
        if pressed_a_control:
            self._control = None

    def is_echo(self, now: float, action: Press | Pointer, control_id: str | None) -> bool:
        """Return whether to ignore an action as a repeat, given the id of the control it would press."""
        if now > self._until:
            return False
        if control_id is not None and control_id == self._control:
            return True
        if isinstance(action, Press):
            return action == self._action or (self._unprompted and not _HASTY.isdisjoint(action.commands))
        near = isinstance(self._action, Pointer) and dist(action.at, self._action.at) < DOUBLE_CLICK_REACH
        return near or self._unprompted
