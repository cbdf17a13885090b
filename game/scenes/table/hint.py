"""A hint: the best move, and on asking again the top three with their costs and reasons."""

from functools import cached_property

import ai
from ai.turn import EQUAL
from engine import Position, Roll
from game.gfx.canvas import Canvas
from game.gfx.fonts import body, bold, heading
from game.gfx.theme import Theme
from game.gfx.units import RIGHT, Area
from game.play import words
from game.scenes.table.board import STATUS
from game.widgets.phrase import Run


def cost(lost: float) -> str:
    return "as good" if lost < EQUAL else f"costs {words.points(lost)}"


class Hint:
    def __init__(self, position: Position) -> None:
        self._position, self._choices = position, ai.rank(position)[:3]
        self.best, self.detailed = self._choices[0], False
        move = self.best.move
        self.keep = move.held if isinstance(move, Roll) else frozenset()
        self.box = (self.best.option.box.id, "hint") if self.best.option else None

    @cached_property
    def _reasons(self) -> list[str]:
        return [ai.explain(self._position, choice) for choice in self._choices]

    def runs(self, theme: Theme) -> list[Run]:
        return [
            Run(words.instruct(self.best), STATUS, theme.mint),
            Run("Expected final score", body(16), theme.muted),
            Run(f"{self.best.expected:.1f}", heading(23), theme.text),
        ]

    def draw_details(self, canvas: Canvas, area: Area) -> None:
        theme = canvas.theme
        canvas.shadow(area.move(0, 5), 18, 14)
        canvas.panel(area, theme.paper, 18, theme.paper_deep)
        for index, (choice, reason) in enumerate(zip(self._choices, self._reasons, strict=True)):
            y, left, right = area.y + 19 + 46 * index, area.x + 20, area.right - 20
            if index:
                canvas.panel(Area(left, y - 15, right - left, 1), theme.rule)
            price = cost(self.best.expected - choice.expected) if index else "best"
            canvas.text(words.describe(choice), (left, y), bold(18), theme.ink)
            canvas.text(
                price, (right, y), heading(18), theme.red if price.startswith("costs") else theme.teal, RIGHT
            )
            canvas.text(reason, (left, y + 19), body(15), theme.ink_soft, room=right - left)
