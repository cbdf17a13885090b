"""Making text that a player typed safe to show."""

import unicodedata

LONGEST_NAME = 24
"""The most letters of a name typed in the window. One from a file may be longer, and is cut for show."""

_DIRECTION_MARKS = {chr(code) for code in (*range(0x202A, 0x202F), *range(0x2066, 0x206A))}


def printable(text: str) -> str:
    """Make a player's text safe for one line of a screen or terminal."""
    hidden = ("Cc", "Cs", "Zl", "Zp")
    shown = (" " if unicodedata.category(c) in hidden or c in _DIRECTION_MARKS else c for c in text)
    return unicodedata.normalize("NFC", "".join(shown))


def shortened(name: str, longest: int = LONGEST_NAME) -> str:
    """Cut a name to so many letters, so that a sentence with it in need not be cut."""
    name = printable(name)
    return name if len(name) <= longest else f"{name[: longest - 1].rstrip()}…"
