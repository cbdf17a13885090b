"""Where the focus and the pointer are on one screen."""

from enum import IntEnum, auto

from game.platform.devices.actions import Device
from game.platform.devices.bindings import KeySet
from game.platform.devices.input import NOWHERE
from game.platform.drawing.units import Point, Viewport
from game.ui.context import Ui

FLASH = 0.09
"""The seconds for which a control looks pressed after its key."""


class ControlState(IntEnum):
    """The state that a control is drawn in: resting, hovered, pressed or disabled."""

    RESTING = auto()
    HOVERED = auto()
    PRESSED = auto()
    DISABLED = auto()


class InputState:
    """Which control of a screen has the focus, is under the pointer, or is being pressed, each by its id."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self.focus: str | None = None
        self.hovered: str | None = None
        self.gripped: str | None = None
        """The control that the pointer went down on, for as long as it stays down."""
        self.gripped_at = 0.0
        self.pointer: Point = NOWHERE
        """Where the pointer is on the page, which may have scrolled."""
        self.on_top = False
        self.last_used = ui.timer.now
        """When a key, a button or the pointer was last used on the screen."""
        self._flash = "", 0.0

    @property
    def keys(self) -> KeySet:
        return self._ui.input.keys

    @property
    def viewport(self) -> Viewport:
        return self._ui.view.viewport

    @property
    def attention(self) -> str | None:
        """The id of the hovered control if the mouse is in use, and otherwise of the focused control."""
        return self.hovered if self.keys.device is Device.MOUSE else self.focus

    @property
    def shows_focus(self) -> bool:
        return self.on_top and not self.keys.device.points

    def flash(self, control_id: str) -> None:
        """Make a control look pressed for a moment."""
        self._flash = control_id, self._ui.timer.now + FLASH

    def state_of(self, control_id: str) -> ControlState:
        """Return whether an enabled control is to be drawn as pressed, hovered or resting."""
        hovered = control_id == self.hovered and self.on_top
        flashed, until = self._flash
        if (hovered and control_id == self.gripped) or (control_id == flashed and self._ui.timer.now < until):
            return ControlState.PRESSED
        return ControlState.HOVERED if hovered and self.keys.device is Device.MOUSE else ControlState.RESTING
