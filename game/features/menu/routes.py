"""The entries with which other features add large buttons ("doors") and small ones to the main menu."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from game.platform.devices.actions import Command
from game.platform.language import Message
from game.ui.routes import Route

if TYPE_CHECKING:
    from game.session.players.rivals import Rival
    from game.ui.widget import Widget


class Door(NamedTuple):
    """A feature's entry for a large button on the menu."""

    id: str
    """The door's permanent id, under which the door that was last used is remembered."""
    describe: Callable[[Any], "DoorFace"]
    """Takes the context, and says how the door looks now and where it leads."""


class DoorButton(NamedTuple):
    """A small button on a door, such as Change. If two doors share a key, the one with the focus has it."""

    id: str
    label: str
    route: Route
    command: Command


class RivalOffer(NamedTuple):
    """A door's suggestion of another rival, which the menu shows beside the doors."""

    rival: "Rival"
    reason: str
    route: Route


class DoorFace(NamedTuple):
    """The picture, title, detail and status shown on a large menu button, and the route that it opens."""

    picture: "Widget"
    title: str
    detail: str
    route: Route
    status: str = ""
    buttons: Sequence[DoorButton] = ()
    continues: bool = False
    """Whether the door leads to one of the unfinished games. The menu offers their list if there are more."""
    offer: RivalOffer | None = None


class MenuButton(NamedTuple):
    """A feature's entry for a small button in the bottom row of the main menu, such as Settings."""

    id: str
    label: Message
    route: Route
