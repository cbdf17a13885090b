"""Drawing what a port has over its tray: its landmark, its name, its weather, and how it came out."""

from engine import Charm
from game.gfx.canvas import Canvas
from game.gfx.styles import BODY, HEADING, HEADLINE, NOTE, TAG
from game.gfx.units import CENTRE, RIGHT, Area
from game.play.voyage.chart import Port
from game.text.charms import charm_line, charm_name
from game.text.voyage import port_name
from game.ui.backdrop import draw_sea
from game.ui.layout import FILL, GAP, MARGIN, SLIM, TIGHT, columns, inset, lines
from game.ui.panels import draw_glass
from game.widgets.tray import Tray
from game.widgets.tray_view import draw_felt
from game.widgets.voyage import goal_sheet
from game.widgets.voyage.pictures import draw_charm, draw_port
from game.widgets.voyage.port_layout import PortLayout

_BANNER = HEADLINE._replace(size=60)


def draw_furniture(canvas: Canvas, layout: PortLayout, tray: Tray, port: Port) -> None:
    draw_sea(canvas)
    draw_port(canvas, port, layout.landmark.move(TIGHT, GAP - SLIM))
    draw_felt(canvas, tray)
    draw_glass(canvas, layout.status)
    goal_sheet.draw_blank(canvas, layout)
    canvas.text(port_name(port), layout.title, HEADING, canvas.theme.text)
    if port.weather:
        _draw_weather(canvas, layout.weather, port.weather)


def _draw_weather(canvas: Canvas, area: Area, weather: Charm) -> None:
    words, medal = columns(area, FILL, area.h, gap=TIGHT)
    draw_charm(canvas, weather, medal)
    name, line = lines(words, TAG, NOTE)
    canvas.text(charm_name(weather), name, TAG, canvas.theme.text, RIGHT)
    canvas.text(charm_line(weather), line, NOTE, canvas.theme.text, RIGHT)


def draw_where(canvas: Canvas, layout: PortLayout, words: str) -> None:
    canvas.text(words, layout.subtitle, BODY, canvas.theme.muted)


def draw_banner(canvas: Canvas, tray: Tray, words: str, is_good: bool, opacity: float) -> None:
    """It lies on the shelf, which is empty between turns."""
    row = inset(tray.area, MARGIN).move_to(h=_BANNER.line, centery=tray.shelf)
    style, colour = (
        (_BANNER, canvas.theme.gold) if is_good else (_BANNER._replace(raised=False), canvas.theme.text)
    )
    canvas.text(words, row, style, colour, CENTRE, opacity)
