"""How large the window is and which screen it is on, from one run to the next."""

from collections.abc import Sequence
from typing import NamedTuple

Size = tuple[int, int]

SMALLEST = (480, 270)
_ROOM_ACROSS = 0.94
_ROOM_DOWN = 0.86
"""The share of a desktop that a window can take and still leave room for its frame and the panels."""


class Placement(NamedTuple):
    size: Size
    """Its size when it is neither maximised nor fullscreen."""
    screen: int = 0
    maximised: bool = False

    def to_json(self) -> dict[str, object]:
        return self._asdict() | {"size": list(self.size)}


def first_size(natural: Size, desktop: Size) -> Size:
    """Take two thirds of a large desktop, and as much as fits of a small one."""
    scale = min(max(1, desktop[1] / 1080), _fitting_scale(natural, desktop))
    return round(natural[0] * scale), round(natural[1] * scale)


def placement_from(stored: dict[str, object], natural: Size, desktops: Sequence[Size]) -> Placement:
    """Go back to a stored placement, as nearly as today's screens allow."""
    match stored:
        case {"size": [int(width), int(height)], "screen": int(screen), "maximised": bool(maximised)}:
            screen = screen if screen in range(len(desktops)) else 0
            size = (max(width, SMALLEST[0]), max(height, SMALLEST[1]))
            desktop = desktops[screen]
            if size[0] > desktop[0] or size[1] >= desktop[1]:
                scale = _fitting_scale(size, desktop)
                size = round(size[0] * scale), round(size[1] * scale)
            return Placement(size, screen, maximised)
    return Placement(first_size(natural, desktops[0]))


def _fitting_scale(size: Size, desktop: Size) -> float:
    return min(_ROOM_ACROSS * desktop[0] / size[0], _ROOM_DOWN * desktop[1] / size[1])
