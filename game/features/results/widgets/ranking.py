"""The results of a game among friends, as a table."""

from collections.abc import Sequence

from ai import Review
from engine import Record
from game.board.seat_colours import tint_of
from game.features.results.model import best_moment
from game.features.results.text import moment_text
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import HEADING, LABEL, NOTE, SMALL_LABEL, SUBHEADING
from game.platform.drawing.theme import faded
from game.platform.drawing.units import RIGHT, Area
from game.platform.language import _, ngettext, numbers
from game.platform.language.spoken import clause, named
from game.session.players.seats import MAX_SEATS
from game.session.standings import Evening
from game.session.text.names import player_name
from game.session.text.reviews import account
from game.ui.layout import (
    CHIP,
    FILL,
    GAP,
    ICON,
    LINK,
    PAD,
    ROUND,
    SMALL_BUTTON,
    TIGHT,
    Extent,
    Share,
    centred,
    columns,
    inset,
    rows,
)
from game.ui.shapes import draw_glass
from game.ui.widget import Widget

_FIGURE_WIDTH = 84
_LUCK_WIDTH = 72
_WINS_WIDTH = 76
_LOWEST_ROW = 20
_LOWEST_CAPTIONED_ROW = 26
"""The height of a row below which the captions are left out, to give the rows their room."""
_LOW_ROW = 32
"""The height below which a row's place and score are in smaller type."""
_TALLEST_ROW = 84
_DAYTIME = range(5, 17)


class Ranking(Widget):
    """A table of the players from first to last, with each one's best moment and score."""

    record: Record
    reviews: Sequence[Review]
    evening: Evening | None
    """The games that these people have played together today, for a column of wins."""
    in_detail: bool
    """Whether luck, choices and accuracy are shown in place of the best moment and the wins."""

    def content_height(self, width: float) -> float:
        return _LOWEST_ROW * len(self._seats()) + 2 * TIGHT

    def paint_back(self, canvas: Canvas) -> None:
        draw_glass(canvas, self.area)

    def paint(self, canvas: Canvas) -> None:
        seats = self._seats()
        head, body, _foot = rows(self.area, SMALL_BUTTON if self.in_detail else CHIP, FILL, TIGHT)
        if body.h < _LOWEST_CAPTIONED_ROW * len(seats):
            body = inset(self.area, 0, TIGHT)
        else:
            self._paint_head(canvas, head)
        height = min(_TALLEST_ROW, body.h / len(seats))
        for seat, row in zip(seats, rows(body, *[height] * len(seats)), strict=True):
            with canvas.spoken(self._words(seat)):
                self._paint_row(canvas, row, seat)

    def _paint_head(self, canvas: Canvas, head: Area) -> None:
        with canvas.unspoken():
            for caption, cell in zip((*self._captions(), _("score")), self._cells(head)[3:], strict=True):
                room = cell.inflate(TIGHT, 0).move(-TIGHT / 2, 0)
                canvas.text(caption, room, NOTE, canvas.theme.muted, RIGHT)

    def _paint_row(self, canvas: Canvas, row: Area, seat: int) -> None:
        theme = canvas.theme
        players = self.record.players
        ranks = self.record.state.ranks
        is_low = row.h < _LOW_ROW
        star, place, name, *cells, score = self._cells(row)
        if ranks[seat] == 1:
            canvas.panel(inset(row, TIGHT, 2), faded(theme.gold, 0.13), min(ROUND, row.h / 3))
            canvas.art(icons.star, centred(star, ICON), theme.gold)
        rank = f"={ranks[seat]}" if ranks.count(ranks[seat]) > 1 else str(ranks[seat])
        canvas.text(rank, place, LABEL if is_low else SUBHEADING, theme.text, RIGHT)
        room = columns(name, GAP - TIGHT, FILL)[1]
        canvas.text(player_name(players[seat]), room, LABEL.for_names(), tint_of(players, seat).light)
        if self._has_wins:
            wins = self._wins(seat)
            colour = theme.gold if wins else theme.muted
            canvas.text(wins or numbers.NOTHING, cells.pop(), SMALL_LABEL, colour, RIGHT)
        for text, cell in zip(self._facts(seat), cells, strict=True):
            if self.in_detail:
                canvas.figure(text, cell, SMALL_LABEL, theme.muted, RIGHT)
            else:
                canvas.label(text, cell, NOTE, theme.muted, RIGHT)
        canvas.figure(account(self.reviews[seat])[-1], score, LABEL if is_low else HEADING, theme.text, RIGHT)

    @property
    def _has_wins(self) -> bool:
        return self.evening is not None and not self.in_detail

    def _seats(self) -> list[int]:
        """Return the seats that have rows, from first place to last."""
        ranks = self.record.state.ranks
        return sorted(range(len(ranks)), key=ranks.__getitem__)[:MAX_SEATS]

    def _cells(self, row: Area) -> list[Area]:
        """Split a row into rectangles for the winner's star, rank, name, each middle column, and score."""
        middle: list[Extent] = [_LUCK_WIDTH, _FIGURE_WIDTH, _FIGURE_WIDTH] if self.in_detail else [Share(1.7)]
        if self._has_wins:
            middle.append(_WINS_WIDTH)
        return columns(inset(row, PAD), ICON, LINK - TIGHT, FILL, *middle, _FIGURE_WIDTH, gap=TIGHT)

    def _captions(self) -> list[str]:
        """Return the captions of the columns between the name and the score."""
        if self.in_detail:
            parts = (_("dice"), _("boxes")) if self.record.has_real_dice else (_("luck"), _("choices"))
            return [*parts, _("accuracy")]
        if not self._has_wins:
            return [_("best moment")]
        finished = self.record.finished
        return [_("best moment"), _("today") if finished and finished.hour in _DAYTIME else _("tonight")]

    def _facts(self, seat: int) -> list[str]:
        """Return the texts for the cells between a player's name and score.

        On the Highlights page there is one, their best move, such as "24 in Sixes won the bonus". On the
        "Luck & skill" page there are three: points from luck, points lost by choices, and accuracy.
        """
        review = self.reviews[seat]
        if self.in_detail:
            return [*account(review)[1:3], numbers.accuracy(review.accuracy)]
        return [moment_text(best_moment(review))]

    def _wins(self, seat: int) -> str:
        """Return a player's wins in this group's games today, such as "2 wins", or "" if there are none."""
        wins = self.evening.wins_of(self.record.players[seat]) if self.evening else 0
        return ngettext("{count} win", "{count} wins", wins) if wins else ""

    def _words(self, seat: int) -> str:
        """Return the text to speak for a player's row: rank, name, score, and each other column."""
        who = named(str(self.record.state.ranks[seat]), player_name(self.record.players[seat]))
        facts = map(named, self._captions(), filter(None, (*self._facts(seat), self._wins(seat))))
        return clause((who, named(_("score"), account(self.reviews[seat])[-1]), *facts))
