"""Drawing a port: its landmark, name and weather, its sheet, and how it came out."""

from typing import NamedTuple

from engine import Charm
from game.board.sheet import SheetView
from game.board.tray import Tray
from game.board.tray_view import draw_felt
from game.features.voyage.model.build import Kind
from game.features.voyage.model.chart import Port
from game.features.voyage.model.stage import Stage
from game.features.voyage.text.port import odds_line, to_go
from game.features.voyage.text.voyage import name_of, named_thing, out_of, port_name, said_kind
from game.features.voyage.widgets import goal_sheet
from game.features.voyage.widgets.counting import Counting, blanks
from game.features.voyage.widgets.pictures import draw_charm, draw_port
from game.features.voyage.widgets.port_layout import PortLayout
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import BODY, HEADING, HEADLINE, NOTE, TAG
from game.platform.drawing.units import CENTRE, RIGHT
from game.platform.language import pgettext, series
from game.session.text.charms import charm_line, charm_name, named_line
from game.session.text.spoken_play import sheet_lines
from game.ui.backdrop import draw_sea
from game.ui.layout import (
    FILL,
    GAP,
    MARGIN,
    PAD,
    SLIM,
    SMALL_BUTTON,
    TIGHT,
    centred,
    columns,
    inset,
    rows,
)
from game.ui.old.panels import draw_glass

_BANNER = HEADLINE._replace(size=60)


class PortView(NamedTuple):
    stage: Stage
    chance: float | None
    counting: Counting | None
    """The score that is being counted up."""
    is_decided: bool


def draw_scores(canvas: Canvas, layout: PortLayout, tray: Tray, sheet: SheetView, view: PortView) -> None:
    """The box that is pointed at shows how it would score, as one that is being counted does."""
    (stage, chance, counting, is_decided), position, gain = view, view.stage.game.position, 0
    open_boxes = [box.id for box in position.sheet.open_boxes] if sheet.dice else []
    if box := next((each for each in (sheet.hover, sheet.focus) if each in open_boxes), None):
        tally = position.tally(box)
        counting, gain = Counting.of(sheet.dice, tally), tally.points
    counting = counting or Counting(tags=blanks(position) if sheet.dice else ())
    goal, written = stage.port.goal, sheet.sheets[0]
    still = "" if is_decided else to_go(goal - written.total, written.turns_left)
    with canvas.spoken(lambda: _sheet_words(stage, None if is_decided else chance), Said.ONCE):
        canvas.group(
            goal_sheet.draw_goal, layout.sheet.head, goal_sheet.GoalView(goal, sheet.totals[0], chance, gain)
        )
        canvas.group(goal_sheet.draw_boxes, layout, sheet._replace(totals=()))
        canvas.group(goal_sheet.draw_sum, layout.sheet.foot, counting.formula, still)
        canvas.group(goal_sheet.draw_charms, layout, stage.build.charms, counting.lit)
        goal_sheet.draw_die_tags(canvas, tray, counting.tags)
    canvas.tell(lambda: sheet_lines(sheet.players, stage.game.sheets), Said.ASKED)
    canvas.tell(lambda: (named_thing(thing) for thing in stage.build.things), Said.ASKED)


def _sheet_words(stage: Stage, chance: float | None) -> list[str]:
    sheet = stage.game.sheet
    names = [
        name_of(line) for line in stage.build.lines if line.box.id in (box.id for box in sheet.open_boxes)
    ]
    return [
        out_of(stage) if sheet.turns_played else "",
        odds_line(chance) if chance else "",
        pgettext("spoken", "To play with: {things}", things=series(names)) if names else "",
        *(series((charm_name(charm), said_kind(Kind.CHARM))) for charm in stage.build.charms),
    ]


def draw_furniture(canvas: Canvas, layout: PortLayout, tray: Tray, port: Port) -> None:
    draw_sea(canvas)
    if layout.landmark:
        draw_port(canvas, port, layout.landmark.move(TIGHT, GAP - SLIM))
    draw_felt(canvas, tray)
    draw_glass(canvas, layout.status)
    goal_sheet.draw_blank(canvas, layout)
    canvas.text(port_name(port), layout.title, HEADING, canvas.theme.text)
    if port.weather:
        with canvas.spoken(named_line(port.weather)):
            _draw_weather(canvas, layout, port.weather)


def _draw_weather(canvas: Canvas, layout: PortLayout, weather: Charm) -> None:
    if layout.is_snug:
        goal_sheet.draw_charm_chip(canvas, layout.weather, weather, False)
        return
    words, medal = columns(layout.weather, FILL, SMALL_BUTTON, gap=TIGHT)
    draw_charm(canvas, weather, medal)
    name, line = rows(words, TAG.line, FILL)
    canvas.text(charm_name(weather), name, TAG, canvas.theme.text, RIGHT)
    canvas.paragraph(charm_line(weather), line, NOTE.close_set(), canvas.theme.text, RIGHT)


def draw_where(canvas: Canvas, layout: PortLayout, words: str) -> None:
    canvas.text(words, layout.subtitle, BODY, canvas.theme.muted)


def draw_banner(canvas: Canvas, tray: Tray, words: str, is_good: bool, opacity: float) -> None:
    """It lies on the shelf, which is empty between turns."""
    row = inset(tray.area, MARGIN).move_to(h=_BANNER.line, centery=tray.shelf)
    style, colour = (
        (_BANNER, canvas.theme.gold) if is_good else (_BANNER._replace(raised=False), canvas.theme.text)
    )
    size = min(style.size, tray.area.h / 4, style.size * row.w / canvas.measure(words, style) - 1)
    if tray.is_shallow:  # the dice lie beneath it
        canvas.panel(
            centred(row, row.w + PAD, size * 1.6), canvas.theme.felt_deep, PAD, opacity=0.9 * opacity
        )
    with canvas.spoken(words):
        canvas.text(words, row, style._replace(size=size), colour, CENTRE, opacity)
