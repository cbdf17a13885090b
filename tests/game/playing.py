"""Playing stored games with no window."""

from build_scripts.driver import NOON
from game.session.lobby import Lobby
from game.session.modes import SOLO
from game.session.saving import saved_session


def solo_session(store):
    """A session on the unfinished solo game, or on a new one."""
    saved = Lobby(store.games, store.stats, store.people, lambda: NOON).at(SOLO)
    return saved_session(store.games, saved, lambda: NOON)


def submit(session, move):
    """Make a move for the seat whose turn it is."""
    return session.submit(session.state.seat, session.step, move)
