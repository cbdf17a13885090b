"""The entries that the rules editor adds to the game."""

from game.features.rules_editor.routes import EditBox, ImportRules, RulesEditor
from game.platform.registry import LazyImports
from game.ui.routes import Importer, Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(RulesEditor, lazy("opening:editor")),
    Opens(ImportRules, lazy("opening:import_rules")),
    Opens(EditBox, lazy("opening:box")),
    Importer(lazy("opening:route_for"), is_last_resort=True),
]
