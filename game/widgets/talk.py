"""The panel under the tray: what to do next, and below that a reason or what a box needs."""

from collections.abc import Sequence
from typing import NamedTuple

from engine import PLACES
from game.gfx.canvas import Canvas
from game.gfx.dice import draw_flat_die
from game.gfx.styles import BODY, LABEL, NOTE, SMALL_LABEL
from game.gfx.units import CENTRE, RIGHT, Area
from game.text import _
from game.text.help import Example
from game.ui.layout import CHIP, FILL, GAP, LINK, PAD, SLIM, TIGHT, columns, even_columns, inset, rows
from game.ui.panels import draw_rule
from game.ui.phrase import Run, draw_phrase

_DICE, _POINTS = 164, 62


class Talk(NamedTuple):
    line: Sequence[Run]
    more: str = ""
    example: Example | None = None
    """It takes the place of ``more``."""


def draw_talk(canvas: Canvas, talk: Talk, panel: Area) -> None:
    if not talk.more and not talk.example:
        draw_phrase(canvas, talk.line, inset(panel, GAP))
        return
    line, rest = rows(inset(panel, GAP, SLIM), CHIP, FILL)
    draw_phrase(canvas, talk.line, line)
    if talk.example:
        draw_rule(canvas, rest, canvas.theme.outline)
        _draw_example(canvas, talk.example, inset(rest, PAD - GAP).move(0, SLIM - 1))
    else:
        canvas.paragraph(talk.more, rest, BODY, canvas.theme.text, CENTRE, CENTRE)


def _draw_example(canvas: Canvas, example: Example, area: Area) -> None:
    theme, words = canvas.theme, area
    if example.dice:
        words, lead, faces, points = columns(
            area, FILL, LINK, min(_DICE, area.w / 4 - GAP), _POINTS, gap=TIGHT
        )
        canvas.text(_("e.g."), lead, NOTE, theme.muted, RIGHT)
        for face, place in zip(example.dice, even_columns(faces, len(PLACES), SLIM), strict=True):
            draw_flat_die(canvas, place, face)
        canvas.figure(f"= {example.points}", points, LABEL, theme.text)
    name, rule = rows(words, SMALL_LABEL.line - 2, FILL)
    canvas.text(example.name, name, SMALL_LABEL, theme.mint)
    canvas.paragraph(example.rule, rule, BODY._replace(size=BODY.size - 2), theme.text, down=CENTRE)
