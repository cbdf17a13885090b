"""A hint: the best move, and on asking again the top three with their costs and reasons."""

from typing import NamedTuple

import ai
from ai.turn import EQUAL
from engine import Position, Roll
from game.gfx.canvas import Canvas
from game.gfx.styles import BODY, LABEL, NOTE, SMALL_LABEL, STRONG
from game.gfx.theme import Theme
from game.gfx.units import RIGHT, Area
from game.text import _, numbers, reviews
from game.text.reasons import reason_text
from game.ui.layout import GAP, PAD, SLIM, SOFT, even_rows, inset, left_of, lines
from game.ui.panels import draw_rule
from game.ui.phrase import Run, cap

_SHOWN = 3


class Hint(NamedTuple):
    choices: tuple[ai.Choice, ...]
    reasons: tuple[ai.KeepReason | ai.BoxReason, ...]

    @classmethod
    def of(cls, position: Position) -> "Hint":
        choices = tuple(ai.rank(position)[:_SHOWN])
        return cls(choices, tuple(ai.reason_for(position, choice) for choice in choices))

    @property
    def best(self) -> ai.Choice:
        return self.choices[0]

    @property
    def keep(self) -> frozenset[int]:
        move = self.best.move
        return move.held if isinstance(move, Roll) else frozenset()

    @property
    def box(self) -> str | None:
        return self.best.option.box.id if self.best.option else None


def hint_runs(hint: Hint, key: str, theme: Theme) -> list[Run]:
    """``key`` is the one that would now do what the hint says, if any."""
    return [
        cap(key, theme.mint),
        Run(reviews.instruct(hint.best), BODY, theme.mint),
        Run(_("Expected final score"), NOTE, theme.muted),
        Run(numbers.decimal(hint.best.expected), LABEL, theme.text),
    ]


def draw_hint_details(canvas: Canvas, hint: Hint, area: Area) -> None:
    theme = canvas.theme
    canvas.shadow(area.move(0, SLIM), SOFT, GAP)
    canvas.panel(area, theme.paper, SOFT, theme.paper_deep)
    parts = even_rows(inset(area, PAD, SLIM), _SHOWN)
    for index, (choice, reason, part) in enumerate(zip(hint.choices, hint.reasons, parts, strict=False)):
        lost, (upper, lower) = hint.best.expected - choice.expected, lines(part, STRONG, NOTE, gap=-2)
        if index:
            draw_rule(canvas, part, theme.rule)
        costly = index > 0 and lost >= EQUAL
        price = (
            _("costs {points}", points=reviews.cost(lost)) if costly else _("as good") if index else _("best")
        )
        taken = canvas.text(price, upper, SMALL_LABEL, theme.red if costly else theme.teal, RIGHT)
        canvas.text(reviews.describe(choice), left_of(taken, upper), STRONG, theme.ink)
        canvas.text(reason_text(reason), lower, NOTE, theme.ink_soft)
