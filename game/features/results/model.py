"""What the results pick out of a game: whom they address, and each player's best moment."""

from typing import NamedTuple

from engine import Dice, Option, Record, Score, Write
from engine.scoring import is_yacht
from engine.state import option_of
from game.session.players.seats import own_seat, people


def side_of(record: Record) -> int | None:
    """Return the seat of the person whom the results screen addresses as "you".

    It is None if there is no one such person, there are over two players, or one has left. The screen then
    shows a ranking.
    """
    return own_seat(record) if len(record.players) <= 2 and not record.outcome.away else None


class Moment(NamedTuple):
    """A score to show as a player's highlight, with its dice if they are known."""

    turn: int
    option: Option | None
    """It is None for five alike that won the game on a first roll."""
    dice: Dice

    @property
    def is_five_alike(self) -> bool:
        return not self.option or (is_yacht(self.dice) and self.option.points > 0)

    @property
    def gain(self) -> int:
        return self.option.gain if self.option else 0


def best_moment(record: Record, seat: int) -> Moment | None:
    """Return a seat's turn that gained the most points, or any five alike first.

    It is None with no turns, or with only one before somebody else won on a first roll.
    """
    winner = record.state.served_winner
    if winner is not None and winner != seat and record.state.sheets[seat].turns_played < 2:
        return None
    if winner == seat:
        return Moment(record.state.sheet.turns_played + 1, None, record.state.dice)
    moments = (
        Moment(step.before.sheet.turns_played + 1, option_of(step.before, step.move), step.before.dice)
        for step in record.steps()
        if step.seat == seat and isinstance(step.move, Score | Write)
    )
    return max(moments, key=lambda moment: (moment.is_five_alike, moment.gain), default=None)


def can_be_set_aside(record: Record) -> bool:
    """Return whether a game may be struck from the standings. One that sets a best or a streak may not."""
    return record.has_real_dice or len(people(record)) > 1 or bool(record.party) or record.is_set_aside
