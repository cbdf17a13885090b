"""The entries that the rules editor adds to the game."""

from game.features.rules_editor.routes import (
    EditBox,
    EditExtras,
    EditPatterns,
    EditSpecialRules,
    ImportRules,
    PickRules,
    RulesEditor,
)
from game.platform.registry import LazyImports
from game.platform.terminal.command import Command
from game.ui.routes import Importer, Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(PickRules, lazy("screens.picker:RulesDialog")),
    Opens(RulesEditor, lazy("screens.editor:RulesEditorScreen")),
    Opens(ImportRules, lazy("screens.importing:import_rules")),
    Opens(EditBox, lazy("screens.box_editor:BoxDialog")),
    Opens(EditExtras, lazy("screens.extras:ExtrasDialog")),
    Opens(EditPatterns, lazy("screens.patterns:PatternsDialog")),
    Opens(EditSpecialRules, lazy("screens.special_rules:SpecialRulesDialog")),
    Importer(lazy("screens.importing:route_for"), is_last_resort=True),
    Command(
        "rules",
        "list the rule sets, or check and solve one",
        lazy("commands:add_arguments"),
        lazy("commands:run"),
        order=60,
    ),
]
