"""The constructors of the screens that are not yet trees of widgets."""

# mypy: ignore-errors
from game.session.modes import VERSUS_PIP


def how_to_play(ui, route):
    rules = route.rules
    from game.features.help.screens.help import HelpScene

    return HelpScene(ui, rules or VERSUS_PIP.rules, ui.store.rule_sets.offered())
