"""What comes into the window from outside, by the clipboard or by a drop: rules, challenges and backups."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine import Rules, YachtError
from game.app.services import Services
from game.features.backup.store.backup_files import is_backup
from game.platform.devices import clipboard
from game.platform.language import _
from game.session.store.rule_files import read_rules, rules_in
from game.session.text.names import rules_name
from game.session.text.rule_errors import rules_fault
from game.ui.context import Ui
from game.ui.router import Answer, Question
from game.ui.stack import Stack


class Transfers:
    def __init__(self, ui: Ui, services: Services, stack: Stack) -> None:
        self._ui, self._go, self._store, self._stack = ui, ui.go, services.store, stack

    def paste(self) -> None:
        from game.session.challenges import mentions_challenge

        if mentions_challenge(text := clipboard.paste()):
            self._go.open("challenge")
        else:
            self.take_rules(partial(rules_in, text))

    def drop(self, path: Path) -> None:
        if is_backup(path):
            self._go.restore(path)
        else:
            self.take_rules(partial(read_rules, path))

    def take_rules(self, read: Callable[[], Rules]) -> None:
        """Save rules from elsewhere, and show them in the editor."""
        try:
            rules = self._store.rule_sets.add(read())
        except YachtError as error:
            self._go.ask(
                Question(_("These rules cannot be used"), rules_fault(error), (Answer("ok", _("OK")),))
            )
            return
        self._store.lineup.choose(rules)
        self._go.say(_("“{rules}” is among your games.", rules=rules_name(rules)))
        if not any(scene.take_rules(rules) for scene in self._stack.scenes):
            self._go.open("our-rules")
