"""The panel under the tray, which shows an instruction above a longer text, or the coach's card."""

from collections.abc import Sequence

from engine import PLACES
from game.board.coach_card import CoachCard
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.dice import draw_flat_die
from game.platform.drawing.styles import BODY, LABEL, NOTE, SMALL_LABEL
from game.platform.drawing.units import CENTRE, RIGHT, Area
from game.platform.language import _
from game.session.text.examples import Example
from game.ui.inputs import InputState
from game.ui.layout import CHIP, FILL, GAP, LINK, PAD, SLIM, TIGHT, columns, even_columns, inset, rows
from game.ui.phrase import Run, draw_phrase, phrase_width
from game.ui.shapes import draw_glass, draw_rule
from game.ui.tones import Ground
from game.ui.widget import Widget

_DICE = 164
_POINTS = 62
_RULE = BODY._replace(size=BODY.size - 2)
_TALL = 110
"""The height from which the panel has room to put each part of its first line on a line of its own."""


class StatusPanel(Widget):
    """The panel under the tray: a line of instruction, above a longer text or a box's scoring example."""

    line: Sequence[Run]
    more: str = ""
    is_routine: bool = False
    """Whether it says only what a listener was told as it happened, so that speech need not repeat it."""
    example: Example | None = None
    """What a box needs, which takes the place of the longer text."""
    card: CoachCard | None = None
    """The coach's advice, which follows the line and takes the place of the longer text."""

    def attach(self, inputs: InputState, ground: Ground) -> None:
        if self.card:
            self.card.lead = self.line
            self.card.said = Said.ONCE if self.is_routine else Said.LIVE
            if self.example:
                self.line = self.card.heading()
                self.card = None
        super().attach(inputs, ground)

    def children(self) -> Sequence[Widget]:
        return [self.card] if self.card else []

    def arrange(self) -> None:
        if self.card:
            self.card.place(inset(self.area, self.spacing(PAD) + 2, self.spacing(GAP) - SLIM))

    def paint_back(self, canvas: Canvas) -> None:
        draw_glass(canvas, self.area)

    def paint(self, canvas: Canvas) -> None:
        if self.card:
            return
        is_tall = self.area.h >= _TALL
        inside = inset(self.area, self.spacing(GAP) + 2 * is_tall, SLIM)
        parts = _stacked(canvas, self.line, inside.w) if is_tall else [(self.line, float(CHIP))]
        heights = [height for _runs, height in parts]
        if self.example:
            *places, rest = rows(inside, *heights, FILL)
        elif self.more:
            needed = len(canvas.lines(self.more, BODY, inside.w)) * BODY.line + TIGHT
            *places, rest = rows(inside, *heights, min(needed, inside.h - sum(heights)), align=CENTRE)
        else:
            places = rows(inside, *heights, align=CENTRE) if is_tall else [inside]
        said = Said.ONCE if self.is_routine else Said.LIVE
        with canvas.spoken(said=said):
            for (runs, _height), place in zip(parts, places, strict=True):
                draw_phrase(canvas, runs, place)
        if self.example:
            draw_rule(canvas, rest, canvas.theme.outline)
            with canvas.spoken(self.example.rule):
                room = inset(rest, 0 if is_tall else PAD - GAP).move(0, SLIM - 1)
                _draw_example(canvas, self.example, room, is_tall)
        elif self.more:
            with canvas.spoken(said=said):
                canvas.paragraph(self.more, rest, BODY.tight_leading(), canvas.theme.text, CENTRE, CENTRE)


def _stacked(canvas: Canvas, line: Sequence[Run], room: float) -> list[tuple[Sequence[Run], float]]:
    """Split the status line into rows, and return a (text runs, height) pair for each row.

    A line that fits the width stays as one row. Otherwise each run of text gets a row of its own.
    """
    if phrase_width(line, canvas.measure) <= room:
        return [(line, CHIP - SLIM)]
    texts = [run for run in line if run.text and not run.is_cap]
    return [
        ([run], len(canvas.lines(run.text, run.style, room)) * run.style.tight_leading().line + 1)
        for run in texts
    ]


def _draw_example(canvas: Canvas, example: Example, area: Area, is_tall: bool) -> None:
    """Draw a box's name, its scoring rule, and example dice with the points that they would score.

    With ``is_tall``, the rule has the full width below the dice. Otherwise it is to their left.
    """
    theme = canvas.theme
    name, rule = rows(area, CHIP, FILL, SLIM)[:2] if is_tall else rows(area, SMALL_LABEL.line - 2, FILL)
    if example.dice:
        words, lead, faces, points = columns(
            name if is_tall else area, FILL, LINK, min(_DICE, area.w / 4 - GAP), _POINTS, gap=TIGHT
        )
        canvas.text(_("e.g."), lead, NOTE, theme.muted, RIGHT)
        for face, place in zip(example.dice, even_columns(faces, len(PLACES), SLIM), strict=True):
            draw_flat_die(canvas, place, face)
        canvas.figure(f"= {example.points}", points, LABEL, theme.text)
        name = name.move_to(w=words.w)
        rule = rule if is_tall else rule.move_to(w=words.w)
    canvas.text(example.name, name, SMALL_LABEL, theme.mint)
    canvas.paragraph(example.rule, rule, _RULE.tight_leading(), theme.text, down=CENTRE)
