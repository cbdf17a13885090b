"""Padding text into columns in a terminal, allowing for wide and combining characters."""

import unicodedata

from game.platform.language.player_text import printable


def width_of(text: str) -> int:
    """Count the columns that text takes: two for 美, and none for a combining mark."""
    shown = (c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in shown)


def padded(text: str, width: int) -> str:
    """Return text padded on the right to ``width`` terminal columns, with control characters made spaces."""
    shown = printable(text)
    return shown.ljust(len(shown) + width - width_of(shown))
