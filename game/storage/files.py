"""Records and exports as files."""

import json
import os
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from engine import Record, RecordError, Rules, YachtError, record_from_json, rules_from_json
from engine.record_json import contents_of, unplayed_record
from game.play.voyage.record import Voyage
from game.play.voyage.record_json import is_voyage, voyage_from_json
from game.storage.belongings import Belongings, belongings_in
from game.storage.folders import free_name
from game.storage.json_files import MEGABYTE, read_json
from game.storage.merging import family_of, is_held_by
from game.storage.rows import compact, dump_rules, id_of
from game.storage.rule_sets import is_among

MAX_RECORD = 1 * MEGABYTE
MAX_EXPORT = 128 * MEGABYTE


class Export(NamedTuple):
    games: list[object]
    """They are still unchecked."""
    rule_sets: list[Rules]
    belongings: Belongings


class LoneVoyageError(RecordError):
    """A file that was to hold a game holds one voyage instead."""

    def __init__(self, path: Path, voyage: Voyage) -> None:
        super().__init__(f"{path}: this file holds a voyage, and no game; `yacht replay` reads it")
        self.voyage = voyage


def read_voyage(path: Path, number: int) -> Voyage:
    """Read the voyage with this number, from 1, in an export."""
    voyages = read_export(path).belongings.voyages
    if number > len(voyages):
        raise RecordError(f"{path}: this file has no voyage {number}; it holds {len(voyages):,}")
    return _replayed(path, voyages[number - 1])


def _replayed(path: Path, voyage: Voyage) -> Voyage:
    try:
        return voyage.checked()
    except RecordError as error:
        raise RecordError.caused_by(error, path) from None


def read_record(path: Path, number: int | None = None) -> Record:
    """Read a lone record, or the game with this number, from 1, in an export."""
    try:
        games, _rule_sets, belongings = read_export(path, MAX_EXPORT if number else MAX_RECORD)
    except YachtError as error:
        if error.code != "too-large" or number:
            raise
        raise RecordError(f"{error} for one game; if it is an export, choose a game with --game N") from None
    if not games and len(belongings.voyages) == 1:
        raise LoneVoyageError(path, _replayed(path, belongings.voyages[0]))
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
            return Export([], [], Belongings(voyages=[voyage_from_json(data)]))
        games, documents = contents_of(data)
        rule_sets = [_rule_set(number, each) for number, each in enumerate(documents, 1)]
        return Export(games, rule_sets, belongings_in(data))
    except YachtError as error:
        raise RecordError.caused_by(error, path) from None


def _rule_set(number: int, document: object) -> Rules:
    try:
        return rules_from_json(document)
    except YachtError as error:
        raise RecordError.caused_by(error, f"rule set {number}") from None


def write_export(
    path: Path, records: list[str], rule_sets: Sequence[Rules], belongings: Belongings
) -> Path | None:
    """Write an export whole or not at all. A file with data that it lacks is renamed, and returned."""
    text = _export_text(records, rule_sets, belongings)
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
            loses = _would_lose(path, records, rule_sets, belongings)
            kept = path.rename(free_name(path, "old")) if loses else None
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise YachtError(
            f"cannot write {path}: {error.strerror}", code="cannot-write", cause=error.strerror
        ) from None
    return kept


def _export_text(records: list[str], rule_sets: Sequence[Rules], belongings: Belongings) -> str:
    """It has the highest format of its games, voyages and rules. An older release passes over the rest."""
    lists = {key: list(map(compact, items)) for key, items in belongings.to_json().items()}
    lists |= {"rule_sets": list(map(dump_rules, rule_sets))} if rule_sets else {}
    is_plain = not (rule_sets or belongings.voyages) and all(r.startswith('{"format":1,') for r in records)
    version = 1 if is_plain else 2
    lines = {key: ",\n".join(items) for key, items in (lists | {"games": records}).items()}
    return (
        f'{{"format": {version}, '
        + ", ".join(f'"{key}": [\n{text}\n]' for key, text in lines.items())
        + "}\n"
    )


def _would_lose(path: Path, records: list[str], rule_sets: Sequence[Rules], belongings: Belongings) -> bool:
    """Whether the file has a move, a mark for hints or anything else that these lack; or is no export."""
    if not path.exists() or not path.stat().st_size:
        return False
    families = defaultdict(list)
    for game in map(json.loads, records):
        families[family_of(str(game.get("id")))].append(game)
    try:
        games, old_rules, old_belongings = read_export(path)
        if not all(is_among(rules, rule_sets) for rules in old_rules) or not belongings.covers(
            old_belongings
        ):
            return True
        for game in games:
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
