"""A game in progress, and the one function that moves it on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.charms import Tally
from engine.dice import PLACES, ROLLS_PER_TURN, Dice, check_dice, face
from engine.errors import IllegalMoveError, YachtError, bad_argument, quote
from engine.moves import Move, RealDice, Roll, as_move
from engine.rules import Rules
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
        rules = self.sheet.rules
        return rules.tally(rules.index(box_id), self.dice, self.sheet.is_joker(self.dice), self.rolls_left)


@dataclass(frozen=True)
class State:
    """Every sheet and the turn under way. ``seat`` indexes ``sheets``, so it counts from 0."""

    seed: str
    sheets: tuple[Sheet, ...]
    seat: int = 0
    dice: Dice = ()
    rolls_left: int = ROLLS_PER_TURN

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
        return self.sheets[: self.seat] + self.sheets[self.seat + 1 :]

    @property
    def position(self) -> Position:
        return Position(self.sheet, self.dice, self.rolls_left)

    @property
    def turn(self) -> int:
        """The turn of the seat to move, from 1; the last turn once the game is over."""
        return min(self.sheet.turns_played + 1, len(self.rules.boxes))

    @property
    def finished(self) -> bool:
        return not self.sheet.turns_left

    @property
    def ranks(self) -> tuple[int, ...]:
        """Each seat's place by total, from 1. Equal totals share a place."""
        return ranks_of([sheet.total for sheet in self.sheets])


def ranks_of(totals: Sequence[int]) -> tuple[int, ...]:
    best_first = sorted(totals, reverse=True)
    return tuple([1 + best_first.index(total) for total in totals])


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
        return _lay(state, move.faces)
    if not state.dice:
        raise IllegalMoveError("nothing can be scored before the first roll", code="score-before-roll")
    sheets = list(state.sheets)
    sheets[state.seat] = state.sheet.write(move.box, state.dice, state.rolls_left)
    return State(state.seed, tuple(sheets), (state.seat + 1) % len(sheets), rolls_left=state.rules.rolls)


def _lay(state: State, faces: Dice) -> State:
    check_dice(faces)
    if not faces:
        raise bad_argument("faces", "five faces from 1 to 6", faces)
    if state.dice:
        raise IllegalMoveError("this turn has its dice already", code="dice-given-twice")
    return State(state.seed, state.sheets, state.seat, tuple(faces), 0)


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
    return State(state.seed, state.sheets, state.seat, dice, state.rolls_left - 1)
