"""The card that announces new awards."""

from collections.abc import Sequence
from typing import NamedTuple

from game.features.awards.model import unlocked_by
from game.features.awards.routes import Award
from game.features.awards.text import news_heading, news_line, news_of_prizes, news_title
from game.features.awards.widgets.medal import draw_medal
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.motion import clamp, ease_out
from game.platform.drawing.styles import NOTE, SUBHEADING, TAG
from game.platform.drawing.units import CENTRE
from game.ui.containers import Column, Row
from game.ui.layout import GAP, SLIM, SOFT, TIGHT, centred
from game.ui.text import Paragraph, Text
from game.ui.tones import Ground, Tone
from game.ui.widget import Widget

SECONDS = 7.0
"""How long a card stays if nothing is pressed."""
_FADE = 0.3
_CLUSTERS = (
    (1, [(0, 0)]),
    (0.62, [(-0.19, -0.19), (0.19, 0.19)]),
    (0.52, [(0, -0.21), (-0.24, 0.21), (0.24, 0.21)]),
)
"""The size and the offsets of one, two and three medals, as shares of the square that holds them."""


class Announcement(NamedTuple):
    """One person's new awards, and the time at which their card came up."""

    awards: tuple[Award, ...]
    name: str
    """The person's name, or an empty string in a household of one."""
    since: float

    @property
    def words(self) -> tuple[str, str, str, str]:
        """The four texts of the card: heading, title, how the awards were earned, and what they unlock."""
        awards = self.awards
        return (
            news_heading(len(awards), self.name),
            news_title(awards),
            news_line(awards),
            news_of_prizes(unlocked_by(awards)),
        )


def award_card(announcement: Announcement, fades: bool) -> Widget:
    """Return the card that shows a person's new awards: their medals beside a few lines of text.

    Speech skips the card, since `AwardNotifier` speaks the same words when it appears.
    """
    heading, title, line, prizes = announcement.words
    words = [
        Text(heading, TAG, Tone.MUTED, lines=2),
        Text(title, SUBHEADING, Tone.BEST, lines=2),
        Paragraph(line, NOTE.tight_leading(), down=CENTRE),
        Text(prizes, TAG, Tone.GOOD, lines=2, min_height=TAG.line + SLIM) if prizes else None,
    ]
    return _Card(
        [_Medals(announcement.awards, width=96), Column(words, align=CENTRE)],
        since=announcement.since if fades else None,
        gap=TIGHT + 2,
        padding=(GAP, TIGHT),
        min_height=120,
        spoken="",
    )


class _Card(Row, kw_only=True):
    """A row of widgets on a dark panel with a gold edge."""

    since: float | None
    """The time at which the card began to fade in, or None if it comes and goes at once."""

    def ground_inside(self) -> Ground:
        return Ground.DARK

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self.area, canvas.theme.panel, SOFT)
        canvas.ring(self.area, canvas.theme.gold, SOFT, 3)

    def draw(self, canvas: Canvas) -> None:
        age = SECONDS / 2 if self.since is None else canvas.time - self.since
        with canvas.faded(ease_out(clamp(min(age, SECONDS - age) / _FADE, 0, 1))):
            super().draw(canvas)


class _Medals(Widget):
    """The medals of up to three awards, in a cluster."""

    awards: Sequence[Award]

    def paint(self, canvas: Canvas) -> None:
        side = min(self.area.size)
        size, offsets = _CLUSTERS[min(len(self.awards), len(_CLUSTERS)) - 1]
        for award, (x, y) in zip(self.awards, offsets, strict=False):
            draw_medal(canvas, award, centred(self.area, side * size).move(side * x, side * y))
