"""Records and exports as files, read however an editor has saved them."""

import json
import os
from contextlib import suppress
from pathlib import Path

from engine import Record, RecordError, YachtError, record_from_json
from engine.record_json import FORMAT, games_in
from game.storage.folders import free_name

MEGABYTE = 2**20
MAX_RECORD = 1 * MEGABYTE
MAX_EXPORT = 128 * MEGABYTE
MAX_NESTING = 16


def read_record(path: Path, number: int | None = None) -> Record:
    """Read a lone record, or the game with this number, from 1, in an export."""
    games = read_games(path, MAX_EXPORT if number else MAX_RECORD)
    try:
        if (number or 1) > len(games) or (not number and len(games) > 1):
            raise RecordError(f"this file holds {len(games)} games; choose one of them with --game N")
        return record_from_json(games[(number or 1) - 1])
    except RecordError as error:
        raise RecordError(f"{path}: {error}") from None


def read_games(path: Path, limit: int = MAX_EXPORT) -> list[object]:
    """Return the still unchecked records in an export, or the one in a record file."""
    try:
        return games_in(_parse(_read(path, limit)))
    except OSError as error:
        raise YachtError(f"cannot read {path}: {error.strerror}") from None
    except RecordError as error:
        raise RecordError(f"{path}: {error}") from None


def _read(path: Path, limit: int) -> str:
    with path.open("rb") as file:
        data = b"" if (too_big := os.fstat(file.fileno()).st_size > limit) else file.read(limit + 1)
    if too_big or len(data) > limit:
        raise RecordError(f"the file is larger than the limit of {limit // MEGABYTE} MB")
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
    if not path.exists() or not path.stat().st_size:
        return False
    ids = [json.loads(record)["id"] for record in records]
    try:
        return not {game["id"] for game in read_games(path)} <= set(ids)  # type: ignore[index]
    except (YachtError, KeyError, TypeError):
        return True
