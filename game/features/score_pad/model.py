"""A game with real dice, for which the computer only keeps the score."""

from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple

from engine import PLACES, Dice, RealDice, Record, Score, State
from game.platform.clock import Clock
from game.session import real_dice
from game.session.corrections import as_correction_of
from game.session.events import Event, Scored, Undone
from game.session.real_dice import Turn
from game.session.saving import saved_session
from game.session.session import Session
from game.session.store.games import Games, Saved


class TurnEntry(NamedTuple):
    """The turn that is being entered on a score pad, or corrected."""

    number: int
    """The turn's index among the turns of all seats."""
    faces: Dice
    """The faces that have been entered so far."""
    state: State
    """The game as it stood before the turn, with the dice once all five are in."""
    is_correction: bool

    @property
    def is_complete(self) -> bool:
        return len(self.faces) == len(PLACES)


class ScorePad:
    """The score pad's model: a saved game with real dice, and the dice entered so far for one turn.

    A turn's dice and box are saved together. A method that raises `IllegalMoveError` has changed nothing. One
    that returns False did not save, because another window had changed the game.
    """

    def __init__(self, games: Games, clock: Clock, saved: Saved) -> None:
        self.session: Session[Record] = saved_session(games, saved, clock)
        self.is_choosing = False
        """Whether the player is choosing a score to correct."""
        self._games = games
        self._clock = clock
        self._put_aside: Dice = ()
        """The faces entered for the next turn, kept while an earlier one is corrected."""
        self.entry = self._entry_for(len(self.turns), self.state.dice)
        self.session.subscribe(self._hear)

    @property
    def record(self) -> Record:
        return self.session.game

    @property
    def state(self) -> State:
        """The game as it is saved, without the turn that is being entered."""
        return self.session.state

    @property
    def turns(self) -> list[Turn]:
        return real_dice.turns_of(self.record)

    # The turn that is being entered.

    def set_faces(self, faces: Dice) -> None:
        self.entry = self._entry_for(self.entry.number, faces)

    def cycle_rolls_left(self) -> None:
        """Add one to the number of rolls that hints assume are left, going back to 0 after the maximum."""
        state = self.entry.state
        rolls_left = (state.rolls_left + 1) % state.rules.rolls
        self.entry = self.entry._replace(state=replace(state, rolls_left=rolls_left))

    def start_choosing(self) -> None:
        """Start picking an earlier score to correct. Dice entered so far are cleared, and restored later."""
        self._put_aside = self.entry.faces
        self.is_choosing = True
        self.set_faces(())

    def start_correcting(self, number: int) -> None:
        """Load an earlier turn's dice for editing. Dice entered for the next turn are restored later."""
        self._put_aside = self._put_aside or self.entry.faces
        self.is_choosing = False
        self.entry = self._entry_for(number, self.turns[number].dice)

    def return_to_next_turn(self) -> None:
        """End any correction, and go back to entering the next turn, restoring the dice entered for it."""
        self.entry = self._entry_for(len(self.turns), self._put_aside)
        self.is_choosing = False
        self._put_aside = ()

    # Changes to the game.

    def write(self, turn: Turn) -> bool:
        """Add a turn's dice and box to the end of the game, and return whether they were saved."""
        session = self.session
        if self.state.dice:  # an imported record can stop between the dice and the box
            whole_turns = real_dice.with_turns(self.record, self.turns)
            if not session.save(self._prepare_correction(whole_turns), session.held):
                return False
        return session.submit(self.state.seat, session.step, RealDice(turn.dice), Score(turn.box))

    def correct(self, number: int, turn: Turn) -> bool:
        """Replace an earlier turn's dice and box, keeping later turns. Return whether it was saved."""
        return self._jump_to(real_dice.corrected(self.record, number, turn))

    def take_back(self) -> bool:
        """Undo the last turn, leaving its dice entered for editing. Return whether that was saved."""
        *earlier, last = self.turns
        self._put_aside = last.dice
        return self._jump_to(real_dice.with_turns(self.record, earlier).amended(finished=None))

    def _jump_to(self, record: Record) -> bool:
        return record.moves == self.record.moves or self.session.jump_to(self._prepare_correction(record))

    def _prepare_correction(self, record: Record) -> Record:
        """Return an edited record, marked with the current time as a correction that replaces the saved game.

        If the edited record has no moves, this also deletes the saved game from the store.
        """
        if not record.moves:
            self._games.discard(self.record)
        when = self._clock()
        if last := self.record.corrected:  # corrections must stay in order, whatever the clock says
            when = max(when, last + timedelta(milliseconds=1))
        return as_correction_of(self.record, record, when)

    def _entry_for(self, number: int, faces: Dice) -> TurnEntry:
        dice = faces if len(faces) == len(PLACES) else ()
        state = replace(real_dice.state_before(self.record, number), dice=dice, rolls_left=0)
        return TurnEntry(number, faces, state, is_correction=number < len(self.turns))

    def _hear(self, event: Event) -> None:
        if isinstance(event, Scored | Undone):
            self.return_to_next_turn()
