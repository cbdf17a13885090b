"""A game in progress, and the one function that moves it on."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.charms import Tally
from engine.dice import PLACES, ROLLS_PER_TURN, Dice, check_dice, face
from engine.errors import IllegalMoveError, YachtError, bad_argument, quote
from engine.moves import Join, Leave, Move, RealDice, Roll, Score, TakeTurn, Write, as_move
from engine.rules import Rules
from engine.scoring import is_yacht
from engine.sheet import Option, Sheet

_EVERY_PLACE = frozenset(PLACES)


class Position(NamedTuple):
    """All that a player can see of their own turn. ``dice`` is empty before the first roll."""

    sheet: Sheet
    dice: Dice = ()
    rolls_left: int = ROLLS_PER_TURN

    def options(self) -> list[Option]:
        """List every box that the dice may go in now, in sheet order."""
        return self.sheet.options(self.dice, self.rolls_left)

    def option(self, box_id: str) -> Option:
        return self.sheet.option(box_id, self.dice, self.rolls_left)

    def tally(self, box_id: str) -> Tally:
        """Give the steps by which the dice come to their points in a box."""
        sheet, dice, rolls_left = self
        line = sheet.rules.index(box_id)
        return sheet.rules.tally(line, dice, sheet.is_joker(dice), rolls_left, sheet.has_yacht)

    @property
    def is_served_yacht(self) -> bool:
        """Whether the dice are five alike from the turn's first roll."""
        return is_yacht(self.dice) and self.sheet.rules.is_first_roll(self.rolls_left)


@dataclass(frozen=True)
class State:
    """Every sheet and the turn under way. ``seat`` indexes ``sheets``, so it counts from 0."""

    seed: str
    sheets: tuple[Sheet, ...]
    seat: int = 0
    dice: Dice = ()
    rolls_left: int = ROLLS_PER_TURN
    away: frozenset[int] = frozenset()
    """The seats that have left the table or have yet to join it. Each has boxes open."""

    @classmethod
    def at(cls, position: Position) -> "State":
        """Return a game for one that has come to a position, with no seed to speak of."""
        return cls("", (position.sheet,), 0, position.dice, position.rolls_left)

    @property
    def rules(self) -> Rules:
        return self.sheets[0].rules

    @property
    def sheet(self) -> Sheet:
        return self.sheets[self.seat]

    @property
    def other_sheets(self) -> tuple[Sheet, ...]:
        """The sheets of the others who are at the table."""
        return tuple(self.sheets[seat] for seat in self.present if seat != self.seat)

    @property
    def present(self) -> list[int]:
        """The seats that are at the table."""
        return [seat for seat in range(len(self.sheets)) if seat not in self.away]

    @property
    def position(self) -> Position:
        return Position(self.sheet, self.dice, self.rolls_left)

    @property
    def turn(self) -> int:
        """The turn of the seat to move, from 1; the last turn once the game is over."""
        return min(self.sheet.turns_played + 1, len(self.rules.boxes))

    @property
    def finished(self) -> bool:
        return not self.sheet.turns_left or self.served_winner is not None

    @property
    def served_winner(self) -> int | None:
        """The seat that has ended the game, and won it, by five alike on a first roll."""
        return self.seat if self.can_be_won_at_once and self.position.is_served_yacht else None

    @property
    def can_be_won_at_once(self) -> bool:
        """Whether five alike on a first roll would end the game."""
        return self.rules.served_wins and len(self.present) > 1

    @property
    def ranks(self) -> tuple[int, ...]:
        """Each seat's place, by its total and any head start, unless it is the `served_winner`."""
        return ranks_of([sheet.final for sheet in self.sheets], self.away, self.served_winner)


def ranks_of(scores: Sequence[int], away: Collection[int] = (), winner: int | None = None) -> tuple[int, ...]:
    """Give each seat's place, from 1. Equal scores share one, a ``winner`` is first, and those away last."""
    merits = [(seat == winner, seat not in away, score) for seat, score in enumerate(scores)]
    best_first = sorted(merits, reverse=True)
    return tuple([1 + best_first.index(merit) for merit in merits])


def new_game(rules: Rules | str, seed: str, seats: int = 1) -> State:
    """Start a game, by a rule set or by its id."""
    if not hasattr(seats, "__index__"):
        raise bad_argument("seats", "a whole number", seats)
    if seats < 1:
        raise YachtError("a game needs at least one player", code="no-players")
    sheet = Sheet.blank(rules)
    return State(seed, (sheet,) * seats, rolls_left=sheet.rules.rolls)


def apply(state: State, move: Move | str) -> State:
    """Return the state after a move, or raise `IllegalMoveError` saying why it can't be made."""
    if not isinstance(state, State):
        raise bad_argument("state", "a State, such as new_game returns", state)
    move = as_move(move, state.rules)
    if state.finished:
        raise IllegalMoveError("the game is over", code="game-over")
    if isinstance(move, Roll):
        return _roll(state, move.held)
    if isinstance(move, RealDice):
        return _lay(state, move.faces, move.first)
    if isinstance(move, TakeTurn | Join | Leave):
        return _reseat(state, move)
    sheets = list(state.sheets)
    sheets[state.seat] = state.sheet.with_option(option_of(state.position, move))
    return begin_turn(state.seed, tuple(sheets), state.away)


def option_of(position: Position, move: Score | Write) -> Option:
    """Return what a move that fills a box adds to the sheet, or raise `IllegalMoveError`."""
    if isinstance(move, Write):
        _check_no_dice(position.dice)
        return position.sheet.option_without_dice(move.box, move.points)
    if not position.dice:
        raise IllegalMoveError("nothing can be scored before the first roll", code="score-before-roll")
    return position.option(move.box)


def begin_turn(seed: str, sheets: tuple[Sheet, ...], away: frozenset[int]) -> State:
    """Give the turn to the first seat at the table among those that have played fewest.

    So turns go round in order, and someone who joins late catches up.
    """
    seats = range(len(sheets))
    seat = max((each for each in seats if each not in away), key=lambda each: sheets[each].turns_left)
    return State(seed, sheets, seat, (), sheets[seat].rules.rolls, away)


def _reseat(state: State, move: TakeTurn | Join | Leave) -> State:
    seat = move.seat
    if seat not in range(len(state.sheets)):
        raise IllegalMoveError(f"the game has no seat {quote(seat + 1)}", code="no-such-seat")
    if isinstance(move, Join):
        if seat not in state.away:
            raise IllegalMoveError(f"seat {seat + 1} is at the table already", code="seat-present")
        away = state.away - {seat}
        return replace(state, away=away) if state.dice else begin_turn(state.seed, state.sheets, away)
    if seat in state.away:
        raise IllegalMoveError(f"seat {seat + 1} is not at the table", code="seat-away")
    if not state.sheets[seat].turns_left:
        raise IllegalMoveError(f"seat {seat + 1} has played all its turns", code="sheet-full")
    if isinstance(move, TakeTurn):
        _check_no_dice(state.dice)
        return replace(state, seat=seat)
    if state.present == [seat]:
        raise IllegalMoveError("the last player at the table cannot leave", code="last-player")
    away = state.away | {seat}
    return replace(state, away=away) if seat != state.seat else begin_turn(state.seed, state.sheets, away)


def _check_no_dice(dice: Dice) -> None:
    if dice:
        raise IllegalMoveError("this turn has its dice already", code="dice-given-twice")


def _lay(state: State, faces: Dice, first: bool) -> State:
    check_dice(faces)
    if not faces:
        raise bad_argument("faces", "five faces from 1 to 6", faces)
    _check_no_dice(state.dice)
    return replace(state, dice=tuple(faces), rolls_left=state.rules.rolls - 1 if first else 0)


def _roll(state: State, held: frozenset[int]) -> State:
    if not state.rolls_left:
        raise IllegalMoveError("no rolls are left in this turn", code="no-rolls-left")
    if not isinstance(held, frozenset | set) or not held <= _EVERY_PLACE:
        raise IllegalMoveError(
            f"only places 1 to 5 can be held; held must be a set of them, not {quote(held)}",
            code="bad-places",
        )
    if held and not state.dice:
        raise IllegalMoveError("nothing can be held before the first roll", code="hold-before-roll")
    if len(held) == len(PLACES):
        raise IllegalMoveError("with all five dice held there is nothing to roll", code="all-held")
    turn, roll = state.turn, state.rules.rolls - state.rolls_left + 1

    def thrown(place: int) -> int:
        return state.rules.faces[face(state.seed, state.seat + 1, turn, roll, place) - 1]

    dice = tuple(state.dice[place - 1] if place in held else thrown(place) for place in PLACES)
    return State(state.seed, state.sheets, state.seat, dice, state.rolls_left - 1, state.away)
