"""Translating keyboard, pointer and gamepad events into actions."""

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
"""The pointer's position while it is outside the window."""

Point = tuple[float, float]

_REPEATING_COMMANDS = (
    *DIRECTIONS,
    Command.PAGE_BACK,
    Command.PAGE_ON,
    Command.PAN_UP,
    Command.PAN_DOWN,
    Command.ERASE,
)
"""The commands that repeat while held. A press repeats only if all of its commands are among them."""


class Input:
    """The translator of events into actions. It also repeats held keys and tracks the device in use."""

    def __init__(self, to_units: Callable[[Point], Point], to_window: Callable[[FRect], FRect]) -> None:
        self.keys = KeySet()
        self.gamepads = Gamepads()
        self._to_units = to_units
        self._to_window = to_window
        self._typing = False
        self._takes_any_key = False
        self._composing = False
        self._pushed_axes: set[int] = set()
        self._held: tuple[object, Press | Edit] | None = None
        self._repeat_in = 0.0
        self._shortcut_scancode: int | None = None
        """The scancode of a key held as a shortcut, whose letter must not go into a field that it opens."""

    @property
    def device(self) -> Device:
        """The kind of device that the player used last."""
        return self.keys.device

    def expect_text(self, field: FRect | None) -> None:
        """Turn on SDL's text input for a text field's rectangle, or turn it off if given None.

        An input method shows its candidates beside that rectangle, and can swallow keys while input is on.
        """
        self._typing = field is not None
        self._composing = False
        if field is not None:
            pygame.key.set_text_input_rect(self._to_window(field))
        (pygame.key.start_text_input if self._typing else pygame.key.stop_text_input)()

    def expect_any_key(self, expected: bool) -> None:
        """Set whether key presses are reported as `AnyKey`, so that the player can choose a new key."""
        self._takes_any_key = expected

    @property
    def repeating(self) -> bool:
        """Whether a key, button or stick that repeats is being held."""
        return self._held is not None

    def repeat(self, seconds: float) -> Press | Edit | None:
        """Advance the auto-repeat timer, and return the held key's action if it is due, or else None."""
        self._repeat_in -= seconds
        if not self._held or self._repeat_in > 0:
            return None
        self._repeat_in = REPEAT_GAP
        return self._held[1]

    def translate(self, event: Event) -> Action | None:
        """Convert a pygame event into an action such as `Press`, `Pointer` or `Typed`, or else None."""
        match event.type:
            case pygame.KEYDOWN if self._composing or getattr(event, "repeat", False):
                pass
            case pygame.KEYDOWN if self._takes_any_key and key_id(event) not in FIXED:
                return AnyKey(key) if (key := key_id(event)) else None
            case pygame.KEYDOWN:
                self._shortcut_scancode = None if self._typing else event.scancode
                if action := read_key(event, self._typing, self.keys.keymap):
                    self._use_device(Device.KEYBOARD)
                    return self._press(("key", event.scancode), action)
            case pygame.KEYUP:
                self._shortcut_scancode = (
                    None if event.scancode == self._shortcut_scancode else self._shortcut_scancode
                )
                self._release(("key", event.scancode))
            case pygame.TEXTINPUT if self._shortcut_scancode is None:
                self._composing = False
                return Typed(event.text)
            case pygame.TEXTEDITING if self._typing:
                self._composing = bool(event.text)
                return Composed(event.text)
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS:
                self._use_pad(event)
                return self._press(("button", event.button), Press(BUTTONS[event.button].commands))
            case pygame.CONTROLLERBUTTONUP:
                self._release(("button", event.button))
            case pygame.CONTROLLERAXISMOTION if event.axis in STICK:
                return self._stick_action(event)
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                return self._pointer_action(event)
            case pygame.MOUSEWHEEL if event.y:
                self._use_device(Device.MOUSE)
                return Press((Command.SCROLL_BACK if event.y > 0 else Command.SCROLL_ON,))
            case pygame.DROPFILE:
                return Dropped(Path(event.file))
            case pygame.WINDOWLEAVE:
                return Pointer(NOWHERE)
            case pygame.WINDOWFOCUSLOST:
                self._held = None
                self._shortcut_scancode = None
                self._composing = False
            case pygame.CONTROLLERDEVICEADDED | pygame.CONTROLLERDEVICEREMOVED:
                self.gamepads.refresh()
                if event.type == pygame.CONTROLLERDEVICEREMOVED and self.device is Device.GAMEPAD:
                    self._use_device(Device.KEYBOARD)
                    self._held = None
                    self._pushed_axes = set()
        return None

    def _use_device(self, device: Device) -> None:
        self.keys = self.keys._replace(device=device)

    def _use_pad(self, event: Event) -> None:
        make = self.gamepads.makes.get(event.instance_id, PadMake.XBOX)
        self.keys = self.keys._replace(device=Device.GAMEPAD, pad=make)

    def _pointer_action(self, event: Event) -> Pointer | None:
        # SDL reports a tap twice, as a finger and as a click. Only the click is used.
        moved = event.type == pygame.MOUSEMOTION
        if not moved and event.button != pygame.BUTTON_LEFT:
            return None
        if not moved or any(event.rel):
            self._use_device(Device.TOUCH if getattr(event, "touch", False) else Device.MOUSE)
        return Pointer(self._to_units(event.pos), None if moved else event.type == pygame.MOUSEBUTTONDOWN)

    def _press(self, source: object, action: Press | Edit) -> Press | Edit:
        """Start auto-repeat for a pressed key's action if it repeats, as arrows do. Returns the action."""
        if isinstance(action, Edit):
            repeats = action.change is not Change.PASTE
        else:
            repeats = all(command in _REPEATING_COMMANDS for command in action.commands)
        self._held = (source, action) if repeats else None
        self._repeat_in = REPEAT_DELAY
        return action

    def _release(self, source: object) -> None:
        """Stop the auto-repeat, if the key, button or stick that was released is the one repeating."""
        if self._held and self._held[0] == source:
            self._held = None

    def _stick_action(self, event: Event) -> Press | Edit | None:
        if abs(event.value) < STICK_RELEASED:
            self._pushed_axes.discard(event.axis)
            self._release(("stick", event.axis))
        elif abs(event.value) > STICK_PUSHED and not self._pushed_axes:
            self._pushed_axes.add(event.axis)
            self._use_pad(event)
            return self._press(("stick", event.axis), Press((STICK[event.axis][event.value > 0],)))
        return None
