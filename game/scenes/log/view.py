"""Drawing a log: a row for each try at a port."""

from collections.abc import Sequence
from typing import NamedTuple

from game.gfx import icons
from game.gfx.canvas import Canvas
from game.gfx.styles import BODY, LABEL, NOTE, SMALL_LABEL, STRONG, TAG, TITLE
from game.gfx.theme import faded
from game.gfx.units import CENTRE, LEFT, Area, around
from game.matches.prospects import Slip, TryOdds, Turning
from game.play.voyage.record import Try, Voyage
from game.text import _, notes, numbers
from game.text.charms import charm_name
from game.text.dates import short_date
from game.text.reviews import describe
from game.text.voyage import (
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
from game.ui.layout import (
    BUTTON,
    CHIP,
    FILL,
    GAP,
    ICON,
    LINK,
    MARGIN,
    PAD,
    SCREEN,
    SHARP,
    SLIM,
    TAG_HEIGHT,
    TIGHT,
    centred,
    columns,
    even_columns,
    inset,
    lines,
    rows,
)
from game.ui.panels import draw_paper, draw_rule
from game.widgets.voyage.pictures import draw_boat, draw_charm, draw_dice_row, draw_port

_TOP, HEAD, PAPER, BUTTONS, _FOOT = rows(
    inset(SCREEN, MARGIN), TIGHT, 92, FILL, BUTTON + SLIM, BUTTON - SLIM, gap=GAP - 2
)
_COLUMNS = (CHIP, 134, 104, 70, 310, FILL)
_PICTURE, _CHARM, _BOAT, _LIST = 150, 64, 64, 38
_TALLEST_ROW, _TURN, _DICE, _FIND = 60, 56, 126, 46


class Row(NamedTuple):
    attempt: Try
    odds: TryOdds | None = None
    finds: tuple[float, ...] = ()
    """The next port's chance with each find on offer. Both are missing while they are worked out."""


def draw_head(canvas: Canvas, voyage: Voyage) -> None:
    theme, stage, chart = canvas.theme, voyage.stage, voyage.chart
    charms = stage.build.charms
    picture, _berth, text, *medals = columns(HEAD, _PICTURE, PAD, FILL, *[_CHARM] * len(charms), gap=GAP)
    draw_port(canvas, stage.port, picture.move(0, TIGHT + 4))
    sunk = 0 if stage.completed else 1
    hull = around((picture.right, PAPER.top - _BOAT * (0.42 - 0.3 * sunk)), _BOAT, _BOAT)
    draw_boat(canvas, chart.boat, hull, angle=_LIST * sunk)
    title, about = lines(text, TITLE, BODY)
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
    canvas.text(facts, about, BODY, theme.muted)
    for charm, medal in zip(charms, medals, strict=True):
        draw_charm(canvas, charm, medal)


def draw_log(canvas: Canvas, log: Sequence[Row]) -> None:
    theme = canvas.theme
    draw_paper(canvas, PAPER)
    head, body = rows(inset(PAPER, PAD, SLIM), LINK, FILL)
    heads = (
        _("Port"),
        _("Score"),
        _("Odds"),
        _("Where luck turned"),
        _("The next port’s chance, with each find"),
    )
    for words, cell in zip(heads, _cells(head)[1:], strict=True):
        canvas.text(words, cell, TAG, theme.ink_soft)
    for row, area in zip(log, rows(body, *[min(_TALLEST_ROW, body.h / len(log))] * len(log)), strict=True):
        draw_rule(canvas, area, theme.rule)
        _draw_row(canvas, row, area)


def _cells(row: Area) -> list[Area]:
    return columns(row, *_COLUMNS, gap=TIGHT)


def _draw_row(canvas: Canvas, row: Row, area: Area) -> None:
    theme, end, (mark, port, score, odds, luck, finds) = canvas.theme, row.attempt.end, _cells(area)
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
    canvas.text(_("Turn {turn}", turn=turning.position.sheet.turns_played + 1), turn, NOTE, theme.ink)
    draw_dice_row(canvas, turning.position.dice, dice, TAG_HEIGHT - 2, LEFT)
    words = _("{before} to {after}", before=chance(turning.before), after=chance(turning.after))
    canvas.text(words, swing, TAG, theme.teal if turning.after > turning.before else theme.red)


def _draw_finds(canvas: Canvas, row: Row, area: Area) -> None:
    theme, offer = canvas.theme, row.attempt.moored.offer
    cells = even_columns(centred(area, area.w, min(_FIND, area.h - SLIM)), len(offer), SLIM)
    for index, (find, cell) in enumerate(zip(offer, cells, strict=True)):
        is_taken = find == row.attempt.found
        is_best = bool(row.finds) and row.finds[index] == max(row.finds)
        canvas.panel(cell, theme.gold if is_best else faded(theme.ink, 0.06), SHARP)
        if is_taken:
            canvas.ring(cell, theme.ink, SHARP, 2)
        name, facts = lines(inset(cell, TIGHT), NOTE, TAG, gap=-2)
        figure = chance(row.finds[index]) if row.finds else "…"
        canvas.text(name_of(find.what), name, NOTE, theme.ink, CENTRE)
        remarks = notes(figure, _("best") if is_best else "", _("taken") if is_taken else "")
        canvas.text(remarks, facts, TAG, theme.ink, CENTRE)
