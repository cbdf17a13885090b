"""The routes that open Voyage's screens."""

from typing import TYPE_CHECKING

from game.ui.routes import Route

if TYPE_CHECKING:
    from game.features.voyage.store import SavedVoyage


class Harbour(Route):
    """The route to the screen that sets up a new voyage, with a choice of boat and of sea (difficulty)."""

    seed: str | None = None
    closes_others = True


class Embark(Route):
    """The route that resumes an unfinished voyage, or opens the set-up screen for a new one if there is none.

    If a seed is given, only a voyage with that seed is resumed, and a new one uses it.
    """

    seed: str | None = None


class Sail(Route):
    """The route to a voyage's current screen: a port, the shore between ports, or the card at its end."""

    saved: "SavedVoyage"
    closes_others = True


class Logs(Route):
    """The route to the screen that reviews the current player's finished voyages."""

    voyage_id: str = ""
    """The voyage to open at. By default it is the latest."""


class Collection(Route):
    """The route to the screen of all that the current player has found and beaten."""
