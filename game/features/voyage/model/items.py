"""One-use items, and what each does to the game at a port."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from engine import FACES, PLACES, Dice, State


class Effect(StrEnum):
    """What using an item does. The values are saved, and must not change."""

    ROLL = "roll"
    NUDGE = "nudge"
    FLIP = "flip"
    PAINT = "paint"
    COPY = "copy"
    REOPEN = "reopen"
    RESTART = "restart"
    LOWER = "lower"
    DOUBLE = "double"
    LIFEBUOY = "lifebuoy"
    """It is never carried: buying it gives back a lifebuoy at once."""


class Item(NamedTuple):
    """A thing that is bought at the market, and used up at a port."""

    id: str
    effect: Effect
    price: int
    percent: int = 0
    """How much it takes off the goal, if it lowers one."""


class Outcome(NamedTuple):
    """The game and the goal after one way of using an item."""

    game: State
    goal: int


def ways_to_use(item: Item, game: State, goal: int) -> dict[str, Outcome]:
    """Map each target that an item can have now to the outcome.

    A target is a die's place and new face, such as "3 5"; a box's id; or "" for an item that needs none.
    """
    sheet = game.sheet
    reseeded = replace(game, seed=f"{game.seed}+{item.id}")  # so that no roll repeats an earlier one
    games: dict[str, State] = {}
    match item.effect:
        case Effect.LOWER:
            return {"": Outcome(game, goal - goal * item.percent // 100)}
        case Effect.ROLL if game.dice and not game.rolls_left and game.rules.rolls > 1:
            games = {"": replace(reseeded, rolls_left=1)}
        case Effect.RESTART if game.dice:
            games = {"": replace(reseeded, dice=(), rolls_left=game.rules.rolls)}
        case Effect.REOPEN:
            games = {box: _with_points(reseeded, box, None) for box in sheet.card}
        case Effect.DOUBLE if sheet.total:
            box = max(sheet.card, key=sheet.card.__getitem__)
            games = {box: _with_points(game, box, 2 * sheet.card[box])}
        case _:
            games = {target: replace(game, dice=dice) for target, dice in _turned(item.effect, game.dice)}
    return {target: Outcome(after, goal) for target, after in games.items()}


def _turned(effect: Effect, dice: Dice) -> Iterator[tuple[str, Dice]]:
    """Yield a target and the new dice for each way in which an effect can turn one die."""
    for place, old in zip(PLACES, dice, strict=False):
        allowed = {
            Effect.NUDGE: (old - 1, old + 1),
            Effect.FLIP: (len(FACES) + 1 - old,),
            Effect.PAINT: FACES,
            Effect.COPY: dice,
        }
        for face in FACES:
            if face != old and face in allowed.get(effect, ()):
                yield f"{place} {face}", (*dice[: place - 1], face, *dice[place:])


def _with_points(game: State, box_id: str, points: int | None) -> State:
    written = list(game.sheet.points)
    written[game.rules.index(box_id)] = points
    return replace(game, sheets=(replace(game.sheet, points=tuple(written)),))
