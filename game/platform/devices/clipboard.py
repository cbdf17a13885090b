"""Copying text to the system clipboard, and pasting from it."""

import pygame

_DRIVERS_WITHOUT_CLIPBOARD = ("dummy", "offscreen", "kmsdrm")
"""The video drivers that have no clipboard. With these SDL keeps the text to itself and reports success."""


def copy(text: str) -> bool:
    """Put text on the clipboard, and return whether that worked."""
    if pygame.display.get_driver().lower() in _DRIVERS_WITHOUT_CLIPBOARD:
        return False
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def paste() -> str:
    """Return the clipboard's text, or an empty string if it cannot be read."""
    try:
        return pygame.scrap.get_text()
    except pygame.error:
        return ""
