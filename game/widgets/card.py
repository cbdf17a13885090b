"""A wide button for a way to play: a picture, a title, and how things stand."""

from collections.abc import Callable
from typing import NamedTuple

from game.gfx.canvas import Canvas
from game.gfx.fonts import body, heading
from game.gfx.units import RIGHT, Area, Point
from game.widgets.button import draw_slab
from game.widgets.controls import Control, Feel, Look

NEW_WIDTH = 92


class Card(NamedTuple):
    title: str
    detail: str
    picture: Callable[[Canvas, Point], None]
    play: Callable[[], None]
    standing: str = ""
    aside: str = ""
    restart: Callable[[], None] | None = None
    """Set while the card continues a game that may be given up for a new one."""


def card_controls(card: Card, area: Area) -> list[Control]:
    if not card.restart:
        return [Control(card.title, area, card.play, look=Look.OWN)]
    main = Area(area.x, area.y, area.w - NEW_WIDTH - 12, area.h)
    new = Area(area.right - NEW_WIDTH, area.y, NEW_WIDTH, area.h)
    return [
        Control(card.title, main, card.play, look=Look.OWN),
        Control(f"new {card.title}", new, card.restart, look=Look.OWN),
    ]


def draw_card(canvas: Canvas, card: Card, area: Area, look: Look, feel: Callable[[str], Feel]) -> None:
    main, *new = card_controls(card, area)
    face, ink = draw_slab(canvas, main.area, look, feel(main.id))
    theme, gold, y = canvas.theme, look is Look.GOLD, face.centery
    card.picture(canvas, (face.x + 48, y))
    left, right, soft = face.x + 92, face.right - 20, ink if gold else theme.muted
    drop = 0 if card.aside else 13
    taken = canvas.text(
        card.standing, (right, y - 13 + drop), heading(19), ink if gold else theme.gold, RIGHT, 130
    )
    below = canvas.text(card.aside, (right, y + 16), body(15), soft, RIGHT, 130) or taken
    canvas.text(card.title, (left, y - 12), heading(26), ink, room=right - left - taken - 10)
    canvas.text(card.detail, (left, y + 16), body(15), soft, room=right - left - below - 10)
    for control in new:
        face, ink = draw_slab(canvas, control.area, Look.PLAIN, feel(control.id))
        canvas.paragraph(
            "New game", Area(face.x + 16, face.centery - 25, face.w - 32, 52), heading(19), ink, 0.5
        )
