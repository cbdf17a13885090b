"""Translating a key press into commands or a text edit, in any keyboard layout."""

import pygame
from pygame import Event

from game.platform.devices import bindings
from game.platform.devices.actions import Change, Command, Edit, Press
from game.platform.devices.keymap import Keymap

_LAST_LATIN = 0x24F
_FIRST_WITHOUT_A_CHARACTER = 1 << 30


def read_key(event: Event, typing: bool, keymap: Keymap) -> Press | Edit | None:
    """Return the commands or the text edit that a key press stands for, or None.

    While ``typing``, a key that writes a character gives None: its text arrives as an event of its own.
    """
    key = _latin_key(event)
    mod = event.mod
    if typing and (edit := _text_edit(key, mod)):
        return edit
    if mod & pygame.KMOD_ALT:  # before Ctrl, because Windows reports AltGr as both
        binding = bindings.WITH_ALT.get(key)
    elif mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        binding = bindings.BY_POSITION_WITH_CONTROL.get(event.scancode) or bindings.WITH_CONTROL.get(key)
    elif typing and _types_a_character(event):
        return None
    else:
        pressed = key_id(event)
        default_key = pressed if typing and pressed in bindings.FOR_TYPING else keymap.usual_key(pressed)
        commands = bindings.KEYS.get(default_key or "", ())
        is_backward = Command.NEXT in commands and mod & pygame.KMOD_SHIFT
        return Press((Command.PREVIOUS,) if is_backward else commands) if commands else None
    return Press(binding.commands) if binding else None


def key_id(event: Event) -> str:
    """Return the id of the key that was pressed, whatever it is bound to. A modifier or lock key gives ""."""
    key = _latin_key(event)
    if known := bindings.DIGITS.get(event.scancode) or bindings.KEY_IDS.get(key):
        return known
    if key in bindings.NEVER_BOUND:
        return ""
    name = pygame.key.name(key, use_compat=False)
    return name.upper() if len(name.upper()) == 1 else name


def is_stop_speech_key(event: Event) -> bool:
    """Return whether an event is a press of Ctrl, which stops the voice as in every screen reader."""
    return event.type == pygame.KEYDOWN and event.key in (pygame.K_LCTRL, pygame.K_RCTRL)


def _types_a_character(event: Event) -> bool:
    return pygame.K_SPACE <= event.key < _FIRST_WITHOUT_A_CHARACTER or event.scancode in bindings.DIGITS


def _latin_key(event: Event) -> int:
    """Return an event's key code. In a non-Latin layout, a letter key gives the Latin letter at its place."""
    is_non_latin = (
        _types_a_character(event)
        and event.key > _LAST_LATIN
        and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z
    )
    return int(pygame.K_a + event.scancode - pygame.KSCAN_A if is_non_latin else event.key)


def _text_edit(key: int, mod: int) -> Edit | None:
    """Return the `Edit` that a key and its modifiers make in a text field, such as a paste, or else None.

    Left and Right with no modifier give None, since they must also move the focus on the on-screen keyboard.
    """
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
