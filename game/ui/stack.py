"""The screens that are open. Every action goes to the top one, unless it is the echo of a double press."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from game.platform.devices.actions import Action, Command, Pointer, Press
from game.platform.devices.input import Input
from game.platform.drawing.units import Area
from game.ui import dispatch
from game.ui.context import Timer
from game.ui.guard import Guard
from game.ui.screen import Controller, Screen

_HARMLESS_TWICE = {Command.BACK, Command.HELP}


class Stack:
    """The open screens, from the home screen at the bottom to the one that takes input at the top."""

    def __init__(self, input_: Input, timer: Timer) -> None:
        self._input = input_
        self._timer = timer
        self._guard = Guard()
        self._followed: WeakKeyDictionary[Screen, object] = WeakKeyDictionary()
        """The focus and the viewport that each screen was last scrolled for."""
        self._typing_in: Area | None = None
        self.screens: tuple[Screen, ...] = ()

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def ground(self) -> Screen:
        """The topmost screen that is not a dialog. It is drawn, dimmed, behind any open dialog."""
        return next((screen for screen in reversed(self.screens) if not screen.veil), self.top)

    def show(self, screens: Sequence[Screen]) -> None:
        """Replace the stack with the given screens, then call `enter` on the top one and lay it out."""
        if self.screens:
            self.top.inputs.on_top = False
        self._leave([screen for screen in self.screens if screen not in screens])
        self.screens = tuple(screens)
        self._guard = Guard()
        top = self.top
        top.inputs.on_top = True
        top.inputs.last_used = self._timer.now
        top.is_over_home = len(self.screens) <= 2
        for controller in reversed(top.controllers):
            controller.enter()
        top.refresh()
        self.lay_out()
        self._input.expect_any_key(top.takes_any_key)

    def close(self) -> None:
        """Have every screen let go of what it holds, because the game is quitting."""
        self._leave(self.screens)

    def attend(self) -> None:
        for controller in self._attendants():
            controller.attend()

    @property
    def needs_attention(self) -> bool:
        return any(controller.needs_attention for controller in self._attendants())

    def _attendants(self) -> list[Controller]:
        """List the controllers of every open screen, or none while a job has the save file."""
        screens = () if self.top.pauses_database else self.screens
        return [controller for screen in screens for controller in screen.controllers]

    def _leave(self, screens: Sequence[Screen]) -> None:
        for screen in reversed(screens):
            for controller in screen.controllers:
                controller.leave()

    def ignore_hasty_press(self) -> None:
        """Briefly ignore clicks and keys such as Enter, after the top screen has changed unprompted."""
        self._guard.watch_for_haste(self._timer.now)

    def refresh(self) -> None:
        """Have every open screen built again."""
        for screen in self.screens:
            screen.refresh()

    def lay_out(self) -> None:
        """Rebuild any out-of-date widgets on the visible screens, and keep the focus valid and in view.

        It also tells the input system where the text field is, if there is one.
        """
        top = self.top
        self.ground.tree  # noqa: B018 - asking for it builds it
        focusable = [control.id for control in top.tree.controls if control.focusable and control.enabled]
        if top.focus and focusable and not top.tree.control(top.focus):
            top.focus = focusable[0]
        self._scroll_to_focus(top)
        field = top.tree.text_input
        if (area := field.area if field else None) != self._typing_in:
            self._typing_in = area
            self._input.expect_text(area)

    def update(self, seconds: float) -> None:
        """Advance time by one step: check for a long press, then update the top screen's parts and itself."""
        screen = self.top
        dispatch.check_long_press(screen)
        for controller in (*screen.parts, screen):
            if self.top is screen:
                controller.update(seconds)
        if self.top is not screen:
            self._refresh_after(screen)
            self.ignore_hasty_press()

    def handle(self, action: Action) -> None:
        screen = self.top
        if isinstance(action, Press | Pointer) and _begins_a_press(action) and self._is_used_up(action):
            if isinstance(action, Pointer):
                dispatch.handle(screen, Pointer(action.at))  # a move, so that letting go presses nothing
            return
        pressed = dispatch.handle(screen, action)
        if self.top is not screen:
            self._refresh_after(screen)
            if not isinstance(action, Press) or _HARMLESS_TWICE.isdisjoint(action.commands):
                self._guard.watch(self._timer.now, action)
        elif pressed and pressed.commits:
            self._guard.watch(self._timer.now, action, pressed.id)
        elif pressed or not isinstance(action, Pointer):
            self._guard.see_other(pressed is not None)

    def _refresh_after(self, last: Screen) -> None:
        """Have all screens rebuilt if ``last`` is a dialog that has closed, so that they show its result."""
        if last.veil and last not in self.screens:
            self.refresh()

    def _scroll_to_focus(self, screen: Screen) -> None:
        """Scroll the focus into view if it has moved. Otherwise the page stays where the player put it."""
        followed = screen.focus, screen.inputs.viewport
        if screen.scroll.reach and self._followed.get(screen) != followed:
            is_opening = screen not in self._followed
            self._followed[screen] = followed
            follows = not screen.opens_at_top if is_opening else not screen.keys.device.points
            if follows and (focused := screen.tree.control(screen.focus)):
                screen.scroll.reveal(focused.area, at_once=is_opening)
                screen.refresh()
                screen.tree  # noqa: B018 - the footer says which way there is more

    def _is_used_up(self, action: Press | Pointer) -> bool:
        """Offer a press to the top screen to skip an animation. Return True if the press should do no more.

        That is when a `skip_animation` hook returns True, when the press is an accidental double press, or
        when it would commit to a control that took the focus only as the animation ended.
        """
        screen = self.top
        now = self._timer.now
        control = dispatch.control_for(screen, action)
        control_id = control.id if control else None
        if any(controller.skip_animation(control) for controller in screen.controllers):
            screen.refresh()
            self._guard.watch(now, action, control_id if self.top is screen else None)
            return True
        if not control and isinstance(action, Press) and _commits(screen, action):
            self._guard.watch(now, action)
            return True
        return self._guard.is_echo(now, action, control_id)


def _commits(screen: Screen, press: Press) -> bool:
    control = dispatch.control_for(screen, press)
    return control is not None and control.commits


def _begins_a_press(action: Press | Pointer) -> bool:
    return isinstance(action, Press) or bool(action.down)
