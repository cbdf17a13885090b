"""The one module that knows keys, buttons and fingers. It turns their events into actions."""

from collections.abc import Callable
from contextlib import suppress

import pygame
from pygame import Event
from pygame._sdl2 import controller

from game.actions import DIRECTIONS, Action, Command, Device, Pointer, Press, Typed
from game.gfx.units import Point

KEYS = {
    pygame.K_TAB: (Command.NEXT,),
    pygame.K_UP: (Command.UP,),
    pygame.K_DOWN: (Command.DOWN,),
    pygame.K_LEFT: (Command.LEFT,),
    pygame.K_RIGHT: (Command.RIGHT,),
    pygame.K_PAGEUP: (Command.PAGE_BACK,),
    pygame.K_PAGEDOWN: (Command.PAGE_ON,),
    pygame.K_RETURN: (Command.CONFIRM, Command.PRESS),
    pygame.K_KP_ENTER: (Command.CONFIRM, Command.PRESS),
    pygame.K_SPACE: (Command.ROLL, Command.SKIP, Command.PRESS),
    pygame.K_ESCAPE: (Command.BACK,),
    pygame.K_BACKSPACE: (Command.ERASE,),
    pygame.K_F1: (Command.HELP,),
    pygame.K_F11: (Command.FULLSCREEN,),
    pygame.K_c: (Command.SHARE,),
    pygame.K_h: (Command.HINT,),
    pygame.K_m: (Command.MUTE,),
    pygame.K_n: (Command.NEW, Command.NEXT_MISTAKE),
    pygame.K_o: (Command.OTHER,),
    pygame.K_p: (Command.SWITCH,),
    pygame.K_r: (Command.ROLL,),
    pygame.K_t: (Command.TRY_AGAIN,),
    pygame.K_u: (Command.UNDO,),
    pygame.K_v: (Command.REVIEW,),
}
PLACES = {first + i: i + 1 for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1) for i in range(5)}
BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: (Command.UP,),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: (Command.DOWN,),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: (Command.LEFT,),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: (Command.RIGHT,),
    pygame.CONTROLLER_BUTTON_A: (Command.CONFIRM, Command.PRESS),
    pygame.CONTROLLER_BUTTON_B: (Command.BACK,),
    pygame.CONTROLLER_BUTTON_START: (Command.BACK,),
    pygame.CONTROLLER_BUTTON_X: (
        Command.ROLL,
        Command.SKIP,
        Command.REVIEW,
        Command.TRY_AGAIN,
        Command.ERASE,
    ),
    pygame.CONTROLLER_BUTTON_Y: (Command.HINT, Command.SHARE, Command.NEW, Command.NEXT_MISTAKE),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: (Command.UNDO, Command.PAGE_BACK),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: (Command.SWITCH, Command.PAGE_ON),
    pygame.CONTROLLER_BUTTON_BACK: (Command.HELP,),
}
STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: (Command.LEFT, Command.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Command.UP, Command.DOWN),
}
STICK_PUSHED, STICK_RELEASED = 20_000, 12_000

_KEY_NAMES = {
    pygame.K_TAB: "Tab",
    pygame.K_UP: "Arrows",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
    pygame.K_RETURN: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_BACKSPACE: "Bksp",
    pygame.K_F1: "F1",
    pygame.K_F11: "F11",
    pygame.K_SPACE: "Space",
} | {key: chr(key).upper() for key in KEYS if pygame.K_a <= key <= pygame.K_z}
_BUTTON_NAMES = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "Pad",
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_BACK: "View",
}


def _caps(names: dict[int, str], meanings: dict[int, tuple[Command, ...]]) -> dict[Command, str]:
    return {command: name for code, name in reversed(names.items()) for command in meanings[code]}


_KEY_CAPS = _caps(_KEY_NAMES, KEYS) | {Command.HOLD: "1–5"}
CAPS = {
    Device.KEYBOARD: _KEY_CAPS,
    Device.MOUSE: _KEY_CAPS,
    Device.TOUCH: {},
    Device.GAMEPAD: _caps(_BUTTON_NAMES, BUTTONS) | {Command.HOLD: "A", Command.NEXT: "Pad"},
}

REPEATS = (*DIRECTIONS, Command.PAGE_BACK, Command.PAGE_ON, Command.ERASE)
"""Only a press that can mean nothing but these repeats while it is held."""
REPEAT_DELAY, REPEAT_GAP = 0.4, 0.09


class Input:
    def __init__(self, to_units: Callable[[Point], Point]) -> None:
        self.device = Device.KEYBOARD
        self._to_units = to_units
        self._pads: list[controller.Controller] = []
        self._pushed: set[int] = set()
        self._held: tuple[object, Press] | None = None
        self._repeat_in = 0.0

    def start_gamepads(self) -> None:
        with suppress(pygame.error):
            controller.init()
            self._open_gamepads()

    def expect_text(self, expected: bool) -> None:
        """While text is expected, an input method or an accent menu can swallow keys."""
        (pygame.key.start_text_input if expected else pygame.key.stop_text_input)()

    def cap(self, command: Command | None) -> str:
        """Name the key or button for a command on the device last used, if it has one."""
        return CAPS[self.device].get(command, "") if command else ""

    @property
    def repeating(self) -> bool:
        return self._held is not None

    def repeat(self, seconds: float) -> Press | None:
        self._repeat_in -= seconds
        if not self._held or self._repeat_in > 0:
            return None
        self._repeat_in = REPEAT_GAP
        return self._held[1]

    def translate(self, event: Event) -> Action | None:
        match event.type:
            case pygame.KEYDOWN if not getattr(event, "repeat", False):
                return self._down(Device.KEYBOARD, ("key", event.scancode), _key_press(event))
            case pygame.KEYUP:
                self._up(("key", event.scancode))
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS:
                return self._down(Device.GAMEPAD, ("button", event.button), Press(BUTTONS[event.button]))
            case pygame.CONTROLLERBUTTONUP:
                self._up(("button", event.button))
            case pygame.CONTROLLERAXISMOTION if event.axis in STICK:
                return self._stick(event.axis, event.value)
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                return self._pointer(event)
            case pygame.WINDOWLEAVE:
                return Pointer((-1e6, -1e6))
            case pygame.WINDOWFOCUSLOST:
                self._held = None
            case pygame.CONTROLLERDEVICEADDED | pygame.CONTROLLERDEVICEREMOVED:
                self._open_gamepads()
                if event.type == pygame.CONTROLLERDEVICEREMOVED and self.device is Device.GAMEPAD:
                    self.device, self._held, self._pushed = Device.KEYBOARD, None, set()
        return None

    def _pointer(self, event: Event) -> Pointer | None:
        # SDL reports a tap twice, as a finger and as a click. Only the click is used.
        moved = event.type == pygame.MOUSEMOTION
        if not moved and event.button != pygame.BUTTON_LEFT:
            return None
        if not moved or any(event.rel):
            self.device = Device.TOUCH if getattr(event, "touch", False) else Device.MOUSE
        return Pointer(self._to_units(event.pos), None if moved else event.type == pygame.MOUSEBUTTONDOWN)

    def _down(self, device: Device, source: object, press: Press | None) -> Press | None:
        if press:
            self.device, self._repeat_in = device, REPEAT_DELAY
            self._held = (source, press) if all(command in REPEATS for command in press.commands) else None
        return press

    def _up(self, source: object) -> None:
        if self._held and self._held[0] == source:
            self._held = None

    def _stick(self, axis: int, value: int) -> Press | None:
        command = STICK[axis][value > 0]
        if abs(value) < STICK_RELEASED:
            self._pushed.discard(axis)
            self._up(("stick", axis))
        elif abs(value) > STICK_PUSHED and not self._pushed:
            self._pushed.add(axis)
            return self._down(Device.GAMEPAD, ("stick", axis), Press((command,)))
        return None

    def _open_gamepads(self) -> None:
        """SDL sends a gamepad's events only while it is held open."""
        if not controller.get_init():
            return
        for pad in self._pads:
            if not pad.attached():
                pad.quit()
        self._pads = []
        for index in filter(controller.is_controller, range(controller.get_count())):
            with suppress(pygame.error):
                self._pads.append(controller.Controller(index))


def _key_press(event: Event) -> Press | None:
    key, writes = event.key, event.key >= pygame.K_SPACE and event.key < 1 << 30
    if event.mod & pygame.KMOD_ALT and key in (pygame.K_RETURN, pygame.K_KP_ENTER):
        return Press((Command.FULLSCREEN,))
    if event.mod & (pygame.KMOD_ALT | pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return Press((Command.SHARE,)) if key == pygame.K_c and not event.mod & pygame.KMOD_ALT else None
    if event.scancode in PLACES:
        return Press((Command.HOLD,), PLACES[event.scancode], writes=True)
    if key == pygame.K_TAB and event.mod & pygame.KMOD_SHIFT:
        return Press((Command.PREVIOUS,))
    if writes and key > 0x24F and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        key = pygame.K_a + event.scancode - pygame.KSCAN_A  # a layout with no Latin letters goes by position
    return Press(KEYS[key], writes=writes) if key in KEYS else None
