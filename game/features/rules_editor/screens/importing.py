"""Importing a rule set from pasted text or a dropped file."""

from functools import partial
from pathlib import Path

from engine import YachtError
from game.context import Context
from game.features.rules_editor.routes import ImportRules, RulesEditor
from game.features.rules_editor.screens.editor import RulesEditorScreen
from game.features.rules_editor.screens.picker import RulesDialog
from game.platform.language import _
from game.session.last_mode import LastMode
from game.session.store.rule_files import read_rules, rules_in
from game.session.text.names import rules_name
from game.session.text.rule_errors import rules_fault
from game.ui.routes import Question, Route


def route_for(item: str | Path) -> ImportRules:
    """Return an `ImportRules` route for pasted text or a dropped file's path, without parsing it yet."""
    return ImportRules(partial(read_rules, item) if isinstance(item, Path) else partial(rules_in, item))


def import_rules(context: Context, route: ImportRules) -> Route | None:
    """Save a pasted or dropped rule set, and hand it to the open editor, or else to the open picker.

    With neither open, it becomes the Play door's, and the route to the editor is returned. Invalid rules give
    the route to an error dialog.
    """
    try:
        rules = context.store.rule_sets.add(route.read())
    except YachtError as error:
        return Question(_("These rules cannot be used"), rules_fault(error))
    context.go.say(_("“{rules}” is among your games.", rules=rules_name(rules)))
    if editor := context.go.find(RulesEditorScreen):
        editor.take_rules(rules)
        return None
    if picker := context.go.find(RulesDialog):
        picker.choose(rules)
        return None
    context.store.part(LastMode).choose_rules(rules)
    return RulesEditor()
