"""Small pictures of players and dice, as widgets."""

from collections.abc import Sequence
from dataclasses import field

from engine import Move, Player
from game.board.badge import draw_badge
from game.board.confetti import Confetti
from game.board.marks import draw_legend, draw_marks
from game.board.move_dice import draw_move_dice
from game.board.portrait import Mood, draw_portrait
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.dice import draw_flat_die
from game.platform.drawing.styles import NOTE
from game.platform.drawing.theme import Colour
from game.platform.drawing.units import LEFT
from game.session.dailies import Mark
from game.session.players.rivals import Rival
from game.ui.layout import CHIP, SLIM, centred, columns
from game.ui.tones import Ink, Tone
from game.ui.widget import Widget


class Portrait(Widget):
    """A rival's face."""

    rival: Rival
    mood: Mood = Mood.CALM

    def content_height(self, width: float) -> float:
        return width

    def paint(self, canvas: Canvas) -> None:
        draw_portrait(canvas, self.rival, centred(self.area, min(self.area.size)), self.mood)


class Badge(Widget):
    """A person's round badge, or a rival's face."""

    player: Player
    colour_at_table: Colour | None = None
    """The colour to use in place of the person's own, where somebody else at the table has that."""

    def content_height(self, width: float) -> float:
        return width

    def paint(self, canvas: Canvas) -> None:
        draw_badge(canvas, self.player, self.area, self.colour_at_table)


class FlatDice(Widget):
    """A row of small dice, seen from above. They shrink if the row is too narrow."""

    faces: Sequence[int]
    size: float = CHIP
    align: float = LEFT
    angle: float = field(default=0, kw_only=True)

    def content_width(self) -> float:
        return len(self.faces) * (self.size + SLIM + 2) - SLIM - 2

    def content_height(self, width: float) -> float:
        return self.size

    def paint(self, canvas: Canvas) -> None:
        share = min(1, self.area.w / max(1, self.content_width()), self.area.h / self.size)
        places = columns(
            self.area, *[self.size * share] * len(self.faces), gap=(SLIM + 2) * share, align=self.align
        )
        for face, place in zip(self.faces, places, strict=True):
            draw_flat_die(canvas, place, face, angle=self.angle)


class MoveDice(Widget):
    """Five dice that show a move: those that are kept are underlined, and those thrown again are faint."""

    faces: Sequence[int]
    move: Move
    ink: Ink = Tone.GOOD

    def content_height(self, width: float) -> float:
        return width / 5 + SLIM

    def paint(self, canvas: Canvas) -> None:
        draw_move_dice(canvas, self.area, self.faces, self.move, self.colour(canvas, self.ink))


class Marks(Widget):
    """A row of coloured symbols, each grading one turn or puzzle. An empty outline is one not yet played."""

    marks: Sequence[Mark | None]
    size: float = CHIP

    def content_height(self, width: float) -> float:
        return self.size

    def paint(self, canvas: Canvas) -> None:
        size = min(self.size, self.area.h, self.area.w / (1.22 * max(1, len(self.marks))))
        draw_marks(canvas, self.marks, centred(self.area, self.area.w, size))


class MarksLegend(Widget):
    """A one-line key to the coloured symbols that grade turns, with each symbol beside its meaning."""

    def content_height(self, width: float) -> float:
        return NOTE.line

    def paint(self, canvas: Canvas) -> None:
        draw_legend(canvas, self.area, self.colour(canvas, Tone.MUTED))


class ConfettiLayer(Widget):
    """Draws a burst of confetti over the whole screen. The burst starts from this widget's area."""

    confetti: Confetti

    def paint_over(self, canvas: Canvas) -> None:
        self.confetti.draw(canvas, self.area)
