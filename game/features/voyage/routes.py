"""The routes that open Voyage's screens."""

from typing import TYPE_CHECKING

from game.ui.routes import Route

if TYPE_CHECKING:
    from game.features.voyage.store import SavedVoyage


class Harbour(Route):
    """The harbour, where a boat and a sea are chosen for a new voyage."""

    seed: str | None = None
    closes_others = True


class Embark(Route):
    """The unfinished voyage, or the one with this seed. If there is none, the harbour."""

    seed: str | None = None


class Sail(Route):
    """A voyage as it stands: its port, its choice of finds, or its log."""

    saved: "SavedVoyage"
    closes_others = True


class Logs(Route):
    """The logs of the current player's finished voyages."""
