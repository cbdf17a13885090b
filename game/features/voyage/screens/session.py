"""The session in which a voyage is played, at a port or ashore."""

from game.context import Context
from game.features.voyage.model.record import Voyage
from game.features.voyage.routes import Sail
from game.features.voyage.store import SavedVoyage, Voyages
from game.platform.language import _
from game.session.events import Event, MovedOn
from game.session.saving import saved_session
from game.session.session import Session


def open_session(context: Context, saved: SavedVoyage) -> Session[Voyage]:
    """Return a `Session` for a voyage, which saves each move.

    If another window of the game turns out to have made moves in the voyage, the screen reopens at the latest
    state, with a message.
    """
    session: Session[Voyage] = saved_session(context.store.part(Voyages), saved, context.clock)

    def catch_up(event: Event) -> None:
        if isinstance(event, MovedOn):
            context.go.open(route_of(session))
            context.go.say(_("This voyage had moved on in another window. Here it is now."))

    session.subscribe(catch_up)
    return session


def route_of(session: Session[Voyage]) -> Sail:
    """Return the `Sail` route that opens the right screen for the current state of a session's voyage."""
    return Sail(SavedVoyage(session.game, session.held))
