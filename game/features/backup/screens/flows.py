"""Looking after the save file in the window: backups, restores, repairs, and quitting with moves unsaved."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.app import places
from game.app.services import Services
from game.features.backup.store.backup_files import name_for
from game.platform.folders import documents_folder
from game.platform.language import _, pgettext
from game.platform.language.player_text import printable
from game.ui.context import Ui
from game.ui.routes import Answer, Progress, Question
from game.ui.stack import Stack

if TYPE_CHECKING:
    from game.features.backup.model.job import BackupJob

_CHECKING = {
    "opening": (0, 0.05),
    "updating": (0, 0.05),
    "reading": (0.05, 0.15),
    "checking": (0.15, 0.7),
    "merging": (0.7, 1),
}
"""The stretch of the bar that each stage has, up to a restore's preview."""


class Backups:
    def __init__(self, ui: Ui, services: Services, stack: Stack) -> None:
        self._ui = ui
        self._go = ui.go
        self._store = services.store
        self._clock = services.clock
        self._stack = stack
        self._backed_up: object = None
        """The last of the writes that were waiting for the disk when a backup was saved."""
        self._quit_question: object = None

    def save(self, path: Path, *more: Answer) -> None:
        """Save a backup. If that works, its notice offers the other answers too."""
        from game.features.backup.text import fault_words, saved_words

        def finish() -> None:
            if errand.result is not None:
                self._backed_up = self._store.database.last_unsaved
                self._tell(_("Backup saved"), saved_words(errand.result, path), *more)
            elif errand.error:
                self._tell(_("Not saved"), fault_words(errand.error, path))

        errand = self._start(path, restoring=False)
        self._show(Progress(_("Saving a backup"), errand, finish, errand.stop))

    def restore(self, path: Path) -> None:
        """Read a backup, ask about any namesakes, show what it would change, and restore it if told to."""
        self._check(self._start(path, restoring=True))

    def repair(self) -> None:
        """Repair the save file in a thread, and then put the result in its place."""
        from game.platform.jobs.job import FileJob
        from game.session.store.repair import repair

        def finish() -> None:
            database.repair(job.result)
            self._store.settings.reload()
            self._stack.show(self._stack.scenes)

        database = self._store.database
        database.needs_repair = False
        job = FileJob("repairing", partial(repair, database.path))
        job.start()
        self._show(Progress(_("Repairing your saved games"), job, finish))

    def quit(self, quit_now: Callable[[], None]) -> None:
        """Quit, asking first if some moves are neither on the disk nor in a backup."""
        database = self._store.database
        top = self._stack.top
        if not top.pauses_database:
            database.catch_up()
        if database.last_unsaved in (None, self._backed_up):
            quit_now()
        elif top is not self._quit_question and not top.pauses_database:
            self.ask_before_quitting(quit_now, documents_folder())

    def ask_before_quitting(self, quit_now: Callable[[], None], folder: Path) -> None:
        """Offer to save a backup in a folder first."""

        def save() -> None:
            self.save(folder / name_for(self._clock()), Answer("quit", _("Quit"), quit_now))

        answers = (
            Answer("stay", _("Keep playing")),
            Answer("back up", _("Save a backup"), save),
            Answer("quit", _("Quit anyway"), quit_now),
        )
        text = _(
            "Your latest moves could not be saved, and will be lost. A backup in {folder} would keep them.",
            folder=printable(str(folder)),
        )
        self._go.open(Question(_("Quit without saving?"), text, answers))
        self._quit_question = self._stack.top

    def _start(self, path: Path, restoring: bool) -> "BackupJob":
        from game.features.backup.model.job import BackupJob

        self._store.database.catch_up()
        errand = BackupJob(self._store.database, path, restoring)
        errand.start()
        return errand

    def _show(self, progress: Progress) -> None:
        """Show a job's progress. Settings changed meanwhile are stored once it lets go of the file."""

        def finish() -> None:
            self._store.settings.resume_writing()
            progress.then()

        self._store.settings.put_off_writing()
        self._stack.push(places.progress(self._ui, progress._replace(then=finish)))

    def _check(self, errand: "BackupJob") -> None:
        onward = partial(self._go_on, errand)
        self._show(Progress(_("Checking the backup"), errand, onward, errand.stop, _CHECKING))

    def _go_on(self, errand: "BackupJob") -> None:
        """Put the errand's question, or say how it ended."""
        from game.features.backup.text import fault_words, restored_words

        if errand.question and "namesake" in errand.question:
            self._ask_about_namesake(errand, errand.question["namesake"])
        elif errand.question:
            self._ask_to_restore(errand, errand.question["preview"], errand.question["back_to"])
        elif errand.result is not None:
            self._store.settings.reload()
            self._go.menu()  # any open scene may show what is no longer so
            copy = errand.result["safety_copy"]
            undo = (
                [Answer("undo", pgettext("a restore", "Undo"), partial(self.restore, Path(copy)))]
                if copy
                else []
            )
            self._tell(_("Restored"), restored_words(errand.result), *undo)
        elif errand.error:
            self._tell(_("Nothing was restored"), fault_words(errand.error, errand.file))

    def _ask_about_namesake(self, errand: "BackupJob", namesake: dict[str, Any]) -> None:
        from game.features.backup.text import namesake_words

        def reply(same: bool) -> None:
            errand.reply(same=same)
            self._check(errand)

        answers = (
            Answer("cancel", _("Cancel"), errand.stop),
            Answer("apart", _("Two people"), partial(reply, False)),
            Answer("same", _("Same person"), partial(reply, True)),
        )
        self._go.open(Question(_("Is this the same person?"), namesake_words(**namesake), answers))

    def _ask_to_restore(self, errand: "BackupJob", preview: dict[str, Any], back_to: float | None) -> None:
        from game.features.backup.text import preview_words

        def reply(settings: bool) -> None:
            errand.reply(settings=settings)
            # It cannot be stopped, which would leave it in doubt whether the change had been made.
            self._show(Progress(_("Restoring"), errand, partial(self._go_on, errand)))

        answers = [
            Answer("cancel", _("Cancel"), errand.stop),
            Answer(
                "restore",
                _("Restore") if back_to is None else pgettext("a restore", "Undo"),
                partial(reply, False),
            ),
        ]
        if preview["other_settings"]:
            answers.append(Answer("with settings", _("With its settings"), partial(reply, True)))
        title = _("Restore this backup?") if back_to is None else _("Undo the restore?")
        self._go.open(Question(title, preview_words(preview, errand.file, back_to), tuple(answers)))

    def _tell(self, title: str, text: str, *more: Answer) -> None:
        self._go.tell_of(Question(title, text, (Answer("ok", _("OK")), *more)))
