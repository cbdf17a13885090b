"""The system clipboard, where there is one."""

import pygame

_DRIVERS_WITHOUT = ("dummy", "offscreen", "kmsdrm")
"""With these SDL keeps the text to itself and reports success."""


def copy(text: str) -> bool:
    if pygame.display.get_driver().lower() in _DRIVERS_WITHOUT:
        return False
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def paste() -> str:
    try:
        return pygame.scrap.get_text()
    except pygame.error:
        return ""
