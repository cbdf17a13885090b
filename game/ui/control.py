"""The base classes of widgets that can be pressed, and how the focus moves among them."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from game.platform.devices.actions import Action, Command
from game.platform.drawing.canvas import Canvas
from game.ui.inputs import ControlState
from game.ui.shapes import draw_focus, draw_ink_focus
from game.ui.tones import Ground
from game.ui.widget import Widget


class _Named(Widget):
    """A base class that makes ``id`` and ``label`` the first two positional arguments of every control."""

    id: str
    """A name that is unique on the screen, and is never the words on it."""
    label: str
    """What the control is called, on the screen or by speech."""


class Control(_Named, kw_only=True):
    """A widget that can be pressed by keyboard, pointer and gamepad alike."""

    command: Command | None = None
    """The command of the key that presses it from anywhere on the screen."""
    enabled: bool = True
    focusable: bool = True
    """Whether Tab and the arrows stop on it."""
    chosen: bool = False
    """Whether it is the tab or the option now in force."""
    adjust: Callable[[int], object] | None = None
    """What Left (-1) and Right (1) do while it has the focus, in place of moving the focus on."""
    long_press: Callable[[], bool] | None = None
    """What keeping the pointer down on it does. If that returns True, letting go is not a press."""
    quiet: bool = False
    """Whether pressing it makes a sound of its own, and so needs no click."""
    commits: bool = False
    """Whether a second press by mistake would cost something, so that a quick one is ignored."""
    explains: bool = False
    """Whether it is activated even when disabled, so that it can say why nothing happens."""

    shows_key: ClassVar[bool] = False
    """Whether speech names its key as the screen opens."""

    def activate(self) -> None:
        """Carry out the control's action when it is pressed. Each subclass implements this."""
        raise NotImplementedError

    def words(self, painted: Sequence[str]) -> Sequence[str]:
        """Return the phrases that speech says for the control: by default its label and painted text."""
        return [self.label, *painted]

    def paint_focus(self, canvas: Canvas) -> None:
        """Draw the ring that shows the focus."""
        (draw_ink_focus if self.ground is Ground.PAPER else draw_focus)(canvas, self.area)

    @property
    def state(self) -> ControlState:
        return self.inputs.state_of(self.id) if self.enabled else ControlState.DISABLED

    @property
    def key(self) -> str:
        """The id of the control's shortcut key or gamepad button, or an empty string if it has none."""
        return self.inputs.keys.key_for(self.command)

    def look(self) -> object:
        """Return a cache key for the control's drawing, or None to repaint after each build of the screen.

        The cached drawing is reused until the key changes, or the control's area, state or shortcut does.
        """
        return None

    def content_shift(self) -> float:
        """Return how far down to draw the control's child widgets, so they sink with a pressed button."""
        return 0

    def draw_back(self, canvas: Canvas) -> None:
        """Draw nothing in the background layer, since a control changes when hovered or pressed."""

    def draw(self, canvas: Canvas) -> None:
        if self.animated:
            self.paint(canvas)
        elif (look := self.look()) is not None:
            canvas.replay(canvas.memo(self.id), (look, self.area, self.state, self.key), self.paint)
        elif type(self).paint is not Widget.paint:
            canvas.replay(self._front, (self.state, self.inputs.shows_focus), self.paint)
        for child in self.children():
            with canvas.lowered(self.content_shift()):
                child.draw_back(canvas)
                child.draw(canvas)


class Pressable(Control):
    """A control that calls its ``press`` function when pressed, and is invisible but for its focus ring.

    Buttons subclass it. Widgets such as the tray and the sheet lay it over what they paint, to make that
    clickable.
    """

    press: Callable[[], object]

    def activate(self) -> None:
        self.press()


class TextInput(Control):
    """A control that takes typed text. While one is on the screen, letter keys are not shortcuts."""

    def take_text(self, action: Action) -> bool:
        """Apply a typing or editing action to the text and return True. Return False for other actions."""
        raise NotImplementedError


def neighbour(controls: Sequence[Control], start: Control, direction: tuple[int, int]) -> Control | None:
    """Return the control that an arrow key moves the focus to, or None if there is none that way.

    It is the nearest in that direction, with a preference for controls in the same row or column. A control
    that lies on another counts as being to the right of it.
    """
    dx, dy = direction
    here = start.area

    def distance(control: Control) -> float:
        there = control.area
        across = max(0, there.left - here.right, here.left - there.right)
        down = max(0, there.top - here.bottom, here.top - there.bottom)
        along, aside = (across, down) if dx else (down, across)
        return along + 8 * aside + 0.01 * (abs(there.x - here.x) + abs(there.y - here.y))

    def is_ahead(control: Control) -> bool:
        there = control.area
        if dx and control is not start and (here.contains(there) if dx > 0 else there.contains(here)):
            return True
        if dx:
            return there.left >= here.right - 1 if dx > 0 else there.right <= here.left + 1
        return there.top >= here.bottom - 1 if dy > 0 else there.bottom <= here.top + 1

    return min(filter(is_ahead, controls), key=distance, default=None)
