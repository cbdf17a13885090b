"""What comes into the window from outside, or leaves it: rules, challenges and backups."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from engine import Rules, YachtError
from game.devices import clipboard
from game.shell import places
from game.shell.services import Services
from game.storage.backup_files import is_backup
from game.storage.rule_files import read_rules, rules_in
from game.text import _
from game.text.names import rules_name, shortened
from game.text.rule_errors import rules_fault
from game.ui.context import Ui
from game.ui.router import Answer, Question
from game.ui.stack import Stack

if TYPE_CHECKING:
    from game.matches.errands import Errand

_LONGEST_FILE_NAME = 60


class Transfers:
    def __init__(self, ui: Ui, services: Services, stack: Stack) -> None:
        self._ui, self._go, self._store, self._stack = ui, ui.go, services.store, stack

    def paste(self) -> None:
        from game.play.challenges import mentions_challenge

        if mentions_challenge(text := clipboard.paste()):
            self._go.open("challenge")
        else:
            self.take_rules(partial(rules_in, text))

    def drop(self, path: Path) -> None:
        if is_backup(path):
            self.restore(path)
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

    def back_up(self, path: Path) -> None:
        self._send_on_errand(path, restoring=False)

    def restore(self, path: Path) -> None:
        text = _(
            "The players and games in “{file}” will join those that are here. Nothing is deleted.",
            file=shortened(path.name, _LONGEST_FILE_NAME),
        )
        restore = Answer("restore", _("Restore"), partial(self._send_on_errand, path, restoring=True))
        self._go.ask(Question(_("Restore this backup?"), text, (Answer("cancel", _("Cancel")), restore)))

    def _send_on_errand(self, path: Path, restoring: bool) -> None:
        from game.matches.errands import Errand

        errand = Errand(self._store.database, path, restoring)
        self._store.settings.put_off_writing()
        errand.start()
        self._stack.push(places.progress(self._ui, errand, partial(self._take_stock, errand)))

    def _take_stock(self, errand: "Errand") -> None:
        """Any open scene may show what a restore has outdated, so it ends at the menu."""
        self._store.settings.resume_writing()
        if errand.restoring and not errand.error:
            self._store.settings.reload()
            self._go.menu()
