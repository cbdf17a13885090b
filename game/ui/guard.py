"""The one guard against double presses.

After a press that commits to something or opens a screen, its echo is ignored for a moment. Any other press
works at once, so a quick player is never slowed.
"""

from math import dist, inf

from game.platform.devices.actions import Action, Command, Pointer, Press

DOUBLE_PRESS = 0.42
"""Seconds: the slowest double press, 0.4, and a frame in which to notice it."""
DOUBLE_CLICK_REACH = 24

_HASTY = {Command.SELECT, Command.ROLL, Command.SKIP}
"""What a player presses to hurry things along."""


class Guard:
    def __init__(self) -> None:
        self._until = -inf
        self._action: Action | None = None
        self._control: str | None = None
        self._unprompted = False

    def watch(self, now: float, action: Action, control_id: str | None = None) -> None:
        """Ignore this action if it comes again, and any other way of pressing the same control."""
        self._until = now + DOUBLE_PRESS
        self._action = action
        self._control = control_id
        self._unprompted = False

    def watch_for_haste(self, now: float) -> None:
        """A screen has come up by itself, so a press now was meant for the one before."""
        self._until = now + DOUBLE_PRESS
        self._action = None
        self._control = None
        self._unprompted = True

    def see_other(self, pressed_a_control: bool) -> None:
        """The player has done something else, so the same press again will be meant."""
        self._action = None
        self._unprompted = False
        if pressed_a_control:
            self._control = None

    def is_echo(self, now: float, action: Press | Pointer, control_id: str | None) -> bool:
        """``control_id`` is what the action would press."""
        if now > self._until:
            return False
        if control_id is not None and control_id == self._control:
            return True
        if isinstance(action, Press):
            return action == self._action or (self._unprompted and not _HASTY.isdisjoint(action.commands))
        near = isinstance(self._action, Pointer) and dist(action.at, self._action.at) < DOUBLE_CLICK_REACH
        return near or self._unprompted
