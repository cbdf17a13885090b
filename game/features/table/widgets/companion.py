"""The expression and remarks of the computer rival in the table's header, which react to the game."""

from collections.abc import Iterator

from engine import Record
from engine.scoring import is_yacht
from game.board.effects.effect import BoardParts, Effect
from game.board.header import Remark, portrait_area
from game.board.pages import board_areas
from game.board.portrait import Mood, draw_portrait, mood_for
from game.platform.database.settings import REDUCED_MOTION
from game.platform.drawing.canvas import Canvas
from game.session.events import Event, Jumped, Revealed, Rolled, Scored
from game.session.players.rivals import rival_for
from game.session.text.rivals import Cue, Remarks

_GOOD_SCORE = 25
_CLEAR_LEAD = 30


class Companion(Effect):
    """The effect that picks a computer rival's expression and speech-bubble remark after each event."""

    def __init__(self, parts: BoardParts, record: Record) -> None:
        self._players = record.players
        self._parts = parts
        self._timer = parts.timer
        self._rng = parts.tray.rng
        self._remarks = Remarks(self._rng)
        self._seat = next((seat for seat, player in enumerate(self._players) if not player.is_person), None)
        self._mood = Mood.CALM
        self._line = ""
        self._since = 0.0
        if not record.moves:
            self._react(Cue.HELLO)

    def hear(self, event: Event) -> None:
        match event:
            case Rolled(before, by_rival=True, skipped=False) if not before.dice:
                self._react(Cue.MY_TURN, before.seat, chance=0.4)
            case Rolled(before, by_rival=False) if before.dice:
                self._rest()
            case Revealed(state) if is_yacht(state.dice):
                self._react(
                    Cue.YOUR_YACHT if self._players[state.seat].is_person else Cue.MY_YACHT, state.seat
                )
            case Scored():
                self._see_score(event)
            case Jumped():
                self._react(Cue.UNDONE)

    def _react(self, cue: Cue, seat: int | None = None, chance: float = 1) -> None:
        """Set the rival's expression for an event, and with probability ``chance`` pick a remark for it.

        If ``seat`` is a rival's, that rival takes the place of the one shown in the header, and reacts.
        """
        if seat is not None and not self._players[seat].is_person:
            self._seat = seat
        if self._seat is not None:
            speaks = self._rng.random() < chance
            self._line = self._remarks.line(rival_for(self._players[self._seat]), cue) if speaks else ""
            self._mood = mood_for(cue)
            self._since = self._timer.now

    def _see_score(self, event: Scored) -> None:
        seat = event.before.seat
        option = event.option
        sheets = event.after.sheets
        mine = not self._players[seat].is_person
        self._seat = seat if mine else self._seat
        lead = sheets[seat].final - max((sheet.final for sheet in event.before.other_sheets), default=0)
        if option.upper_bonus:
            self._react(Cue.MY_BONUS if mine else Cue.YOUR_BONUS)
        elif not option.gain:
            self._react(Cue.MY_ZERO if mine else Cue.YOUR_ZERO)
        elif mine and sheets[seat].turns_left in (2, 4) and abs(lead) >= _CLEAR_LEAD:
            self._react(Cue.AHEAD if lead > 0 else Cue.BEHIND)
        elif option.gain >= _GOOD_SCORE:
            self._react(Cue.MY_GOOD if mine else Cue.YOUR_GOOD, chance=0.85)
        elif mine:
            self._rest()
        else:
            self._line = ""

    def _rest(self) -> None:
        """Clear the remark, and give the rival its calm face."""
        self._mood = Mood.CALM
        self._line = ""

    @property
    def remark(self) -> Remark | None:
        """The rival to show in the header, with its expression and words, or None if no rival is playing."""
        if self._seat is None:
            return None
        hops = not self._parts.settings[REDUCED_MOTION]
        return Remark(rival_for(self._players[self._seat]), self._mood, self._line, self._since, hops)

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        area = portrait_area(board_areas(canvas.viewport, self._parts.sheet.area.w).header)
        for rival in {rival_for(player) for player in self._players if not player.is_person}:
            for mood in Mood:
                draw_portrait(canvas, rival, area, mood)
                yield
