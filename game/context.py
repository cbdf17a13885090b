"""`Context`, the object through which a feature's screens reach the app's services and saved data."""

from game.platform.clock import Clock
from game.platform.database.settings import Settings
from game.platform.devices.display import Display
from game.session.grading import Grader
from game.session.lobby import Lobby
from game.session.store.store import Store
from game.ui.context import Ui


class Context(Ui):
    """Everything that a feature's screen can use: the window's services, and the saved data."""

    display: Display
    store: Store
    settings: Settings
    lobby: Lobby
    grader: Grader
    clock: Clock
