"""What every screen is handed, whatever it shows."""

from typing import Protocol, TypeVar

from game.platform.devices.audio import Audio
from game.platform.devices.input import Input
from game.platform.devices.speech import Speech
from game.platform.drawing.units import NORMAL, Viewport
from game.platform.fields import Fields
from game.platform.solver.solver import Solver
from game.ui.routes import Route

T = TypeVar("T")


class Router(Protocol):
    """How a screen opens and closes screens."""

    def open(self, route: Route) -> None:
        """Open the screen of a route, on top of the others."""

    def interrupt(self, route: Route) -> None:
        """Open a screen that the player is not expecting, and ignore a press meant for the last one."""

    def find(self, kind: type[T]) -> T | None:
        """Return the open screen of some class, if there is one."""

    def back(self) -> None:
        """Close the screen on top."""

    def home(self) -> None:
        """Close every screen but the home screen."""

    def paste(self) -> None:
        """Hand the text in the clipboard to the feature that can use it."""

    def say(self, text: str) -> None:
        """Show and speak a short message, which floats above the screen for a moment."""

    def quit(self) -> None:
        """Close the window, after asking if any moves would be lost."""


class Timer:
    """The game's time: the seconds that the loop has stepped through."""

    now = 0.0


class View:
    """How screens are shown at present."""

    viewport: Viewport = NORMAL
    glide = 0.0
    """The seconds that a page takes to scroll."""


class Ui(Fields):
    """The window's devices and services, as a screen uses them."""

    go: Router
    input: Input
    audio: Audio
    speech: Speech
    timer: Timer
    view: View
    solver: Solver
