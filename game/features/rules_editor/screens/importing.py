"""Taking in rules that have been pasted or dropped."""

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
    """Return the route that reads any pasted text or dropped file as rules."""
    return ImportRules(partial(read_rules, item) if isinstance(item, Path) else partial(rules_in, item))


def import_rules(context: Context, route: ImportRules) -> Route | None:
    """Save the rules and show them in the editor, which is opened unless it is open already."""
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
