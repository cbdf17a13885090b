"""Measuring, fitting, wrapping and rendering text. Sizes are in pixels unless a function says otherwise."""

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
"""The least share of its size to which text shrinks when it is too wide. After that it is cut short."""
CAP_HEIGHT = 0.7
"""The height of a capital letter, as a share of the font's size."""

_UNLIMITED = 10**6


class Fit(NamedTuple):
    """A line of text as it will be drawn, after any shrinking and cutting."""

    text: str
    size: int
    width: int
    middle: int
    """The distance from the top of the rendered text down to the middle of a capital letter."""


def _width(text: str, face: Face, size: int) -> int:
    return sum(font(run.font, size, run.script).size(run.text)[0] for run in runs(text, face))


@lru_cache(maxsize=2048)
def fit(text: str, face: Face, size: int, room: int) -> Fit:
    """Fit a line into ``room`` pixels by shrinking it and then, if need be, cutting it with an ellipsis."""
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
    """Yield the pieces of a paragraph, usually words, between which a line may break.

    With ``keep_groups``, pieces that belong together, such as a number and its unit, come as one if they fit
    on a line.
    """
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
    """Wrap text into lines of similar length, and return them as a tuple of strings.

    It uses the fewest lines that fit in ``room`` pixels, but never more than ``most``, even if they are then
    too wide. A number and its unit, or a similar group, is split only to stay within ``most`` lines.
    """
    keep_groups = len(wrap(text, face, size, room)) <= most
    words = _unbroken_pieces(text, face, size, room, keep_groups)
    widest_word = max(_width(word.rstrip(" "), face, size) for word in words)
    count = min(most, len(wrap(text, face, size, max(room, widest_word), keep_groups)))
    rooms = range(max(widest_word, _width(text, face, size) // count), _UNLIMITED, max(1, size // 2))
    return next(lines for each in rooms if len(lines := wrap(text, face, size, each, keep_groups)) <= count)


def width_of(text: str, style: Style) -> float:
    """Return the width of text in layout units. At a given window size it may differ a little."""
    return fit(text, face_for(style, text), round(style.size), _UNLIMITED).width


def line_count(text: str, style: Style, room: float) -> int:
    """Count the lines that text wraps to, in a width given in layout units."""
    return len(wrap(text, face_for(style, text), round(style.size), round(room)))


def _render_runs(text: str, face: Face, size: int, colour: Colour) -> Surface:
    """Render a line of text that may need several fonts as one surface, with their baselines aligned."""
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
    """Render a line of text as a sprite. An ``edge`` colour is drawn under the letters, for a 3D look."""
    if not _width(text, face, size):
        return blank((1, 1))
    letters = _render_runs(text, face, size, colour)
    if not edge:
        return letters
    raised = blank((letters.width, letters.height + size // 16), faded(edge, 0))
    side = _render_runs(text, face, size, edge)
    raised.blits([*((side, (0, size * depth)) for depth in (0.06, 0.04, 0.02)), (letters, (0, 0))])
    return raised
