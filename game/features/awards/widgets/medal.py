"""Drawing an award's medal: in brass and colour once it is earned, and dimmed until then."""

from functools import cache
from math import cos, sin, tau

from game.board import badge_art as badges
from game.board.portrait import Mood, draw_portrait
from game.features.awards.model import award_groups
from game.features.awards.routes import Award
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
_PLAIN = {"star": icons.star, "tick": icons.tick, "pencil": icons.pencil} | emblems.PICTURES
_SCALLOPS = 18


def draw_medal(canvas: Canvas, award: Award, area: Area, earned: bool = True) -> None:
    """Draw an award's medal in the largest square that fits an area."""
    theme = canvas.theme
    area = centred(area, min(area.size))
    metal = _BRASS if earned else mix(theme.panel, theme.muted, 0.2)
    enamel = _enamel_of(award.id) if earned else theme.button_edge
    ink = CREAM if earned else mix(theme.panel, theme.muted, 0.55)
    canvas.art(_disc, area, metal, enamel, earned)
    face = centred(area, area.w * 0.46)
    if not isinstance(award.emblem, str):
        canvas.art(award.emblem, face, ink, enamel)
    elif rival := RIVALS.get(award.emblem):
        shown = rival if earned else rival._replace(light=(ink[0], ink[1], ink[2]))
        draw_portrait(canvas, shown, face.move(0, -area.h * 0.02), Mood.AMAZED if earned else Mood.CALM)
    elif award.emblem in _PLAIN:
        canvas.art(_PLAIN[award.emblem], face, ink)
    else:
        canvas.art(badges.PICTURES[award.emblem], face, ink, enamel)


@cache
def _enamel_of(award_id: str) -> Colour:
    return next(group.enamel for group in award_groups() for award in group.awards if award.id == award_id)


def _disc(pen: Pen, metal: Colour, enamel: Colour, bright: bool) -> None:
    edge = mix(metal, BLACK, 0.3)
    shine = mix(metal, WHITE, 0.55 if bright else 0.08)
    for colour, down in ((edge, 51.2), (metal, 48.8)):
        for angle in (tau * step / _SCALLOPS for step in range(_SCALLOPS)):
            pen.circle(colour, 50 + 40.5 * sin(angle), down + 40.5 * cos(angle), 8)
        pen.circle(colour, 50, down, 43)
    pen.circle(shine, 49.3, 48.2, 41)
    pen.circle(metal, 50.5, 49.8, 40)
    pen.circle(edge, 50, 49.3, 37)
    pen.circle(enamel, 50, 49.8, 35)
