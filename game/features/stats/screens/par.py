"""The dailies, each against its par."""

from collections.abc import Callable, Sequence
from datetime import date
from statistics import fmean

from game.board.chart import Plot, plot_area
from game.features.stats.screens.page import Page, body_of
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import NOTE, TAG
from game.platform.drawing.units import CENTRE, Area, Viewport
from game.platform.language import N_, _, ngettext, numbers
from game.platform.language.dates import short_date
from game.session.store.stats import Stats
from game.session.text import charts
from game.ui.inputs import ControlState
from game.ui.layout import CHIP, FILL, GAP, ICON, PAD, SLIM, columns, even_columns, inset, rows
from game.ui.old.controls import Control
from game.ui.old.panels import captioned, draw_glass, draw_nothing_yet, draw_tile

_SHOWN, _TILE, _WIDEST_BAR = 28, 114, 64
_COMPACT_SHOWN, _COMPACT_CHART = 18, 380


class ParPage(Page):
    id, label = "par", N_("Against par")

    def __init__(self, screen: Viewport, stats: Stats) -> None:
        self._stats, self._shown = stats, _COMPACT_SHOWN if screen.compact else _SHOWN
        self._tiles, self._chart = rows(
            body_of(screen), _TILE, _COMPACT_CHART if screen.compact else FILL, gap=ICON
        )
        self.bottom = self._chart.bottom

    def load(self) -> None:
        self._days = self._stats.against_par()

    def controls(self) -> list[Control]:
        return []

    def scroll(self, by: int) -> None:
        """The page shows all that it has."""

    def paint(self, canvas: Canvas, state_of: Callable[[str], ControlState]) -> None:
        canvas.group(_draw_tiles, self._tiles, self._days)
        canvas.group(_draw_days, self._chart, self._days[-self._shown :])


def _draw_tiles(canvas: Canvas, row: Area, days: Sequence[tuple[str, int]]) -> None:
    theme, leads = canvas.theme, [lead for _day, lead in days]
    tiles = (
        (numbers.whole(sum(lead > 0 for lead in leads)), _("above par"), theme.mint),
        (numbers.whole(leads.count(0)), _("level with par"), theme.text),
        (numbers.whole(sum(lead < 0 for lead in leads)), _("below par"), theme.coral),
        (numbers.signed(fmean(leads)) if leads else numbers.NOTHING, _("on average"), theme.text),
        (numbers.signed(max(leads), 0) if leads else numbers.NOTHING, _("best day"), theme.gold),
    )
    for area, tile in zip(even_columns(row, len(tiles), GAP), tiles, strict=True):
        draw_tile(canvas, area, *tile)


def _draw_days(canvas: Canvas, panel: Area, days: Sequence[tuple[str, int]]) -> None:
    several = ngettext(
        "Points against par in your last {count} daily",
        "Points against par in your last {count} dailies",
        len(days),
    )
    draw_glass(canvas, panel, several if len(days) > 1 else _("Points against par"))
    if not days:
        draw_nothing_yet(canvas, panel, _("Finish a daily to see how you did against par."))
        return
    theme, leads, (chart, foot) = (
        canvas.theme,
        [lead for _day, lead in days],
        rows(captioned(panel)[1], FILL, CHIP + GAP),
    )
    plot = Plot(plot_area(inset(chart, 0, PAD)), 1, min(0, *leads), max(1, *leads))
    with canvas.spoken(lambda: charts.leads(leads)):
        plot.level(canvas, 0, _("par"))
    pitch = min(_WIDEST_BAR, plot.area.w / len(days))
    places = columns(plot.area, *(pitch for _day in days), align=CENTRE)
    for lead, place in zip(leads, places, strict=True):
        top, bottom = sorted((plot.y(0), plot.y(lead)))
        bar = Area(place.x + SLIM, top, place.w - 2 * SLIM, max(2, bottom - top))
        canvas.panel(bar, theme.mint if lead >= 0 else theme.coral, SLIM)
        label = place.move_to(h=PAD, y=bar.top - PAD if lead >= 0 else bar.bottom)
        with canvas.unspoken():
            canvas.figure(numbers.signed(lead, 0), label, TAG, theme.text)
    first, last = (short_date(date.fromisoformat(day)) for day, _lead in (days[0], days[-1]))
    canvas.text(
        first if first == last else _("{first} to {last}", first=first, last=last),
        foot,
        NOTE,
        theme.muted,
        CENTRE,
    )
