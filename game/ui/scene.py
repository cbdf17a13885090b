"""What every scene has: controls that work by keys, pointer and gamepad alike."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from engine import Rules
from game.devices.actions import Action, Command, Device, Pointer, Press
from game.devices.audio import Audio, Sound
from game.devices.bindings import KeySet
from game.devices.input import NOWHERE, Input
from game.gfx.canvas import Canvas
from game.gfx.styles import TITLE
from game.gfx.theme import Theme
from game.gfx.units import Area, Point
from game.matches.needs import Need, Wait
from game.matches.solving import Solving
from game.text import _
from game.ui import footer
from game.ui.backdrop import draw_sea
from game.ui.button import draw_buttons, draw_focus, draw_ink_focus
from game.ui.chooser import arrow_at, row_parts
from game.ui.controls import Control, ControlState, Look, neighbour
from game.ui.footer import Prompt
from game.ui.layout import FOOTER, HEADER
from game.ui.router import Router

FLASH = 0.09
"""How long a control looks pressed after its key."""
LONG_PRESS = 0.5


@dataclass
class Timer:
    """The seconds that the loop has stepped through."""

    now: float = 0.0


class Ui(NamedTuple):
    """What any scene is handed. All else that it needs comes as an argument of its own."""

    go: Router
    input: Input
    audio: Audio
    timer: Timer
    solving: Solving


class Scene:
    veil = 0.0
    """For a dialog, which is drawn over the scene beneath: how much it dims that."""
    typing = False
    """True while letter keys write, and are not shortcuts."""
    lends_the_save = False
    """True while another process works on the save file, which the window must then leave alone."""
    has_music = False
    title_area = HEADER
    footer_area: Area = FOOTER
    """The prompts are centred across this."""

    def __init__(self, ui: Ui, title: str = "") -> None:
        self.go, self.audio, self._ui, self.title = ui.go, ui.audio, ui, title
        self.focus: str | None = None
        self.pointer: Point = NOWHERE
        self.on_top = self.leads_to_menu = False
        self.has_new_work = False
        """Set it to have `work` begun again."""
        self._hovered: str | None = None
        self._gripped: str | None = None
        self._long_press_at = inf
        self._flash = "", 0.0

    @property
    def keys(self) -> KeySet:
        return self._ui.input.keys

    @property
    def now(self) -> float:
        return self._ui.timer.now

    def wait_for(self, need: Need) -> Wait | None:
        """Return None once one of the scene's `needs` is met."""
        return self._ui.solving.wait_for(need)

    def chooser(
        self,
        control_id: str,
        label: str,
        value: str,
        area: Area,
        turn: Callable[[int], object],
        select: Callable[[], object] | None = None,
        look: Look = Look.ROW,
    ) -> Control:
        """Make a value between two arrows. A press on neither does ``select``, or else turns it on."""

        def press() -> None:
            arrows = row_parts(area)[1] if look is Look.ROW else area
            by = arrow_at(arrows, self.pointer[0]) if self.keys.device.points else 0
            select() if select and not by else turn(by or 1)

        return Control(control_id, label, area, press, look=look, note=value, adjust=turn)

    # What a scene fills in.

    def controls(self) -> list[Control]:
        return []

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.UP, _("choose")), Prompt(Command.SELECT, _("select")), self.back_prompt()]

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        """What the keys do that no control stands for."""
        return {}

    def enter(self) -> None:
        """Called each time the scene comes to the top. This is where it reads what it will show."""

    def update(self, seconds: float) -> None:
        """Called for each fixed step while the scene is on top."""

    def needs(self) -> list[Need]:
        """What the solver should work on while the scene is open, the most pressing first."""
        return []

    def take_rules(self, rules: Rules) -> bool:
        """Say whether the scene has dealt with rules that have just been pasted or dropped."""
        return False

    def work(self) -> Iterator[None]:
        """Work out, a little at a time, what is too slow for one frame. A new table starts it again."""
        return iter(())

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        """Render ahead what will soon be needed, a little at a time."""
        return iter(())

    def hurry(self, control: Control | None) -> bool:
        """End whatever is being shown, for a press aimed at ``control``. Say if that is all it should do."""
        return False

    def tint(self, theme: Theme) -> Theme:
        """Give the theme as this scene would have it."""
        return theme

    def paint(self, canvas: Canvas) -> None:
        """Draw what lies under the buttons. Drawing changes nothing and queries nothing."""

    @property
    def busy(self) -> bool:
        """Whether something is due to happen, though nothing may be moving."""
        return False

    def back(self) -> None:
        self.go.back()

    def help(self) -> None:
        self.go.help()

    def back_prompt(self) -> Prompt:
        return Prompt(Command.BACK, _("menu") if self.leads_to_menu else _("back"), self.back)

    # Input.

    def every_control(self) -> list[Control]:
        return self.controls() + [link for link in self._links() if link.enabled]

    def control_for(self, action: Press | Pointer) -> Control | None:
        """Return what an action would press: the control under it, its shortcut's, or the focused one."""
        if isinstance(action, Pointer):
            return next((c for c in reversed(self.every_control()) if c.area.collidepoint(action.at)), None)
        controls = self.every_control()
        found = [control for control in controls if control.command in action.commands]
        if Command.SELECT in action.commands:
            found += [control for control in controls if control.id == self.focus]
        return found[0] if found else None

    def handle(self, action: Action) -> Control | None:
        """Act, and return the control that was pressed, if any."""
        if isinstance(action, Pointer):
            control = self._point(action)
        elif isinstance(action, Press):
            control = self.control_for(action)
            if not control:
                self.press(action)
        else:
            return None
        if control:
            self.activate(control)
        return control

    def press(self, press: Press) -> None:
        """Act on a key that presses no control."""
        shortcuts = {Command.BACK: self.back, Command.HELP: self.help} | self.shortcuts()
        if shortcut := next((shortcuts[command] for command in press.commands if command in shortcuts), None):
            shortcut()
        elif press.step or press.direction:
            self.move_focus(press)

    def activate(self, control: Control) -> None:
        if control.enabled:
            self.show_pressed(control)
            if not control.quiet:
                self.audio.play(Sound.PRESS)
            control.press()

    def show_pressed(self, control: Control) -> None:
        self._flash = control.id, self.now + FLASH

    def focus_on(self, control_id: str) -> None:
        self.focus = control_id
        self.audio.play(Sound.TICK)

    def move_focus(self, press: Press) -> None:
        controls = [c for c in self.controls() if c.focusable and (c.enabled or c.id == self.focus)]
        focused = next((control for control in controls if control.id == self.focus), None)
        if not focused:
            target = controls[0] if controls else None
        elif not press.direction:
            target = controls[(controls.index(focused) + press.step) % len(controls)]
        elif focused.adjust and press.direction[0]:
            focused.adjust(press.direction[0])
            target = focused
        else:
            target = neighbour(controls, focused, press.direction)
        if target:
            self.focus_on(target.id)

    def feel_long_press(self) -> None:
        if self.now >= self._long_press_at:
            self._long_press_at, under = inf, self.control_for(Pointer(self.pointer))
            if under and under.id == self._gripped and under.long_press and under.long_press():
                self._gripped = None

    def _point(self, pointer: Pointer) -> Control | None:
        """Return the control that has been clicked: pressed, and let go of without leaving it."""
        under = self.control_for(pointer)
        self.pointer, self._hovered = pointer.at, under.id if under else None
        if pointer.down is None:
            return None
        gripped, self._gripped = self._gripped, self._hovered if pointer.down else None
        self._long_press_at = self.now + LONG_PRESS if pointer.down else inf
        if pointer.down or not under or under.id != gripped:
            return None
        if under.focusable and under.enabled:
            self.focus = under.id
        return under

    # Drawing.

    def state_of(self, control_id: str, enabled: bool = True) -> ControlState:
        hovered, (flashed, until) = control_id == self._hovered and self.on_top, self._flash
        if not enabled:
            return ControlState.DISABLED
        if (hovered and control_id == self._gripped) or (control_id == flashed and self.now < until):
            return ControlState.PRESSED
        return ControlState.HOVERED if hovered and self.keys.device is Device.MOUSE else ControlState.RESTING

    @property
    def shows_focus(self) -> bool:
        return self.on_top and not self.keys.device.points

    def draw(self, canvas: Canvas) -> None:
        self.paint_backdrop(canvas)
        canvas.settle()
        self.paint(canvas)
        self._paint_controls(canvas)

    def paint_backdrop(self, canvas: Canvas) -> None:
        """Draw what seldom changes, which is flattened into one background."""
        draw_sea(canvas)
        canvas.text(self.title, self.title_area, TITLE, canvas.theme.text)

    def _paint_controls(self, canvas: Canvas) -> None:
        controls, key_for = self.controls(), self.keys.key_for
        buttons = [c for c in controls if c.look not in (Look.CUSTOM, Look.ON_PAPER)]
        canvas.group(draw_buttons, [(c, key_for(c.command), self.state_of(c.id, c.enabled)) for c in buttons])
        for control in controls:
            if control.id == self.focus and control.focusable and self.shows_focus:
                (draw_ink_focus if control.look is Look.ON_PAPER else draw_focus)(canvas, control.area)
        if self.on_top:
            canvas.group(footer.draw, [(c, key_for(c.command), self.state_of(c.id)) for c in self._links()])

    def _links(self) -> list[Control]:
        return footer.lay_out(self.prompts(), self.keys, self.footer_area)
