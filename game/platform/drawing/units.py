"""The units that screens are laid out in, and how many of them a window shows."""

from typing import NamedTuple

from pygame import FRect

Area = FRect
Point = tuple[float, float]
Size = tuple[int, int]

WIDTH = 1280
HEIGHT = 720
LEFT = 0.0
CENTRE = 0.5
RIGHT = 1.0
TOP = LEFT
BOTTOM = RIGHT

_WIDEST = 1720
_TALLEST = 960
_MOST_SHRINKING = 0.88
"""The least share of its size that text of the normal size shrinks to before it wraps instead."""


class Viewport(NamedTuple):
    """The part of the window that a screen is laid out in.

    It has at least 1280×720 units, and more one way if the window is wider or taller than 16:9. Large text
    makes every unit larger by ``zoom``, so there are fewer of them.
    """

    zoom: float = 1
    width: float = WIDTH
    height: float = HEIGHT

    @classmethod
    def of_window(cls, size: Size, zoom: float) -> "Viewport":
        width, height = (max(1, length) for length in size)
        across = min(_WIDEST, max(WIDTH, HEIGHT * width // height))
        down = min(_TALLEST, max(HEIGHT, WIDTH * height // width))
        return cls(zoom, across / zoom, down / zoom)

    @property
    def area(self) -> Area:
        return Area(0, 0, self.width, self.height)

    @property
    def compact(self) -> bool:
        """Whether the large text setting is on, so that the window shows fewer layout units.

        Shared widgets read this to choose a tighter layout. A feature's screens should not need it.
        """
        return self.zoom > 1

    def is_too_wide(self, width: float, room: float) -> bool:
        """Return whether text is too wide for its room, so that it should wrap instead of shrinking.

        Text of the normal size may first shrink to 88%. Large text wraps as soon as it does not fit.
        """
        return width * (1 if self.compact else _MOST_SHRINKING) > room + 1


NORMAL = Viewport()


def around(centre: Point, width: float, height: float) -> Area:
    """Return an area of this size whose middle is at a point."""
    return Area(centre[0] - width / 2, centre[1] - height / 2, width, height)
