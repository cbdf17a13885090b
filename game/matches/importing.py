"""Taking in games from a file. The cheapest checks come first, and the solver last."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Protocol, TypeVar

from engine import Record, RecordError
from engine.record_json import unplayed_record
from game.matches.grading import grade_now
from game.storage.games import Games
from game.storage.merging import Merged
from game.storage.rows import entry_for

T = TypeVar("T")


class Watch(Protocol):
    """Hands on the items of a long piece of work, and may show how far it has got."""

    def __call__(self, items: Sequence[T], label: str, /) -> Iterable[T]: ...


def read_records(documents: Sequence[object], watch: Watch) -> list[Record]:
    """Check all but the legality of the moves. Raises `RecordError` with the number of the game at fault."""
    records = []
    for number, document in enumerate(watch(documents, "reading"), 1):
        with _naming_game(number):
            records.append(unplayed_record(document))
    return records


def import_records(games: Games, records: Sequence[Record], watch: Watch) -> Merged:
    """Merge all of the records, or with a `RecordError` none. Only those that are new are replayed."""
    entries = []
    for number, record in enumerate(watch(records, "checking"), 1):
        if not games.is_stored(record):
            with _naming_game(number):
                entries.append(entry_for(replace(record)))  # a copy, so that its states are let go
    merged = games.merge(entries)
    grade_now(games, lambda ids: watch(ids, "grading"))
    return merged._replace(known=merged.known + len(records) - len(entries))


@contextmanager
def _naming_game(number: int) -> Iterator[None]:
    try:
        yield
    except RecordError as error:
        raise RecordError.caused_by(error, f"game {number}") from None
