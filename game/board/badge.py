"""Who a player is, at a glance: a person's badge, or a rival's face."""

from collections.abc import Sequence

from engine import Player
from game.board.badge_art import PICTURES
from game.board.portrait import draw_portrait
from game.board.seat_colours import tint_of
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.icons import NAVY
from game.platform.drawing.styles import BODY, LABEL
from game.platform.drawing.theme import Colour
from game.platform.drawing.units import LEFT, Area
from game.platform.language import ngettext
from game.platform.language.spoken import named
from game.session.players.people import BADGES, person_in
from game.session.players.rivals import rival_for
from game.session.text.names import player_name
from game.ui.layout import CHIP, FILL, TIGHT, centred, columns, right_of

_SCORE = 46


def draw_badge(canvas: Canvas, player: Player, area: Area, colour: Colour | None = None) -> None:
    """``colour`` stands in for the person's own, at a table where somebody else has that."""
    area = centred(area, min(area.size))
    if not player.is_person:
        draw_portrait(canvas, rival_for(player), area)
        return
    person, colour = person_in(player), colour or tint_of([player], 0).light
    canvas.panel(area, colour, area.w / 2)
    picture = PICTURES[person.badge if person else BADGES[0]]
    canvas.art(picture, centred(area, area.w * 0.64), NAVY, colour)


def draw_scores_of(
    canvas: Canvas, cells: Sequence[Area], scores: Sequence[tuple[Player, int]], ink: Colour
) -> None:
    """Give each player a cell, with their badge, name and score. The last cell counts any who have none."""
    shown = scores if len(scores) <= len(cells) else scores[: len(cells) - 1]
    for cell, (player, score) in zip(cells, shown, strict=False):
        badge, words = columns(cell, CHIP, FILL, gap=TIGHT)
        draw_badge(canvas, player, badge)
        with canvas.spoken(named(player_name(player), score)):
            name = canvas.text(player_name(player), columns(words, FILL, _SCORE)[0], BODY, ink)
            canvas.figure(str(score), right_of(name, words), LABEL, ink, LEFT)
    if more := len(scores) - len(shown):
        canvas.text(ngettext("and {count} more", "and {count} more", more), cells[-1], BODY, ink)
