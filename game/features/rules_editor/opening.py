"""The constructors of the screens that are not yet trees of widgets."""

# mypy: ignore-errors
from game.platform.folders import documents_folder


def editor(ui, route):
    from game.features.rules_editor.screens.editor import OurRulesScene

    return OurRulesScene(ui, ui.lobby, ui.store.lineup, ui.store.rule_sets, documents_folder())


def box(ui, route):
    rules = route.rules
    box = route.box
    then = route.then
    from game.features.rules_editor.screens.box_editor import BoxDialog

    return BoxDialog(ui, rules, box, then)
