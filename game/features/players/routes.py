"""The routes that open the dialogs for choosing, editing and naming a player."""

from collections.abc import Callable, Sequence

from game.session.players.people import Person
from game.ui.routes import Route


class PickPlayer(Route):
    """The dialog for choosing one of the players of this computer."""

    title: str
    then: Callable[[Person], object]
    without: frozenset[str] = frozenset()
    """The ids of players to leave out."""
    editable: bool = True
    """Whether players can be added and changed there too."""
    now: str = ""
    """The id of the player who is chosen at present."""
    among: Sequence[Person] | None = None
    """The players to choose from, if not all who are present."""


class EditPlayer(Route):
    """The dialog that changes, merges or removes a player."""

    person: Person


class AddPlayers(Route):
    """The dialog for typing new players' names, one after another. ``then`` gets each as it is added."""

    then: Callable[[Person], object]


class NamePlayer(Route):
    """The dialog that asks for a player's name and stores it. With no person, it adds a player."""

    title: str
    person: Person | None
    then: Callable[[Person], object]
