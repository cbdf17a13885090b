"""The entry with which a feature adds awards, and the values that it is made of."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from game.platform.language import Message


class Feat(NamedTuple):
    """A figure that is measured for each player: their best so far, or a count of different things."""

    id: str
    progress: Message | None = None
    """The words for how far a player has come, with the gaps ``{best}`` and ``{goal}``."""
    terms: Message | None = None
    """The words for which games count, unless all do."""


class Award(NamedTuple):
    """An award, which is earned when a feat reaches a goal."""

    id: str
    """The permanent id under which an earned award is stored."""
    name: Message
    line: Message
    """The words for how the award is earned, with the gap ``{goal}``."""
    emblem: str | Callable[..., None]
    """The picture on its medal: a rival's id, the name of a shared emblem or badge, or a drawing function.

    The function takes a pen, the emblem's colour and the colour behind it, and draws in 100 by 100.
    """
    feat: Feat
    goal: int = 1
    floor: int = 0
    """The value of the feat at which its progress bar begins."""
    unlocks: str = ""
    """The id of the felt or dice that the award unlocks, if any."""


class FeatQuery(NamedTuple):
    """A query that measures feats. It is put to one slice of a table at a time, so that no frame waits."""

    table: str
    sql: str
    """The query, which must keep to the rowids from ``:first`` to ``:last``.

    It can also use ``:player``, the player's id, and ``:ids``, all their ids with a space on each side.
    """
    sum_up: Callable[[Sequence[Any]], Mapping[Feat, int]]
    """Takes the rows from all the slices, and returns the value of each feat."""


class AwardGroup(NamedTuple):
    """A feature's entry for a row of awards, which follows the built-in rows."""

    enamel: tuple[int, int, int]
    """The colour behind the emblems on its medals."""
    awards: tuple[Award, ...]
    queries: tuple[FeatQuery, ...] = ()
    reworded: Mapping[str, Message] = {}
    """New lines for other groups' awards, by id, where this feature is an exception to them."""


def highest(*feats: Feat) -> Callable[[Sequence[Any]], dict[Feat, int]]:
    """Return a `FeatQuery.sum_up` for rows that have one column for each of these feats."""
    return lambda rows: {
        feat: max((row[column] or 0 for row in rows), default=0) for column, feat in enumerate(feats)
    }
