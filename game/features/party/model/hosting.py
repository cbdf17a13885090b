"""The table that the window has open, and what the big screen can do at it."""

import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from datetime import timedelta
from functools import partial
from pathlib import Path

from engine import Move
from game.features.party.model import computers
from game.features.party.model.games import Game
from game.features.party.model.host import Host, Terms
from game.features.party.model.results import Results
from game.features.party.model.serving import exchange, listen
from game.features.party.model.table import Table
from game.features.party.store.household import known_people, save_record, unsaved_records
from game.features.party.store.mark import unfinished_mark
from game.features.party.store.table_file import WINDOWS_FILE, TableFile
from game.features.party.store.tables import Tables
from game.platform.clock import Clock
from game.platform.network.messages import Limits, Site
from game.platform.solver.solver import Solver
from game.session.store.store import Store

LIMITS = Limits(sockets=512, sockets_per_address=32)
USUAL_PORT = 8765
CODE_LENGTH = 4
_KEPT_BETWEEN_GAMES = timedelta(hours=12)
"""How long a table that was never closed is reopened, if no game is under way at it."""


class Hosting:
    """The window's open table. It listens from when it is made until `close`."""

    def __init__(
        self, store: Store, solver: Solver, clock: Clock, site: Site, new: Callable[[str], Table]
    ) -> None:
        """Reopen the table that was left open, or else make one with ``new``, given a code.

        If the site has no ports, the last one is tried first. Raises `YachtError`.
        """
        self._store = store
        self._clock = clock
        self.timer: Callable[[], float] = time.monotonic
        self._stored: Game | None = None
        """The last finished game that has been put in the household's save, or is being put there."""
        self._to_store: list[int] = []
        self._is_marked: bool | None = None
        with ExitStack() as stack:
            file = stack.enter_context(closing(TableFile(file_beside(store))))
            self._tables = Tables(file)
            self.code: str = self._reopened() or self._new_table(new)
            terms = Terms(known_people=partial(known_people, store))
            self.host = Host(self._tables, terms, solver, clock, lambda: self.timer())
            ports = site.ports or [file.port or USUAL_PORT, USUAL_PORT, 0]
            self.server = stack.enter_context(closing(listen(site._replace(ports=ports), LIMITS, False)))
            file.remember_port(self.server.port)
            self._parts = stack.pop_all()
        self.is_open = True
        self.address = 0
        """Which of the server's addresses is shown."""
        self.host.rooms.show(self.code)

    @property
    def table(self) -> Table:
        table = self._tables.get(self.code)
        assert table
        return table

    @property
    def url(self) -> str:
        """The address of the page, or an empty string on a computer with no network."""
        urls = self.server.urls
        return urls[self.address % len(urls)] if urls else ""

    @property
    def changes(self) -> int:
        return self.host.rooms.changes

    @property
    def connected(self) -> set[str]:
        return self.host.rooms.connected(self.table)

    @property
    def results(self) -> Results | None:
        return self.host.rooms.results_of(self.table)

    @property
    def own_seats(self) -> list[int]:
        """The seats of the game that are played at the big screen."""
        table = self.table
        seats = table.seats()
        own = (seats.get(each.person.id) for each in table.occupants if not each.token)
        return sorted(seat for seat in own if seat is not None)

    @property
    def is_stored(self) -> bool:
        """Whether the table's finished game is all in the household's save."""
        return self._stored is self.table.game and not self._to_store

    @property
    def has_work(self) -> bool:
        host = self.host
        is_due = self.server.has_messages or host.rooms.has_news or host.tasks.seconds_to_next == 0
        return self.is_open and (is_due or bool(self._to_store))

    def attend(self) -> None:
        """Answer the phones, and put one more record of a finished game in the household's save."""
        if self.is_open:
            exchange(self.host, self.server)
            self._store_one()
            self._mark()

    def change(self, edit: Callable[[Table], object]) -> None:
        """Change the table, save it and tell the phones. If that raises `YachtError`, nothing has changed."""
        self._store_all()
        edit(self.table)
        self.host.rooms.change(self.table)
        self.server.send(self.host.rooms.flush())
        if self.host.rooms.fault:
            raise self.host.rooms.fault

    def start(self) -> None:
        self.change(lambda table: table.start(self._clock()))

    def go_on(self, moment: int) -> None:
        """Go on without those who are awaited, unless the game has moved on since a `Table.moment`."""
        if moment == self.table.moment:
            self.change(lambda table: computers.go_on(table, table.awaited(), self._clock))

    def move(self, seat: int, move: Move) -> None:
        self.change(lambda table: table.move(seat, table.step_of(seat), move, self._clock()))

    def end(self) -> None:
        """Close the table for good, with any unfinished game. Raises `YachtError`."""
        self._store_all()
        self.host.rooms.delete([self.code])
        self.server.send(self.host.rooms.flush())
        self._stop()

    def close(self) -> None:
        """Stop listening. The table stays in its file, to be reopened."""
        if self.is_open:
            self._store_all()
            self.host.rooms.tell_everyone("table-paused")
            self.server.send(self.host.rooms.flush())
            self._stop()

    def _stop(self) -> None:
        self.is_open = False
        self._mark()
        self._parts.close()

    def _mark(self) -> None:
        """Keep the empty file that tells the menu of an unfinished game, for as long as there is one."""
        table = self._tables.get(self.code)
        is_playing = table is not None and table.is_playing
        if is_playing != self._is_marked:
            self._is_marked = is_playing
            mark = unfinished_mark(self._store.database.path)
            with suppress(OSError):
                mark.touch() if is_playing else mark.unlink()

    def _reopened(self) -> str | None:
        """Return the code of the table that was left open, and delete one that has gone stale."""
        stale = self._tables.unused_since((self._clock() - _KEPT_BETWEEN_GAMES).timestamp())
        for code in self._tables.codes():
            self.code = code
            if self.table.is_playing or code not in stale:
                return code
            self._store_all()
            self._tables.delete([code])
        return None

    def _new_table(self, new: Callable[[str], Table]) -> str:
        table = new(self._tables.free_code(CODE_LENGTH))
        self._tables.add(table)
        self._tables.save({table.code}, self._clock().timestamp())
        return table.code

    def _store_one(self) -> bool:
        """Take one step in storing a finished game, and return whether there was one to take."""
        game = self.table.game
        if game and game.finished and game is not self._stored:
            self._stored = game
            self._to_store = unsaved_records(self._store, game)
        elif self._stored and self._to_store:
            save_record(self._store, self._stored, self._to_store.pop(0))
        else:
            return False
        return True

    def _store_all(self) -> None:
        while self._store_one():
            pass


def file_beside(store: Store) -> Path:
    """Return the path of the window's file of tables."""
    return store.database.path.with_name(WINDOWS_FILE)
