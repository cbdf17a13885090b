"""A tour for each feature: it sets up the feature's screens one after another, and yields their names.

Each tour starts at the menu, with an empty save file.
"""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules

from build_scripts.driver import Driver
from game.app.features import FEATURES

TOURS = [module.name for module in iter_modules(__path__) if module.name in FEATURES]


def run_tour(name: str, game: Driver) -> Iterator[str]:
    yield from import_module(f"{__name__}.{name}").tour(game)
