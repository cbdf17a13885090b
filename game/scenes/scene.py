"""What every scene has: controls that work by keys, pointer and gamepad alike."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.actions import Action, Command, Device, Pointer, Press
from game.audio import Sound
from game.gfx.canvas import Canvas
from game.gfx.fonts import heading
from game.gfx.units import WIDTH, Point
from game.widgets import footer
from game.widgets.backdrop import draw_sea
from game.widgets.button import draw_buttons, draw_focus
from game.widgets.controls import Control, Feel, Look, neighbour
from game.widgets.footer import Prompt

if TYPE_CHECKING:
    from game.app import App

DOUBLE_PRESS = 0.5
"""A press this soon after one that brought up a result is taken for its echo, and ignored."""
FLASH = 0.09
"""How long a control looks pressed after its key."""


class Scene:
    overlay = False
    """True for a dialog, which is drawn over the scene beneath."""
    typing = False
    """True while letter keys write, and are not shortcuts."""
    title = ""
    footer_centre = WIDTH / 2

    def __init__(self, app: "App") -> None:
        self.app = app
        self.focus: str | None = None
        self.pointer: Point = (-1e6, -1e6)
        self._hovered: str | None = None
        self._gripped: str | None = None
        self._flash = "", 0.0

    # What a scene fills in.

    def controls(self) -> list[Control]:
        return []

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.UP, "choose"), Prompt(Command.PRESS, "select"), self.back_prompt()]

    def paint(self, canvas: Canvas) -> None:
        """Draw what lies under the buttons."""

    def enter(self) -> None:
        """Called each time the scene comes to the top."""

    def update(self, seconds: float) -> None:
        """Called for each fixed step while the scene is on top."""

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        """Render ahead what will soon be needed, a little at a time."""
        return iter(())

    @property
    def busy(self) -> bool:
        """Whether something is due to happen, though nothing may be moving."""
        return False

    def back(self) -> None:
        self.app.go.back()

    def help(self) -> None:
        self.app.go.help()

    def back_prompt(self) -> Prompt:
        return Prompt(Command.BACK, "back" if self in self.app.scenes[2:] else "menu", self.back)

    # Input.

    def handle(self, action: Action) -> None:
        if isinstance(action, Pointer):
            self.point(action)
        elif isinstance(action, Press):
            self.press(action)

    def press(self, press: Press) -> None:
        controls = self.controls()
        shortcut = next((control for control in controls if control.command in press.commands), None)
        focused = next((control for control in controls if control.id == self.focus), None)
        if Command.BACK in press.commands:
            self.back()
        elif Command.PRESS in press.commands and focused:
            self.activate(focused)
        elif shortcut:
            self.activate(shortcut)
        elif focused and focused.adjust and press.direction and press.direction[0]:
            focused.adjust(press.direction[0])
            self.app.audio.play(Sound.TICK)
        elif press.step or press.direction:
            self._move_focus(
                [c for c in controls if c.focusable and (c.enabled or c is focused)], focused, press
            )

    def point(self, pointer: Pointer) -> None:
        self.pointer = pointer.at
        under = next((c for c in reversed(self.every_control()) if c.area.collidepoint(pointer.at)), None)
        self._hovered = under.id if under else None
        if pointer.down:
            self._gripped = self._hovered
        elif pointer.down is not None:
            gripped, self._gripped = self._gripped, None
            if under and under.id == gripped:
                if under.focusable and under.enabled:
                    self.focus = under.id
                self.activate(under)

    def let_go(self) -> None:
        """Forget the click under way, without pressing anything."""
        self._gripped = None

    def activate(self, control: Control) -> None:
        if control.enabled:
            self._flash = control.id, self.app.now + FLASH
            if not control.quiet:
                self.app.audio.play(Sound.PRESS)
            control.press()

    def focus_on(self, control_id: str) -> None:
        self.focus = control_id
        self.app.audio.play(Sound.TICK)

    def _move_focus(self, controls: list[Control], focused: Control | None, press: Press) -> None:
        if focused not in controls:
            target = controls[0] if controls else None
        elif press.direction:
            target = neighbour(controls, focused, press.direction)
        else:
            target = controls[(controls.index(focused) + press.step) % len(controls)]
        if target:
            self.focus_on(target.id)

    # Drawing.

    def feel(self, control_id: str, enabled: bool = True) -> Feel:
        hovered = control_id == self._hovered and self.app.scene is self
        if not enabled:
            return Feel.DISABLED
        if (hovered and control_id == self._gripped) or (
            control_id == self._flash[0] and self.app.now < self._flash[1]
        ):
            return Feel.PRESSED
        return Feel.HOVERED if hovered and self.app.input.device is Device.MOUSE else Feel.RESTING

    def every_control(self) -> list[Control]:
        return self.controls() + [link for link in self._footer() if link.enabled]

    def draw(self, canvas: Canvas) -> None:
        self.paint_backdrop(canvas)
        self.paint(canvas)
        self.paint_controls(canvas)

    def paint_backdrop(self, canvas: Canvas) -> None:
        draw_sea(canvas)
        canvas.text(self.title, (40, 56), heading(42), canvas.theme.text)
        canvas.settle()

    def paint_controls(self, canvas: Canvas) -> None:
        key_for, controls = self.app.input.cap, self.controls()
        buttons = [
            (c, key_for(c.command), self.feel(c.id, c.enabled)) for c in controls if c.look is not Look.OWN
        ]
        canvas.group(draw_buttons, buttons)
        for control in controls:
            if control.id == self.focus and self.shows_focus:
                draw_focus(canvas, control.area)
        if self.app.scene is self:
            canvas.group(
                footer.draw, [(link, key_for(link.command), self.feel(link.id)) for link in self._footer()]
            )

    @property
    def shows_focus(self) -> bool:
        return not self.app.input.device.points and self.app.scene is self

    def _footer(self) -> list[Control]:
        prompts = [prompt for prompt in self.prompts() if prompt.press or not self.app.input.device.points]
        return footer.lay_out(self.app.canvas, prompts, self.app.input.cap, self.footer_centre)
