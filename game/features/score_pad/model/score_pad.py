"""A game with real dice, for which the computer only keeps the score."""

from datetime import datetime, timedelta

from engine import RealDice, Record, Score, State
from game.session import real_dice
from game.session.corrections import as_correction_of
from game.session.events import Finished, Revealed, Scored, Undone
from game.session.match import Match
from game.session.real_dice import Turn


class ScorePad(Match):
    """A turn is saved whole. A method that raises `IllegalMoveError` has changed nothing."""

    @property
    def turns(self) -> list[Turn]:
        return real_dice.turns_of(self.record)

    def see(self, state: State) -> None:
        """Say that the five faces of a turn have been entered."""
        self._announce(Revealed(state))

    def write(self, turn: Turn) -> bool:
        record = self.record
        if record.state.dice:  # a record from elsewhere can stop between the dice and the box
            record = as_correction_of(record, real_dice.with_turns(record, self.turns), self._later())
        laid = record.play(RealDice(turn.dice))
        record = laid.play(Score(turn.box))
        if not self._save(
            record.amended(finished=self._clock()) if record.state.finished else record, self.held
        ):
            return False
        self._announce(Scored(laid.state, self.state, laid.state.sheet.option(turn.box, turn.dice)))
        if self.state.finished:
            self._announce(Finished(self.record))
        return True

    def correct(self, number: int, turn: Turn) -> bool:
        return self._put_right(real_dice.corrected(self.record, number, turn))

    def take_back(self) -> bool:
        """Rub out the last turn."""
        if len(self.turns) == 1:
            self._games.discard(self.record)
        return self._put_right(real_dice.with_turns(self.record, self.turns[:-1]).amended(finished=None))

    def _put_right(self, record: Record) -> bool:
        if record.moves == self.record.moves:
            return True
        if saved := self._save(as_correction_of(self.record, record, self._later()), self.held):
            self._announce(Undone(self.state, self.held))
        return saved

    def _later(self) -> datetime:
        """Give the time of a correction, which has to be after that of the last, whatever the clock says."""
        last = self.record.corrected
        return max(self._clock(), last + timedelta(milliseconds=1)) if last else self._clock()
