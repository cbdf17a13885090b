"""The head and the rows of the table of standings."""

from collections.abc import Mapping, Sequence

from engine import Player
from game.board.badge import draw_badge
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, HEADING, LABEL, NOTE
from game.platform.drawing.theme import faded
from game.platform.drawing.units import RIGHT, Area
from game.platform.language import numbers
from game.platform.language.spoken import named
from game.session.standings import Duel
from game.session.text.standings import duel_text
from game.ui.control import Pressable
from game.ui.inputs import ControlState
from game.ui.layout import (
    FILL,
    GAP,
    ICON,
    PAD,
    ROUND,
    SMALL_BUTTON,
    TIGHT,
    centred,
    columns,
    even_columns,
    even_rows,
    inset,
)
from game.ui.tones import Tone
from game.ui.widget import Widget

_BADGE = 44
_ONE_LINE = 1120
"""The least width at which a player's figures go beside their name, and not below it."""


class StandingsHead(Widget):
    """The captions over the columns of the standings."""

    captions: Sequence[str]
    """A caption for each figure, and then one for the head-to-head record."""

    def content_height(self, width: float) -> float:
        return SMALL_BUTTON if width >= _ONE_LINE else 1.8 * SMALL_BUTTON

    def paint(self, canvas: Canvas) -> None:
        _star, _badge, _name, *cells = _cells(self.area, len(self.captions) - 1)
        for caption, cell in zip(self.captions, cells, strict=True):
            canvas.label(caption, cell, NOTE, canvas.theme.muted, RIGHT)


class StandingsRow(Pressable, kw_only=True):
    """A pressable row of the standings table: one player's badge, name, figures and head-to-head results."""

    player: Player
    figures: Mapping[str, str | None]
    """The player's figures by their captions, with None for any that they lack."""
    has_most_wins: bool
    is_compared: bool
    """Whether this is the player whom the other rows are compared with."""
    duel: Duel | None
    """The selected player's head-to-head record against this one. The row shows it reversed."""

    def content_height(self, width: float) -> float:
        return _BADGE if width >= _ONE_LINE else 2 * _BADGE

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        star, badge, name, *cells, last = _cells(self.area, len(self.figures))
        if self.is_compared or self.state is not ControlState.RESTING:
            canvas.panel(self.area, faded(theme.text, 0.09), ROUND)
        if self.has_most_wins:
            canvas.art(icons.star, centred(star, ICON), theme.gold)
        draw_badge(canvas, self.player, badge)
        canvas.text(self.label, name, LABEL.for_names(), theme.text)
        for index, ((caption, figure), cell) in enumerate(zip(self.figures.items(), cells, strict=True)):
            with canvas.spoken(named(caption, figure) if figure else ""):
                canvas.figure(figure or numbers.NOTHING, cell, LABEL if index else HEADING, theme.text, RIGHT)
        if duel := self.duel:
            tone = (
                Tone.GOOD
                if duel.behind > duel.ahead
                else Tone.BAD
                if duel.behind < duel.ahead
                else Tone.PLAIN
            )
            words = duel_text(duel.behind, duel.ahead, duel.level)
            canvas.text(words, columns(last, PAD, FILL)[1], BODY, self.colour(canvas, tone), RIGHT)


def _cells(row: Area, figures: int) -> list[Area]:
    """Return the rectangles of a standings row: winner's star, badge, name, each figure, and head-to-head."""
    if row.w >= _ONE_LINE:
        return columns(inset(row, GAP), ICON, _BADGE, FILL, *[98] * figures, 250, gap=TIGHT)
    upper, lower = even_rows(inset(row, GAP, 2), 2)
    *who, duel = columns(upper, ICON, _BADGE, FILL, 340, gap=TIGHT)
    return [*who, *even_columns(lower, figures, TIGHT), duel]
