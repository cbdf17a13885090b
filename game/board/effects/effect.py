"""What a board knows of the things that listen to its game."""

from collections.abc import Iterator

from game.board.sheet import SheetView
from game.platform.drawing.canvas import Canvas
from game.platform.solver.requests import SolverRequest
from game.session.events import Event, Scored


class Effect:
    """Shows or sounds what a game announces, and never changes the game."""

    def hear(self, event: Event) -> None:
        """Called for each event of the game, in order."""

    def needs(self) -> list[SolverRequest]:
        return []

    def update(self) -> None:
        """Called for each fixed step."""

    @property
    def holds_up_play(self) -> bool:
        """Whether rivals, and the results, should wait for it. A person never has to."""
        return False

    def cut_short(self) -> None:
        """The player has moved on, so take down whatever could be in the way."""

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        """Render ahead what will soon be needed, a little at a time."""
        return iter(())

    def dress(self, view: SheetView, time: float) -> SheetView:
        """Return the sheet as this effect would have it shown."""
        return view

    def draw(self, canvas: Canvas) -> None:
        """Draw over the board."""


class Unscored(Effect):
    """Keeps scores from another effect, on a board that counts them up in its own way."""

    def __init__(self, effect: Effect) -> None:
        self._effect = effect

    def hear(self, event: Event) -> None:
        if not isinstance(event, Scored):
            self._effect.hear(event)

    def update(self) -> None:
        self._effect.update()

    def cut_short(self) -> None:
        self._effect.cut_short()

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        return self._effect.prepare(canvas)

    def draw(self, canvas: Canvas) -> None:
        self._effect.draw(canvas)
