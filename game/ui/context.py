"""What any scene is handed."""

from dataclasses import dataclass
from typing import NamedTuple

from game.platform.devices.audio import Audio
from game.platform.devices.input import Input
from game.platform.devices.speech import Speech
from game.platform.drawing.units import NORMAL, Screen
from game.platform.solver.solver import Solver
from game.ui.router import Router


@dataclass
class Timer:
    """The seconds that the loop has stepped through."""

    now: float = 0.0


@dataclass
class View:
    """How the player likes scenes shown."""

    screen: Screen = NORMAL
    glide: float = 0
    """The seconds that a page takes to scroll."""


class Ui(NamedTuple):
    """All else that a scene needs comes as an argument of its own."""

    go: Router
    input: Input
    audio: Audio
    timer: Timer
    solving: Solver
    view: View
    speech: Speech
