"""The table of a position's best moves, with their figures."""

from collections.abc import Callable, Sequence
from functools import partial

import ai
from engine import Move
from game.features.review.model.moves import BEST_SHOWN, RankedMoves
from game.features.review.text.analysis import figures, headings, spoken_move
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.dice import draw_flat_die
from game.platform.drawing.styles import BODY, NOTE, SMALL_LABEL, STRONG, TAG
from game.platform.drawing.theme import WHITE, faded
from game.platform.drawing.units import CENTRE, RIGHT, Area
from game.platform.language import _, ngettext
from game.session.text.names import box_name
from game.session.text.reviews import describe
from game.ui.control import Pressable
from game.ui.inputs import ControlState, InputState
from game.ui.layout import (
    CHIP,
    FILL,
    ICON,
    SHARP,
    SLIM,
    TAG_HEIGHT,
    TIGHT,
    centred,
    columns,
    inset,
    right_of,
    rows,
)
from game.ui.shapes import draw_pill
from game.ui.tones import Ground
from game.ui.widget import Widget

_ROW = 29
_TALLEST_ROW = 46
_DICE_WIDTH = 124
_DIE = 28
_FIGURE_WIDTH = 84


def _cells(row: Area, count: int) -> list[Area]:
    """Split a row into cells for the rank, the kept dice, the move's name, and so many figures."""
    widths = [2 * _FIGURE_WIDTH / count] * count
    return columns(inset(row, SLIM), CHIP, _DICE_WIDTH, FILL, *widths, 0, gap=SLIM)[:-1]


class MoveTable(Widget):
    """The five best moves and any other that is played or selected. A press on a row selects its move."""

    moves: RankedMoves
    select: Callable[[Move], object]
    note: str = ""
    """A few words about the position, at the left of the headings."""

    def attach(self, inputs: InputState, ground: Ground) -> None:
        moves = self.moves
        self._rows: list[Widget] = [
            _MoveRow(
                f"move {moves.choices.index(choice) + 1}",
                describe(choice),
                partial(self.select, choice.move),
                moves,
                choice,
                focusable=False,
                quiet=True,
            )
            for choice in moves.shown
        ]
        hidden = [choice for choice in moves.choices if choice not in moves.shown]
        if hidden and len(self._rows) == BEST_SHOWN:
            label = ngettext("{count} more", "{count} more", len(hidden))
            more = partial(self.select, hidden[0].move)
            self._rows.append(_MoreRow("more moves", label, more, focusable=False, quiet=True))
        super().attach(inputs, ground)

    def children(self) -> Sequence[Widget]:
        return self._rows

    def content_height(self, width: float) -> float:
        return NOTE.line + _ROW * (BEST_SHOWN + 1)

    def arrange(self) -> None:
        self._head, body = rows(self.area, NOTE.line, FILL)
        height = min(_TALLEST_ROW, body.h / max(BEST_SHOWN + 1, len(self._rows)))
        for row, area in zip(self._rows, rows(body, *[height] * len(self._rows)), strict=True):
            row.place(area)

    def paint(self, canvas: Canvas) -> None:
        titles = headings(self.moves)
        rank, _dice, name, *cells = _cells(self._head, len(titles))
        with canvas.spoken(said=Said.ASKED):
            canvas.text(self.note, inset(rank.union(name), SLIM), NOTE, canvas.theme.muted)
        with canvas.spoken(lambda: spoken_move(self.moves, self.moves.selected)):
            for title, cell in zip(titles, cells, strict=True):
                canvas.text(title, cell, NOTE, canvas.theme.muted, RIGHT)


class _MoveRow(Pressable):
    """One move: its rank, the dice that it keeps, its name, whether it was played, and its figures."""

    moves: RankedMoves
    choice: ai.Choice

    def words(self, painted: Sequence[str]) -> Sequence[str]:
        return [spoken_move(self.moves, self.choice)]

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        if self.choice is self.moves.selected:
            canvas.panel(self.area, faded(WHITE, 0.12), SHARP)
            canvas.ring(self.area, theme.text, SHARP, 2)
        elif self.state is not ControlState.RESTING:
            canvas.panel(self.area, faded(WHITE, 0.07), SHARP)
        with canvas.spoken(lambda: spoken_move(self.moves, self.choice), Said.ASKED):
            self._paint_cells(canvas)

    def _paint_cells(self, canvas: Canvas) -> None:
        theme = canvas.theme
        moves = self.moves
        choice = self.choice
        is_best = not moves.cost(choice)
        ink = theme.gold if is_best else theme.text
        numbers = figures(moves, choice)
        rank, dice, name, *cells = _cells(self.area, len(numbers))
        if is_best:
            canvas.art(icons.star, centred(rank, ICON), ink)
        else:
            canvas.text(str(moves.choices.index(choice) + 1), rank, NOTE, theme.muted, CENTRE)
        size = min(_DIE, self.area.h - TIGHT + 1)
        for face, place in zip(choice.keep, columns(dice, *[size] * len(choice.keep), gap=3), strict=True):
            draw_flat_die(canvas, place, face)
        option = choice.option
        words = (
            _("{points} in {box}", points=option.points, box=box_name(option.box)) if option else self.label
        )
        tag = _("played") if choice is moves.played else ""
        tag_width = canvas.measure(tag, TAG) + TAG_HEIGHT + TIGHT if tag else 0
        style = STRONG if is_best else BODY
        if option and canvas.measure(words, style) + tag_width > name.w:
            name = dice.union(name)
        taken = canvas.text(words, columns(name, FILL, tag_width)[0], style, ink)
        if tag:
            rest = right_of(taken, name)
            colours = theme.mint if is_best else theme.coral, theme.ink
            draw_pill(canvas, tag, centred(rest, rest.w, TAG_HEIGHT - 2), TAG, colours)
        for figure, cell in zip(numbers, cells, strict=True):
            canvas.figure(figure, cell, SMALL_LABEL, ink, RIGHT)


class _MoreRow(Pressable):
    """The row that counts the moves which are not shown. A press selects the best of them."""

    def paint(self, canvas: Canvas) -> None:
        if self.state is not ControlState.RESTING:
            canvas.panel(self.area, faded(WHITE, 0.07), SHARP)
        rank, _dice, name, _figure = _cells(self.area, 1)
        canvas.art(icons.plus, centred(rank, ICON - SLIM), canvas.theme.muted)
        canvas.text(self.label, name, NOTE, canvas.theme.muted)
