"""The small buttons that say whose bests, streak and games the menu is showing, and in what language."""

from game.gfx import icons
from game.gfx.canvas import Canvas
from game.gfx.styles import SMALL_LABEL
from game.gfx.units import RIGHT, Area
from game.play.household import Household
from game.play.people import Person
from game.text import _
from game.text.names import player_name
from game.ui.button import draw_slab
from game.ui.controls import ControlState, Look
from game.ui.layout import CHIP, FILL, SLIM, TIGHT, centred, columns, inset
from game.ui.phrase import cap, draw_phrase, phrase_width
from game.widgets.badge import draw_badge


def label_for(person: Person, household: Household) -> str:
    return _("Players") if person.unnamed and len(household.present) == 1 else player_name(person.player)


def draw_player(
    canvas: Canvas, area: Area, person: Person, label: str, key: str, state: ControlState
) -> None:
    draw_badge(canvas, person.player, _draw_chip(canvas, area, label, key, state))


def draw_language(canvas: Canvas, area: Area, name: str, key: str, state: ControlState) -> None:
    """The globe leads back to it from a language that cannot be read."""
    canvas.art(icons.globe, centred(_draw_chip(canvas, area, name, key, state), CHIP), canvas.theme.mint)


def _draw_chip(canvas: Canvas, area: Area, label: str, key: str, state: ControlState) -> Area:
    """Returns the place for its picture."""
    face, ink = draw_slab(canvas, area, Look.PLAIN, state)
    keys = [cap(key, ink)]
    picture, name, last = columns(inset(face, TIGHT + 2), CHIP + SLIM, FILL, phrase_width(keys), gap=TIGHT)
    canvas.text(label, name, SMALL_LABEL, ink)
    draw_phrase(canvas, keys, last, RIGHT)
    return picture
