"""The scenes that are open. Every action reaches the top one through the guard."""

from collections.abc import Sequence

from game.platform.devices.actions import Action, Command, Pointer, Press
from game.platform.devices.input import Input
from game.ui.context import Timer
from game.ui.guard import Guard
from game.ui.scene import Scene

_HARMLESS_TWICE = {Command.BACK, Command.HELP}


class Stack:
    def __init__(self, input_: Input, timer: Timer) -> None:
        self._input, self._timer, self._guard = input_, timer, Guard()
        self.scenes: tuple[Scene, ...] = ()

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def show(self, scenes: Sequence[Scene]) -> None:
        if self.scenes:
            self.top.on_top = False
        self.scenes, self._guard = tuple(scenes), Guard()
        self.top.on_top, self.top.leads_to_menu = True, len(self.scenes) <= 2
        self.top.enter()
        self.top.follow_the_focus()
        self._input.expect_text(self.top.text_field)
        self._input.expect_any_key(self.top.takes_any_key)

    def push(self, scene: Scene) -> None:
        self.show([*self.scenes, scene])

    def interrupt_with(self, scene: Scene) -> None:
        """Put up a scene that the player did not ask for."""
        self.push(scene)
        self._guard.watch_for_haste(self._timer.now)

    def update(self, seconds: float) -> None:
        scene = self.top
        scene.feel_long_press()
        scene.update(seconds)
        self.top.follow_the_focus()
        if self.top is not scene:
            self._guard.watch_for_haste(self._timer.now)

    def handle(self, action: Action) -> None:
        scene = self.top
        if isinstance(action, Press | Pointer) and _begins_a_press(action) and self._is_used_up(action):
            if isinstance(action, Pointer):
                scene.handle(Pointer(action.at))  # a move, so that letting go presses nothing
            return
        pressed = scene.handle(action)
        self.top.follow_the_focus()
        if self.top is not scene:
            if not isinstance(action, Press) or _HARMLESS_TWICE.isdisjoint(action.commands):
                self._guard.watch(self._timer.now, action)
        elif pressed and pressed.commits:
            self._guard.watch(self._timer.now, action, pressed.id)
        elif pressed or not isinstance(action, Pointer):
            self._guard.see_other(pressed is not None)

    def _is_used_up(self, action: Press | Pointer) -> bool:
        """Even an echo may cut an animation short, but it does no more."""
        scene, now = self.top, self._timer.now
        control = scene.control_for(action)
        control_id = control.id if control else None
        if scene.skip_animation(control):
            self._guard.watch(now, action, control_id if self.top is scene else None)
            return True
        return self._guard.is_echo(now, action, control_id)


def _begins_a_press(action: Press | Pointer) -> bool:
    return isinstance(action, Press) or bool(action.down)
