"""The widgets of Learn: the marks of a set of puzzles, an idea's mastery, and a box's arrows."""

from collections.abc import Callable, Sequence
from functools import partial

from game.board.figures import Marks
from game.platform.drawing import icons, pen
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import Style
from game.platform.language import _
from game.session.dailies import Mark
from game.session.mastery import IdeaStats
from game.session.puzzles import POINTS
from game.ui.containers import Row
from game.ui.control import Pressable
from game.ui.inputs import InputState
from game.ui.layout import CHIP, FILL, GAP, ICON, LINK, SLIM, TIGHT, centred, columns, inset
from game.ui.pictures import Icon
from game.ui.text import Text
from game.ui.tones import Ground, Tone
from game.ui.widget import Widget

_MARKS = {POINTS[0]: Mark.BEST, POINTS[1]: Mark.SMALL}


def progress_marks(points: Sequence[int], puzzles: int, size: float = CHIP) -> Marks:
    """Return a row with a symbol for each puzzle of a set: right at once, on a retry, missed, or to come."""
    to_come = [None] * (puzzles - len(points))
    return Marks([*(_MARKS.get(each, Mark.BIG) for each in points), *to_come], size)


def mastery_line(stats: IdeaStats | None, style: Style) -> Widget:
    """Return a few words on how the player is doing at an idea. They are blank while ``stats`` is None."""
    if stats is None:
        return Text("", style)
    if stats.is_mastered:
        tick = Icon(icons.tick, Tone.GOOD, width=style.size)
        return Row([tick, Text(_("Mastered"), style, Tone.GOOD)], gap=TIGHT)
    if stats.is_costly:
        return Text(_("Still costs you points"), style, Tone.BAD)
    return Text(_("Getting there") if stats.times else _("Not met lately"), style, Tone.MUTED)


class PointArrows(Widget):
    """Two arrows at the ends of a cell of the sheet, with which a pointer lowers and raises its points."""

    line: str
    turn: Callable[[int], object]
    """Moves to the previous value (-1) or the next (1)."""

    def attach(self, inputs: InputState, ground: Ground) -> None:
        self._arrows = [
            _Arrow(f"{self.line} {name}", label, partial(self.turn, by), icon, focusable=False)
            for name, label, by, icon in (
                ("less", _("Fewer points"), -1, icons.left),
                ("more", _("More points"), 1, icons.right),
            )
        ]
        super().attach(inputs, ground)

    def children(self) -> Sequence[Widget]:
        return self._arrows

    def arrange(self) -> None:
        ends = columns(inset(self.area, -GAP - SLIM, -1), LINK, FILL, LINK)[::2]
        for arrow, area in zip(self._arrows, ends, strict=True):
            arrow.place(area)


class _Arrow(Pressable):
    """An icon that can be pressed, with no button under it."""

    icon: pen.Picture

    def paint(self, canvas: Canvas) -> None:
        canvas.art(self.icon, centred(self.area, ICON), self.colour(canvas, Tone.PLAIN))
