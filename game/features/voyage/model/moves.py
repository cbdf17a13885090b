"""The moves that a voyage has besides a game's, and how they are written."""

from dataclasses import dataclass
from enum import StrEnum

from engine import MalformedMoveError, Roll, Score, parse_move
from engine.errors import quote
from engine.ids import slug


class Plain(StrEnum):
    """The moves that are one word."""

    MOOR = "moor"
    """End a try at a port. If the total is short of the goal, it costs a lifebuoy."""
    DECLINE = "decline"
    """Turn down the free finds for coins."""
    RESTOCK = "restock"
    """Pay to see new wares."""
    ONWARD = "onward"
    """Go on past the port that completes the voyage."""
    RETIRE = "retire"
    """End a voyage where it is."""


@dataclass(frozen=True)
class Take:
    """The move that takes a free find or buys a ware, perhaps in place of something aboard."""

    find: str
    instead_of: str = ""

    def __str__(self) -> str:
        return f"take {self.find} for {self.instead_of}" if self.instead_of else f"take {self.find}"


@dataclass(frozen=True)
class Sell:
    """The move that sells a charm or an item at the market."""

    thing: str

    def __str__(self) -> str:
        return f"sell {self.thing}"


@dataclass(frozen=True)
class Steer:
    """The move that leaves the market for a port."""

    port: str

    def __str__(self) -> str:
        return f"steer {self.port}"


@dataclass(frozen=True)
class Use:
    """The move that uses up an item. `items.ways_to_use` says what a target is."""

    item: str
    target: str = ""

    def __str__(self) -> str:
        return f"use {self.item} {self.target}".strip()


VoyageMove = Roll | Score | Plain | Take | Sell | Steer | Use


def read_move(text: str) -> VoyageMove:
    """Parse text into a move of a voyage, ignoring case, or raise `MalformedMoveError`."""
    match [*map(slug, text.split())]:
        case [word] if word in tuple(Plain):
            return Plain(word)
        case ["take", find]:
            return Take(find)
        case ["take", find, "for", old]:
            return Take(find, old)
        case ["sell", thing]:
            return Sell(thing)
        case ["steer", port]:
            return Steer(port)
        case ["use", item, *target]:
            return Use(item, " ".join(target))
        case [verb, *_] if verb in ("roll", "score") and isinstance(move := parse_move(text), Roll | Score):
            return move
    verbs = ", ".join(("roll", "score", "take", "sell", "steer", "use", *Plain))
    message = f"{quote(text)} is not a move of a voyage, which starts with one of {verbs}"
    raise MalformedMoveError(message, code="not-a-move")
