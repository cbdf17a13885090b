"""Choosing the screen that a voyage opens on."""

from game.context import Context
from game.features.voyage.model.stage import Phase
from game.features.voyage.routes import Embark, Harbour, Sail
from game.features.voyage.screens.finds import FindsScreen
from game.features.voyage.screens.log import LogScreen
from game.features.voyage.screens.port import PortScreen
from game.features.voyage.store import Voyages
from game.ui.routes import Route
from game.ui.screen import Screen


def embark(context: Context, route: Embark) -> Route:
    """Return the route that resumes an unfinished voyage, or the route to set up a new one if there is none.

    If a seed is given, only a voyage with that seed is resumed.
    """
    for saved in context.store.part(Voyages).unfinished():
        if route.seed in (None, saved.record.seed):
            return Sail(saved)
    return Harbour(route.seed)


def sail(context: Context, route: Sail) -> Screen:
    """Return the screen for a voyage's phase: a port, the choice of finds, or the log if it has ended."""
    match route.saved.record.stage.phase:
        case Phase.PLAYING:
            return PortScreen(context, route)
        case Phase.CHOOSING:
            return FindsScreen(context, route)
        case Phase.ENDED:
            return LogScreen(context, route)
