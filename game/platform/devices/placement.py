"""The window's size and monitor, chosen at the first run and restored at later ones."""

from collections.abc import Sequence
from typing import NamedTuple

Size = tuple[int, int]

SMALLEST = (480, 270)
# The shares of a desktop that a window can take and still leave room for its frame and the panels.
_MAX_WIDTH_SHARE = 0.94
_MAX_HEIGHT_SHARE = 0.86


class Placement(NamedTuple):
    """A window's size, the index of its monitor, and whether it is maximised."""

    size: Size
    """The window's size when it is neither maximised nor fullscreen."""
    screen: int = 0
    maximised: bool = False

    def to_json(self) -> dict[str, object]:
        return self._asdict() | {"size": list(self.size)}


def first_size(natural: Size, desktop: Size) -> Size:
    """Return the window's size for a first run: two thirds of a large desktop, or what fits a small one."""
    scale = min(max(1, desktop[1] / 1080), _fitting_scale(natural, desktop))
    return round(natural[0] * scale), round(natural[1] * scale)


def placement_from(stored: dict[str, object], natural: Size, desktops: Sequence[Size]) -> Placement:
    """Return the stored placement adjusted to fit the monitors, or a default if none is stored."""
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
    """Return the largest scale at which a window of this size fits a desktop."""
    return min(_MAX_WIDTH_SHARE * desktop[0] / size[0], _MAX_HEIGHT_SHARE * desktop[1] / size[1])
