"""All that scenes can be given. Only the shell sees it whole."""

from typing import NamedTuple

from game.devices.display import Display
from game.devices.speech import Speech
from game.matches.lobby import Lobby
from game.matches.solving import Solving
from game.play.clock import Clock
from game.storage.store import Store


class Services(NamedTuple):
    store: Store
    lobby: Lobby
    display: Display
    clock: Clock
    solving: Solving
    speech: Speech
