"""The routes that open Stats, and the entries that add to that screen and to ``yacht history``."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, Protocol

from engine import Record
from game.platform.language import Message
from game.session.players.people import Person
from game.ui.routes import Route


class Stats(Route):
    """The route to the Stats screen, which shows the current player's statistics."""


class Standings(Route):
    """Opens Stats at the Standings page, which ranks the group of people who played a given game."""

    record: Record | None = None
    """Without it, the page shows the group that played last."""


class Page(Protocol):
    """The interface of one tab's page on the Stats screen. A page must also be a `Controller`.

    The screen runs only the visible page's controller, and calls that page's `enter` each time that its tab
    is selected.
    """

    def build(self) -> Any:
        """Return the widget to show below the tabs. This must not change state or read the store."""


class StatsPage(NamedTuple):
    """A feature's entry for a page of Stats."""

    id: str
    """The id of the page's tab."""
    label: Message
    make: Callable[[Any, Any], Any]
    """Takes the context and the screen, and returns a `Page`. It is called when the page is first shown."""
    order: int = 0
    """The page's place among the tabs, the lowest first. Ties follow the list of features."""
    needs_several_players: bool = False
    """Whether the page is left out in a household of one."""


class HistorySection(NamedTuple):
    """A feature's entry for a section at the end of ``yacht history``."""

    key: str
    """The permanent key of the section in the JSON result."""
    read: Callable[[Any, Person | None], tuple[object, Iterable[str]]]
    """Takes the store, and a player or None for everyone. Returns the section as JSON data and as lines."""


class HistoryFormat(NamedTuple):
    """A feature's entry for a flag of ``yacht history`` that prints the games in another form."""

    flag: str
    """Its name, without the dashes."""
    summary: str
    """The line that ``--help`` shows."""
    show: Callable[[Any, Person | None], None]
    """Takes the store, and a player or None for everyone. Prints their finished games."""
