"""The score sheet as a widget."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field

from game.board.sheet import SheetView, draw_blank, draw_scores
from game.board.sheet_layout import SheetLayout, sheet_height, sheet_width, snug_width
from game.platform.drawing.canvas import Canvas, Said
from game.session.text.spoken_play import sheet_lines
from game.ui.inputs import ControlState, InputState
from game.ui.layout import SLIM, inset
from game.ui.tones import Ground
from game.ui.widget import Widget


class ScoreSheet(Widget):
    """The paper sheet with every player's scores. Widgets can be laid over its lines and its cells."""

    view: SheetView
    lines: Mapping[str, Widget] = field(default_factory=dict, kw_only=True)
    """A widget for any line, by the line's id. An open box lights up under the pointer if it has one."""
    cells: Mapping[tuple[str, int], Widget] = field(default_factory=dict, kw_only=True)
    """A widget for any score, by its line and its seat. Those of seats that have no column are left out."""
    adjust_view: Callable[[SheetView, float], SheetView] | None = field(default=None, kw_only=True)
    """Changes the view for each frame, given the time, so that points can fly and totals count up."""
    beside_tray: bool = field(default=False, kw_only=True)
    """Whether it has to fit on the screen beside a tray, however large the text."""
    placed: Callable[[SheetLayout], object] | None = field(default=None, kw_only=True)
    """A function that is given the sheet's layout once the sheet has been placed."""

    animated = True

    def attach(self, inputs: InputState, ground: Ground) -> None:
        self._children = [*self.lines.values(), *self.cells.values()]
        self._rules = self.view.sheets[0].rules
        self._seats = len(self.view_at(0).sheets)
        self._is_snug = self.beside_tray and inputs.viewport.compact
        super().attach(inputs, ground)
        if self.spoken is None:
            self.spoken = self.words
            self.said = Said.ASKED

    def children(self) -> Sequence[Widget]:
        return self._children

    def ground_inside(self) -> Ground:
        return Ground.PAPER

    def content_width(self) -> float:
        return snug_width(self._seats, self.viewport) if self._is_snug else sheet_width(self._seats)

    def content_min_width(self) -> float:
        return self.content_width()

    def content_height(self, width: float) -> float:
        return 0 if self.beside_tray else sheet_height(self._rules)

    def arrange(self) -> None:
        self.layout = self.lay_out()
        for line, widget in self.lines.items():
            widget.place(self.layout.rows[line])
        self._children = list(self.lines.values())
        shown = self.view.seats_on(self.layout) if self.cells else range(0)
        for (line, seat), widget in self.cells.items():
            if seat in shown:
                widget.place(inset(self.layout.cell(self.layout.rows[line], shown.index(seat)), SLIM, 1))
                self._children.append(widget)
        if self.placed:
            self.placed(self.layout)

    def lay_out(self) -> SheetLayout:
        """Return the `SheetLayout`, with a rectangle for each line of the sheet, for this widget's area."""
        has_head_starts = any(sheet.head_start for sheet in self.view.sheets)
        return SheetLayout(self._rules, self._seats, self.area, self._is_snug, has_head_starts)

    def view_at(self, time: float) -> SheetView:
        """Return the scores and highlights to draw at a given time, with any animation applied."""
        return self.adjust_view(self.view, time) if self.adjust_view else self.view

    def pointed_view(self, time: float) -> SheetView:
        """Return the `SheetView` to draw at a given time, highlighting any legal box under the pointer."""
        view = self.view_at(time)
        line = self.inputs.hovered
        if view.dice and not view.hover and line and line in self.lines:
            legal = view.sheets[view.seat or 0].options(view.dice, view.rolls_left)
            is_pointed_at = self.inputs.state_of(line) is not ControlState.RESTING
            if is_pointed_at and any(option.box.id == line for option in legal):
                return view._replace(hover=line)
        return view

    def words(self) -> list[str]:
        """Return the whole sheet, line by line, as it is spoken."""
        view = self.view_at(float("inf"))
        return list(sheet_lines(view.players, view.sheets))

    def paint_back(self, canvas: Canvas) -> None:
        canvas.group(draw_blank, self.layout)

    def paint(self, canvas: Canvas) -> None:
        draw_scores(canvas, self.layout, self.pointed_view(canvas.time))
