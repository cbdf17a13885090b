"""Computing the chance of reaching a port's goal: before a try, after each possible find, and in review."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

import ai
from ai.target import work_out
from engine import Position, Roll, Score, Sheet
from game.features.voyage.model.build import Build, Find
from game.features.voyage.model.chart import Port
from game.features.voyage.model.record import Try
from game.features.voyage.model.stage import Stage, Take

Steps = Generator[None, None, float]

HOPELESS = 0.01
"""The chance of reaching a port's goal below which a move or a find is treated as giving up."""
WORTH_A_WORD = 0.1
"""The least loss of chance that the coach or the log mentions."""


class Turning(NamedTuple):
    """The roll that decided a try: the position after it, and the chance of the port's goal before and after.

    The voyage's log shows one for each try: the luckiest roll of a win, or the unluckiest of a loss.
    """

    position: Position
    before: float
    after: float


class Slip(NamedTuple):
    """A player's mistake at a port: its turn, the best move's chance of the goal, and the move played."""

    turn: int
    best: float
    played: ai.Choice
    """The move that was made, whose ``expected`` is its chance of making the port."""


class TryOdds(NamedTuple):
    """The review of one try at a port: its starting chance, its most decisive roll and its worst mistake."""

    chance: float
    """The chance to make the port before the first roll."""
    turning: Turning | None
    slip: Slip | None
    """The move that lost the most chance, if it lost enough to mention."""


def chance_at(port: Port, build: Build) -> Steps:
    """Return the chance of reaching a port's goal with given boxes and charms, from the start with best play.

    This is a generator that yields between steps of the solve.
    """
    sheet = Sheet.blank(build.rules(port.weather))
    yield from work_out(sheet, port.goal)
    return ai.chance_to_reach(Position(sheet, (), sheet.rules.rolls), port.goal)


def weigh(stage: Stage, chances: dict[Take, float]) -> Iterator[None]:
    """Compute the chance of reaching the next port's goal for every legal way to take each offered find.

    The results go into the dict ``chances``, keyed by `Take` move, and moves already in it are skipped. This
    is a generator that yields between steps of the solve.
    """
    for find in stage.offer:
        for move in stage.takes(find):
            if move not in chances:
                chances[move] = yield from chance_at(
                    stage.next_port, stage.build.taking(find, move.instead_of)
                )


def best_way(stage: Stage, find: Find, chances: dict[Take, float]) -> Take | None:
    """Return the best `Take` move for a find, by choosing which box or charm to discard for it, if any.

    ``chances`` maps moves to the chance of reaching the next port's goal, and the highest wins. Return None
    if any of the find's moves is not in it yet.
    """
    moves = stage.takes(find)
    return max(moves, key=chances.__getitem__) if chances.keys() >= set(moves) else None


def look_back(attempt: Try) -> Generator[None, None, TryOdds]:
    """Review a finished try at a port, and return its starting chance, most decisive roll and worst mistake.

    This is a generator that yields between steps. A roll's luck is measured from the chance after the player
    chose which dice to keep, so a poor keep is not counted as bad luck.
    """
    end = attempt.end
    goal = attempt.end.port.goal
    swings = []
    slips = []
    chance = yield from chance_at(end.port, end.build)
    for before, move, after in zip(attempt.stages, attempt.moves, attempt.stages[1:], strict=False):
        position = before.game.position
        now = after.game.position
        if position.dice and isinstance(move, Roll | Score):
            choices = ai.rank_to_reach(position, goal)
            played = next(choice for choice in choices if choice.matches(move))
            slips.append(Slip(before.game.turn, choices[0].expected, played))
        if isinstance(move, Roll):
            hoped = played.expected if position.dice else ai.chance_to_reach(position, goal)
            swings.append(Turning(now, hoped, ai.chance_to_reach(now, goal)))
        yield
    toward = 1 if end.made else -1
    swings = [swing for swing in swings if toward * (swing.after - swing.before) > 0]
    slips = [slip for slip in slips if slip.best - slip.played.expected > WORTH_A_WORD]
    return TryOdds(
        chance,
        max(swings, key=lambda swing: abs(swing.after - swing.before), default=None),
        max(slips, key=lambda slip: slip.best - slip.played.expected, default=None),
    )


def offered_chances(attempt: Try) -> Generator[None, None, tuple[float, ...]]:
    """Return a tuple with the chance of reaching the next port's goal for each find offered after a try.

    Where a find needs a box or charm discarded, the find that was taken is rated with the player's actual
    discard, and the others with the best one. This is a generator that yields between steps of the solve.
    """
    stage = attempt.moored
    chances = dict[Take, float]()
    yield from weigh(stage, chances)
    ways = (
        attempt.taken if find == attempt.found else best_way(stage, find, chances) for find in stage.offer
    )
    return tuple(chances[way] for way in ways if way)
