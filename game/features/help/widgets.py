"""The pages of the help: headings over paragraphs, examples of boxes, and the table of keys."""

from collections.abc import Sequence

from game.board.figures import FlatDice
from game.features.help.keys import key_rows
from game.platform.devices.actions import Device
from game.platform.devices.bindings import KeySet
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, LABEL, LEAD, STRONG, SUBHEADING, Style
from game.platform.drawing.units import CENTRE, RIGHT
from game.platform.language import _
from game.platform.language.spoken import clause, named
from game.session.text.examples import Entry, Example
from game.ui.containers import Column, Row
from game.ui.layout import FILL, GAP, WIDE, Share, rows
from game.ui.panels import Paper
from game.ui.pictures import Rule
from game.ui.text import Paragraph, Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_FITTED_HEIGHT = 530
_EXAMPLE_HEIGHT = 76
_FEW_EXAMPLES = 3
"""The most examples on a page that has room to set them apart."""
_RULE_LINES = 7
_DIE = 42
_POINTS_WIDTH = 146
_KEY_ROW_HEIGHT = 50
_KEY_COLUMNS = Share(3), Share(2), Share(2.4)


class FittedPaper(Paper):
    """The paper background of a help page, with its preferred height capped to fit a standard window."""

    def content_height(self, width: float) -> float:
        return min(_FITTED_HEIGHT, super().content_height(width))


class EntryList(Widget):
    """A help page of headings, each over a paragraph. If they are too tall, all shrink in proportion."""

    entries: Sequence[Entry]

    def content_height(self, width: float) -> float:
        return sum(self._heights(width)) + GAP * max(0, len(self.entries) - 1)

    def paint(self, canvas: Canvas) -> None:
        heights = self._heights(self.area.w)
        gap = min(WIDE, (self.area.h - sum(heights)) / max(1, len(heights) - 1))
        parts = rows(self.area, *heights, gap=gap) if gap >= 0 else rows(self.area, *map(Share, heights))
        style = LEAD if gap >= 0 else LEAD.tight_leading()
        for entry, part in zip(self.entries, parts, strict=True):
            head, body = rows(part, SUBHEADING.line, FILL)
            canvas.text(entry.head, head, SUBHEADING, self.colour(canvas, Tone.GOOD))
            canvas.paragraph(entry.text, body, style, self.colour(canvas, Tone.PLAIN))

    def _heights(self, width: float) -> list[float]:
        return [SUBHEADING.line + Paragraph(entry.text, LEAD).content_height(width) for entry in self.entries]


def topic_page(content: Sequence[Entry | Example]) -> Widget:
    """Return the widget for a help topic: rows of sample dice, or else headings with paragraphs."""
    if examples := [each for each in content if isinstance(each, Example)]:
        padding = GAP if len(examples) <= _FEW_EXAMPLES else 0
        return _ruled([_example_row(example, padding) for example in examples])
    return EntryList([each for each in content if isinstance(each, Entry)], height=FILL)


def key_table(keys: KeySet) -> Widget:
    """Return the table of keys and gamepad buttons. Speech reads only the column of the device in use."""
    spoken_column = 2 if keys.device is Device.GAMEPAD else 1

    def row(texts: Sequence[str], styles: Sequence[Style], tone: Tone) -> Widget:
        cells = [
            Text(text, style, tone, width=width)
            for text, style, width in zip(texts, styles, _KEY_COLUMNS, strict=True)
        ]
        words = named(texts[0], texts[spoken_column])
        return Row(cells, gap=GAP, min_height=_KEY_ROW_HEIGHT, spoken=words)

    head = row((_("At the table"), _("Keyboard"), _("Gamepad")), (LABEL, LABEL, LABEL), Tone.GOOD)
    return _ruled([head, *(row(texts, (BODY, STRONG, STRONG), Tone.PLAIN) for texts in key_rows(keys))])


def _example_row(example: Example, padding: float) -> Widget:
    name = Text(example.name, LABEL, Tone.GOOD, lines=1, height=LABEL.size + 2)
    words = Column([name, Text(example.rule, lines=_RULE_LINES)], align=CENTRE, width=Share(2))
    dice = FlatDice(example.dice, _DIE)
    dice.max_width = dice.content_width()
    points = Text(example.points, SUBHEADING, align=RIGHT, width=_POINTS_WIDTH)
    shown = clause((_("For example"), *map(str, example.dice)))
    spoken = named(example.name, example.rule), named(shown, example.points)
    return Row(
        [words, dice, points], gap=GAP, padding=(0, padding), min_height=_EXAMPLE_HEIGHT, spoken=spoken
    )


def _ruled(lines: Sequence[Widget]) -> Widget:
    """Return a column of rows, with a thin line between each and the next."""
    return Column([part for line in lines for part in (Rule(height=1), line)][1:], height=FILL)
