"""The results of a game among friends, as a table."""

from collections.abc import Mapping, Sequence

from engine import PLACES, Record
from game.board.seat_colours import tint_of
from game.features.results.model import Moment
from game.features.results.text import moment_text
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.dice import draw_flat_die
from game.platform.drawing.styles import HEADING, LABEL, NOTE, SMALL_LABEL, SUBHEADING
from game.platform.drawing.theme import WHITE, faded
from game.platform.drawing.units import CENTRE, RIGHT, Area
from game.platform.language import _, ngettext, numbers
from game.platform.language.spoken import clause, named
from game.session.players.seats import MAX_SEATS
from game.session.standings import Evening
from game.session.text.names import player_name
from game.ui.control import Pressable
from game.ui.inputs import ControlState
from game.ui.layout import (
    CHIP,
    FILL,
    GAP,
    ICON,
    LINK,
    PAD,
    ROUND,
    SLIM,
    SMALL_ICON,
    TIGHT,
    Extent,
    Share,
    centred,
    columns,
    inset,
    rows,
)
from game.ui.shapes import draw_glass
from game.ui.text import text_height
from game.ui.widget import Widget

_FIGURE_WIDTH = 84
_WINS_WIDTH = 76
_LOWEST_ROW = 20
_LOWEST_CAPTIONED_ROW = 26
"""The height of a row below which the captions are left out, to give the rows their room."""
_LOW_ROW = 32
"""The height below which a row's place and score are in smaller type."""
_DICE_ROOM = 32
"""The least height that a row needs for dice, besides that of the words under them."""
_TALLEST_ROW = 110
_DAYTIME = range(5, 17)


class RowPicker(Pressable):
    """The control over a person's row of the ranking, drawn as an outline with an arrow at its end."""

    def paint(self, canvas: Canvas) -> None:
        radius = min(ROUND, self.area.h / 3)
        if self.state in (ControlState.HOVERED, ControlState.PRESSED):
            canvas.panel(self.area, faded(WHITE, 0.1 if self.state is ControlState.HOVERED else 0.2), radius)
        canvas.ring(self.area, canvas.theme.outline, radius)
        (end,) = columns(self.area, PAD, align=RIGHT)
        canvas.art(icons.right, centred(end, SMALL_ICON), canvas.theme.muted)


class Ranking(Widget):
    """A table of the players from first to last, with each one's best moment and score."""

    record: Record
    moments: Sequence[Moment | None]
    """Each seat's best moment."""
    evening: Evening | None
    """The games that these people have played together today, for a column of wins."""
    pickers: Mapping[int, Widget]
    """A control for any seat, which is laid over that seat's row."""

    def children(self) -> Sequence[Widget]:
        return [self.pickers[seat] for seat in self._seats() if seat in self.pickers]

    def content_height(self, width: float) -> float:
        return _LOWEST_ROW * len(self._seats()) + 2 * TIGHT

    def arrange(self) -> None:
        seats = self._seats()
        head, body, _foot = rows(self.area, CHIP, FILL, TIGHT)
        self._head = head if body.h >= _LOWEST_CAPTIONED_ROW * len(seats) else None
        body = body if self._head else inset(self.area, 0, TIGHT)
        height = min(_TALLEST_ROW, body.h / len(seats))
        self._rows = dict(zip(seats, rows(body, *[height] * len(seats)), strict=True))
        for seat in self.pickers.keys() & self._rows.keys():
            self.pickers[seat].place(inset(self._rows[seat], TIGHT, 2))

    def paint_back(self, canvas: Canvas) -> None:
        draw_glass(canvas, self.area)

    def paint(self, canvas: Canvas) -> None:
        if self._head:
            self._paint_head(canvas, self._head)
        for seat, row in self._rows.items():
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
        star, place, name, moment, *wins, score = self._cells(row)
        if ranks[seat] == 1:
            canvas.panel(inset(row, TIGHT, 2), faded(theme.gold, 0.13), min(ROUND, row.h / 3))
            canvas.art(icons.star, centred(star, ICON), theme.gold)
        rank = f"={ranks[seat]}" if ranks.count(ranks[seat]) > 1 else str(ranks[seat])
        canvas.text(rank, place, LABEL if is_low else SUBHEADING, theme.text, RIGHT)
        room = columns(name, GAP - TIGHT, FILL)[1]
        canvas.text(player_name(players[seat]), room, LABEL.for_names(), tint_of(players, seat).light)
        self._paint_moment(canvas, moment, seat)
        for cell in wins:
            count = self._wins(seat)
            canvas.text(
                count or numbers.NOTHING, cell, SMALL_LABEL, theme.gold if count else theme.muted, RIGHT
            )
        sheet = self.record.state.sheets[seat]
        if sheet.head_start and score.h >= HEADING.size + NOTE.line:
            score, below = rows(score, HEADING.size, NOTE.line, align=CENTRE)
            canvas.figure(f"{sheet.total} + {sheet.head_start}", below, NOTE, theme.muted, RIGHT)
        canvas.figure(str(sheet.final), score, LABEL if is_low else HEADING, theme.text, RIGHT)

    def _paint_moment(self, canvas: Canvas, cell: Area, seat: int) -> None:
        """Draw a player's best moment in words, under any dice if the row is tall enough."""
        text = self._moment_text(seat)
        moment = self.moments[seat]
        dice = moment.dice if moment and seat not in self.record.state.away else ()
        most_lines = 2 if self.evening else 1  # the column of wins leaves less width
        if dice and cell.h >= _DICE_ROOM + most_lines * NOTE.line:
            die = min(CHIP, cell.h - most_lines * NOTE.line - TIGHT - 2)
            words = text_height(text, NOTE, cell.w, self.viewport, 2)
            top, cell = rows(cell, die, min(words, cell.h - die - TIGHT), gap=2, align=CENTRE)
            places = columns(top, *[die] * len(PLACES), gap=SLIM, align=RIGHT)
            for face, place in zip(sorted(dice), places, strict=True):
                draw_flat_die(canvas, place, face)
        canvas.label(text, cell, NOTE, canvas.theme.muted, RIGHT)

    def _moment_text(self, seat: int) -> str:
        moment = self.moments[seat]
        if seat in self.record.state.away:
            return _("left early")
        return moment_text(moment) if moment else ""

    def _seats(self) -> list[int]:
        """Return the seats that have rows, from first place to last."""
        ranks = self.record.state.ranks
        return sorted(range(len(ranks)), key=ranks.__getitem__)[:MAX_SEATS]

    def _cells(self, row: Area) -> list[Area]:
        """Split a row into rectangles for the winner's star, rank, name, each middle column, and score."""
        middle: list[Extent] = [Share(1.7), _WINS_WIDTH] if self.evening else [Share(1.7)]
        return columns(inset(row, PAD), ICON, LINK - TIGHT, FILL, *middle, _FIGURE_WIDTH, 0, gap=TIGHT)[:-1]

    def _captions(self) -> list[str]:
        """Return the captions of the columns between the name and the score."""
        if not self.evening:
            return [_("best moment")]
        finished = self.record.finished
        return [_("best moment"), _("today") if finished and finished.hour in _DAYTIME else _("tonight")]

    def _wins(self, seat: int) -> str:
        """Return a player's wins in this group's games today, such as "2 wins", or "" if there are none."""
        wins = self.evening.wins_of(self.record.players[seat]) if self.evening else 0
        return ngettext("{count} win", "{count} wins", wins) if wins else ""

    def _words(self, seat: int) -> str:
        """Return the text to speak for a player's row: rank, name, score, and each other column."""
        who = named(str(self.record.state.ranks[seat]), player_name(self.record.players[seat]))
        facts = map(
            named,
            self._captions(),
            filter(None, (self._moment_text(seat), self._wins(seat))),
        )
        points = self.record.head_start(seat)
        head_start = named(_("Head start"), points) if points else ""
        return clause((who, named(_("score"), self.record.state.sheets[seat].final), head_start, *facts))
