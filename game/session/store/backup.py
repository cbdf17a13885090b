"""The `Backup` class, which holds a backup in memory, and functions that read and check its records."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from engine import Record, RecordError
from game.platform.database.progress import Watch, unwatched
from game.session.store import merging
from game.session.store.backup_parts import BackupParts, read_parts
from game.session.store.kinds import GAME, Kind, R, other_kinds


class Backup(NamedTuple):
    """A backup's parsed records and other data. The records' moves have not yet been checked by replay."""

    games: Sequence[Record] = ()
    others: Mapping[str, Sequence[Any]] = {}
    """The records of each registered kind, by its plural."""
    parts: BackupParts = BackupParts()

    @property
    def by_kind(self) -> list[tuple[Kind[Any], Sequence[Any]]]:
        """A list of (`Kind`, records) pairs: the backup's games first, then features' own kinds."""
        return [(GAME, self.games), *((kind, self.others.get(kind.plural, ())) for kind in other_kinds())]


def backup_of(connection: sqlite3.Connection, watch: Watch = unwatched) -> Backup:
    """Read a whole save file into a `Backup`, skipping any record that is damaged."""

    def records(kind: Kind[R]) -> Iterator[R]:
        sql = (
            "SELECT CAST(record AS BLOB), checksum FROM games WHERE kind = ? ORDER BY min(touched, 0), rowid"
        )
        for data, stored_sum in watch(connection.execute(sql, (kind.name,)).fetchall(), "reading"):
            with suppress(RecordError):
                yield kind.load(data, stored_sum)

    games = [*records(GAME)]
    others = {kind.plural: [*records(kind)] for kind in other_kinds()}
    return Backup(games, others, read_parts(connection))


def read_records(kind: Kind[R], documents: Sequence[object], watch: Watch) -> list[R]:
    """Read records from JSON data without replaying them. Raises `RecordError` with the bad one's number."""
    records = []
    for number, document in enumerate(watch(documents, "reading") if documents else (), 1):
        with _naming(kind.name, number):
            records.append(kind.from_json(document))
    return records


def new_records(connection: sqlite3.Connection, kind: Kind[R], records: Sequence[R], watch: Watch) -> list[R]:
    """Return those of a backup's records that are not yet stored, after replaying each to check its moves.

    Raises `RecordError` for an illegal move.
    """
    stored_ids = {game_id for (game_id,) in connection.execute("SELECT id FROM games")} if records else set()
    new = []
    for number, record in enumerate(watch(records, "checking") if records else (), 1):
        if kind.id_of(record) not in stored_ids or not merging.is_stored(connection, kind, record):
            with _naming(kind.name, number):
                new.append(kind.checked(record))
    return new


@contextmanager
def _naming(what: str, number: int) -> Iterator[None]:
    """In a ``with`` block, re-raise any `RecordError` with the record's kind and number, as in "game 3"."""
    try:
        yield
    except RecordError as error:
        error.facts[what] = number
        raise RecordError.caused_by(error, f"{what} {number}") from None
