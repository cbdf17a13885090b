"""Drawing a player's icon: a round badge for a person, or a portrait for a computer rival."""

from engine import Player
from game.board.badge_art import PICTURES
from game.board.portrait import draw_portrait
from game.board.seat_colours import tint_of
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.icons import NAVY
from game.platform.drawing.theme import Colour
from game.platform.drawing.units import Area
from game.session.players.people import BADGES, person_in
from game.session.players.rivals import rival_for
from game.ui.layout import centred


def draw_badge(canvas: Canvas, player: Player, area: Area, colour: Colour | None = None) -> None:
    """Draw a player's icon: a person's chosen picture on a coloured disc, or a rival's portrait.

    ``colour`` overrides the disc's colour, for a game in which two people have chosen the same one.
    """
    area = centred(area, min(area.size))
    if not player.is_person:
        draw_portrait(canvas, rival_for(player), area)
        return
    person = person_in(player)
    colour = colour or tint_of([player], 0).light
    canvas.panel(area, colour, area.w / 2)
    picture = PICTURES[person.badge if person else BADGES[0]]
    canvas.art(picture, centred(area, area.w * 0.64), NAVY, colour)
