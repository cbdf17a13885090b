"""Choosing the screen that a voyage opens on."""

from game.context import Context
from game.features.voyage.model.stage import Phase
from game.features.voyage.routes import Embark, Harbour, Sail
from game.features.voyage.screens.ending import EndingScreen
from game.features.voyage.screens.port import PortScreen
from game.features.voyage.screens.shore import ShoreScreen
from game.features.voyage.store import Voyages
from game.features.voyage.text.seeds import seed_in
from game.ui.routes import Route
from game.ui.screen import Screen


def embark(context: Context, route: Embark) -> Route:
    """Return the route that resumes an unfinished voyage, or the route to set up a new one if there is none.

    If a seed is given, only a voyage with that seed is resumed, as it was typed or as `seed_in` reads it.
    """
    seed = None if route.seed is None else seed_in(route.seed)
    for saved in context.store.part(Voyages).unfinished():
        if seed is None or saved.record.seed in (route.seed, seed):
            return Sail(saved)
    return Harbour(seed)


def sail(context: Context, route: Sail) -> Screen:
    """Return the screen for a voyage's phase."""
    match route.saved.record.stage.phase:
        case Phase.PLAYING:
            return PortScreen(context, route)
        case Phase.CHOOSING | Phase.SHOPPING:
            return ShoreScreen(context, route)
        case Phase.WON | Phase.ENDED:
            return EndingScreen(context, route)
