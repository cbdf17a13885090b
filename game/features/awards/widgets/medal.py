"""An award as a medal: brass and enamel once it is earned, and dull until then."""

from math import cos, sin, tau

from game.board import badge_art as badges
from game.board.portrait import Mood, draw_portrait
from game.features.awards.model import GROUPS, Award
from game.features.awards.widgets import emblems
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.icons import CREAM
from game.platform.drawing.pen import Pen
from game.platform.drawing.theme import BLACK, WHITE, Colour, mix
from game.platform.drawing.units import Area
from game.session.players.rivals import RIVALS
from game.ui.layout import centred

_BRASS: Colour = (226, 182, 88)
_ENAMELS = (26, 80, 160), (156, 44, 58), (92, 62, 160), (10, 112, 106)
_ENAMEL_OF = {award: enamel for group, enamel in zip(GROUPS, _ENAMELS, strict=True) for award in group}
_PLAIN = {"star": icons.star, "tick": icons.tick, "pencil": icons.pencil} | emblems.PICTURES
_SCALLOPS = 18


def draw_medal(canvas: Canvas, award: Award, area: Area, earned: bool = True) -> None:
    theme, area = canvas.theme, centred(area, min(area.size))
    dull, pale = mix(theme.panel, theme.muted, 0.2), mix(theme.panel, theme.muted, 0.55)
    metal, enamel, ink = (_BRASS, _ENAMEL_OF[award], CREAM) if earned else (dull, theme.button_edge, pale)
    canvas.art(_disc, area, metal, enamel, earned)
    face = centred(area, area.w * 0.46)
    if rival := RIVALS.get(award.emblem):
        shown = rival if earned else rival._replace(light=(pale[0], pale[1], pale[2]))
        draw_portrait(canvas, shown, face.move(0, -area.h * 0.02), Mood.AMAZED if earned else Mood.CALM)
    elif award.emblem in _PLAIN:
        canvas.art(_PLAIN[award.emblem], face, ink)
    else:
        canvas.art(
            _lifebuoy if award.emblem == "lifebuoy" else badges.PICTURES[award.emblem], face, ink, enamel
        )


def _disc(pen: Pen, metal: Colour, enamel: Colour, bright: bool) -> None:
    edge, shine = mix(metal, BLACK, 0.3), mix(metal, WHITE, 0.55 if bright else 0.08)
    for colour, down in ((edge, 51.2), (metal, 48.8)):
        for angle in (tau * step / _SCALLOPS for step in range(_SCALLOPS)):
            pen.circle(colour, 50 + 40.5 * sin(angle), down + 40.5 * cos(angle), 8)
        pen.circle(colour, 50, down, 43)
    pen.circle(shine, 49.3, 48.2, 41)
    pen.circle(metal, 50.5, 49.8, 40)
    pen.circle(edge, 50, 49.3, 37)
    pen.circle(enamel, 50, 49.8, 35)


def _lifebuoy(pen: Pen, colour: Colour, hole: Colour) -> None:
    pen.circle(colour, 50, 50, 49)
    pen.circle(hole, 50, 50, 24)
    for angle in (tau * (quarter + side) / 4 for quarter in range(4) for side in (0.3, 0.7)):
        pen.stroke(hole, [(50 + far * sin(angle), 50 + far * cos(angle)) for far in (20, 48)], 4)
