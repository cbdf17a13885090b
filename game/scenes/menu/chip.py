"""The button that says whose bests, streak and games the menu is showing."""

from game.gfx.canvas import Canvas
from game.gfx.styles import SMALL_LABEL
from game.gfx.units import RIGHT, Area
from game.play.people import Household, Person
from game.text import _
from game.text.names import player_name
from game.ui.button import draw_slab
from game.ui.controls import ControlState, Look
from game.ui.layout import CHIP, FILL, SLIM, TIGHT, columns, inset
from game.ui.phrase import cap, draw_phrase, phrase_width
from game.widgets.badge import draw_badge


def label_for(person: Person, household: Household) -> str:
    return _("Players") if person.unnamed and len(household.present) == 1 else player_name(person.player)


def draw_chip(canvas: Canvas, area: Area, person: Person, label: str, key: str, state: ControlState) -> None:
    face, ink = draw_slab(canvas, area, Look.PLAIN, state)
    keys = [cap(key, ink)]
    badge, name, last = columns(inset(face, TIGHT + 2), CHIP + SLIM, FILL, phrase_width(keys), gap=TIGHT)
    draw_badge(canvas, person.player, badge)
    canvas.text(label, name, SMALL_LABEL.for_text(label), ink)
    draw_phrase(canvas, keys, last, RIGHT)
