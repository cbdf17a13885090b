"""Ignoring accidental double presses.

After a press that opens a screen or commits to a move, a repeat of it (its "echo") is ignored for a moment.
Any other press works at once, so a quick player is never slowed.
"""

from math import dist, inf

from game.platform.devices.actions import Action, Command, Pointer, Press

DOUBLE_PRESS = 0.42
"""The seconds for which a repeated press is ignored: the slowest double press, 0.4, and one frame."""
DOUBLE_CLICK_REACH = 24
"""The distance within which a second click counts as a repeat of the first."""

_HASTY = {Command.SELECT, Command.ROLL}
"""The commands that a player presses to hurry things along."""


class Guard:
    """Detects accidental double presses, by remembering the last press that should not happen twice."""

    def __init__(self) -> None:
        self._until = -inf
        self._action: Action | None = None
        self._control: str | None = None
        self._unprompted = False

    def watch(self, now: float, action: Action, control_id: str | None = None) -> None:
        """Record a press, so that for a moment `is_echo` is True for the same key, spot or control."""
        self._until = now + DOUBLE_PRESS
        self._action = action
        self._control = control_id
        self._unprompted = False

    def watch_for_haste(self, now: float) -> None:
        """Ignore clicks and the Select and Roll keys for `DOUBLE_PRESS` seconds.

        Call this when a screen appears by itself, since such a press was meant for the screen before.
        """
        self._until = now + DOUBLE_PRESS
        self._action = None
        self._control = None
        self._unprompted = True

    def see_other(self, pressed_a_control: bool) -> None:
        """Stop ignoring repeats of the last recorded key or click, because a different press has come since.

        Presses of the recorded control are still ignored, unless ``pressed_a_control`` is True.
        """
        self._action = None
        self._unprompted = False
        if pressed_a_control:
            self._control = None

    def is_echo(self, now: float, action: Press | Pointer, control_id: str | None) -> bool:
        """Return whether a key press or a click is an accidental double press that should be ignored."""
        if now > self._until:
            return False
        if control_id is not None and control_id == self._control:
            return True
        if isinstance(action, Press):
            return action == self._action or (self._unprompted and not _HASTY.isdisjoint(action.commands))
        near = isinstance(self._action, Pointer) and dist(action.at, self._action.at) < DOUBLE_CLICK_REACH
        return near or self._unprompted
