"""The widgets of a voyage's log: its header, and a table with a row for each try at a port."""

from collections.abc import Callable, Sequence
from dataclasses import field
from functools import partial
from typing import NamedTuple

from game.features.voyage.model.odds import Slip, TryOdds, Turning
from game.features.voyage.model.record import Try, Voyage
from game.features.voyage.text.finds import name_of
from game.features.voyage.text.voyage import (
    boat_name,
    ending,
    lifebuoys_left,
    out_of,
    port_name,
    ports_made,
    score_text,
    sea_name,
)
from game.features.voyage.widgets.ending import LastPort
from game.features.voyage.widgets.pictures import draw_dice_row, picture_of
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import BODY, LABEL, NOTE, SMALL_LABEL, STRONG, TAG, TITLE
from game.platform.drawing.theme import faded
from game.platform.drawing.units import CENTRE, LEFT, RIGHT, Area
from game.platform.language import _, notes, numbers, series
from game.platform.language.dates import short_date
from game.platform.language.numbers import chance
from game.platform.language.spoken import as_sentences, clause, named
from game.session.text.charms import charm_name
from game.session.text.reviews import describe
from game.ui.containers import Column, Row
from game.ui.control import Pressable
from game.ui.inputs import ControlState, InputState
from game.ui.layout import (
    CHIP,
    FILL,
    GAP,
    ICON,
    LINK,
    PAD,
    SHARP,
    SLIM,
    TAG_HEIGHT,
    TIGHT,
    Extent,
    Share,
    centred,
    columns,
    even_rows,
    inset,
    lines,
    rows,
)
from game.ui.shapes import draw_paper, draw_rule
from game.ui.text import Paragraph, Text
from game.ui.tones import Ground, Tone
from game.ui.widget import Widget

_COLUMNS = (CHIP, 150, 110, 76, 330)
"""The column widths: tick or cross, port, score, odds and decisive roll. The finds take the rest."""
_ONE_LINE_WIDTH = 1120
"""The width of table below which each try has its finds on a second line."""
_SHORTEST_ROW = 40
_TALLEST_ROW = 60
_TWO_LINE_ROW = 104
_TURN_WIDTH = 70
_DICE_WIDTH = 126
_PICTURE_WIDTH = 186
_MEDAL = 64


class LogRow(NamedTuple):
    """The data for one row of a voyage's log: a try at a port, and its odds once they have been computed."""

    attempt: Try
    odds: TryOdds | None = None


def log_header(voyage: Voyage) -> Widget:
    """Return a log's header: the last port's picture, the result, a line of facts and the charms."""
    stage = voyage.stage
    chart = voyage.chart
    facts = notes(
        sea_name(chart.sea),
        boat_name(chart.boat),
        ports_made(stage.ports_made, chart.length),
        score_text(stage.score) if chart.market else "",
        lifebuoys_left(stage.lifebuoys) if stage.lifebuoys else "",
        _("{points} in one box", points=voyage.best_box),
        _("hinted") if voyage.hinted else "",
        short_date(voyage.finished.date()) if voyage.finished else "",
    )
    words = [
        Text(ending(stage), TITLE, Tone.BEST if stage.completed else Tone.PLAIN, lines=2),
        Paragraph(facts, BODY.tight_leading(), Tone.MUTED),
    ]
    charms = stage.build.charms
    medals = Row(
        [picture_of(charm) for charm in charms],
        gap=GAP,
        width=Share(len(charms) * (_MEDAL + TIGHT)),
        max_width=len(charms) * (_MEDAL + GAP) - GAP,
        spoken=series(map(name_of, charms)),
        said=Said.ASKED,
    )
    picture = LastPort(stage, width=Share(_PICTURE_WIDTH), max_width=_PICTURE_WIDTH)
    return Row([picture, Column(words, width=Share(760)), medals if charms else None], gap=GAP, min_height=92)


class LogTable(Widget):
    """The table of a voyage's log, with a row for each try: port, score, odds, decisive roll and finds.

    A press on a row opens that try's analysis. In a narrow window the finds go on a second line of the row.
    """

    tries: Sequence[LogRow]
    analyse: Callable[[Try], object]
    height: Extent | None = field(default=FILL, kw_only=True)

    def attach(self, inputs: InputState, ground: Ground) -> None:
        self._links = {
            index: _TryLink(
                f"try {index + 1}",
                named(_("Analysis"), clause((port_name(row.attempt.end.port), out_of(row.attempt.end)))),
                partial(self.analyse, row.attempt),
            )
            for index, row in enumerate(self.tries)
            if row.attempt.has_decisions
        }
        super().attach(inputs, ground)

    def children(self) -> Sequence[Widget]:
        return list(self._links.values())

    def ground_inside(self) -> Ground:
        return Ground.PAPER

    def arrange(self) -> None:
        self._is_narrow = self.area.w < _ONE_LINE_WIDTH
        self._head, body = rows(inset(self.area, PAD, SLIM), LINK * (1 + self._is_narrow), FILL)
        height = min(_TWO_LINE_ROW if self._is_narrow else _TALLEST_ROW, body.h / max(1, len(self.tries)))
        self._rows = rows(body, *[height] * len(self.tries))
        for index, link in self._links.items():
            link.place(inset(self._rows[index], -GAP, 1))

    def content_height(self, width: float) -> float:
        head, row = (2 * LINK, _TWO_LINE_ROW) if width < _ONE_LINE_WIDTH else (LINK, _SHORTEST_ROW)
        return head + row * len(self.tries) + 2 * SLIM

    def paint_back(self, canvas: Canvas) -> None:
        draw_paper(canvas, self.area)

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        titles = (
            _("Port"),
            _("Score"),
            _("Odds"),
            _("Where luck turned"),
            _("Taken aboard"),
        )
        with canvas.unspoken():
            for title, cell in zip(titles, _cells(self._head, self._is_narrow)[1:], strict=True):
                canvas.text(title, cell, TAG, theme.ink_soft)
        for row, area in zip(self.tries, self._rows, strict=True):
            draw_rule(canvas, area, theme.rule)
            with canvas.spoken(partial(_row_words, row), Said.ASKED):
                _draw_row(canvas, row, _cells(area, self._is_narrow))


class _TryLink(Pressable):
    """The control over a row of the log, with an arrow at its end to show that it leads on."""

    def paint(self, canvas: Canvas) -> None:
        if self.state is not ControlState.RESTING:
            canvas.panel(self.area, faded(canvas.theme.ink, 0.07), SHARP)
        (end,) = columns(self.area, GAP, align=RIGHT)
        canvas.art(icons.right, centred(end, GAP), canvas.theme.ink_soft)


def _row_words(row: LogRow) -> str:
    """Return a row of the log as sentences for speech: port, score, odds, decisive roll, loss or finds."""
    attempt, odds = row
    end = attempt.end
    turning = odds.turning if odds else None
    swing = "" if not turning else clause((_turn_of(turning), series(turning.position.dice), _swing(turning)))
    return as_sentences(
        (
            named(port_name(end.port), out_of(end)),
            named(_("Odds"), chance(odds.chance)) if odds else "",
            swing and named(_("Where luck turned"), swing),
            "" if end.made else _loss(odds.slip if odds else None),
            _taken(attempt) and named(_("Taken aboard"), _taken(attempt)),
        )
    )


def _turn_of(turning: Turning) -> str:
    return _("Turn {turn}", turn=turning.position.sheet.turns_played + 1)


def _swing(turning: Turning) -> str:
    return _("{before} to {after}", before=chance(turning.before), after=chance(turning.after))


def _cells(row: Area, is_narrow: bool) -> list[Area]:
    """Split a row's area into six cells: tick or cross, port, score, odds, decisive roll and finds."""
    if not is_narrow:
        return columns(row, *_COLUMNS, FILL, gap=TIGHT)
    upper, lower = even_rows(row, 2)
    return [*columns(upper, *_COLUMNS[:-1], FILL, gap=TIGHT), columns(lower, CHIP + TIGHT, FILL)[1]]


def _draw_row(canvas: Canvas, row: LogRow, cells: Sequence[Area]) -> None:
    theme = canvas.theme
    end = row.attempt.end
    mark, port, score, odds, luck, finds = cells
    ink = theme.teal if end.made else theme.red
    canvas.art(icons.tick if end.made else icons.cross, centred(mark, ICON), ink)
    if end.port.weather:
        port, weather = lines(port, STRONG, NOTE, gap=-SLIM)
        canvas.text(charm_name(end.port.weather), weather, NOTE, theme.ink_soft)
    canvas.text(port_name(end.port), port, STRONG, theme.ink)
    canvas.text(out_of(end), score, SMALL_LABEL, ink)
    canvas.text(chance(row.odds.chance) if row.odds else "…", odds, LABEL, theme.ink)
    if row.odds and row.odds.turning:
        _draw_turning(canvas, row.odds.turning, luck)
    elif row.odds:
        canvas.text(numbers.NOTHING, luck, BODY, theme.ink_soft)
    after = _taken(row.attempt) if end.made else _loss(row.odds.slip if row.odds else None)
    canvas.paragraph(after, finds, NOTE.tight_leading(), theme.ink, down=CENTRE)


def _loss(slip: Slip | None) -> str:
    """Return "A lifebuoy lost" for a failed try, followed by a sentence on its worst mistake, if any."""
    if not slip:
        return _("A lifebuoy lost.")
    return _(
        "A lifebuoy lost. In turn {turn}, “{move}” took the chance from {before} to {after}.",
        turn=slip.turn,
        move=describe(slip.played),
        before=chance(slip.best),
        after=chance(slip.played.expected),
    )


def _draw_turning(canvas: Canvas, turning: Turning, area: Area) -> None:
    theme = canvas.theme
    turn, dice, swing = columns(area, _TURN_WIDTH, _DICE_WIDTH, FILL, gap=SLIM)
    canvas.text(_turn_of(turning), turn, NOTE, theme.ink)
    draw_dice_row(canvas, turning.position.dice, dice, TAG_HEIGHT - 2, LEFT)
    canvas.text(_swing(turning), swing, TAG, theme.teal if turning.after > turning.before else theme.red)


def _taken(attempt: Try) -> str:
    """Return the names of all that was taken or bought after a try."""
    return series(name_of(find.what) for find in (attempt.found, *attempt.bought) if find)
