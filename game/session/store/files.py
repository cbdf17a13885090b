"""Records and exports as files."""

import json
import os
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from engine import Record, RecordError, YachtError, record_from_json
from engine.fields import get
from engine.record_json import FORMAT, document_of
from game.features.voyage.model.record import Voyage
from game.features.voyage.model.record_json import is_voyage
from game.platform.database.progress import unwatched
from game.platform.folders import free_name
from game.platform.json_files import MEGABYTE, read_json
from game.session.store.backup import read_records
from game.session.store.backup_parts import BackupParts, belongings_in
from game.session.store.kinds import GAME, VOYAGE, Kind, R
from game.session.store.merging import family_of, holds
from game.session.store.rows import compact

MAX_RECORD = 1 * MEGABYTE
MAX_EXPORT = 1024 * MEGABYTE
"""About 500,000 games. No larger export is written."""


class Export(NamedTuple):
    games: list[object]
    """They are still unchecked, and so are the voyages."""
    voyages: list[object]
    belongings: BackupParts


class LoneVoyageError(RecordError):
    """A file that was to hold a game holds one voyage instead."""

    def __init__(self, path: Path, voyage: Voyage) -> None:
        super().__init__(f"{path}: this file holds a voyage, and no game; `yacht replay` reads it")
        self.voyage = voyage


def read_voyage(path: Path, number: int) -> Voyage:
    """Read the voyage with this number, from 1, in an export."""
    voyages = read_export(path).voyages
    if number > len(voyages):
        raise RecordError(f"{path}: this file has no voyage {number}; it holds {len(voyages):,}")
    return _replayed(path, voyages[number - 1])


def _replayed(path: Path, document: object) -> Voyage:
    try:
        return VOYAGE.from_json(document).checked()
    except RecordError as error:
        raise RecordError.caused_by(error, path) from None


def read_record(path: Path, number: int | None = None) -> Record:
    """Read a lone record, or the game with this number, from 1, in an export."""
    try:
        games, voyages, _belongings = read_export(path, MAX_EXPORT if number else MAX_RECORD)
    except YachtError as error:
        if error.code != "too-large" or number:
            raise
        raise RecordError(f"{error} for one game; if it is an export, choose a game with --game N") from None
    if not games and len(voyages) == 1:
        raise LoneVoyageError(path, _replayed(path, voyages[0]))
    if not games:
        raise RecordError(f"{path}: this export holds no games")
    if (number or 1) > len(games) or (not number and len(games) > 1):
        raise RecordError(f"{path}: this file holds {choice_of_games(len(games))}")
    try:
        return record_from_json(games[(number or 1) - 1])
    except RecordError as error:
        raise RecordError.caused_by(error, path) from None


def choice_of_games(count: int) -> str:
    if count == 1:
        return "only one game; choose it with --game 1"
    return f"{count:,} games; choose one with --game N, from 1 to {count}"


def read_export(path: Path, limit: int = MAX_EXPORT) -> Export:
    """Read an export, or a lone record as an export of one game or voyage."""
    data = read_json(path, limit)
    try:
        if is_voyage(data):
            return Export([], [data], BackupParts())
        fields = document_of(data, "a game record or an export")
        if "games" not in fields:
            return Export([data], [], BackupParts())
        return Export(get(fields, "games", list), get(fields, "voyages", list, []), belongings_in(fields))
    except YachtError as error:
        raise RecordError.caused_by(error, path) from None


def write_export(path: Path, games: list[str], voyages: list[str], belongings: BackupParts) -> Path | None:
    """Write an export whole or not at all. A file with data that it lacks is renamed, and returned."""
    lists = {key: [*map(compact, items)] for key, items in belongings.to_json().items()}
    data = _export_text(lists | ({"voyages": voyages} if voyages else {}) | {"games": games}).encode()
    if len(data) > MAX_EXPORT:
        cause = (
            f"it would be larger than the limit of {MAX_EXPORT // MEGABYTE:,} MB; copy the save file instead"
        )
        raise YachtError(f"cannot write {path}: {cause}", code="cannot-write", cause=cause)
    try:
        if path.exists() and not path.is_file():  # a pipe or a terminal; a folder raises
            path.write_bytes(data)
            return None
        path = path.resolve()
        draft = free_name(path, "draft")
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            loses = _would_lose(path, games, voyages, belongings)
            kept = path.rename(free_name(path, "old")) if loses else None
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise YachtError(
            f"cannot write {path}: {error.strerror}", code="cannot-write", cause=error.strerror
        ) from None
    return kept


def _export_text(lists: Mapping[str, Sequence[str]]) -> str:
    """Join lists of JSON texts into one document, with an entry on each line."""
    lines = {key: ",\n".join(items) for key, items in lists.items()}
    return (
        f'{{"format": {FORMAT}, ' + ", ".join(f'"{key}": [\n{text}\n]' for key, text in lines.items()) + "}\n"
    )


def _would_lose(path: Path, games: list[str], voyages: list[str], belongings: BackupParts) -> bool:
    """Whether the file has a move, a mark for hints or anything else that these lack; or is no export."""
    if not path.exists() or not path.stat().st_size:
        return False
    try:
        old = read_export(path)
        has_records = _hold_all(GAME, games, old.games) and _hold_all(VOYAGE, voyages, old.voyages)
    except YachtError:
        return True
    return not has_records or not belongings.covers(old.belongings)


def _hold_all(kind: Kind[R], texts: list[str], documents: list[object]) -> bool:
    """Whether the records with these JSON texts have all that those documents have."""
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
    """Write text under this name, or beside it if that file holds anything else. Raises `OSError`."""
    data = f"{text}\n".encode()
    if path.exists() and not (path.is_file() and path.read_bytes() == data):
        path = free_name(path, "copy")
    path.write_bytes(data)
    return path
