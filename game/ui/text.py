"""The widgets that show text."""

from collections.abc import Sequence

from game.platform.drawing import fonts
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, TAG, Style
from game.platform.drawing.units import CENTRE, LEFT, TOP, Viewport
from game.platform.language.breaks import pieces
from game.ui.layout import TAG_HEIGHT, centred
from game.ui.phrase import Run, draw_phrase, phrase_width
from game.ui.shapes import draw_pill
from game.ui.tones import Ink, Tone, colour_of
from game.ui.widget import Widget

_ROUNDING = 1.02
"""How much wider than its measure a text may come out, at some sizes of window."""


def text_height(text: str, style: Style, width: float, viewport: Viewport, most_lines: int) -> float:
    """Return the height of a text wrapped to a width, in at most ``most_lines`` lines.

    A text that is only slightly too wide counts as one line.
    """
    if most_lines == 1 or not viewport.is_too_wide(fonts.width_of(text, style), width):
        return style.line
    count = min(most_lines, len(pieces(text)), fonts.line_count(text, style, max(1, width / _ROUNDING)))
    return max(style.line, count * style.tight_leading().line)


class Text(Widget):
    """A short label, centred vertically. If too wide it wraps, then shrinks, and finally is truncated."""

    text: str
    style: Style = BODY
    ink: Ink = Tone.PLAIN
    align: float = LEFT
    lines: int = 3
    """The most lines that it may wrap to. A player's name has 1."""

    def content_width(self) -> float:
        return fonts.width_of(self.text, self.style) * _ROUNDING + 1 if self.text else 0

    def content_height(self, width: float) -> float:
        return text_height(self.text, self.style, width, self.viewport, self.lines)

    def paint(self, canvas: Canvas) -> None:
        write = canvas.text if self.lines == 1 else canvas.label
        write(self.text, self.area, self.style, self.colour(canvas, self.ink), self.align)


class Figure(Text):
    """A label for a number, whose font shrinks to fit so that no digit is ever cut off."""

    align: float = CENTRE
    lines: int = 1

    def paint(self, canvas: Canvas) -> None:
        canvas.figure(self.text, self.area, self.style, self.colour(canvas, self.ink), self.align)


class Paragraph(Widget):
    """Sentences that wrap to as many lines as they need."""

    text: str
    style: Style = BODY
    ink: Ink = Tone.PLAIN
    align: float = LEFT
    down: float = TOP
    """Where the lines go, from top to bottom, if they do not fill the area."""

    def content_width(self) -> float:
        return fonts.width_of(self.text, self.style) * _ROUNDING

    def content_height(self, width: float) -> float:
        return fonts.line_count(self.text, self.style, max(1, width / _ROUNDING)) * self.style.line

    def paint(self, canvas: Canvas) -> None:
        colour = self.colour(canvas, self.ink)
        canvas.paragraph(self.text, self.area, self.style, colour, self.align, self.down)


class Phrase(Widget):
    """A widget for one line that mixes differently styled pieces of text with small pictures of keys."""

    runs: Sequence[Run]
    align: float = CENTRE

    def content_width(self) -> float:
        return phrase_width(self.runs) * _ROUNDING

    def content_height(self, width: float) -> float:
        share = width / max(1, phrase_width(self.runs))
        heights = (
            text_height(run.text, run.style, fonts.width_of(run.text, run.style) * share, self.viewport, 3)
            for run in self.runs
            if not run.is_cap
        )
        return max([TAG_HEIGHT, *heights])

    def paint(self, canvas: Canvas) -> None:
        runs = [run._replace(ink=self.colour(canvas, run.ink)) for run in self.runs]
        draw_phrase(canvas, runs, self.area, self.align)


class Pill(Widget):
    """A few words on a rounded tag, which is gold if it is ``bright``."""

    text: str
    bright: bool = False
    style: Style = TAG
    align: float = LEFT

    def content_width(self) -> float:
        return fonts.width_of(self.text, self.style) * _ROUNDING + self.content_height(0)

    def content_height(self, width: float) -> float:
        return 2 * self.style.size

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        colours = (theme.gold, theme.on_gold) if self.bright else (theme.button, colour_of(Tone.PLAIN, theme))
        room = centred(self.area, self.area.w, min(self.area.h, self.content_height(0)))
        draw_pill(canvas, self.text, room, self.style, colours, self.align)
