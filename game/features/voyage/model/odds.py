"""The odds of a voyage: of the port in play, of each find on offer, and of the ports behind."""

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
"""A chance of making a port that counts as none."""
WORTH_A_WORD = 0.1
"""The least loss of chance that the coach or the log mentions."""


class Turning(NamedTuple):
    """The roll that moved the chance furthest toward how the try ended."""

    position: Position
    before: float
    after: float


class Slip(NamedTuple):
    """A move that lost some of the chance to make a port."""

    turn: int
    best: float
    played: ai.Choice
    """The move that was made, whose ``expected`` is its chance of making the port."""


class TryOdds(NamedTuple):
    """How the chance to make a port went during one try."""

    chance: float
    """The chance to make the port before the first roll."""
    turning: Turning | None
    slip: Slip | None
    """The move that lost the most chance, if it lost enough to mention."""


def chance_at(port: Port, build: Build) -> Steps:
    """Work out, with pauses, the best chance that a sheet has at a port before its first roll."""
    sheet = Sheet.blank(build.rules(port.weather))
    yield from work_out(sheet, port.goal)
    return ai.chance_to_reach(Position(sheet, (), sheet.rules.rolls), port.goal)


def weigh(stage: Stage, chances: dict[Take, float]) -> Iterator[None]:
    """Work out the next port's chance for each way of taking a find that ``chances`` lacks, with pauses."""
    for find in stage.offer:
        for move in stage.takes(find):
            if move not in chances:
                chances[move] = yield from chance_at(
                    stage.next_port, stage.build.taking(find, move.instead_of)
                )


def best_way(stage: Stage, find: Find, chances: dict[Take, float]) -> Take | None:
    """Return the best way to take a find, or None until all its ways have been weighed."""
    moves = stage.takes(find)
    return max(moves, key=chances.__getitem__) if chances.keys() >= set(moves) else None


def look_back(attempt: Try) -> Generator[None, None, TryOdds]:
    """Work out the odds of a finished try at a port, with pauses.

    Luck is measured from after the hold, so that a poor hold is not put down to it.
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
    """Work out the next port's chance with each find on offer: as it was taken, or else at its best."""
    stage = attempt.moored
    chances = dict[Take, float]()
    yield from weigh(stage, chances)
    ways = (
        attempt.taken if find == attempt.found else best_way(stage, find, chances) for find in stage.offer
    )
    return tuple(chances[way] for way in ways if way)
