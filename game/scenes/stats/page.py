"""What a page of statistics must provide."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from game.gfx.canvas import Canvas
from game.matches.needs import Need
from game.text import Message
from game.ui.controls import Control, ControlState


class Page(ABC):
    id: str
    label: Message

    @abstractmethod
    def load(self) -> None:
        """Read the figures; called each time the page is shown."""

    def update(self) -> None:  # noqa: B027
        """Called for each fixed step."""

    def needs(self) -> list[Need]:
        return []

    @abstractmethod
    def controls(self) -> list[Control]: ...

    @abstractmethod
    def scroll(self, by: int) -> None:
        """Follow the wheel."""

    @abstractmethod
    def paint(self, canvas: Canvas, state_of: Callable[[str], ControlState]) -> None: ...
