"""All that scenes can be given. Only the shell sees it whole."""

from typing import NamedTuple

from game.platform.clock import Clock
from game.platform.devices.display import Display
from game.platform.devices.speech import Speech
from game.platform.solver.solver import Solver
from game.session.lobby import Lobby
from game.session.store.store import Store


class Services(NamedTuple):
    store: Store
    lobby: Lobby
    display: Display
    clock: Clock
    solving: Solver
    speech: Speech
