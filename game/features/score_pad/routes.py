"""The routes that open the score pad, and its dialog for points."""

from collections.abc import Callable, Sequence

from engine import Box
from game.session.store.games import Saved
from game.ui.routes import Route


class KeepScore(Route):
    """The route that opens the score pad, to keep the score of a game played with real dice."""

    saved: Saved
    cell: tuple[Box, int] | None = None
    """A box and a seat whose points to ask for at once."""
    closes_others = True


class AskPoints(Route):
    """The route to the dialog that asks for the points in one box, or for the face that made them."""

    title: str
    question: str
    choices: Sequence[int]
    """The numbers that may be given, lowest first."""
    then: Callable[[int], object]
    now: int | None = None
    """The points that are in the box, if it is filled."""
    empty: Callable[[], object] | None = None
    """Empties the box, if it is filled."""
    over: Callable[[], Sequence[float]] | None = None
    """Gives the area to stand in, so as not to cover the sheet."""
    refusal: str = ""
    """What to say of any other number, if not that the box can't hold it."""
