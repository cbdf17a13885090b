"""Reading a key press."""

import pygame
from pygame import Event

from game.devices import bindings
from game.devices.actions import Change, Command, Edit, Press

_LAST_LATIN = 0x24F
_FIRST_WITHOUT_A_CHARACTER = 1 << 30


def read_key(event: Event, typing: bool) -> Press | Edit | None:
    """While ``typing``, a key that writes a character gives nothing: its text is an event of its own."""
    key, mod = event.key, event.mod
    writes = pygame.K_SPACE <= key < _FIRST_WITHOUT_A_CHARACTER or event.scancode in bindings.BY_POSITION
    if writes and key > _LAST_LATIN and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        key = pygame.K_a + event.scancode - pygame.KSCAN_A  # a layout with no Latin letters goes by position
    if typing and (edit := _edit(key, mod)):
        return edit
    if mod & pygame.KMOD_ALT:  # before Ctrl, because Windows reports AltGr as both
        binding = bindings.WITH_ALT.get(key)
    elif mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        binding = bindings.BY_POSITION_WITH_CONTROL.get(event.scancode) or bindings.WITH_CONTROL.get(key)
    elif typing and writes:
        return None
    elif key == pygame.K_TAB and mod & pygame.KMOD_SHIFT:
        return Press((Command.PREVIOUS,))
    else:
        binding = bindings.BY_POSITION.get(event.scancode) or bindings.KEYS.get(key)
    return Press(binding.commands) if binding else None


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
