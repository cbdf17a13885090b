"""What a page of statistics must provide."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from game.platform.drawing.canvas import Canvas
from game.platform.drawing.units import Area, Viewport
from game.platform.language import Message
from game.platform.solver.requests import SolverRequest
from game.ui.inputs import ControlState
from game.ui.layout import SMALL_BUTTON
from game.ui.old.controls import Control
from game.ui.old.frame import frame_of


def body_of(screen: Viewport) -> Area:
    """A compact screen has the tabs in a row of their own, under the title."""
    body = frame_of(screen).body
    return body.move(0, SMALL_BUTTON) if screen.compact else body


class Page(ABC):
    id: str
    label: Message
    bottom = 0.0
    """The lowest point of the page."""

    @abstractmethod
    def load(self) -> None:
        """Read the figures; called each time the page is shown."""

    def update(self) -> None:  # noqa: B027
        """Called for each fixed step."""

    def solver_requests(self) -> list[SolverRequest]:
        return []

    @abstractmethod
    def controls(self) -> list[Control]: ...

    @abstractmethod
    def scroll(self, by: int) -> None:
        """Follow the wheel."""

    @abstractmethod
    def paint(self, canvas: Canvas, state_of: Callable[[str], ControlState]) -> None: ...
