"""Drawing a move as a row of five small dice, with the kept ones underlined."""

from collections.abc import Sequence

from engine import PLACES, Move, Roll
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.dice import draw_flat_die
from game.platform.drawing.theme import Colour
from game.platform.drawing.units import Area
from game.session.text.spoken_play import dice_shown
from game.ui.layout import SLIM, centred, even_columns


def draw_move_dice(canvas: Canvas, row: Area, dice: Sequence[int], move: Move, colour: Colour) -> None:
    """Draw a move as a row of dice: those that are kept are underlined, and those thrown again are faint."""
    canvas.tell(lambda: dice_shown(tuple(dice)))
    for place, face, area in zip(PLACES, dice, even_columns(row, len(PLACES), SLIM + 1), strict=True):
        kept = not isinstance(move, Roll) or place in move.held
        die = centred(area, area.w)
        draw_flat_die(canvas, die, face, opacity=1 if kept else 0.42)
        if kept and isinstance(move, Roll):
            canvas.panel(die.move_to(y=die.bottom + SLIM, h=SLIM), colour, SLIM / 2)
