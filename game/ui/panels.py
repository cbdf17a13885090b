"""The widgets that others are laid out on: dark panels and cream paper."""

from dataclasses import field

from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, LEAD, TAG, TITLE
from game.platform.drawing.units import CENTRE
from game.platform.language.spoken import clause, named
from game.ui.containers import Column, Padding
from game.ui.layout import FILL, GAP, PAD, ROUND, SLIM, TIGHT
from game.ui.shapes import draw_glass, draw_paper
from game.ui.text import Text
from game.ui.tones import Ground, Ink, Tone
from game.ui.widget import Widget


class Panel(Column):
    """A column of widgets on a dark, rounded panel."""

    padding: Padding = field(default=(PAD, GAP), kw_only=True)

    def ground_inside(self) -> Ground:
        return Ground.DARK

    def paint_back(self, canvas: Canvas) -> None:
        draw_glass(canvas, self.area)


class Paper(Column):
    """A column of widgets on a cream, paper-like panel, where text is drawn in dark colours."""

    padding: Padding = field(default=(PAD, GAP), kw_only=True)
    flat: bool = field(default=False, kw_only=True)
    """Whether it lies on a panel or a card, and so casts no shadow."""

    def ground_inside(self) -> Ground:
        return Ground.PAPER

    def paint_back(self, canvas: Canvas) -> None:
        if self.flat:
            canvas.panel(self.area, canvas.theme.paper, ROUND)
        else:
            draw_paper(canvas, self.area)


def stat_tile(figure: str, caption: str, ink: Ink = Tone.PLAIN, aside: str = "") -> Widget:
    """Return a panel that shows one statistic: a large number, its caption, and any smaller note."""
    lines = [
        Text(figure, TITLE, ink, CENTRE, lines=1),
        Text(caption, BODY, Tone.MUTED, CENTRE),
        Text(aside, TAG, align=CENTRE) if aside else None,
    ]
    words = clause((named(caption, figure), aside))
    return Panel(lines, padding=(TIGHT, 0, TIGHT, TIGHT), align=CENTRE, min_height=SLIM, spoken=words)


def nothing_yet(text: str) -> Widget:
    """Return a panel with a centred message, to show in place of a list that is empty."""
    return Panel([Text(text, LEAD, Tone.MUTED, CENTRE)], align=CENTRE, height=FILL)
