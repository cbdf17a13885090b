"""Drawing marks, the coloured symbols that grade each turn of a daily game, and their legend."""

from collections.abc import Sequence

from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import NOTE
from game.platform.drawing.theme import Colour
from game.platform.drawing.units import CENTRE, Area
from game.session.dailies import Mark
from game.session.text.dailies import MARK_MEANINGS
from game.ui.layout import FILL, GAP, SMALL_ICON, TIGHT, centred, columns

_COLOURS = {Mark.BEST: (38, 160, 112), Mark.SMALL: (226, 164, 40), Mark.BIG: (226, 84, 64)}


def _draw_mark(canvas: Canvas, mark: Mark | None, square: Area) -> None:
    if not mark:
        canvas.ring(square, canvas.theme.muted, square.w / 4)
    elif mark is Mark.BIG:
        canvas.art(icons.triangle, square, _COLOURS[mark])
    else:
        canvas.panel(square, _COLOURS[mark], square.w / (4 if mark is Mark.BEST else 2))


def draw_marks(canvas: Canvas, marks: Sequence[Mark | None], row: Area) -> None:
    """Draw a row of coloured symbols, each grading one turn. A turn not yet played is an empty outline."""
    squares = columns(row, *(row.h for _ in marks), gap=row.h * 0.22, align=CENTRE)
    for mark, square in zip(marks, squares, strict=True):
        _draw_mark(canvas, mark, square)


def draw_legend(canvas: Canvas, row: Area, colour: Colour) -> None:
    """Draw a one-line key to the symbols that grade turns, with each symbol beside its meaning."""
    meanings = {mark: meaning() for mark, meaning in MARK_MEANINGS.items()}
    widths = [SMALL_ICON + TIGHT + canvas.measure(meaning, NOTE) for meaning in meanings.values()]
    share = min(1, (row.w - GAP * (len(meanings) - 1)) / sum(widths))
    for (mark, meaning), part in zip(
        meanings.items(),
        columns(row, *(width * share for width in widths), gap=GAP, align=CENTRE),
        strict=True,
    ):
        symbol, words = columns(part, SMALL_ICON, FILL, gap=TIGHT)
        _draw_mark(canvas, mark, centred(symbol, SMALL_ICON))
        with canvas.unspoken():
            canvas.text(meaning, words, NOTE, colour)
