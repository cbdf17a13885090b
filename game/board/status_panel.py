"""The panel under the tray: what to do next, and below that a reason or what a box needs."""

from collections.abc import Sequence
from typing import NamedTuple

from engine import PLACES
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.dice import draw_flat_die
from game.platform.drawing.styles import BODY, LABEL, NOTE, SMALL_LABEL
from game.platform.drawing.units import CENTRE, RIGHT, Area
from game.platform.language import _
from game.session.text.examples import Example
from game.ui.layout import CHIP, FILL, GAP, LINK, PAD, SLIM, TIGHT, columns, even_columns, inset, rows
from game.ui.panels import draw_rule
from game.ui.phrase import Run, draw_phrase, phrase_width

_DICE, _POINTS = 164, 62
_RULE = BODY._replace(size=BODY.size - 2)


class Talk(NamedTuple):
    line: Sequence[Run]
    more: str = ""
    example: Example | None = None
    """It takes the place of ``more``."""
    is_routine: bool = False
    """True if it says only what a listener has been told as it happened."""


def draw_talk(canvas: Canvas, talk: Talk, panel: Area) -> None:
    is_snug, inside = canvas.screen.compact, inset(panel, TIGHT + 2 if canvas.screen.compact else GAP, SLIM)
    parts = _stacked(canvas, talk.line, inside.w) if is_snug else [(talk.line, float(CHIP))]
    if talk.more or talk.example:
        *places, rest = rows(inside, *(height for _runs, height in parts), FILL)
    else:
        places = rows(inside, *(height for _runs, height in parts), align=CENTRE) if is_snug else [inside]
    said = Said.ONCE if talk.is_routine else Said.LIVE
    with canvas.spoken(said=said):
        for (runs, _height), place in zip(parts, places, strict=True):
            draw_phrase(canvas, runs, place)
    if talk.example:
        draw_rule(canvas, rest, canvas.theme.outline)
        with canvas.spoken(talk.example.rule):
            _draw_example(canvas, talk.example, inset(rest, 0 if is_snug else PAD - GAP).move(0, SLIM - 1))
    elif talk.more:
        with canvas.spoken(said=said):
            canvas.paragraph(talk.more, rest, BODY.close_set(), canvas.theme.text, CENTRE, CENTRE)


def _stacked(canvas: Canvas, line: Sequence[Run], room: float) -> list[tuple[Sequence[Run], float]]:
    """If a line is too long, give each part of its text the height that it wraps to."""
    if phrase_width(line, canvas.measure) <= room:
        return [(line, CHIP - SLIM)]
    texts = [run for run in line if run.text and not run.is_cap]
    return [
        ([run], len(canvas.lines(run.text, run.style, room)) * run.style.close_set().line + 1)
        for run in texts
    ]


def _draw_example(canvas: Canvas, example: Example, area: Area) -> None:
    """A narrow panel has the dice beside the name, and the rule under both."""
    theme, is_snug, (name, rule) = canvas.theme, canvas.screen.compact, rows(area, SMALL_LABEL.line - 2, FILL)
    if is_snug:
        name, rule = rows(area, CHIP, FILL, SLIM)[:2]
    if example.dice:
        words, lead, faces, points = columns(
            name if is_snug else area, FILL, LINK, min(_DICE, area.w / 4 - GAP), _POINTS, gap=TIGHT
        )
        canvas.text(_("e.g."), lead, NOTE, theme.muted, RIGHT)
        for face, place in zip(example.dice, even_columns(faces, len(PLACES), SLIM), strict=True):
            draw_flat_die(canvas, place, face)
        canvas.figure(f"= {example.points}", points, LABEL, theme.text)
        name, rule = name.move_to(w=words.w), rule if is_snug else rule.move_to(w=words.w)
    canvas.text(example.name, name, SMALL_LABEL, theme.mint)
    canvas.paragraph(example.rule, rule, _RULE.close_set(), theme.text, down=CENTRE)
