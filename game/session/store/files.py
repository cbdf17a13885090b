"""Reading and writing JSON files that hold one record, or an export: a backup of all the saved data."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from engine import Record, RecordError, YachtError, record_from_json
from engine.fields import fields_of, get
from engine.record_json import USUAL_FORMAT
from game.platform.database.progress import unwatched
from game.platform.folders import free_name, replace_file
from game.platform.json_files import MEGABYTE, read_json
from game.session.store.backup import read_records
from game.session.store.backup_parts import BackupParts, parts_from_json
from game.session.store.kinds import GAME, Kind, R, all_kinds, other_kinds
from game.session.store.merging import family_of, holds
from game.session.store.rows import compact

MAX_RECORD = 1 * MEGABYTE
MAX_EXPORT = 1024 * MEGABYTE
"""The size of the largest export that is read or written, which is about 500,000 games."""


class Export(NamedTuple):
    """The contents of an export, with its records still as unchecked JSON data."""

    games: Sequence[object] = ()
    others: Mapping[str, Sequence[object]] = {}
    """The records of each registered kind, by its plural."""
    parts: BackupParts = BackupParts()

    def documents(self, kind: Kind[Any]) -> Sequence[object]:
        """Return the records of one kind."""
        return self.games if kind is GAME else self.others.get(kind.plural, ())


class OtherKindError(RecordError):
    """The error for a file that should hold a game, but holds one record of another kind."""

    def __init__(self, path: Path, kind: Kind[R], record: R) -> None:
        super().__init__(f"{path}: this file holds a {kind.name}, and no game; `yacht replay` reads it")
        self.kind_name = kind.name
        self.record: object = record


def read_other_record(path: Path, kind: Kind[R], number: int) -> R:
    """Read the nth record (from 1) of a feature's own kind from a file, and check it."""
    documents = read_export(path).documents(kind)
    if number > len(documents):
        raise RecordError(f"{path}: this file has no {kind.name} {number}; it holds {len(documents):,}")
    return _replayed(path, kind, documents[number - 1])


def _replayed(path: Path, kind: Kind[R], document: object) -> R:
    try:
        return kind.checked(kind.from_json(document))
    except RecordError as error:
        raise RecordError.caused_by(error, path) from None


def read_record(path: Path, number: int | None = None) -> Record:
    """Read and return the game in a one-game file, or the nth game (from 1) of an export file."""
    try:
        export = read_export(path, MAX_EXPORT if number else MAX_RECORD)
    except YachtError as error:
        if error.code != "too-large" or number:
            raise
        raise RecordError(f"{error} for one game; if it is an export, choose a game with --game N") from None
    if not (games := export.games):
        others = [(kind, document) for kind in other_kinds() for document in export.documents(kind)]
        if len(others) == 1:
            kind, document = others[0]
            raise OtherKindError(path, kind, _replayed(path, kind, document))
        raise RecordError(f"{path}: this export holds no games")
    if (number or 1) > len(games) or (not number and len(games) > 1):
        raise RecordError(f"{path}: this file holds {choice_of_games(len(games))}")
    try:
        return record_from_json(games[(number or 1) - 1])
    except RecordError as error:
        raise RecordError.caused_by(error, path) from None


def choice_of_games(count: int) -> str:
    """Return the end of an error message, such as "12 games; choose one with --game N, from 1 to 12"."""
    if count == 1:
        return "only one game; choose it with --game 1"
    return f"{count:,} games; choose one with --game N, from 1 to {count}"


def read_export(path: Path, limit: int = MAX_EXPORT) -> Export:
    """Read a JSON backup file into an `Export`. A file of a single record gives an export of just that."""
    data = read_json(path, limit)
    try:
        for kind in other_kinds():
            if kind.recognises(data):
                return Export(others={kind.plural: [data]})
        if GAME.recognises(data):
            return Export([data])
        fields = fields_of(data, "an export")
        games = get(fields, GAME.plural, list)
        others = {kind.plural: get(fields, kind.plural, list, []) for kind in other_kinds()}
        return Export(games, others, parts_from_json(fields))
    except YachtError as error:
        raise RecordError.caused_by(error, path) from None


def write_export(path: Path, records: Mapping[str, list[str]], parts: BackupParts) -> Path | None:
    """Write records and other saved data to a JSON backup file, atomically.

    If a file at that path has data that the new one lacks, it is renamed and kept, and its new path is
    returned. Otherwise the result is None.
    """
    lists = {key: [*map(compact, items)] for key, items in parts.to_json().items()}
    lists |= {key: texts for key, texts in records.items() if texts and key != GAME.plural}
    data = _export_text(lists | {GAME.plural: records[GAME.plural]}).encode()
    if len(data) > MAX_EXPORT:
        cause = (
            f"it would be larger than the limit of {MAX_EXPORT // MEGABYTE:,} MB; copy the save file instead"
        )
        raise YachtError(f"cannot write {path}: {cause}", code="cannot-write", cause=cause)
    return replace_file(path, data, lambda old: _would_lose(old, records, parts))


def _export_text(lists: Mapping[str, Sequence[str]]) -> str:
    """Join lists of JSON texts into one document, with an entry on each line."""
    lines = {key: ",\n".join(items) for key, items in lists.items()}
    body = ", ".join(f'"{key}": [\n{text}\n]' for key, text in lines.items())
    return f'{{"format": {USUAL_FORMAT}, {body}}}\n'


def _would_lose(path: Path, records: Mapping[str, list[str]], parts: BackupParts) -> bool:
    """Return whether the file at a path has data that the new export lacks, or cannot be read as one."""
    try:
        old = read_export(path)
        has_records = all(_hold_all(kind, records[kind.plural], old.documents(kind)) for kind in all_kinds())
    except YachtError:
        return True
    return not has_records or not parts.covers(old.parts)


def _hold_all(kind: Kind[R], texts: list[str], documents: Sequence[object]) -> bool:
    """Return whether each old record (``documents``) has an equal or later copy among the new ``texts``."""
    same = set(texts)
    others = [each for each in documents if compact(each) not in same]
    families: dict[str, list[Any]] = defaultdict(list)
    for document in map(json.loads, texts if others else ()):
        families[family_of(str(document.get("id")))].append(document)
    return all(
        any(holds(kind, kind.from_json(new), old) for new in families[family_of(kind.id_of(old))])
        for old in read_records(kind, others, unwatched)
    )


def write_note(path: Path, text: str) -> Path:
    """Write text to a file and return its path. Raises `OSError`.

    If a file with other contents is already there, a free name in the same folder is used.
    """
    data = f"{text}\n".encode()
    if path.exists() and not (path.is_file() and path.read_bytes() == data):
        path = free_name(path, "copy")
    path.write_bytes(data)
    return path
