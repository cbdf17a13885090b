"""Importing a rule set from pasted text or a dropped file."""

from functools import partial
from pathlib import Path

from engine import YachtError
from game.context import Context
from game.features.rules_editor.routes import ImportRules, RulesEditor
from game.features.rules_editor.screens.editor import RulesEditorScreen
from game.platform.language import _
from game.session.store.rule_files import read_rules, rules_in
from game.session.text.names import rules_name
from game.session.text.rule_errors import rules_fault
from game.ui.routes import Question, Route


def route_for(item: str | Path) -> ImportRules:
    """Return an `ImportRules` route for pasted text or a dropped file's path, without parsing it yet."""
    return ImportRules(partial(read_rules, item) if isinstance(item, Path) else partial(rules_in, item))


def import_rules(context: Context, route: ImportRules) -> Route | None:
    """Save a pasted or dropped rule set, choose it for the next game, and show it in the editor.

    Returns the route to the editor, None if that is open already, or an error dialog if the rules are
    invalid.
    """
    try:
        rules = context.store.rule_sets.add(route.read())
    except YachtError as error:
        return Question(_("These rules cannot be used"), rules_fault(error))
    context.store.lineup.choose(rules)
    context.go.say(_("“{rules}” is among your games.", rules=rules_name(rules)))
    if editor := context.go.find(RulesEditorScreen):
        editor.take_rules(rules)
        return None
    return RulesEditor()
