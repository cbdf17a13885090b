"""A game with real dice, for which the computer only keeps the score."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from engine import PLACES, Dice, IllegalMoveError, Leave, Option, Position, Record, State
from engine.scoring import ROLLS, is_yacht
from game.platform.clock import Clock
from game.session import real_dice
from game.session.arrivals import with_change_dated, with_first_seats
from game.session.corrections import as_correction_of
from game.session.events import Event, Scored
from game.session.first_roll import is_served
from game.session.real_dice import ServedWin, Turn
from game.session.saving import saved_session
from game.session.session import Session
from game.session.store.games import Saved
from game.session.store.store import Store


class Action(NamedTuple):
    """One change to a pad, as Undo needs it."""

    before: Record
    after: Record
    turn: Turn | ServedWin | None = None
    """The turn that it added, if it added one."""
    dice_returned: Dice = ()
    """The dice that it put back on the tray, if it erased a turn."""
    corrected: Turn | None = None
    """The turn as it now is, if it corrected one."""


class UndoHistory:
    """The changes made to each pad since the window opened. They outlast a visit to the results."""

    def __init__(self, store: Store) -> None:
        self.by_game: dict[str | None, list[Action]] = defaultdict(list)


class ScorePad:
    """The score pad's model: a saved game with real dice, the column in use, and the dice entered so far.

    A method that raises `IllegalMoveError` has changed nothing. One that returns False did not save, because
    another window had changed the game.
    """

    def __init__(self, store: Store, clock: Clock, saved: Saved) -> None:
        self.session: Session[Record] = saved_session(store.games, saved, clock)
        self._games = store.games
        self._clock = clock
        self._actions = store.part(UndoHistory).by_game[self.record.id]
        if self._actions and self._actions[-1].after.moves != self.record.moves:
            self._actions.clear()  # another window or a restore has changed the game since
        self.column = self.session.state.seat
        """The seat whose column is in use. It gets the next score, unless it can take no more."""
        self.faces: Dice = self.session.state.dice
        """The faces that have been entered so far."""
        self.first: bool | None = None
        """Whether the five dice came on the turn's first roll, or None if nobody has said."""
        self._rolls_chosen = 0
        self.was_out_of_turn = False
        """Whether the last score that was written went to someone whose turn it was not."""
        self.session.subscribe(self._hear)

    @property
    def record(self) -> Record:
        return self.session.game

    @property
    def has_five_dice(self) -> bool:
        return len(self.faces) == len(PLACES)

    @property
    def state(self) -> State:
        """The game as it is shown: the column in use is to move, with the dice once all five are in."""
        state = self.session.state
        if self.is_won:
            return state
        dice = self.faces if self.has_five_dice else ()
        return replace(state, seat=self._seat, dice=dice, rolls_left=self.rolls_left)

    @property
    def _seat(self) -> int:
        return self.column if self.column in self.open_columns else self.session.state.seat

    @property
    def is_won(self) -> bool:
        """Whether five alike on a first roll has ended the game."""
        return self.session.state.served_winner is not None

    @property
    def could_win(self) -> bool:
        """Whether the dice end the game if they came on the first roll."""
        return self._could_win(self.session.state)

    def _could_win(self, state: State) -> bool:
        return state.can_be_won_at_once and is_yacht(self.faces)

    def winning_dice(self, turn: Turn) -> list[Dice]:
        """List the dice that give a turn's points, if all of them would end the game on a first roll."""
        state = self.session.state
        if not (turn.points and state.can_be_won_at_once):
            return []
        sheet = state.sheets[turn.seat]
        fitting = [
            dice
            for dice in ROLLS
            if any(
                (option.box.id, option.points) == (turn.box, turn.points)
                for rolls_left in (0, state.rules.rolls - 1)
                for option in sheet.options(dice, rolls_left)
            )
        ]
        return fitting if all(map(is_yacht, fitting)) else []

    @property
    def served_options(self) -> list[Option]:
        """What the dice would score on a first roll, in each box of the column that would then pay extra."""
        sheet = self.session.state.sheets[self._seat]
        if not (self.has_five_dice and sheet.rules.minds_first_roll):
            return []
        position = Position(sheet, self.faces, sheet.rules.rolls - 1)
        return [option for option in position.options() if is_served(position, option)]

    @property
    def rolls_paid(self) -> int:
        """The rolls left with which the dice will be scored. What a hint assumes has no part in it."""
        return self.record.rules.rolls - 1 if self.first else 0

    @property
    def hint_rolls(self) -> range:
        """The numbers of rolls left that a hint may assume. A first roll that pays is never just assumed."""
        rolls = self.record.rules.rolls
        if self.first:
            return range(rolls - 1, rolls)
        return range(max(1, rolls - 1) if self.could_win or self.served_options else rolls)

    @property
    def rolls_left(self) -> int:
        """The rolls that a hint takes to be left."""
        allowed = self.hint_rolls
        return self._rolls_chosen if self._rolls_chosen in allowed else allowed[0]

    @property
    def open_columns(self) -> list[int]:
        """The seats that are at the table and have boxes open."""
        state = self.session.state
        return [seat for seat in state.present if state.sheets[seat].turns_left]

    @property
    def last_turn(self) -> Turn | None:
        entries = reversed(real_dice.entries_of(self.record))
        return next((entry for entry in entries if isinstance(entry, Turn)), None)

    @property
    def last_correction(self) -> Turn | None:
        """The turn that was corrected, if that was the last action."""
        return self._actions[-1].corrected if self._actions else None

    @property
    def can_undo(self) -> bool:
        return bool(self._actions or real_dice.entries_of(self.record))

    def set_faces(self, faces: Dice) -> None:
        self.faces = faces
        self.first = None
        self.reset_rolls_left()

    def reset_rolls_left(self) -> None:
        self._rolls_chosen = 0

    def cycle_rolls_left(self) -> None:
        """Add one to the number of rolls that hints assume are left, going back to 0 after the maximum."""
        self._rolls_chosen = (self.rolls_left + 1) % self.hint_rolls.stop

    # Changes to the game.

    def write(self, turn: Turn) -> bool:
        """Add a turn to the end of the game, in any column."""
        session = self.session
        if not self._drop_unscored_dice():
            return False
        before = self.record
        self.was_out_of_turn = turn.seat != session.state.seat
        moves = real_dice.moves_for(session.state, turn)
        if not session.submit(session.state.seat, session.step, *moves):
            return False
        self._actions.append(Action(before, self.record, turn))
        return True

    def win(self, seat: int, dice: Dice) -> bool:
        """End the game with five alike that came on a seat's first roll."""
        win = ServedWin(seat, dice)
        if not self._drop_unscored_dice():
            return False
        before = self.record
        won = real_dice.with_entries(before, [*real_dice.entries_of(before), win])
        self.set_faces(dice)
        if saved := self._jump_to(won):
            self._actions.append(Action(before, self.record, win))
        return saved

    def _drop_unscored_dice(self) -> bool:
        """Save the game without any dice that it ends on, as an imported record can before their box."""
        session = self.session
        if not session.state.dice or self.is_won:
            return True
        whole_turns = real_dice.with_entries(self.record, real_dice.entries_of(self.record))
        return session.save(self._ready_to_save(whole_turns), session.held)

    def correct(self, old: Turn, points: int) -> bool:
        """Give a filled box other points. Its dice are forgotten, since they must have been wrong."""
        new = Turn(old.seat, old.box, points=points)
        return points == old.points or self.change_to(
            real_dice.corrected(self.record, old, new), corrected=new
        )

    def erase(self, turn: Turn) -> bool:
        """Empty a box, and put its dice back on the tray, to be scored afresh in the same column."""
        if self.is_won:
            raise IllegalMoveError("the game is over, so the box could not be filled again", code="game-over")
        before = self.record
        erased = real_dice.corrected(before, turn, None)
        self.set_faces(turn.dice)
        if saved := self._jump_to(erased, turn.seat):
            self._actions.append(Action(before, self.record, dice_returned=turn.dice))
        return saved

    def change_to(self, record: Record, corrected: Turn | None = None) -> bool:
        """Replace the game by a changed one, as one action that Undo can take back."""
        before = self.record
        if saved := self._jump_to(record):
            self._actions.append(Action(before, self.record, corrected=corrected))
        return saved

    def undo(self) -> bool:
        """Take back the last action or, with none since the window opened, the last entry on the pad."""
        action = self._actions.pop() if self._actions else self._last_entry()
        before = action.before
        earlier = with_first_seats(replace(self.record, moves=before.moves), len(before.players))
        if action.turn:
            self.set_faces(action.turn.dice)
        elif self.faces == action.dice_returned:
            self.set_faces(())
        return self._jump_to(earlier.with_head_starts(before.head_starts))

    def _last_entry(self) -> Action:
        """Return the action that made the last entry on the pad."""
        record = self.record
        *earlier, last = real_dice.entries_of(record)
        before = real_dice.with_entries(record, earlier)
        for seat in record.late_seats - before.late_seats:
            if seat == len(record.players) - 1:
                before = with_first_seats(before, seat)
            else:  # in a record from elsewhere, a latecomer may have any seat
                before = replace(before, moves=(Leave(seat), *before.moves))
        return Action(before, record, last if isinstance(last, Turn | ServedWin) else None)

    def _jump_to(self, record: Record, column: int | None = None) -> bool:
        """Save a changed game, and go to a column: by default that of the seat whose turn it is."""
        self.column = record.state.seat if column is None else column
        if self._could_win(record.state) and not record.state.finished:
            # Someone may have joined, so the question is open again. With one roll a turn it has no "no".
            self.set_faces(self.faces if record.rules.rolls > 1 else ())
        return self.session.jump_to(self._ready_to_save(record))

    def _ready_to_save(self, record: Record) -> Record:
        """Return a changed game with the times by which a merge tells it from older copies.

        If it has no moves, this also deletes the saved game from the store.
        """
        old = self.record
        now = self._clock()
        if not record.moves:
            self._games.discard(old)
        if not record.has_real_dice:  # with no turn left on it, only the lack of a seed marks a pad
            record = replace(record, seed="")
        if record.moves[: len(old.moves)] != old.moves:
            record = as_correction_of(old, record, now)
        return with_change_dated(old, record, now)

    def _hear(self, event: Event) -> None:
        if isinstance(event, Scored):
            self.column = event.after.seat
            self.set_faces(())
