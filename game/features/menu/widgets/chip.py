"""The small buttons that say whose bests, streak and games the menu is showing, and in what language."""

from game.board.badge import draw_badge
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import SMALL_LABEL
from game.platform.drawing.units import RIGHT, Area
from game.platform.language import _
from game.session.players.household import Household
from game.session.players.people import Person
from game.session.text.names import player_name
from game.ui.button import draw_slab
from game.ui.controls import ControlState, Look
from game.ui.layout import CHIP, FILL, SLIM, TIGHT, centred, columns, inset
from game.ui.phrase import cap, draw_phrase, phrase_width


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
