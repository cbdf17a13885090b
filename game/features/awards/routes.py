"""`AwardGroup`, which a feature registers to add awards, and the types for its awards and queries."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from game.platform.language import Message


class Feat(NamedTuple):
    """A player's statistic by which awards are judged, such as their best score or longest streak."""

    id: str
    progress: Message | None = None
    """The message that shows progress toward an award, such as "Best score {best} of {goal}"."""
    terms: Message | None = None
    """The message that says which games count toward the statistic, or None if all do."""
    follows_results: bool = False
    """Whether it can come from a game that is later corrected or set aside, and then loses its awards."""


class Award(NamedTuple):
    """An achievement, which is earned when one of a player's statistics (its `Feat`) reaches a goal."""

    id: str
    """The permanent id under which an earned award is stored."""
    name: Message
    line: Message
    """The message that says how to earn the award, such as "Score {goal} in Yacht Dice"."""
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
    """An SQL query for the statistics (feats) that awards are judged by, with a function to total its rows.

    It is run on one range of a table's rows at a time, so that it never holds up a frame.
    """

    table: str
    sql: str
    """The query, which must keep to the rowids from ``:first`` to ``:last``.

    It can also use ``:player``, the player's id, and ``:ids``, all their ids with a space on each side.
    """
    sum_up: Callable[[Sequence[Any]], Mapping[Feat, int]]
    """Takes the rows from all the slices, and returns the value of each feat."""


class AwardGroup(NamedTuple):
    """The entry with which a feature adds a row of awards to the awards page, after the built-in rows."""

    enamel: tuple[int, int, int]
    """The colour behind the emblems on its medals."""
    awards: tuple[Award, ...]
    queries: tuple[FeatQuery, ...] = ()
    reworded: Mapping[str, Message] = {}
    """New descriptions for other groups' awards, by id, to say that this feature's games don't count."""


def highest(*feats: Feat) -> Callable[[Sequence[Any]], dict[Feat, int]]:
    """Return a function that turns SQL rows into a dict from each given `Feat` to its column's largest value.

    The first feat is read from the first column, and so on. Pass the function as a `FeatQuery`'s ``sum_up``.
    """
    return lambda rows: {
        feat: max((row[column] or 0 for row in rows), default=0) for column, feat in enumerate(feats)
    }
