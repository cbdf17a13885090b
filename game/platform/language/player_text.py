"""Making text that a player typed safe to show."""

import unicodedata

LONGEST_NAME = 24
"""The most characters in a name typed in the window. A longer one from a file is cut for display."""

_DIRECTION_MARKS = {chr(code) for code in (*range(0x202A, 0x202F), *range(0x2066, 0x206A))}


def printable(text: str) -> str:
    """Make text safe to show on one line, by replacing control and direction characters with spaces."""
    hidden = ("Cc", "Cs", "Zl", "Zp")
    shown = (" " if unicodedata.category(c) in hidden or c in _DIRECTION_MARKS else c for c in text)
    return unicodedata.normalize("NFC", "".join(shown))


def shortened(name: str, longest: int = LONGEST_NAME) -> str:
    """Return a name for display, cut to at most ``longest`` characters and ending in "…" if it was cut.

    Control characters, such as newlines, and text-direction marks are replaced with spaces.
    """
    name = printable(name)
    return name if len(name) <= longest else f"{name[: longest - 1].rstrip()}…"
