"""Computing the chance of reaching a port's goal: before a try, with each item or find, and in review.

No chance counts on an item being used later. The generators yield between the steps of a solve.
"""

from collections.abc import Generator, Iterator
from typing import NamedTuple, TypeVar

import ai
from ai.target import work_out
from engine import FACES, PLACES, Position, Roll, Score, Sheet
from game.features.voyage.model.build import Build
from game.features.voyage.model.chart import Port
from game.features.voyage.model.moves import Plain, Steer, Take, Use, VoyageMove
from game.features.voyage.model.record import Try
from game.features.voyage.model.stage import Stage

T = TypeVar("T")
Steps = Generator[None, None, float]

HOPELESS = 0.01
"""The chance of reaching a port's goal below which a move or a find is treated as giving up."""
WORTH_A_WORD = 0.1
"""The least change of chance that the coach or the log mentions."""
UNLIKELY = 0.5
"""The chance up to which a win is against the odds."""
_DECISIVE = 0.5
"""How far apart the chances after a die's faces must lie for it to decide a port."""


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


def chance_from(position: Position, goal: int) -> Steps:
    """Return the chance of reaching a goal from a position, with best play."""
    sheet = position.sheet
    if sheet.total >= goal or not sheet.turns_left:
        return float(sheet.total >= goal)
    yield from work_out(sheet, goal)
    return ai.chance_to_reach(position, goal)


def chance_at(port: Port, build: Build) -> Steps:
    """Return the chance of making a port with given boxes and charms, before the first roll."""
    rules = build.rules(port.weather)
    return chance_from(Position(Sheet.blank(rules), (), rules.rolls), build.raised(port.goal))


def moves_to_weigh(stage: Stage) -> list[VoyageMove]:
    """List the moves ashore that have a chance to show: to steer, to take no find, and to take one."""
    moves = stage.moves_ashore()
    leaving = [move for move in moves if isinstance(move, Steer) or move is Plain.DECLINE]
    return [*leaving, *(move for move in moves if isinstance(move, Take))]


def weigh(stage: Stage, chances: dict[VoyageMove, float]) -> Iterator[None]:
    """Fill ``chances`` with the next port's chance after each of the `moves_to_weigh` that it lacks.

    At a fork, a find is weighed for the safe port.
    """
    for move in moves_to_weigh(stage):
        if move not in chances:
            build = stage.build
            if isinstance(move, Take):
                build = build.taking(stage.find_for(move), move.instead_of)
            chances[move] = yield from chance_at(stage.port_after(move), build)


def weigh_items(stage: Stage) -> Generator[None, None, dict[Use, float]]:
    """Return the chance of the goal after each way to use an item now, the best first.

    Of equal ways, the one that lets the dice score most comes first. One that turns a die's twin is left out.
    """
    chances = {}
    points = {}
    seen = set()
    for use, (game, goal) in stage.uses.items():
        if (result := (use.item, game.sheet.points, tuple(sorted(game.dice)))) not in seen:
            seen.add(result)
            chances[use] = yield from chance_from(game.position, goal)
            options = game.position.options() if game.dice else []
            points[use] = game.sheet.total + max((option.gain for option in options), default=0)
            yield
    ranked = sorted(chances, key=lambda use: (round(chances[use], 6), points[use]), reverse=True)
    return {use: chances[use] for use in ranked}


def chance_of(position: Position, move: Roll | Score, goal: int) -> float:
    """Return the chance of a goal once a move is chosen, and before any dice land. It must be worked out."""
    if not position.dice:
        return ai.chance_to_reach(position, goal)
    return next(choice.expected for choice in ai.rank_to_reach(position, goal) if choice.matches(move))


def deciding_die(position: Position, held: frozenset[int], goal: int) -> int | None:
    """Return the place of a die, just thrown, whose face can win or lose the port outright, or None.

    A die that misses counts as much as one that hits, so to single it out does not tell the result.
    """
    dice = position.dice
    faces = [face for face in FACES if face in position.sheet.rules.faces]
    for place in sorted(set(PLACES) - held, reverse=True):
        ways = (position._replace(dice=(*dice[: place - 1], face, *dice[place:])) for face in faces)
        chances = [ai.chance_to_reach(way, goal) for way in ways]
        low = min(chances)
        high = max(chances)
        if (low == 0 or high == 1) and high - low >= _DECISIVE:
            return place
    return None


def look_back(attempt: Try) -> Generator[None, None, TryOdds]:
    """Review a finished try at a port, and return its starting chance, most decisive roll and worst mistake.

    A roll's luck is measured from the chance after the player chose which dice to keep, so a poor keep is not
    counted as bad luck.
    """
    swings = []
    slips = []
    start = attempt.stages[0]
    chance = yield from chance_from(start.game.position, start.goal)
    for before, move, after in zip(attempt.stages, attempt.moves, attempt.stages[1:], strict=False):
        position = before.game.position
        if not isinstance(move, Roll | Score):
            continue
        yield from work_out(position.sheet, before.goal)
        if position.dice:
            choices = ai.rank_to_reach(position, before.goal)
            played = next(choice for choice in choices if choice.matches(move))
            slips.append(Slip(before.game.turn, choices[0].expected, played))
        if isinstance(move, Roll):
            now = after.game.position
            hoped = played.expected if position.dice else ai.chance_to_reach(position, before.goal)
            swings.append(Turning(now, hoped, ai.chance_to_reach(now, before.goal)))
        yield
    toward = 1 if attempt.end.made else -1
    swings = [swing for swing in swings if toward * (swing.after - swing.before) > WORTH_A_WORD]
    slips = [slip for slip in slips if slip.best - slip.played.expected > WORTH_A_WORD]
    return TryOdds(
        chance,
        max(swings, key=lambda swing: abs(swing.after - swing.before), default=None),
        max(slips, key=lambda slip: slip.best - slip.played.expected, default=None),
    )


def at_once(steps: Generator[None, None, T]) -> T:
    """Run one of these generators to its end, and return its result."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: T = end.value
        return result
