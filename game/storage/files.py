"""Records and exports as files, read however an editor has saved them."""

import json
import os
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from engine import Record, RecordError, YachtError, record_from_json
from engine.record_json import FORMAT, games_in, unplayed_record
from game.storage.folders import free_name
from game.storage.merging import family_of, is_held_by
from game.storage.rows import id_of

MEGABYTE = 2**20
MAX_RECORD = 1 * MEGABYTE
MAX_EXPORT = 128 * MEGABYTE
MAX_NESTING = 16


def read_record(path: Path, number: int | None = None) -> Record:
    """Read a lone record, or the game with this number, from 1, in an export."""
    try:
        games = read_games(path, MAX_EXPORT if number else MAX_RECORD)
    except RecordError as error:
        if error.code != "too-large" or number:
            raise
        raise RecordError(f"{error} for one game; if it is an export, choose a game with --game N") from None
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


def read_games(path: Path, limit: int = MAX_EXPORT) -> list[object]:
    """Return the still unchecked records in an export, or the one in a record file."""
    try:
        return games_in(_parse(_read(path, limit)))
    except OSError as error:
        raise YachtError(f"cannot read {path}: {error.strerror}") from None
    except RecordError as error:
        raise RecordError.caused_by(error, path) from None


def _read(path: Path, limit: int) -> str:
    with path.open("rb") as file:
        data = b"" if (too_big := os.fstat(file.fileno()).st_size > limit) else file.read(limit + 1)
    if too_big or len(data) > limit:
        raise RecordError(f"the file is larger than the limit of {limit // MEGABYTE} MB", code="too-large")
    encoding = json.detect_encoding(data)
    for attempt in (encoding, "cp1252") if encoding == "utf-8" else (encoding,):
        with suppress(UnicodeDecodeError):
            return data.decode(attempt).lstrip("\ufeff").rstrip("\x00\x1a")
    raise RecordError("the file is not text; save it as UTF-8")


def _parse(text: str) -> object:
    too_deep = RecordError(f"the JSON is nested deeper than the limit of {MAX_NESTING} levels")
    if not text.strip():
        raise RecordError("the file is empty")
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise RecordError(
            f"not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}"
        ) from None
    except ValueError:
        raise RecordError("a number in the file is too long") from None
    except RecursionError:
        raise too_deep from None
    level = [data] if isinstance(data, dict | list) else []
    for _ in range(MAX_NESTING):
        inside = (item.values() if isinstance(item, dict) else item for item in level)
        level = [child for children in inside for child in children if isinstance(child, dict | list)]
    if level:
        raise too_deep
    return data


def write_export(path: Path, records: list[str]) -> Path | None:
    """Write an export whole or not at all. A file with data that it lacks is renamed, and returned."""
    games = ",\n".join(records)
    text = f'{{"format": {FORMAT}, "games": [\n{games}\n]}}\n'
    try:
        if path.exists() and not path.is_file():  # a pipe or a terminal; a folder raises
            path.write_text(text, encoding="utf-8")
            return None
        path = path.resolve()
        draft = free_name(path, "draft")
        try:
            with draft.open("x", encoding="utf-8", newline="\n") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            kept = path.rename(free_name(path, "old")) if _would_lose(path, records) else None
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise YachtError(f"cannot write {path}: {error.strerror}") from None
    return kept


def _would_lose(path: Path, records: list[str]) -> bool:
    """Whether the file has a move, or a mark for hints, that these records lack; or is no export at all."""
    if not path.exists() or not path.stat().st_size:
        return False
    families = defaultdict(list)
    for game in map(json.loads, records):
        families[family_of(str(game.get("id")))].append(game)
    try:
        for game in read_games(path):
            if isinstance(game, dict) and game in families[family_of(str(game.get("id")))]:
                continue
            old = unplayed_record(game)
            if not is_held_by(old, map(unplayed_record, families[family_of(id_of(old))])):
                return True
    except YachtError:
        return True
    return False


def write_note(path: Path, text: str) -> Path:
    """Write text under this name, or beside it if that file holds anything else. Raises `OSError`."""
    data = f"{text}\n".encode()
    if path.exists() and not (path.is_file() and path.read_bytes() == data):
        path = free_name(path, "copy")
    path.write_bytes(data)
    return path
