"""The script of the lesson: the moves to make, and the dice that they bring. Every move is the best."""

from typing import NamedTuple

from engine import YACHT_DICE, Dice, Move, Position, Roll, Score, Sheet


class Step(NamedTuple):
    """One step of the lesson: the move that the player must make, and what follows from it."""

    id: str
    """The step's id, which is the key of its text in `game.features.learn.text.lesson`."""
    move: Move | None
    """The move that the player must make, or None for a step that only waits for a press."""
    dice: Dice = ()
    """The dice after the move, if it is a roll."""
    then: Position | None = None
    """The position that the lesson skips to after this step, if any."""


def _roll(name: str, held: set[int], dice: Dice) -> Step:
    return Step(name, Roll(frozenset(held)), dice)


_LATE_GAME_SHEET = Sheet(YACHT_DICE, (3, 6, 9, 12, 15, None, 22, 24, 25, 30, 40, None, 21))
STEPS = (
    _roll("roll", set(), (2, 6, 2, 1, 4)),
    _roll("hold", {1, 3}, (2, 5, 2, 2, 3)),
    _roll("hold more", {1, 3, 4}, (2, 5, 2, 2, 5)),
    Step("score", Score("full-house")),
    _roll("roll again", set(), (3, 5, 2, 6, 4)),
    Step("stop early", Score("large-straight")),
    Step("leap", None, then=Position(_LATE_GAME_SHEET, (1, 3, 5, 3, 2), 0)),
    Step("zero", Score("yacht")),
    _roll("bonus", set(), (6, 3, 1, 6, 4)),
    _roll("hold sixes", {1, 4}, (6, 2, 6, 6, 5)),
    _roll("one more", {1, 3, 4}, (6, 6, 6, 6, 1)),
    Step("win bonus", Score("sixes")),
)
"""The first part of the lesson, which is enough to start playing."""

MORE_START = Position(
    Sheet(YACHT_DICE, (3, 6, 9, 12, 15, 18, None, None, None, None, 40, None, None)), (3, 1, 4, 2, 6), 2
)
"""Where the second part starts. Full house is open only for the joker to fill."""
MORE_STEPS = (
    Step("small straight", Score("small-straight")),
    _roll("alike", set(), (5, 2, 5, 1, 5)),
    _roll("hold fives", {1, 3, 5}, (5, 3, 5, 1, 5)),
    _roll("fives again", {1, 3, 5}, (5, 6, 5, 4, 5)),
    Step("three of a kind", Score("three-of-a-kind")),
    _roll("four alike", set(), (6, 6, 2, 6, 6)),
    _roll("hold four", {1, 2, 4, 5}, (6, 6, 1, 6, 6)),
    _roll("four again", {1, 2, 4, 5}, (6, 6, 5, 6, 6)),
    Step("four of a kind", Score("four-of-a-kind")),
    _roll("bad turn", set(), (6, 1, 3, 6, 2)),
    _roll("hold the pair", {1, 4}, (6, 2, 1, 6, 3)),
    _roll("pair again", {1, 4}, (6, 5, 2, 6, 3)),
    Step("chance", Score("chance")),
    _roll("lucky turn", set(), (4, 4, 1, 4, 4)),
    _roll("hold fours", {1, 2, 4, 5}, (4, 4, 4, 4, 4)),
    Step("yacht", Score("yacht")),
    _roll("yacht bonus", set(), (2, 2, 2, 2, 2)),
    Step("joker", Score("full-house")),
)
"""The second part, for those who want it: the boxes that the first part skips, and the joker."""
