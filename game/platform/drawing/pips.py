"""How a die's pips look: round ones, or one colour and shape for each pair of opposite faces."""

from functools import cache
from typing import NamedTuple

from engine import Rules
from engine.scoring import colour_of
from game.platform.drawing.pen import Pen
from game.platform.drawing.theme import Colour, DieStyle, Theme
from game.platform.drawing.units import Point

_ACE = 1.4
"""The size of the single pip of a 1, as a multiple of the size of other pips."""


class PipLook(NamedTuple):
    """The colour, size and outline of the pips on one face."""

    colour: Colour
    size: float = 1
    """As a multiple of a usual pip's. A shape with corners needs more room to look as large."""
    corners: tuple[Point, ...] = ()
    """The outline, about the centre and within a circle of radius 1. With none, the pip is that circle."""

    def draw(self, pen: Pen, colour: Colour, x: float, y: float, radius: float) -> None:
        """Draw the pip's shape in some colour."""
        if self.corners:
            pen.polygon(colour, [(x + radius * across, y + radius * down) for across, down in self.corners])
        else:
            pen.circle(colour, x, y, radius)


_BY_COLOUR = {
    1: PipLook((31, 85, 181), 1.05),
    2: PipLook((192, 38, 58), 1.45, ((0, -1), (0.86, 0), (0, 1), (-0.86, 0))),
    3: PipLook((23, 114, 64), 1.5, ((0, -0.85), (0.82, 0.57), (-0.82, 0.57))),
}


def with_dice_for(rules: Rules, theme: Theme) -> Theme:
    """Return a theme whose dice suit a rule set. If colours count, they are ivory so that those show."""
    return theme._replace(die=DieStyle(has_colours=True)) if rules.has_colours else theme


@cache
def look_of(face: int, style: DieStyle) -> PipLook:
    """Return how the pips of a face look on dice of some style."""
    if style.has_colours:
        look = _BY_COLOUR[colour_of(face)]
    else:
        look = PipLook(style.ace if face == 1 else style.pip)
    return look._replace(size=look.size * _ACE) if face == 1 else look
