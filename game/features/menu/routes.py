"""The entries with which other features add large buttons ("doors") and small ones to the main menu."""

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
    """A small button that starts a new game, beside a large menu button that resumes an unfinished one."""

    id: str
    label: str
    route: Route


class DoorFace(NamedTuple):
    """The picture, title, detail and status shown on a large menu button, and the route that it opens."""

    picture: "Widget"
    title: str
    detail: str
    route: Route
    status: str = ""
    new_game: NewGameButton | None = None


class MenuButton(NamedTuple):
    """A feature's entry for a small button in the bottom row of the main menu, such as Settings."""

    id: str
    label: Message
    route: Route
