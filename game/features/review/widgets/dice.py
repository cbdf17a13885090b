"""The dice of the position under analysis, which can be pressed to try another keep."""

from dataclasses import field

from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.dice import draw_flat_die
from game.platform.drawing.theme import WHITE, faded
from game.platform.drawing.units import BOTTOM, around
from game.ui.control import Pressable
from game.ui.inputs import ControlState
from game.ui.layout import GAP, ICON, LINK, PAD, SHARP, SLIM, TIGHT, Extent, centred, inset, rows

_STAR = 24


class Die(Pressable):
    """The base class of the controls that keep or release one die of the selected move."""

    face: int
    is_starred: bool
    """Whether the best move keeps it."""
    is_underlined: bool
    """Whether the selected move keeps it, and is not the best."""


class DieMarks(Die):
    """The star and the underline of a die that a tray draws."""

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        area = self.area
        if self.state is not ControlState.RESTING:
            canvas.ring(centred(area, area.w - SLIM, area.h - TIGHT), faded(WHITE, 0.6), PAD, 2)
        if self.is_starred:
            disc = around((area.right - PAD / 2, area.top + GAP), _STAR, _STAR)
            canvas.panel(disc, theme.gold, _STAR / 2)
            canvas.art(icons.star, centred(disc, ICON), theme.ink)
        if self.is_underlined:
            (foot,) = rows(inset(area, GAP, 2), SLIM + 1, align=BOTTOM)
            canvas.panel(foot, theme.mint, 2)


class SmallDie(Die):
    """A die seen from above, with its underline. It has no room for a star."""

    width: Extent | None = field(default=LINK - 2, kw_only=True)

    def paint(self, canvas: Canvas) -> None:
        die = centred(self.area, self.area.w).move(0, -2)
        draw_flat_die(canvas, die, self.face)
        if self.state is not ControlState.RESTING:
            canvas.ring(inset(die, -2, -3), WHITE, SHARP, 2)
        if self.is_underlined:
            canvas.panel(die.move_to(y=die.bottom + SLIM, h=SLIM - 1), canvas.theme.mint, 1)
