"""What every scene has: controls that work by keys, pointer and gamepad alike."""

from collections.abc import Callable, Iterator
from math import inf

from engine import Rules
from game.platform.devices.actions import Action, Command, Device, Pointer, Press
from game.platform.devices.audio import Sound
from game.platform.devices.bindings import KeySet
from game.platform.devices.input import NOWHERE
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import TITLE
from game.platform.drawing.theme import Theme
from game.platform.drawing.units import Area, Point, Screen
from game.platform.language import _, pgettext
from game.platform.language.spoken import clause
from game.platform.solver.requests import SolverProgress, SolverRequest
from game.ui import footer
from game.ui.backdrop import draw_sea
from game.ui.button import draw_buttons, draw_focus, draw_ink_focus
from game.ui.chooser import arrow_at, row_parts
from game.ui.context import Ui
from game.ui.controls import Control, ControlState, Look, neighbour
from game.ui.footer import Prompt
from game.ui.layout import BAND, SLIM, Frame, frame_of
from game.ui.scroll import NUDGE, Scroll

FLASH = 0.09
"""How long a control looks pressed after its key."""
LONG_PRESS = 0.5


class Scene:
    veil = 0.0
    """For a dialog, which is drawn over the scene beneath: how much it dims that."""
    pauses_database = False
    """True while another process works on the save file, which the window must then leave alone."""
    has_music = False
    takes_any_key = False
    stands_beside_footer = False
    """True if the page can go down to the foot of a compact screen, and keep clear of the prompts."""
    opens_at_top = False
    """True if a tall page opens at its top, wherever the focus is."""
    reflows = False
    """True if the language and the size of text may change while it is open. It is then entered again."""

    def __init__(self, ui: Ui, title: str = "") -> None:
        self.go, self.audio, self._ui, self.title = ui.go, ui.audio, ui, title
        self.speech, self.scroll = ui.speech, Scroll(ui.view, ui.timer)
        self.focus: str | None = None
        self.pointer: Point = NOWHERE
        self.on_top = self.leads_to_menu = False
        self.has_new_work = False
        """Set it to have `work` begun again."""
        self._hovered: str | None = None
        self._gripped: str | None = None
        self._long_press_at = inf
        self._flash = "", 0.0
        self._followed: object = None

    @property
    def keys(self) -> KeySet:
        return self._ui.input.keys

    @property
    def now(self) -> float:
        return self._ui.timer.now

    @property
    def screen(self) -> Screen:
        return self._ui.view.screen

    @property
    def frame(self) -> Frame:
        return frame_of(self.screen)

    @property
    def attention(self) -> str | None:
        """The control that the player is at: under the mouse, or else with the focus."""
        return self._hovered if self.keys.device is Device.MOUSE else self.focus

    def wait_for(self, need: SolverRequest) -> SolverProgress | None:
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

    def spoken_prompts(self) -> list[Prompt]:
        """The keys that only a listener needs."""
        return []

    def tell(self, control: Control) -> list[str]:
        """Say a control aloud, if its label and what is written on it would not do."""
        return []

    def alternatives(self) -> list[str]:
        """What to say after the focused control, as the scene opens."""
        return []

    @property
    def title_area(self) -> Area:
        return self.frame.header

    @property
    def footer_area(self) -> Area:
        """The prompts are centred across this."""
        return self.frame.footer

    @property
    def bottom(self) -> float:
        """The lowest point of the page. If that is below the screen, the page scrolls."""
        return 0

    @property
    def text_field(self) -> Area | None:
        """Where letter keys write, if they do, and are not shortcuts."""
        return None

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        """What the keys do that no control stands for."""
        return {}

    def enter(self) -> None:
        """Called each time the scene comes to the top. This is where it reads what it will show."""

    def update(self, seconds: float) -> None:
        """Called for each fixed step while the scene is on top."""

    def needs(self) -> list[SolverRequest]:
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

    def skip_animation(self, control: Control | None) -> bool:
        """End whatever is being shown, for a press aimed at ``control``. Say if that is all it should do."""
        return False

    def tint(self, theme: Theme) -> Theme:
        """Give the theme as this scene would have it."""
        return theme

    def paint(self, canvas: Canvas) -> None:
        """Draw what lies under the buttons. Drawing changes nothing and queries nothing."""

    def paint_over(self, canvas: Canvas) -> None:
        """Draw what lies over the buttons."""

    @property
    def busy(self) -> bool:
        """Whether something is due to happen, though nothing may be moving."""
        return False

    @property
    def is_ready(self) -> bool:
        """False for the few frames in which `work` is finding what the scene will first say."""
        return True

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
            links, (x, y) = [link for link in self._links() if link.enabled], action.at
            on_page = reversed(self.controls()) if self.scroll.is_on_the_page(y) else ()
            under = (c for c in on_page if c.area.collidepoint(x, y + self.scroll.offset))
            return next((link for link in links if link.area.collidepoint(x, y)), None) or next(under, None)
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
        shortcuts = (
            {Command.BACK: self.back, Command.HELP: self.help} | self.shortcuts() | self.scroll.shortcuts()
        )
        if shortcut := next((shortcuts[command] for command in press.commands if command in shortcuts), None):
            shortcut()
        elif press.step or press.direction:
            self.move_focus(press)
        else:
            self.speech.say(pgettext("spoken", "That key does nothing here."))

    def activate(self, control: Control) -> None:
        if control.enabled:
            self.show_pressed(control)
            if not control.quiet:
                self.audio.play(Sound.PRESS)
            control.press()
        else:
            self.speech.say(clause((control.label, _("unavailable"))))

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
        elif press.direction[1] and self.speech.on and not self.text_field:
            # A listener would take the foot of a column for the end. Only letter keys keep their rows.
            index = controls.index(focused) + press.direction[1]
            target = controls[index] if index in range(len(controls)) else None
        else:
            target = neighbour(controls, focused, press.direction)
        if target:
            self.focus_on(target.id)
        elif press.direction:
            self.scroll.pan(press.direction[1] * NUDGE)

    def area_in_focus(self) -> Area | None:
        return next((control.area for control in self.controls() if control.id == self.focus), None)

    def follow_the_focus(self) -> None:
        """Called after each action and step. The page moves only when the focus does."""
        screen = self.screen
        is_over_footer = screen.compact and not self.stands_beside_footer
        self.scroll.fit(self.bottom, screen.area.h - BAND * is_over_footer)
        if self.scroll.reach and self._followed != (self.focus, screen):
            is_opening, self._followed = self._followed is None, (self.focus, screen)
            follows = not self.opens_at_top if is_opening else not self.keys.device.points
            if follows and (area := self.area_in_focus()):
                self.scroll.reveal(area, at_once=is_opening)

    def feel_long_press(self) -> None:
        if self.now >= self._long_press_at:
            (x, y), self._long_press_at = self.pointer, inf
            under = self.control_for(Pointer((x, y - self.scroll.offset)))
            if under and under.id == self._gripped and under.long_press and under.long_press():
                self._gripped = None

    def _point(self, pointer: Pointer) -> Control | None:
        """Return the control that has been clicked: pressed, and let go of without leaving it."""
        if self.scroll.is_dragged(pointer, may_be_a_click=self._gripped is not None):
            self._gripped = None
        under = self.control_for(pointer)
        self.pointer = pointer.at[0], pointer.at[1] + self.scroll.offset
        self._hovered = under.id if under else None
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
        with canvas.scrolled(self.scroll.at(canvas.time)):
            self.paint_backdrop(canvas)
            canvas.settle()
            self.paint(canvas)
            with canvas.unspoken():
                self._paint_controls(canvas)
            self.paint_over(canvas)
        self.scroll.draw(canvas)
        if self.on_top:
            with canvas.unspoken():
                links = [(c, self.keys.key_for(c.command), self.state_of(c.id)) for c in self._links()]
                canvas.group(footer.draw, links)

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

    def _links(self) -> list[Control]:
        if self.scroll.reach:
            row = self.frame.footer.move_to(bottom=self.screen.area.h - SLIM)
            return footer.lay_out([*self.prompts(), self.scroll.prompt()], self.keys, row)
        across = self.footer_area
        return footer.lay_out(self.prompts(), self.keys, self.frame.footer.move_to(x=across.x, w=across.w))
