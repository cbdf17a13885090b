"""A game as one seat may see it, as plain JSON data."""

from collections.abc import Sequence
from typing import TypedDict

from engine import Player, State


class View(TypedDict):
    """All that a seat needs to show a game and choose its move. It never has the seed."""

    seat: int
    step: int
    """The number that the seat's next move must be submitted with."""
    may_move: bool
    to_move: int | None
    """The seat whose turn it is, or None once the game is over."""
    players: list[str]
    dice: list[int]
    held: list[int]
    """The places of the held dice, from 1 to 5."""
    rolls_left: int
    options: dict[str, int]
    """The points for each box that the seat may score in now."""
    sheets: list[dict[str, int | None]]
    totals: list[int]
    """Each seat's total, with any head start."""
    finished: bool


def view_of(state: State, players: Sequence[Player], seat: int, step: int, held: frozenset[int]) -> View:
    """Return one seat's view of a state."""
    may_move = seat == state.seat and not state.finished
    options = state.position.options() if may_move and state.dice else ()
    boxes = [box.id for box in state.rules.boxes]
    return View(
        seat=seat,
        step=step,
        may_move=may_move,
        to_move=None if state.finished else state.seat,
        players=[player.name for player in players],
        dice=list(state.dice),
        held=sorted(held),
        rolls_left=state.rolls_left,
        options={option.box.id: option.points for option in options},
        sheets=[dict(zip(boxes, sheet.points, strict=True)) for sheet in state.sheets],
        totals=[sheet.final for sheet in state.sheets],
        finished=state.finished,
    )
