"""Opening a session whose every change goes into the store."""

from typing import Any

from game.platform.clock import Clock
from game.session.session import Session
from game.session.store.records import Records, Stored


def saved_session(records: Records[Any], stored: Stored[Any], clock: Clock) -> Session[Any]:
    """Return a `Session` on a record that writes every change to the store, from the first move on."""

    def save(record: Any, held: frozenset[int], base: Any) -> tuple[Any, frozenset[int], bool]:
        if not record.moves:
            return record, held, True
        if records.kind.slot(record) is None and len(record.moves) > len(base.moves):
            record = record.amended(finished=record.finished or clock())  # a reopened game keeps its time
        now_stored, is_the_change = records.save(Stored(record, held), base)
        return now_stored.record, now_stored.held, is_the_change

    return Session(stored.record, stored.held, save)
