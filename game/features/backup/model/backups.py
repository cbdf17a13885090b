"""Saving a backup, restoring one and undoing that, for the commands and the window alike."""

import gc
import sqlite3
import weakref
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from engine import RecordError, YachtError
from game.features.backup.store.census import Change, changes_between, take_census
from game.features.backup.store.going_back import go_back
from game.platform.database import copies, savefile
from game.platform.database.progress import Watch, unwatched
from game.platform.database.salvage import salvage
from game.session.players.people import Person
from game.session.store.backup import Backup, backup_of, read_records
from game.session.store.backup_parts import read_parts
from game.session.store.files import read_export, write_export
from game.session.store.kinds import GAME, all_kinds, other_kinds
from game.session.store.ownership import sum_up_again
from game.session.store.records import Records
from game.session.store.repair import repair, still_missing
from game.session.store.restoring import Namesake, Restore, Restored
from game.session.store.store import Store

_CACHE_KILOBYTES = 200_000


class Exported(NamedTuple):
    """The counts of what went into a backup, and what was left out."""

    games: int
    players: int
    rule_sets: int
    damaged: list[str]
    """The ids of the records that damage has kept out of the backup."""
    kept: Path | None
    """The new path of an existing file that was renamed because it had data that the backup lacks."""
    others: dict[str, int]
    """How many records of each registered kind the backup holds, by the kind's plural."""
    is_whole: bool
    """Whether the backup is sure to lack nothing."""


class Report(NamedTuple):
    """The changes to players, games and settings that a restore has made, or would make."""

    people: Sequence[Change]
    restored: Restored
    changes_anything: bool
    safety_copy: Path | None = None
    """The copy from before the restore. Restoring that copy undoes it."""


def save_backup(store: Store, path: Path, watch: Watch = unwatched) -> Exported:
    """Write every readable record, player, rule set and setting to a backup file, and return the counts.

    A damaged save file is repaired first.
    """
    database = store.database
    if not database.check() and database.needs_repair:
        database.repair()
    stores = [store.games, *(Records(kind, database, store.people) for kind in other_kinds())]
    texts = {each.kind.plural: each.readable_records(lambda rows: watch(rows, "checking")) for each in stores}
    parts = database.with_connection(read_parts)
    kept = write_export(path, texts, parts)
    lost = database.with_connection(lambda connection: still_missing(connection, database.path))
    damaged = list(dict.fromkeys([*(game_id for each in stores for game_id in each.unreadable), *lost]))
    store.rule_sets.saved()  # which gives a notice of any that is damaged
    is_uncertain = any(
        each.code == "damaged-rules" or each.facts.get("is_uncertain") for each in database.notices
    )
    is_whole = not damaged and not is_uncertain
    counts = {key: len(records) for key, records in texts.items()}
    games = counts.pop(GAME.plural)
    return Exported(
        games, len(parts.household.present), len(parts.rule_sets), damaged, kept, counts, is_whole
    )


def read_backup(path: Path, watch: Watch = unwatched) -> Backup:
    """Return the contents of a JSON backup, a file with one record, or a save file of any version.

    The file itself is not changed.
    """
    if path.suffix.lower() == copies.SUFFIX:
        with closing(_open_copy(path, watch)) as copy:
            return backup_of(copy, watch)
    export = read_export(path)
    with _naming(path):
        records = {kind.plural: read_records(kind, export.documents(kind), watch) for kind in all_kinds()}
    return Backup(records.pop(GAME.plural), records, export.parts)


class Restoring:
    """The base class for a restore that has been prepared, and can be previewed or carried out.

    The save file does not change until `carry_out` is called.
    """

    def __init__(self, store: Store) -> None:
        self._database = store.database

    def preview(self) -> Report:
        """Report what the restore would do, by trying it on a copy of the save file in memory."""

        def operation(connection: sqlite3.Connection) -> Report:
            with closing(savefile.in_memory(connection, sum_up_again)) as copy:
                copy.execute("BEGIN")
                return self._report_on(copy, is_trial=True)

        return self._database.with_connection(operation)

    def carry_out(self) -> Report:
        """Restore the backup in one transaction, and return a `Report` of the changes.

        If anything changes, a copy of the save file is kept for undoing it. Raises `YachtError` if the copy
        or the changes cannot be written.
        """

        def operation(connection: sqlite3.Connection) -> Report:
            report = self._report_on(connection)
            if not report.changes_anything:
                return report
            return report._replace(safety_copy=self._database.keep_safety_copy(copies.BEFORE_RESTORING))

        return self._database.write_now(operation)

    def _report_on(self, connection: sqlite3.Connection, is_trial: bool = False) -> Report:
        connection.execute(f"PRAGMA cache_size = -{_CACHE_KILOBYTES}")
        before = take_census(connection)
        writes = connection.total_changes
        restored = self._apply(connection, is_trial)
        after = take_census(connection)
        restored = restored._replace(rule_sets=after.rule_sets - before.rule_sets)
        people = changes_between(before, after, self._people())
        return Report(people, restored, connection.total_changes > writes)

    def _apply(self, connection: sqlite3.Connection, is_trial: bool) -> Restored:
        raise NotImplementedError

    def _people(self) -> Sequence[Person]:
        """List the people in the backup."""
        return ()


class Merging(Restoring):
    """A restore that merges a backup into the save file."""

    def __init__(self, store: Store, backup: Backup, watch: Watch = unwatched) -> None:
        """Check a backup against the save file. Raises `RecordError` if it has an illegal move."""
        super().__init__(store)
        self.restore = self._database.with_connection(lambda connection: Restore(connection, backup, watch))

    def next_namesake(self) -> Namesake | None:
        return self._database.with_connection(self.restore.next_namesake)

    def answer(self, theirs: Person, ours: Person, same: bool) -> None:
        self._database.with_connection(lambda connection: self.restore.answer(connection, theirs, ours, same))

    def _apply(self, connection: sqlite3.Connection, is_trial: bool) -> Restored:
        return self.restore.apply(connection, is_trial)

    def _people(self) -> Sequence[Person]:
        return self.restore.people


class GoingBack(Restoring):
    """A restore that undoes an earlier restore, using the copy of the save file that was made just before."""

    def __init__(self, store: Store, path: Path, watch: Watch = unwatched) -> None:
        super().__init__(store)
        self._copy = _open_copy(path, watch)
        weakref.finalize(self, self._copy.close)
        self.made = copies.made_at(path)

    def _apply(self, connection: sqlite3.Connection, is_trial: bool) -> Restored:
        go_back(connection, self._copy, self.made)
        return Restored.nothing()


def prepare_restore(store: Store, path: Path, watch: Watch = unwatched) -> Restoring:
    """Read and check a backup file, and return a `Restoring` object that can preview or restore it.

    Normally the object is a `Merging`, which adds the backup's data to the save file. For the automatic copy
    made before an earlier restore it is a `GoingBack`, which undoes that restore. Raises `YachtError` if the
    file cannot be used.
    """
    if copies.is_copy(path, store.database.path, copies.BEFORE_RESTORING):
        return GoingBack(store, path, watch)
    backup = read_backup(path, watch)
    with _naming(path):
        merging = Merging(store, backup, watch)
    if copies.is_copy(path, store.database.path, copies.BEFORE_REMOVAL):
        merging.restore.asked_for = {person.id for person in merging.restore.people if not person.removed}
    return merging


def _open_copy(path: Path, watch: Watch) -> sqlite3.Connection:
    """Return a connection to an in-memory copy of a save file, migrated to the newest format.

    If the file is damaged, the copy has whatever could be recovered.
    """
    try:
        try:
            return savefile.in_memory(path, lambda connection: sum_up_again(connection, watch))
        except sqlite3.DatabaseError:
            found = salvage(path)
            found.connection.close()
            if found.is_empty:
                raise
            return repair(path, watch).connection
    except OSError as error:
        message = f"cannot read {path}: {error.strerror}"
        raise YachtError(message, code="cannot-read", cause=error.strerror) from None
    except savefile.NewerFormatError:
        raise YachtError(f"{path} is from a newer release", code="newer-format") from None
    except sqlite3.DatabaseError:
        raise YachtError(f"{path} is not a whole save file", code="not-a-save") from None


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    """Re-raise any `RecordError` from the ``with`` block with a file's path at the start of its message."""
    try:
        yield
    except RecordError as error:
        raise RecordError(f"{path}: {error}; nothing was imported", code=error.code, **error.facts) from None


@contextmanager
def without_collecting() -> Iterator[None]:
    """Turn off the garbage collector inside a ``with`` block or a decorated function.

    This speeds up reading a large backup, whose many objects the collector would scan repeatedly.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
