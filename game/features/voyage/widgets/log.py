"""Drawing a log: a row for each try at a port."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.features.voyage.model.odds import Slip, TryOdds, Turning
from game.features.voyage.model.record import Try, Voyage
from game.features.voyage.text.voyage import (
    boat_name,
    chance,
    ending,
    lifebuoys_left,
    name_of,
    out_of,
    port_name,
    ports_made,
    sea_name,
)
from game.features.voyage.widgets.pictures import draw_boat, draw_charm, draw_dice_row, draw_port
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import BODY, LABEL, NOTE, SMALL_LABEL, STRONG, TAG, TITLE
from game.platform.drawing.theme import faded
from game.platform.drawing.units import CENTRE, LEFT, Area, Viewport, around
from game.platform.language import _, notes, numbers, series
from game.platform.language.dates import short_date
from game.platform.language.spoken import as_sentences, clause, named
from game.session.text.charms import charm_name
from game.session.text.reviews import describe
from game.ui.layout import (
    BUTTON,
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
    centred,
    columns,
    even_columns,
    even_rows,
    inset,
    lines,
    rows,
)
from game.ui.old.frame import margin_of
from game.ui.shapes import draw_paper, draw_rule

_COLUMNS = (CHIP, 150, 110, 76, 330)
_PICTURE, _CHARM, _BOAT, _LIST, _HEAD, _BUTTON = 150, 64, 64, 38, 92, 260
_TALLEST_ROW, _TURN, _DICE, _FIND, _COMPACT_ROW = 60, 70, 126, 46, 104


class Places(NamedTuple):
    head: Area
    paper: Area
    news: Area
    buttons: list[Area]

    @classmethod
    def of(cls, screen: Viewport, tries: int) -> "Places":
        """A compact screen has the buttons first, and each try's finds on a line of their own."""
        page = inset(screen.area, margin_of(screen))
        if screen.compact:
            head, news, row, paper = rows(
                page,
                SLIM,
                _HEAD + PAD,
                LINK,
                BUTTON + SLIM,
                2 * LINK + TIGHT + _COMPACT_ROW * tries,
                gap=SLIM + 2,
            )[1:]
            return cls(head, paper, news, even_columns(row, 2, GAP))
        head, paper, row = rows(page, TIGHT, _HEAD, FILL, BUTTON + SLIM, BUTTON - SLIM, gap=GAP - 2)[1:-1]
        news, *buttons = columns(row, FILL, _BUTTON, _BUTTON, gap=PAD)
        return cls(head, paper, news, buttons)


class Row(NamedTuple):
    attempt: Try
    odds: TryOdds | None = None
    finds: tuple[float, ...] = ()
    """The next port's chance with each find on offer. Both are missing while they are worked out."""


def draw_head(canvas: Canvas, head: Area, voyage: Voyage) -> None:
    theme, stage, chart = canvas.theme, voyage.stage, voyage.chart
    charms = stage.build.charms
    small = 1 / canvas.viewport.zoom
    picture, _berth, text, *medals = columns(
        head, _PICTURE * small, PAD, FILL, *[_CHARM * small] * len(charms), gap=GAP * small
    )
    draw_port(canvas, stage.port, picture.move(0, TIGHT + 4))
    sunk = 0 if stage.completed else 1
    hull = around((picture.right, head.bottom + GAP - 2 - _BOAT * (0.42 - 0.3 * sunk)), _BOAT, _BOAT)
    draw_boat(canvas, chart.boat, hull, angle=_LIST * sunk)
    title, about = rows(text, TITLE.line, FILL)
    canvas.text(ending(stage), title, TITLE, theme.gold if stage.completed else theme.text)
    facts = notes(
        sea_name(chart.sea),
        boat_name(chart.boat),
        ports_made(stage.ports_made, len(chart.ports)),
        lifebuoys_left(stage.lifebuoys) if stage.completed else "",
        _("{points} in one box", points=voyage.best_box),
        _("hinted") if voyage.hinted else "",
        short_date(voyage.finished.date()) if voyage.finished else "",
    )
    canvas.paragraph(facts, about, BODY.close_set(), theme.muted)
    canvas.tell(lambda: series(map(charm_name, charms)), Said.ASKED)
    for charm, medal in zip(charms, medals, strict=True):
        draw_charm(canvas, charm, medal)


def draw_log(canvas: Canvas, paper: Area, log: Sequence[Row]) -> None:
    theme, is_compact = canvas.theme, canvas.viewport.compact
    draw_paper(canvas, paper)
    head, body = rows(inset(paper, PAD, SLIM), LINK * (1 + is_compact), FILL)
    heads = (
        _("Port"),
        _("Score"),
        _("Odds"),
        _("Where luck turned"),
        _("The next port’s chance, with each find"),
    )
    for words, cell in zip(heads, _cells(head, is_compact)[1:], strict=True):
        with canvas.unspoken():
            canvas.text(words, cell, TAG, theme.ink_soft)
    height = min(_COMPACT_ROW if is_compact else _TALLEST_ROW, body.h / len(log))
    for row, area in zip(log, rows(body, *[height] * len(log)), strict=True):
        draw_rule(canvas, area, theme.rule)
        with canvas.spoken(partial(_row_words, row), Said.ASKED):
            _draw_row(canvas, row, area)


def _row_words(row: Row) -> str:
    (attempt, odds, finds), end = row, row.attempt.end
    turning, offer = odds.turning if odds else None, attempt.moored.offer
    swing = "" if not turning else clause((_turn_of(turning), series(turning.position.dice), _swing(turning)))
    choices = (
        clause((name_of(find.what), _remarks(row, index)))
        for index, find in enumerate(offer if finds else ())
    )
    return as_sentences(
        (
            named(port_name(end.port), out_of(end)),
            named(_("Odds"), chance(odds.chance)) if odds else "",
            swing and named(_("Where luck turned"), swing),
            "" if end.made else _loss(odds.slip if odds else None),
            *choices,
        )
    )


def _turn_of(turning: Turning) -> str:
    return _("Turn {turn}", turn=turning.position.sheet.turns_played + 1)


def _swing(turning: Turning) -> str:
    return _("{before} to {after}", before=chance(turning.before), after=chance(turning.after))


def _is_best(row: Row, index: int) -> bool:
    return bool(row.finds) and row.finds[index] == max(row.finds)


def _remarks(row: Row, index: int) -> str:
    is_taken = row.attempt.moored.offer[index] == row.attempt.found
    figure = chance(row.finds[index]) if row.finds else "…"
    return notes(figure, _("best") if _is_best(row, index) else "", _("taken") if is_taken else "")


def _cells(row: Area, is_compact: bool) -> list[Area]:
    if not is_compact:
        return columns(row, *_COLUMNS, FILL, gap=TIGHT)
    upper, lower = even_rows(row, 2)
    return [*columns(upper, *_COLUMNS[:-1], FILL, gap=TIGHT), columns(lower, CHIP + TIGHT, FILL)[1]]


def _draw_row(canvas: Canvas, row: Row, area: Area) -> None:
    theme, end, (mark, port, score, odds, luck, finds) = (
        canvas.theme,
        row.attempt.end,
        _cells(area, canvas.viewport.compact),
    )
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
    if row.attempt.moored.offer:
        _draw_finds(canvas, row, finds)
    elif not end.made:
        canvas.paragraph(_loss(row.odds.slip if row.odds else None), finds, NOTE, theme.ink, down=CENTRE)


def _loss(slip: Slip | None) -> str:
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
    theme, (turn, dice, swing) = canvas.theme, columns(area, _TURN, _DICE, FILL, gap=SLIM)
    canvas.text(_turn_of(turning), turn, NOTE, theme.ink)
    draw_dice_row(canvas, turning.position.dice, dice, TAG_HEIGHT - 2, LEFT)
    canvas.text(_swing(turning), swing, TAG, theme.teal if turning.after > turning.before else theme.red)


def _draw_finds(canvas: Canvas, row: Row, area: Area) -> None:
    theme, offer = canvas.theme, row.attempt.moored.offer
    cells = even_columns(centred(area, area.w, min(_FIND, area.h - SLIM)), len(offer), SLIM)
    for index, (find, cell) in enumerate(zip(offer, cells, strict=True)):
        canvas.panel(cell, theme.gold if _is_best(row, index) else faded(theme.ink, 0.06), SHARP)
        if find == row.attempt.found:
            canvas.ring(cell, theme.ink, SHARP, 2)
        name, facts = lines(inset(cell, SLIM), NOTE, TAG, gap=-2)
        canvas.text(name_of(find.what), name, NOTE, theme.ink, CENTRE)
        canvas.text(_remarks(row, index), facts, TAG, theme.ink, CENTRE)
