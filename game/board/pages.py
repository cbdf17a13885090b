"""The two page layouts of dice screens: one for playing a game, and one for results and reviews."""

from collections.abc import Sequence
from dataclasses import field
from typing import NamedTuple

from game.board.header import BoardHeader
from game.board.score_sheet import ScoreSheet
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.units import HEIGHT, WIDTH, Area, Viewport
from game.ui.backdrop import draw_sea
from game.ui.containers import Column, Panes
from game.ui.footer import Footer
from game.ui.inputs import InputState
from game.ui.layout import (
    BAND,
    FILL,
    GAP,
    LARGE_BUTTON,
    LINK,
    MARGIN,
    SLIM,
    TIGHT,
    Share,
    centred,
    columns,
    inset,
    rows,
)
from game.ui.page import Sea
from game.ui.tones import Ground
from game.ui.widget import Widget

_SHEETS_SHARE = 0.35
"""The share of a wide screen's extra room that goes to the sheet."""
_WIDE_SHEET = 500
"""The width above which a sheet makes the rest of the board give way."""
_NARROWEST_STUDY = 570
_STUDY_HEIGHT = 623
_WIDEST_SHEET = 760


class BoardAreas(NamedTuple):
    """The rectangles of a board's header, tray, status panel, buttons, footer and sheet."""

    header: Area
    tray: Area
    status: Area
    buttons: Sequence[Area]
    """The left button, the main one, and the right one."""
    footer: Area
    sheet: Area

    @property
    def below_tray(self) -> Area:
        """The rectangle from the status panel to the footer, where a dialog hides neither dice nor sheet."""
        return self.status.move_to(h=self.footer.bottom + 2 - self.status.top)


def board_areas(viewport: Viewport, sheet_width: float, scrolls: bool = False) -> BoardAreas:
    """Divide the window into rectangles for the header, tray, status panel, buttons, footer and sheet."""
    area = viewport.area
    if viewport.compact:
        column, sheet = columns(area.move_to(x=TIGHT + 2, w=area.w - 24), FILL, sheet_width, gap=TIGHT + 2)
        sheet = inset(sheet, 0, TIGHT - 2)
        foot = BAND if scrolls else LINK + 2
        header, tray, status, row, footer = rows(inset(column, 0, 2), 60, FILL, 170 - foot, 60, foot, gap=5)
        side = column.w * 0.28
        gap = TIGHT
    else:
        is_crowded = sheet_width > _WIDE_SHEET
        left, between = (32, 24) if is_crowded else (MARGIN, 36)
        sheet_width += (area.w - WIDTH) * _SHEETS_SHARE
        column, sheet = columns(area, left, FILL, between, sheet_width, 36)[1::2]
        sheet = inset(sheet, 0, 32)
        panel = 124 + min(16, (area.h - HEIGHT) / 3)
        header, tray, status, row, footer = rows(column, -1, 92, FILL, panel, 72, LINK + 4, 5, gap=11)[1:-1]
        side = column.w * (0.255 if is_crowded else 0.236)
        gap = 18
    first, main, last = columns(row, side, FILL, side, gap=gap)
    first, last = (centred(part, side, min(part.h, LARGE_BUTTON)) for part in (first, last))
    footer = footer.move_to(h=LINK, bottom=footer.bottom - (2 if viewport.compact else 0))
    return BoardAreas(header, tray, status, (first, main, last), footer, sheet)


class BoardPage(Widget):
    """A whole screen to play on: a header, the tray, the status panel and three buttons, beside a sheet."""

    header: Widget
    tray: Widget
    status: Widget | None
    """The panel under the tray. Without one, the tray has its room too."""
    buttons: Sequence[Widget | None]
    """The left button, the main one, and the right one. Any may be None.

    With only two, the main one has the right one's room too.
    """
    sheet: Widget
    overlay: Widget | None = field(default=None, kw_only=True)
    """A widget that covers the whole screen, for the effects that fly about on it."""
    extra_button: Widget | None = field(default=None, kw_only=True)
    """A fourth button, beside the title. Where the header has no room, it takes the right button's place."""

    def attach(self, inputs: InputState, ground: Ground) -> None:
        if self.extra_button and isinstance(self.header, BoardHeader) and not inputs.viewport.compact:
            self.header.button = self.extra_button
        elif self.extra_button:
            self.buttons = [*self.buttons[:-1], self.extra_button]
        self._footer = Footer()
        parts = self.header, self.tray, self.sheet, self.status, *self.buttons, self._footer, self.overlay
        self._children = [part for part in parts if part]
        super().attach(inputs, ground)

    def children(self) -> Sequence[Widget]:
        return self._children

    def content_height(self, width: float) -> float:
        if not self.viewport.compact:
            return 0
        needed = self.sheet.needed_height(self.sheet.needed_width()) + GAP
        return needed + BAND - GAP if needed > self.viewport.height else 0

    def arrange(self) -> None:
        scrolls = self.area.h > self.viewport.height
        areas = board_areas(self.viewport, self.sheet.needed_width(), scrolls)
        self.areas = areas
        self.header.place(areas.header)
        self.tray.place(areas.tray if self.status else areas.tray.union(areas.status))
        if self.status:
            self.status.place(areas.status)
        self.sheet.place(
            areas.sheet.move_to(h=self.area.h - BAND - areas.sheet.y) if scrolls else areas.sheet
        )
        self._footer.place(areas.footer)
        left, main, right = areas.buttons
        places = (left, main.union(right)) if len(self.buttons) == 2 else areas.buttons
        for button, area in zip(self.buttons, places, strict=True):
            if button:
                button.place(area)
        if self.overlay:
            self.overlay.place(self.area)

    def paint_back(self, canvas: Canvas) -> None:
        draw_sea(canvas)


class SteadyColumn(Column):
    """A column of a header, a body and buttons, whose height does not depend on the body's content.

    In a short window the buttons go above the body, so that they can be seen without scrolling.
    """

    def attach(self, inputs: InputState, ground: Ground) -> None:
        if inputs.viewport.height < HEIGHT:
            header, body, buttons = self.items
            self.items = [header, buttons, body]
        super().attach(inputs, ground)

    def content_height(self, width: float) -> float:
        return _STUDY_HEIGHT


class _StudyPane(Column):
    """The left column of a results or review page, which holds everything but the score sheet.

    Its minimum width is constant. In a window too narrow for that, the sheet moves below it.
    """

    def content_min_width(self) -> float:
        return _NARROWEST_STUDY


def study_page(content: Widget, sheet: ScoreSheet | Widget) -> Widget:
    """Return a results or review page: content and footer on the left, and a score sheet on the right.

    In a narrow window the sheet goes below.
    """
    content.height = FILL
    column = _StudyPane([content, Footer()], gap=20, padding=(0, 25, 0, 16), width=Share(720))
    paper = Column([sheet], padding=(0, 32), width=Share(448), max_width=_WIDEST_SHEET)
    sheet.height = FILL
    return Sea([Panes([column, paper], gap=36 - SLIM, height=FILL)], padding=(MARGIN, 0, 36, 0))
