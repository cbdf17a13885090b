"""The header of a board: its title, how the game stands, and any rival with what it says."""

from collections.abc import Sequence
from typing import NamedTuple

from engine import Record, Score, Write
from game.board.bubble import draw_bubble
from game.board.portrait import Mood, draw_portrait
from game.platform.drawing import fonts
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.motion import arc, ease_out
from game.platform.drawing.styles import BODY, HEADING
from game.platform.drawing.units import CENTRE, RIGHT, Area
from game.platform.language.spoken import named
from game.session.players.rivals import Rival
from game.session.text.names import rival_name
from game.ui.layout import CARD, FILL, SLIM, TIGHT, columns, inset, left_of, lines
from game.ui.widget import Widget

_PORTRAIT = 80
_WIDEST_BUBBLE = 290
_TITLE_ROOM = 236
_LOW = 80
"""The height below which a header has room for only one text beside a rival."""
_LEAST_STANDING = 140


class Remark(NamedTuple):
    """The data for drawing a rival in the board's header: the rival, its expression and what it is saying."""

    rival: Rival
    mood: Mood = Mood.CALM
    line: str = ""
    since: float = -1
    """When the words were said. The bubble fades in from then."""
    hops: bool = False
    is_named: bool = True
    """Whether speech says the rival's name before its words."""


class BoardHeader(Widget):
    """A title over a line about the game, with perhaps a button beside the title and a rival at the right."""

    title: str
    about: str
    remark: Remark | None = None
    button: Widget | None = None

    def children(self) -> Sequence[Widget]:
        return [self.button] if self.button else []

    def arrange(self) -> None:
        is_low = self.area.h < _LOW
        self._title, self._about = lines(self.area, HEADING, BODY, gap=-SLIM - 1 if is_low else SLIM)
        if self.remark:
            self._about = columns(self._about, FILL, CARD)[0]
            self._title = self._title.clip(self._rival_areas()[0])
        if self.button:
            self._title, place = columns(self._title.move_to(w=self.area.w), 178, 170, gap=TIGHT)
            self.button.place(place)

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        with canvas.spoken(said=Said.ONCE):
            if self.remark and self.area.h < _LOW:
                canvas.tell(self.title)
                with canvas.spoken(self.about):
                    room = self._rival_areas()[0]
                    for line, row in zip(self._standing(), self._standing_rows(room), strict=True):
                        canvas.text(line, row, BODY, theme.text)
            else:
                canvas.text(self.title, self._title, HEADING, theme.text)
                canvas.text(self.about, self._about, BODY, theme.muted)

    def paint_over(self, canvas: Canvas) -> None:
        if remark := self.remark:
            _words, bubble, portrait = self._rival_areas()
            age = canvas.time - remark.since
            hop = TIGHT * arc(age / 0.28) if remark.hops and remark.line else 0
            draw_portrait(canvas, remark.rival, portrait.move(0, -hop), remark.mood)
            words = named(rival_name(remark.rival), remark.line) if remark.is_named else remark.line
            with canvas.spoken(remark.line and words):
                draw_bubble(canvas, remark.line, bubble, ease_out(age / 0.15))

    def _standing(self) -> list[str]:
        """Split the header's subtitle into at most two lines: the turn number, and the other notes."""
        return self.about.split(" · ", 1)

    def _standing_rows(self, room: Area) -> list[Area]:
        return lines(room, *[BODY.tight_leading()] * len(self._standing()), align=CENTRE)

    def _rival_areas(self) -> tuple[Area, Area, Area]:
        """Return three rectangles: for the header's text, the rival's speech bubble, and its portrait."""
        portrait = portrait_area(self.area)
        room = left_of(portrait, self.area, SLIM)
        if self.area.h < _LOW:
            needed = max(fonts.width_of(line, BODY) for line in self._standing()) + SLIM
            width = room.w - min(max(_LEAST_STANDING, needed), room.w * (0.5 if self._is_speaking() else 1))
        else:
            width = min(_WIDEST_BUBBLE, room.w - _TITLE_ROOM)
        words, bubble = columns(room, FILL, width)
        return words, bubble, portrait

    def _is_speaking(self) -> bool:
        return bool(self.remark and self.remark.line)


def portrait_area(header: Area) -> Area:
    """Return the rectangle for the rival's portrait, at the right end of the header."""
    return columns(inset(header, 2), min(_PORTRAIT, header.h - TIGHT), align=RIGHT)[0]


def just_written(record: Record) -> tuple[tuple[int, str], ...]:
    """Return (seat, box id) for each box to highlight on the sheet as just scored.

    These are the boxes scored in the latest move by a person and in the rivals' moves after it.
    """
    written = []
    for ply in reversed(range(len(record.moves))):
        move = record.moves[ply]
        seat = record.states[ply].seat
        if isinstance(move, Score | Write):
            written.append((seat, move.box))
        if record.players[seat].is_person or len(written) == len(record.players):
            break
    return tuple(written)
