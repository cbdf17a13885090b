"""Type, in pixels: measuring, fitting, wrapping and rendering."""

from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

import pygame
from pygame import Surface

import assets
from game.gfx.shapes import blank
from game.gfx.styles import Style
from game.gfx.theme import Colour, faded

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


@lru_cache
def _file(face: str) -> bytes:
    return assets.path(f"fonts/{face}.ttf").read_bytes()


@lru_cache(maxsize=64)
def _font(face: str, size: int) -> pygame.Font:
    pygame.font.init()
    font = pygame.Font(BytesIO(_file(face)), max(1, size))
    font.set_script("Latn")  # with no script named, the text is not kerned
    return font


@lru_cache(maxsize=2048)
def fit(text: str, face: str, size: int, room: int) -> Fit:
    smallest = round(size * SMALLEST)
    while (width := _font(face, size).size(text)[0]) > room and size > smallest:
        size = max(smallest, min(size - 1, round(size * room / width)))
    font, kept = _font(face, size), text
    while width > room and kept:
        kept = kept[: min(len(kept) - 1, len(kept) * room // width + 1)].rstrip()
        text = f"{kept}…"
        width = font.size(text)[0]
    return Fit(text, size, width, round(font.get_ascent() - size * CAP_HEIGHT / 2))


@lru_cache(maxsize=256)
def wrap(text: str, face: str, size: int, room: int) -> tuple[str, ...]:
    """Break text into lines at spaces; a word too long for a line, such as a path, breaks anywhere."""
    font, lines = _font(face, size), []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and font.size(f"{line} {word}")[0] > room:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            while len(line) > 1 and font.size(line)[0] > room:
                cut = next(n for n in range(1, len(line)) if font.size(line[: n + 1])[0] > room)
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


def width_of(text: str, style: Style) -> float:
    """Measure text in the units of a layout. At any one window size it may come out a little different."""
    return fit(text, style.for_text(text).face, round(style.size), _ENDLESS).width


def line_count(text: str, style: Style, room: float) -> int:
    """Count the lines that text wraps to, in the units of a layout."""
    return len(wrap(text, style.for_text(text).face, round(style.size), round(room)))


def render(text: str, face: str, size: int, colour: Colour, edge: Colour | None) -> Surface:
    """With an ``edge`` colour the letters have a thickness, seen from below."""
    font = _font(face, size)
    if not font.size(text)[0]:
        return blank((1, 1))
    letters = font.render(text, True, colour)
    if not edge:
        return letters
    raised, side = blank(letters.size, faded(edge, 0)), font.render(text, True, edge)
    raised.blits([*((side, (0, size * depth)) for depth in (0.06, 0.04, 0.02)), (letters, (0, 0))])
    return raised
