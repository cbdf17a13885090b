"""The card that announces new awards. It floats in a corner, and asks for no press."""

from typing import NamedTuple

from game.features.awards.model import unlocked_by
from game.features.awards.routes import Award
from game.features.awards.text import news_heading, news_line, news_of_prizes, news_title
from game.features.awards.widgets.medal import draw_medal
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.motion import ease_out
from game.platform.drawing.styles import NOTE, SUBHEADING, TAG
from game.platform.drawing.units import CENTRE, RIGHT, TOP
from game.ui.layout import FILL, GAP, PAD, SOFT, TIGHT, centred, columns, inset, rows

SECONDS = 7.0
_SLIDE = 0.3
_WIDTH, _HEIGHT, _MEDAL = 492, 148, 104
_CLUSTERS = (_MEDAL, ((0, 0),)), (70, ((-18, -25), (18, 25))), (58, ((0, -24), (-27, 23), (27, 23)))
"""The size and the places of one, two and three medals."""


class News(NamedTuple):
    awards: tuple[Award, ...]
    name: str
    """Whose they are, or nothing in a household of one."""
    since: float
    calm: bool = False
    """Whether it comes and goes without sliding."""

    @property
    def words(self) -> tuple[str, str, str, str]:
        """The heading, the title, what it is for, and what it unlocks."""
        awards = self.awards
        return (
            news_heading(len(awards), self.name),
            news_title(awards),
            news_line(awards),
            news_of_prizes(unlocked_by(awards)),
        )


def draw_news(canvas: Canvas, news: News) -> None:
    theme, age, awards = canvas.theme, canvas.time - news.since, news.awards
    shown = 1 if news.calm else ease_out(min(age, SECONDS - age) / _SLIDE)
    (corner,) = rows(columns(inset(canvas.viewport.area, GAP, GAP), _WIDTH, align=RIGHT)[0], _HEIGHT)
    card = corner.move((1 - shown) * (_WIDTH + 2 * PAD), 0)
    canvas.shadow(card.move(0, TIGHT), SOFT, PAD, (0, 0, 0, 170))
    canvas.panel(card, theme.panel, SOFT)
    canvas.ring(card, theme.gold, SOFT, 3)
    medals, words = columns(inset(card, GAP, TIGHT), _MEDAL, FILL, gap=GAP)
    size, places = _CLUSTERS[min(len(awards), len(_CLUSTERS)) - 1]
    for award, place in zip(awards, places, strict=False):
        draw_medal(canvas, award, centred(medals, size).move(place))
    caption, name, line, prizes = news.words
    line_height = NOTE.line * min(2, len(canvas.lines(line, NOTE, words.w)))
    heading, title, about, foot = rows(
        words, TAG.line, SUBHEADING.line, line_height, TAG.line + TIGHT if prizes else 0, align=CENTRE
    )
    canvas.text(caption, heading, TAG, theme.muted)
    canvas.text(name, title, SUBHEADING, theme.gold)
    canvas.paragraph(line, about, NOTE, theme.text, down=TOP)
    canvas.text(prizes, foot, TAG, theme.mint)
