"""What other features may know of the menu."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from game.platform.language import Message
from game.ui.routes import Route

if TYPE_CHECKING:
    from game.ui.widget import Widget


class Door(NamedTuple):
    """A feature's entry for a large button on the menu."""

    id: str
    """The door's permanent id, under which the door that was last used is remembered."""
    describe: Callable[[Any], "DoorFace"]
    """Takes the context, and says how the door looks now and where it leads."""


class NewGameButton(NamedTuple):
    """The small button beside a door whose game is unfinished, which starts another."""

    id: str
    label: str
    route: Route


class DoorFace(NamedTuple):
    """What a door shows, and where it leads."""

    picture: "Widget"
    title: str
    detail: str
    route: Route
    status: str = ""
    new_game: NewGameButton | None = None


class MenuButton(NamedTuple):
    """A feature's entry for a small button under the doors."""

    id: str
    label: Message
    route: Route
