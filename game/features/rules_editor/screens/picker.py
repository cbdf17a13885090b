"""The dialog for choosing a rule set."""

from functools import partial

from engine import Rules
from game.context import Context
from game.features.rules_editor.routes import PickRules, RulesEditor
from game.platform.devices.actions import Command
from game.platform.language import _
from game.session.short_list import short_list
from game.session.text.names import rules_name
from game.session.text.rule_differences import rules_line
from game.ui.buttons import Button
from game.ui.choices import choice_tile
from game.ui.dialogs.dialog import Card, Dialog
from game.ui.lists import ListView, Pager
from game.ui.routes import Help
from game.ui.widget import Shortcuts, Widget

_PAGE_SIZE = 9
_COLUMNS = 3
_NARROWEST_TILE = 340
_WIDTH_FOR_ALL = 1200


class RulesDialog(Dialog):
    """A list of rule sets, each with a line on how it differs. It closes when one is chosen."""

    def __init__(self, context: Context, route: PickRules) -> None:
        super().__init__(context)
        self._store = context.store
        self._route = route
        self._shows_all = route.shows_all
        self._pager = Pager("rules", _PAGE_SIZE, self._focus_on_the_page)
        self.focus = _id_of(route.chosen)

    def enter(self) -> None:
        chosen = self._route.chosen
        listed = short_list(self._store, chosen)
        if self._shows_all:
            listed += [rules for rules in self._store.rule_sets.offered() if rules.id != chosen.id]
        self._lines = {rules: rules_line(rules) for rules in listed}
        self._pager.size = min(_PAGE_SIZE, len(self._lines))
        self._pager.fit(len(self._lines))
        self.refresh()

    def build(self) -> Widget:
        chosen = self._route.chosen
        tiles = [
            choice_tile(
                _id_of(rules), rules_name(rules), line, partial(self.choose, rules), chosen=rules is chosen
            )
            for rules, line in self._pager.shown(list(self._lines.items()))
        ]
        close = Button("close", _("Close"), self.back, command=Command.BACK)
        if not self._shows_all:
            more = Button("more rules", _("More rules"), self._show_all, command=Command.OTHER)
            return Card(_("The rules"), ListView(self._pager, tiles), [more, close])
        editor = partial(self.go.open, RulesEditor(chosen, self.choose))
        edit = Button("our-rules", _("Our rules"), editor, command=Command.OTHER)
        body = ListView(self._pager, tiles, columns=_COLUMNS, cell_width=_NARROWEST_TILE)
        return Card(_("The rules"), body, [edit, close], _WIDTH_FOR_ALL)

    def shortcuts(self) -> Shortcuts:
        return {Command.PASTE: self.go.paste}

    def help(self) -> None:
        focused = (rules for rules in self._lines if _id_of(rules) == self.focus)
        self.go.open(Help(next(focused, self._route.chosen)))

    def choose(self, rules: Rules) -> None:
        """Close the dialog and anything over it, and hand the rules to whoever asked."""
        while self.go.find(RulesDialog):
            self.go.back()
        self._route.then(rules)

    def _show_all(self) -> None:
        seen = len(self._lines)
        self._shows_all = True
        self.enter()
        self.focus = _id_of(list(self._lines)[seen])

    def _focus_on_the_page(self) -> None:
        self.refresh()
        if not self.tree.control(self.focus):
            self.focus = _id_of(self._pager.shown(list(self._lines))[0])


def _id_of(rules: Rules) -> str:
    return f"by {rules.id}"
