"""Turning the events of keys, buttons and fingers into actions."""

from collections.abc import Callable
from pathlib import Path

import pygame
from pygame import Event, FRect

from game.platform.devices.actions import (
    DIRECTIONS,
    Action,
    AnyKey,
    Change,
    Command,
    Composed,
    Device,
    Dropped,
    Edit,
    Pointer,
    Press,
    Typed,
)
from game.platform.devices.bindings import BUTTONS, STICK, KeySet, PadMake
from game.platform.devices.gamepads import Gamepads
from game.platform.devices.keyboard import key_id, read_key
from game.platform.devices.keymap import FIXED

STICK_PUSHED = 20_000
STICK_RELEASED = 12_000
REPEAT_DELAY = 0.4
REPEAT_GAP = 0.09
NOWHERE = (-1e6, -1e6)
Point = tuple[float, float]

_REPEATS = (*DIRECTIONS, Command.PAGE_BACK, Command.PAGE_ON, Command.PAN_UP, Command.PAN_DOWN, Command.ERASE)
"""Only a press that can mean nothing but these repeats while it is held."""


class Input:
    def __init__(self, to_units: Callable[[Point], Point], to_window: Callable[[FRect], FRect]) -> None:
        self.keys = KeySet()
        self.gamepads = Gamepads()
        self._to_units = to_units
        self._to_window = to_window
        self._typing = False
        self._takes_any_key = False
        self._composing = False
        self._pushed: set[int] = set()
        self._held: tuple[object, Press | Edit] | None = None
        self._repeat_in = 0.0
        self._shortcut: int | None = None
        """A key that went down while no text was expected. If it opens a field, it is not to write there."""

    @property
    def device(self) -> Device:
        return self.keys.device

    def expect_text(self, field: FRect | None) -> None:
        """While text is expected, an input method can swallow keys. It lists its words beside the field."""
        self._typing = field is not None
        self._composing = False
        if field is not None:
            pygame.key.set_text_input_rect(self._to_window(field))
        (pygame.key.start_text_input if self._typing else pygame.key.stop_text_input)()

    def expect_any_key(self, expected: bool) -> None:
        self._takes_any_key = expected

    @property
    def repeating(self) -> bool:
        return self._held is not None

    def repeat(self, seconds: float) -> Press | Edit | None:
        self._repeat_in -= seconds
        if not self._held or self._repeat_in > 0:
            return None
        self._repeat_in = REPEAT_GAP
        return self._held[1]

    def translate(self, event: Event) -> Action | None:
        match event.type:
            case pygame.KEYDOWN if self._composing or getattr(event, "repeat", False):
                pass
            case pygame.KEYDOWN if self._takes_any_key and key_id(event) not in FIXED:
                return AnyKey(key) if (key := key_id(event)) else None
            case pygame.KEYDOWN:
                self._shortcut = None if self._typing else event.scancode
                if action := read_key(event, self._typing, self.keys.keymap):
                    self._use(Device.KEYBOARD)
                    return self._down(("key", event.scancode), action)
            case pygame.KEYUP:
                self._shortcut = None if event.scancode == self._shortcut else self._shortcut
                self._up(("key", event.scancode))
            case pygame.TEXTINPUT if self._shortcut is None:
                self._composing = False
                return Typed(event.text)
            case pygame.TEXTEDITING if self._typing:
                self._composing = bool(event.text)
                return Composed(event.text)
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS:
                self._use_pad(event)
                return self._down(("button", event.button), Press(BUTTONS[event.button].commands))
            case pygame.CONTROLLERBUTTONUP:
                self._up(("button", event.button))
            case pygame.CONTROLLERAXISMOTION if event.axis in STICK:
                return self._stick(event)
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                return self._pointer(event)
            case pygame.MOUSEWHEEL if event.y:
                self._use(Device.MOUSE)
                return Press((Command.SCROLL_BACK if event.y > 0 else Command.SCROLL_ON,))
            case pygame.DROPFILE:
                return Dropped(Path(event.file))
            case pygame.WINDOWLEAVE:
                return Pointer(NOWHERE)
            case pygame.WINDOWFOCUSLOST:
                self._held = None
                self._shortcut = None
                self._composing = False
            case pygame.CONTROLLERDEVICEADDED | pygame.CONTROLLERDEVICEREMOVED:
                self.gamepads.refresh()
                if event.type == pygame.CONTROLLERDEVICEREMOVED and self.device is Device.GAMEPAD:
                    self._use(Device.KEYBOARD)
                    self._held = None
                    self._pushed = set()
        return None

    def _use(self, device: Device) -> None:
        self.keys = self.keys._replace(device=device)

    def _use_pad(self, event: Event) -> None:
        make = self.gamepads.makes.get(event.instance_id, PadMake.XBOX)
        self.keys = self.keys._replace(device=Device.GAMEPAD, pad=make)

    def _pointer(self, event: Event) -> Pointer | None:
        # SDL reports a tap twice, as a finger and as a click. Only the click is used.
        moved = event.type == pygame.MOUSEMOTION
        if not moved and event.button != pygame.BUTTON_LEFT:
            return None
        if not moved or any(event.rel):
            self._use(Device.TOUCH if getattr(event, "touch", False) else Device.MOUSE)
        return Pointer(self._to_units(event.pos), None if moved else event.type == pygame.MOUSEBUTTONDOWN)

    def _down(self, source: object, action: Press | Edit) -> Press | Edit:
        if isinstance(action, Edit):
            repeats = action.change is not Change.PASTE
        else:
            repeats = all(command in _REPEATS for command in action.commands)
        self._held = (source, action) if repeats else None
        self._repeat_in = REPEAT_DELAY
        return action

    def _up(self, source: object) -> None:
        if self._held and self._held[0] == source:
            self._held = None

    def _stick(self, event: Event) -> Press | Edit | None:
        if abs(event.value) < STICK_RELEASED:
            self._pushed.discard(event.axis)
            self._up(("stick", event.axis))
        elif abs(event.value) > STICK_PUSHED and not self._pushed:
            self._pushed.add(event.axis)
            self._use_pad(event)
            return self._down(("stick", event.axis), Press((STICK[event.axis][event.value > 0],)))
        return None
