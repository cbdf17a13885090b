"""Taking in games from a file. The cheapest checks come first, and the solver last."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Protocol, TypeVar

from engine import Record, RecordError, Rules
from engine.record_json import unplayed_record
from game.storage.belongings import Belongings
from game.storage.restoring import Backup, Restored, restore
from game.storage.rows import entry_for
from game.storage.store import Store

T = TypeVar("T")


class Watch(Protocol):
    """Hands on the items of a long piece of work, and may show how far it has got."""

    def __call__(self, items: Sequence[T], label: str, /) -> Iterable[T]: ...


def read_records(documents: Sequence[object], watch: Watch) -> list[Record]:
    """Check all but the legality of the moves. Raises `RecordError` with the number of the game at fault."""
    records = []
    for number, document in enumerate(watch(documents, "reading"), 1):
        with _naming("game", number):
            records.append(unplayed_record(document))
    return records


def import_records(
    store: Store,
    records: Sequence[Record],
    watch: Watch,
    rule_sets: Sequence[Rules] = (),
    belongings: Belongings | None = None,
) -> Restored:
    """Merge everything, or with a `RecordError` nothing. Only new games are replayed, and none is graded."""
    entries = []
    for number, record in enumerate(watch(records, "checking"), 1):
        if not store.games.is_stored(record):
            with _naming("game", number):
                entries.append(entry_for(replace(record)))  # a copy, so that its states are let go
    belongings, voyages = belongings or Belongings(), []
    for number, voyage in enumerate(watch(belongings.voyages, "checking") if belongings.voyages else (), 1):
        if not store.voyages.is_stored(voyage):
            with _naming("voyage", number):
                voyages.append(voyage.checked())
    backup = Backup(records, entries, rule_sets, belongings._replace(voyages=voyages))
    return restore(store.database, backup, lambda items: watch(items, "merging"))


@contextmanager
def _naming(what: str, number: int) -> Iterator[None]:
    try:
        yield
    except RecordError as error:
        error.facts[what] = number
        raise RecordError.caused_by(error, f"{what} {number}") from None
