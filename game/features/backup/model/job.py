"""Saving or restoring a backup in a worker process.

A thread would not do, since reading or writing a large file as JSON stops every other thread.
"""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from engine import YachtError
from game.features.backup.model.backups import (
    GoingBack,
    Merging,
    Report,
    prepare_restore,
    save_backup,
    without_collecting,
)
from game.platform.database import copies
from game.platform.database.database import Database
from game.platform.database.notices import Notice
from game.platform.folders import SAVE_NAME
from game.platform.jobs.job import Job
from game.platform.jobs.worker import Link
from game.session.store.store import Store


class BackupJob(Job):
    """A job that saves a backup to a file, or restores one from it, in a worker process.

    A restore waits for a reply to each of its questions: whether a player in the backup is the local player
    of that name (``namesake``), and then whether to make the listed changes (``preview``).
    """

    result: dict[str, Any] | None

    def __init__(self, database: Database, file: Path, restoring: bool) -> None:
        super().__init__("opening")
        self.file = file
        self.restoring = restoring
        self._notices = database.notices
        self._folder = database.path.parent
        self._scratch = TemporaryDirectory(ignore_cleanup_errors=True)
        if database.problem and not restoring:  # the latest games are in this window's memory alone
            self._folder = Path(self._scratch.name)
            database.with_connection(lambda connection: copies.write(connection, self._folder / SAVE_NAME))

    def work(self) -> object:
        request = {"folder": self._folder, "file": self.file, "restoring": self.restoring}
        with self._scratch:
            return self.run_worker(_save_or_restore, request)

    def receive(self, message: Any) -> None:
        self._notices.append(Notice(*message))


def _save_or_restore(link: Link, request: dict[str, Any]) -> dict[str, object]:
    """Save or restore a backup in the worker process, and return the result as a dictionary.

    If the save file had to be repaired, the notice about that is sent to the main process.
    """
    with closing(Store(Path(request["folder"]))) as store:
        try:
            return (_restore if request["restoring"] else _save)(link, store, Path(request["file"]))
        finally:
            for notice in store.database.notices:
                if notice.code == "repaired":
                    link.tell(notice)


def _save(link: Link, store: Store, file: Path) -> dict[str, object]:
    if not store.database.readable and (problem := store.database.problem):
        raise YachtError("the save file cannot be used", code=problem.code, **problem.facts)
    exported = save_backup(store, file, link.watch)
    return exported._asdict() | {"damaged": len(exported.damaged)}


@without_collecting()
def _restore(link: Link, store: Store, file: Path) -> dict[str, object]:
    restoring = prepare_restore(store, file, link.watch)
    back_to = restoring.made if isinstance(restoring, GoingBack) else None
    while isinstance(restoring, Merging) and (namesake := restoring.next_namesake()):
        theirs, ours, games = namesake
        reply = link.ask(namesake={"theirs": theirs.name, "ours": ours.name, "games": games})
        restoring.answer(theirs, ours, reply["same"])
    reply = link.ask(preview=_report_to_json(restoring.preview()), back_to=back_to)
    if isinstance(restoring, Merging):
        restoring.restore.takes_settings = reply["settings"]
    return _report_to_json(restoring.carry_out())


def _report_to_json(report: Report) -> dict[str, object]:
    restored = report.restored
    figures = restored._asdict() | restored.games._asdict()
    return report._asdict() | figures | {"people": [change.to_json() for change in report.people]}
