"""How a game stands against the player's bests."""

from typing import NamedTuple

from engine import Mode, Record
from game.play.lineups import board_of
from game.storage.stats import Stats


class Badge(NamedTuple):
    text: str
    celebrated: bool = False


def badge_for(record: Record, stats: Stats, fresh: bool) -> Badge:
    """Only a ``fresh`` game, which has just ended, is compared with the bests."""
    if record.mode in (Mode.PRACTICE, Mode.SEEDED):
        return Badge(f"{'Practice' if record.mode is Mode.PRACTICE else 'Chosen seed'}: sets no best")
    if not fresh or not (board := board_of(record)):
        return Badge("Hints used" * record.hinted)
    total, best = record.state.sheets[0].total, stats.best(board, without=record.id)
    hinted = " · hinted" * record.hinted
    if best.score is None:
        return Badge(f"First score: the one to beat{hinted}", celebrated=record.state.ranks[0] == 1)
    if total > best.score:
        return Badge(f"New best!{hinted}", celebrated=True)
    if not record.hinted and (best.unaided is None or total > best.unaided):
        return Badge("New best without hints!", celebrated=True)
    return Badge(f"Your best is {best.score}{' · hints used' * record.hinted}")
