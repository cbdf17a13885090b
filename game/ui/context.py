"""The services that every screen is given: the router, input, sound, speech, the time and the solver."""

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
    """The interface through which a screen opens and closes screens, shows a message, or quits."""

    def open(self, route: Route) -> None:
        """Open the screen of a route, on top of the others."""

    def interrupt(self, route: Route) -> None:
        """Open a screen that the player did not ask for, such as an error notice.

        Clicks and keys such as Enter are ignored for a moment, so that it is not dismissed by accident.
        """

    def find(self, kind: type[T]) -> T | None:
        """Return the open screen of some class, if there is one."""

    def back(self) -> None:
        """Close the screen on top."""

    def home(self) -> None:
        """Close every screen but the home screen."""

    def paste(self) -> None:
        """Open the screen that can import the clipboard's text, found by asking each feature's `Importer`."""

    def say(self, text: str) -> None:
        """Show and speak a short message, which floats above the screen for a moment."""

    def quit(self) -> None:
        """Quit the game. If some moves could not be saved, ask the player to confirm first."""


class Timer:
    """The clock that animations share. ``now`` is in seconds, and advances with each step of the loop."""

    now = 0.0


class View:
    """The display values that all screens share: the window's size in units, and how long a scroll takes."""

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
