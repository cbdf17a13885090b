"""The sequences of dialogs that save a backup, restore one, and offer one before quitting."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from game.context import Context
from game.features.backup.model.job import BackupJob
from game.features.backup.routes import Restore, SaveBackup
from game.features.backup.store.backup_files import is_backup, name_for
from game.features.backup.text import (
    STAGES,
    fault_words,
    namesake_words,
    preview_words,
    restored_words,
    saved_words,
)
from game.platform.folders import documents_folder
from game.platform.language import _, pgettext
from game.platform.language.player_text import printable
from game.ui.routes import Answer, Progress, Question, QuitWithUnsavedMoves

_CHECKING = {
    "opening": (0, 0.05),
    "updating": (0, 0.05),
    "reading": (0.05, 0.15),
    "checking": (0.15, 0.7),
    "merging": (0.7, 1),
}
"""The part of the progress bar that each stage fills, up to a restore's preview."""


def route_for(item: str | Path) -> Restore | None:
    """Return a `Restore` route for a dropped backup file, or None for any other file or for pasted text."""
    return Restore(item) if isinstance(item, Path) and is_backup(item) else None


def save_backup(context: Context, route: SaveBackup) -> None:
    """Save a backup behind a progress dialog, and then show a dialog with the result or the error."""
    _Saving(context, route.path).start()


def restore(context: Context, route: Restore) -> None:
    """Start the dialogs that check a backup, list what it would change, and restore it if the player agrees.

    If a player in the backup has the name of a local player, a dialog first asks whether they are one person.
    """
    _Restoring(context, route.path).start()


def ask_before_quitting(context: Context, route: QuitWithUnsavedMoves) -> Question:
    """Return a "Quit without saving?" dialog, for when the latest moves could not be written to disk.

    Its buttons keep playing, save a backup with those moves, or quit anyway.
    """
    folder = documents_folder()

    def save() -> None:
        _Saving(context, folder / name_for(context.clock())).start(Answer("quit", _("Quit"), route.quit))

    answers = (
        Answer("stay", _("Keep playing")),
        Answer("back up", _("Save a backup"), save),
        Answer("quit", _("Quit anyway"), route.quit),
    )
    text = _(
        "Your latest moves could not be saved, and will be lost. A backup in {folder} would keep them.",
        folder=printable(str(folder)),
    )
    return Question(_("Quit without saving?"), text, answers)


class _Flow:
    """A `BackupJob` on one file, and the dialogs that show its progress and its outcome."""

    is_restore: bool

    def __init__(self, context: Context, path: Path) -> None:
        self._go = context.go
        self._store = context.store
        self._store.database.catch_up()
        self._job = BackupJob(self._store.database, path, self.is_restore)

    def _wait(
        self,
        title: str,
        then: Callable[[], object],
        stop: Callable[[], object] | None = None,
        stretches: dict[str, tuple[float, float]] | None = None,
    ) -> None:
        """Open a progress dialog for the job, and call ``then`` when the job ends or asks a question.

        Changes to settings are not written until then, since the job may have the save file locked.
        """

        def finish() -> None:
            self._store.settings.resume_writing()
            then()

        self._store.settings.put_off_writing()
        self._go.open(Progress(title, self._job, STAGES, finish, stop, stretches))

    def _tell(self, title: str, text: str, *more: Answer) -> None:
        """Show a message in a dialog, with an OK button and any extra buttons that are given."""
        self._go.interrupt(Question(title, text, (Answer("ok", _("OK")), *more)))


class _Saving(_Flow):
    """The dialogs that save one backup."""

    is_restore = False

    def start(self, *more: Answer) -> None:
        """Start the job and show its progress. ``more`` has extra buttons for the "Backup saved" dialog."""
        self._job.start()
        self._wait(_("Saving a backup"), partial(self._finish, *more), self._job.stop)

    def _finish(self, *more: Answer) -> None:
        job = self._job
        if job.result is not None:
            self._store.backed_up = self._store.database.last_unsaved
            self._tell(_("Backup saved"), saved_words(job.result, job.file), *more)
        elif job.error:
            self._tell(_("Not saved"), fault_words(job.error, job.file))


class _Restoring(_Flow):
    """The dialogs that check one backup, ask about it, and restore it."""

    is_restore = True

    def start(self) -> None:
        self._job.start()
        self._wait_for_check()

    def _wait_for_check(self) -> None:
        self._wait(_("Checking the backup"), self._go_on, self._job.stop, _CHECKING)

    def _go_on(self) -> None:
        """Open the restore's next dialog: the job's pending question, its result, or its error."""
        job = self._job
        if job.question and "namesake" in job.question:
            self._ask_about_namesake(job.question["namesake"])
        elif job.question:
            self._ask_to_restore(job.question["preview"], job.question["back_to"])
        elif job.result is not None:
            self._finish(job.result)
        elif job.error:
            self._tell(_("Nothing was restored"), fault_words(job.error, job.file))

    def _ask_about_namesake(self, namesake: dict[str, Any]) -> None:
        def reply(same: bool) -> None:
            self._job.reply(same=same)
            self._wait_for_check()

        answers = (
            Answer("cancel", _("Cancel"), self._job.stop),
            Answer("apart", _("Two people"), partial(reply, False)),
            Answer("same", _("Same person"), partial(reply, True)),
        )
        self._go.open(Question(_("Is this the same person?"), namesake_words(**namesake), answers))

    def _ask_to_restore(self, preview: dict[str, Any], back_to: float | None) -> None:
        def reply(settings: bool) -> None:
            self._job.reply(settings=settings)
            # It cannot be stopped, which would leave it in doubt whether the change had been made.
            self._wait(_("Restoring"), self._go_on)

        title = _("Restore this backup?") if back_to is None else _("Undo the restore?")
        label = _("Restore") if back_to is None else pgettext("a restore", "Undo")
        answers = [
            Answer("cancel", _("Cancel"), self._job.stop),
            Answer("restore", label, partial(reply, False)),
        ]
        if preview["other_settings"]:
            answers.append(Answer("with settings", _("With its settings"), partial(reply, True)))
        self._go.open(Question(title, preview_words(preview, self._job.file, back_to), answers))

    def _finish(self, report: dict[str, Any]) -> None:
        """Go back to the menu, and show a "Restored" dialog that lists the changes.

        The dialog has an Undo button if a copy of the save file was kept from before the restore.
        """
        self._store.settings.reload()
        self._go.home()  # any open screen may show what is no longer so
        more = []
        if copy := report["safety_copy"]:
            undo = partial(self._go.open, Restore(Path(copy)))
            more.append(Answer("undo", pgettext("a restore", "Undo"), undo))
        self._tell(_("Restored"), restored_words(report), *more)
