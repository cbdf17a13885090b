"""Reading a key press."""

import pygame
from pygame import Event

from game.platform.devices import bindings
from game.platform.devices.actions import Change, Command, Edit, Press
from game.platform.devices.keymap import Keymap

_LAST_LATIN = 0x24F
_FIRST_WITHOUT_A_CHARACTER = 1 << 30


def read_key(event: Event, typing: bool, keymap: Keymap) -> Press | Edit | None:
    """While ``typing``, a key that writes a character gives nothing: its text is an event of its own."""
    key = _latin_key(event)
    mod = event.mod
    if typing and (edit := _edit(key, mod)):
        return edit
    if mod & pygame.KMOD_ALT:  # before Ctrl, because Windows reports AltGr as both
        binding = bindings.WITH_ALT.get(key)
    elif mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        binding = bindings.BY_POSITION_WITH_CONTROL.get(event.scancode) or bindings.WITH_CONTROL.get(key)
    elif typing and _writes(event):
        return None
    else:
        own = key_id(event)
        usual = own if typing and own in bindings.FOR_TYPING else keymap.usual_key(own)
        commands = bindings.KEYS.get(usual or "", ())
        is_backward = Command.NEXT in commands and mod & pygame.KMOD_SHIFT
        return Press((Command.PREVIOUS,) if is_backward else commands) if commands else None
    return Press(binding.commands) if binding else None


def key_id(event: Event) -> str:
    """Name the key itself, whatever it does. A modifier or a lock has no name."""
    key = _latin_key(event)
    if known := bindings.DIGITS.get(event.scancode) or bindings.KEY_IDS.get(key):
        return known
    if key in bindings.NEVER_BOUND:
        return ""
    name = pygame.key.name(key, use_compat=False)
    return name.upper() if len(name.upper()) == 1 else name


def asks_for_quiet(event: Event) -> bool:
    """Ctrl alone stops the voice, as it does in every screen reader."""
    return event.type == pygame.KEYDOWN and event.key in (pygame.K_LCTRL, pygame.K_RCTRL)


def _writes(event: Event) -> bool:
    return pygame.K_SPACE <= event.key < _FIRST_WITHOUT_A_CHARACTER or event.scancode in bindings.DIGITS


def _latin_key(event: Event) -> int:
    """A layout with no Latin letters goes by position."""
    is_foreign = (
        _writes(event) and event.key > _LAST_LATIN and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z
    )
    return int(pygame.K_a + event.scancode - pygame.KSCAN_A if is_foreign else event.key)


def _edit(key: int, mod: int) -> Edit | None:
    """Left and Right alone stay commands, since they also move among the keys drawn on the screen."""
    shift = bool(mod & pygame.KMOD_SHIFT)
    if mod & pygame.KMOD_ALT:
        change = bindings.WORD_EDITS.get(key)
    elif mod & pygame.KMOD_GUI:
        change = bindings.CLIPBOARD_EDITS.get(key) or bindings.COMMAND_KEY_EDITS.get(key)
    elif mod & pygame.KMOD_CTRL:
        change = (bindings.EDITS | bindings.WORD_EDITS | bindings.CLIPBOARD_EDITS).get(key)
    elif shift and key == pygame.K_INSERT:
        change = Change.PASTE
    else:
        change = bindings.EDITS.get(key) if shift or key not in (pygame.K_LEFT, pygame.K_RIGHT) else None
    return Edit(change, shift) if change else None
