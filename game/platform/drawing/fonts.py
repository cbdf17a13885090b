"""Type, in pixels: measuring, fitting, wrapping and rendering."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from game.platform.drawing.faces import Face, face_for, font, runs
from game.platform.drawing.shapes import blank
from game.platform.drawing.styles import Style
from game.platform.drawing.theme import Colour, faded
from game.platform.language.breaks import piece_groups

SMALLEST = 0.72
"""Text that is too wide shrinks to this share of its size, and is then cut."""
CAP_HEIGHT = 0.7
_ENDLESS = 10**6


class Fit(NamedTuple):
    text: str
    size: int
    width: int
    middle: int
    """How far below the top of the rendered text the middle of a capital lies."""


def _width(text: str, face: Face, size: int) -> int:
    return sum(font(run.font, size, run.script).size(run.text)[0] for run in runs(text, face))


@lru_cache(maxsize=2048)
def fit(text: str, face: Face, size: int, room: int) -> Fit:
    smallest = round(size * SMALLEST)
    kept = text
    while (width := _width(text, face, size)) > room and size > smallest:
        size = max(smallest, min(size - 1, round(size * room / width)))
    while width > room and kept:
        kept = kept[: min(len(kept) - 1, len(kept) * room // width + 1)].rstrip()
        text = f"{kept}…"
        width = _width(text, face, size)
    return Fit(text, size, width, round(font(face.own, size).get_ascent() - size * CAP_HEIGHT / 2))


def _unbroken_pieces(paragraph: str, face: Face, size: int, room: int, keep_groups: bool) -> Iterator[str]:
    """Yield the pieces to fill lines with, joining each of the `piece_groups` that fits on a line."""
    for group in piece_groups(paragraph):
        joined = "".join(group)
        if keep_groups and len(group) > 1 and _width(joined.rstrip(" "), face, size) <= room:
            yield joined
        else:
            yield from group


@lru_cache(maxsize=512)
def wrap(text: str, face: Face, size: int, room: int, keep_groups: bool = True) -> tuple[str, ...]:
    """Break text into lines that are at most ``room`` pixels wide.

    A word too long for a line, such as a path, breaks anywhere. Without ``keep_groups`` a line may also break
    inside a katakana word, or between a number and its prefix.
    """

    def is_too_wide(line: str) -> bool:
        return _width(line.rstrip(" "), face, size) > room

    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for piece in _unbroken_pieces(paragraph, face, size, room, keep_groups):
            if line and is_too_wide(line + piece):
                lines.append(line.rstrip(" "))
                line = ""
            line += piece
            while len(line.rstrip(" ")) > 1 and is_too_wide(line):
                cut = next(n for n in range(1, len(line)) if is_too_wide(line[: n + 1]))
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


@lru_cache(maxsize=256)
def balance(text: str, face: Face, size: int, room: int, most: int) -> tuple[str, ...]:
    """Break a label between its words into lines of similar length: as few as fit, and at most ``most``.

    The label breaks inside one of its `piece_groups` only if it would otherwise need too many lines.
    """
    keep_groups = len(wrap(text, face, size, room)) <= most
    words = _unbroken_pieces(text, face, size, room, keep_groups)
    widest_word = max(_width(word.rstrip(" "), face, size) for word in words)
    count = min(most, len(wrap(text, face, size, max(room, widest_word), keep_groups)))
    rooms = range(max(widest_word, _width(text, face, size) // count), _ENDLESS, max(1, size // 2))
    return next(lines for each in rooms if len(lines := wrap(text, face, size, each, keep_groups)) <= count)


def width_of(text: str, style: Style) -> float:
    """Measure text in the units of a layout. At any one window size it may come out a little different."""
    return fit(text, face_for(style, text), round(style.size), _ENDLESS).width


def line_count(text: str, style: Style, room: float) -> int:
    """Count the lines that text wraps to, in the units of a layout."""
    return len(wrap(text, face_for(style, text), round(style.size), round(room)))


def _letters(text: str, face: Face, size: int, colour: Colour) -> Surface:
    """Every run stands on the baseline of our own font."""
    own = font(face.own, size)
    parts = runs(text, face)
    if parts == ((text, face.own, parts[0].script),):
        return own.render(text, True, colour)
    line = blank((_width(text, face, size), own.get_height() + size // 8), faded(colour, 0))
    x = 0
    for run in parts:
        other = font(run.font, size, run.script)
        if width := other.size(run.text)[0]:
            line.blit(other.render(run.text, True, colour), (x, own.get_ascent() - other.get_ascent()))
        x += width
    return line


def render(text: str, face: Face, size: int, colour: Colour, edge: Colour | None) -> Surface:
    """With an ``edge`` colour the letters have a thickness, seen from below."""
    if not _width(text, face, size):
        return blank((1, 1))
    letters = _letters(text, face, size, colour)
    if not edge:
        return letters
    raised = blank((letters.width, letters.height + size // 16), faded(edge, 0))
    side = _letters(text, face, size, edge)
    raised.blits([*((side, (0, size * depth)) for depth in (0.06, 0.04, 0.02)), (letters, (0, 0))])
    return raised
