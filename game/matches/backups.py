"""Saving a backup and restoring one, for the commands and for the window's errands alike."""

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from engine import Record, RecordError, Rules
from game.matches.importing import Watch, import_records, read_records
from game.storage import copies
from game.storage.belongings import Belongings, gather
from game.storage.files import Export, read_export, write_export
from game.storage.restoring import Restored
from game.storage.store import Store


class Exported(NamedTuple):
    games: int
    players: int
    rule_sets: int
    damaged: list[str]
    """The ids of the games and voyages that were left out."""
    kept: Path | None
    """Where a file that was in the way has gone."""
    voyages: int


class Incoming(NamedTuple):
    """A backup that has been read, and checked in all but the legality of its moves."""

    path: Path
    records: list[Record]
    rule_sets: list[Rules]
    belongings: Belongings


def save_backup(store: Store, path: Path, watch: Watch) -> Exported:
    records = store.games.sound_records(lambda rows: watch(rows, "checking"))
    rule_sets, belongings = store.rule_sets.saved(), _belongings(store)
    kept = write_export(path, records, rule_sets, belongings)
    players = sum(not person.removed for person in belongings.players)
    damaged = [*store.games.unreadable, *store.voyages.unreadable]
    return Exported(len(records), players, len(rule_sets), damaged, kept, len(belongings.voyages))


def _belongings(store: Store) -> Belongings:
    return store.database.look(gather)._replace(voyages=store.voyages.sound())


def read_backup(path: Path, watch: Watch) -> Incoming:
    """Read an export, a lone record, or a copy of a save file of any format, which is left as it is."""
    if path.suffix.lower() == copies.SUFFIX:
        with closing(Store.of_copy(path)) as copy:
            texts = copy.games.sound_records(lambda rows: watch(rows, "opening"))
            export = Export([*map(json.loads, texts)], copy.rule_sets.saved(), _belongings(copy))
    else:
        export = read_export(path)
    with _naming(path):
        return Incoming(path, read_records(export.games, watch), export.rule_sets, export.belongings)


def restore_backup(store: Store, backup: Incoming, watch: Watch) -> Restored:
    with _naming(backup.path):
        return import_records(store, backup.records, watch, backup.rule_sets, backup.belongings)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except RecordError as error:
        raise RecordError(f"{path}: {error}; nothing was imported", code=error.code, **error.facts) from None
