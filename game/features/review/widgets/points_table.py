"""The table that splits two moves' points into parts."""

import ai
from engine import Sheet
from game.features.review.text.parts import TableRow, spoken_table, table_rows
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, LABEL, SMALL_LABEL, STRONG
from game.platform.drawing.theme import Colour, faded
from game.platform.drawing.units import RIGHT, Area
from game.platform.language import _, numbers
from game.session.text.reviews import short
from game.ui.layout import FILL, GAP, LINK, SLIM, TIGHT, Share, centred, columns, even_rows, inset, rows
from game.ui.shapes import draw_rule
from game.ui.widget import Widget

_GAIN_WIDTH = 90
_SMALLEST_LEAD = 0.05
"""The least lead that does not round to zero."""


class PointsTable(Widget):
    """A table that splits two moves' average final scores into parts, with the best move's lead in each.

    The row that decides which move is better is highlighted.
    """

    comparison: ai.Comparison
    sheet: Sheet

    def content_height(self, width: float) -> float:
        return LINK * (1 + len(list(table_rows(self.comparison, self.sheet))))

    def paint(self, canvas: Canvas) -> None:
        head, body = rows(self.area, LINK, FILL)
        table = list(table_rows(self.comparison, self.sheet))
        places = even_rows(body, len(table))
        for place in (places[0], places[-1]):
            draw_rule(canvas, place, canvas.theme.outline)
        with canvas.spoken(lambda: spoken_table(self.comparison, self.sheet)):
            self._paint_head(canvas, head)
            for row, place in zip(table, places, strict=True):
                _paint_row(canvas, place, row)

    def _paint_head(self, canvas: Canvas, area: Area) -> None:
        """Draw the column headings: the best move's name with a star, the other's underlined, and "gains"."""
        theme = canvas.theme
        label, best, other, gain = _cells(area)
        room = best.union(columns(label, label.w / 2, align=RIGHT)[0])
        _paint_starred(canvas, short(self.comparison.move.choice), room, theme.gold)
        taken = canvas.text(short(self.comparison.other.choice), other, SMALL_LABEL, theme.mint, RIGHT)
        canvas.panel(taken.move_to(y=taken.bottom - TIGHT + 1, h=2), theme.mint, 1)
        _paint_starred(canvas, _("gains"), gain, theme.muted)


def _cells(row: Area) -> list[Area]:
    """Split a table row's area into four: the label, the best move's value, the other's, and the lead."""
    return columns(row, Share(1.65), FILL, FILL, _GAIN_WIDTH, gap=TIGHT)


def _paint_starred(canvas: Canvas, text: str, room: Area, colour: Colour) -> None:
    taken = canvas.text(text, columns(room, GAP + SLIM, FILL)[1], SMALL_LABEL, colour, RIGHT)
    canvas.art(icons.star, centred(taken, GAP).move_to(right=taken.left - SLIM), canvas.theme.gold)


def _paint_row(canvas: Canvas, area: Area, row: TableRow) -> None:
    theme = canvas.theme
    label, best, other, gain = _cells(area)
    if row.decides:
        canvas.panel(inset(area, -TIGHT, 2), faded(theme.gold, 0.12), TIGHT)
    ink = theme.gold if row.decides else theme.muted if row.lead is None else theme.text
    canvas.label(row.label, label, STRONG if row.decides else BODY, ink)
    canvas.figure(row.best, best, LABEL, ink, RIGHT)
    canvas.figure(row.other, other, LABEL, ink, RIGHT)
    if row.lead is not None:
        colour = (
            theme.muted if abs(row.lead) < _SMALLEST_LEAD else theme.mint if row.lead > 0 else theme.coral
        )
        canvas.figure(numbers.signed(row.lead), gain, LABEL, colour, RIGHT)
