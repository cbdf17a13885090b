"""Who is connected to each table, and telling them of each change once it has been saved."""

import sys
import traceback
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from engine import YachtError
from engine.fields import Fields
from game.features.party.model.computers import next_seat, play_for_computers
from game.features.party.model.games import Game
from game.features.party.model.results import Results, work_out_results
from game.features.party.model.table import Occupant, Table
from game.features.party.model.tasks import Task, Tasks
from game.features.party.model.views import OwnParts, Views
from game.features.party.store.tables import Tables
from game.features.party.text.errors import error_words
from game.platform.clock import Clock
from game.platform.language import speaking
from game.platform.network.messages import Client, Outgoing
from game.platform.solver.requests import SolverRequest
from game.session.store.rows import compact

SOCKETS_A_PERSON = 4
PATIENCE = 120
"""The seconds for which the host of a served table can hold it up, before another seat is the host."""
_AFTER_A_FAULT = 2.0
"""The seconds that the computer waits before it moves again, once its move could not be saved."""


@dataclass
class _Room:
    """What a host knows of a table besides what it stores."""

    tokens: dict[Client, str] = field(default_factory=dict)
    seats_told: dict[Client, int | None] = field(default_factory=dict)
    results: tuple[Game, Results] | None = None
    own_parts: OwnParts = field(default_factory=dict)
    moment: int = -1
    moved_at: float = 0
    """When the table was first seen at that `Table.moment`."""


class Rooms:
    """The clients at each table. Nothing is sent to any of them until `flush` has saved what it shows."""

    def __init__(self, tables: Tables, tasks: Tasks, clock: Clock, has_big_screen: bool) -> None:
        self.tables = tables
        self.rivals_pause: Callable[[], float] = lambda: 0.7
        """Gives the seconds between a rival's moves in a game by turns."""
        self.fault: YachtError | None = None
        """Why the last change could not be saved, until one has been."""
        self.changes = 0
        """A count that goes up whenever there is something new to show."""
        self._tasks = tasks
        self._clock = clock
        self._has_big_screen = has_big_screen
        self._rooms: dict[str, _Room] = defaultdict(_Room)
        self._codes: dict[Client, str] = {}
        self._unsaved: set[str] = set()
        self._unshown: set[str] = set()
        self._replies: list[tuple[Client, str | None, Fields]] = []
        """Each reply's client, the table whose change it depends on, and the reply."""
        self._leaving: list[Client] = []
        self._outgoing = Outgoing()

    @property
    def has_news(self) -> bool:
        return bool(self._unsaved or self._unshown or self._replies or self._outgoing)

    def has_joined(self, client: Client) -> bool:
        return client in self._codes

    def place_of(self, client: Client) -> tuple[Table, Occupant] | None:
        """Return the table that a client has joined, and who the client is there."""
        table = self.tables.get(self._codes.get(client, ""))
        occupant = table and table.with_token(self._rooms[table.code].tokens[client])
        return (table, occupant) if table and occupant else None

    def connected(self, table: Table) -> set[str]:
        """Return the ids of the people at a table who are at the big screen, or whose phone is connected."""
        tokens = {None, *self._rooms[table.code].tokens.values()}
        return {each.person.id for each in table.occupants if each.token in tokens}

    def host_of(self, table: Table) -> Occupant | None:
        """Return the host of a served table: the first seat that is connected.

        Seats that have long held the game up are passed over. Between games, a watcher can stand in.
        """
        if self._has_big_screen:
            return None
        connected = self.connected(table)
        seats = table.seats()
        stalling = table.awaited() if self._seconds_of_patience(table) <= 0 else []

        def rank(occupant: Occupant) -> tuple[bool, bool, int]:
            seat = seats.get(occupant.person.id)
            return seat is None, seat in stalling, seat or 0

        here = (each for each in table.occupants if each.person.id in connected)
        return min(
            (each for each in here if each.person.id in seats or not table.is_playing), key=rank, default=None
        )

    def _seconds_of_patience(self, table: Table) -> float:
        """Return how much longer a table waits at its present moment before its host can be passed over."""
        room = self._rooms[table.code]
        now = self._clock().timestamp()
        if room.moment != table.moment:
            room.moment = table.moment
            room.moved_at = now
        return room.moved_at + PATIENCE - now

    def _pass_over_idle_host(self, table: Table) -> Task:
        while (seconds := self._seconds_of_patience(table)) > 0:
            yield seconds
        self.show(table.code)

    def results_of(self, table: Table) -> Results | None:
        """Return the results of a table's finished game, once they have been worked out."""
        results = self._rooms[table.code].results
        return results[1] if results and results[0] is table.game else None

    def enter(self, client: Client, table: Table, token: str) -> None:
        """Have a client shown a table from now on. A person's oldest socket gives way if they have many."""
        if self._codes.get(client) != table.code:
            self.leave(client)
        room = self._rooms[table.code]
        others = [each for each, theirs in room.tokens.items() if theirs == token and each is not client]
        for oldest in others[: 1 - SOCKETS_A_PERSON]:
            self._dismiss(oldest, "opened-elsewhere")
        room.tokens[client] = token
        room.seats_told.pop(client, None)
        self._codes[client] = table.code
        self.show(table.code)

    def leave(self, client: Client) -> None:
        if code := self._codes.pop(client, None):
            del self._rooms[code].tokens[client]
            self._rooms[code].seats_told.pop(client, None)
            self.show(code)

    def let_go(self, client: Client) -> None:
        """Part with a client whose person has left their table, once that is saved."""
        self._leaving.append(client)

    def show(self, code: str) -> None:
        """Have everyone at a table sent a new view. A table that nobody is at leaves the memory."""
        self._unshown.add(code)

    def check_on(self, code: str) -> None:
        """Have a table that was only looked at leave the memory, if nobody is at it."""
        if code not in self._rooms:
            self.show(code)

    def save(self, table: Table) -> None:
        """Have a table saved, after a change that no view shows."""
        self._unsaved.add(table.code)

    def change(self, table: Table) -> None:
        """Have a table saved, and then shown."""
        self.save(table)
        self.show(table.code)

    def reply(self, client: Client, message: Fields, about: Table | None = None) -> None:
        """Queue a message for a client. One that is about a table is sent only if that table is saved."""
        self._replies.append((client, about.code if about else None, message))

    def refuse(self, client: Client, error: YachtError) -> None:
        place = self.place_of(client)
        game = place[0].game if place else None
        with speaking(client.language):
            self.reply(
                client, {"error": error.code, "message": error_words(error, game.rules if game else None)}
            )

    def tell_everyone(self, code: str) -> None:
        """Send every client that is at a table the error with a code."""
        for client in self._codes:
            self.refuse(client, YachtError(code=code))

    def answer(self, client: Client) -> None:
        """Let the server read a client's next message."""
        self._outgoing.answered.append(client)

    def close(self, client: Client) -> None:
        self._outgoing.closing.append(client)

    def delete(self, codes: list[str]) -> None:
        """End some tables for good, and tell those who are at them."""
        self.tables.delete(codes)
        for code in codes:
            for client in list(self._rooms[code].tokens):
                self._dismiss(client, "table-closed")
            self._forget(code)
            self._unsaved.discard(code)

    def flush(self) -> Outgoing:
        """Save every change, and return all that can then be sent."""
        self._save()
        while self._leaving:
            if not self.place_of(client := self._leaving.pop()):
                self.leave(client)
        outgoing = self._outgoing
        views: list[tuple[Client, str]] = []
        while self._unshown:
            with self.guarding(code := self._unshown.pop()):
                views += self._views_of(code)
        outgoing.messages += [(client, compact(reply)) for client, _code, reply in self._replies] + views
        self._replies = []
        self._outgoing = Outgoing()
        return outgoing

    @contextmanager
    def guarding(self, code: str = "") -> Iterator[None]:
        """Report an unexpected error and go on, so that one table's fault stops no other table."""
        try:
            yield
        except Exception:
            traceback.print_exc(file=sys.stderr)
            if code in self._unsaved:
                self._unsaved.discard(code)
                self._take_back(code)

    def _save(self) -> None:
        if not (codes := self._unsaved):
            return
        self._unsaved = set()
        try:
            self.tables.save(codes, self._clock().timestamp())
            self.fault = None
        except YachtError as error:
            self.fault = error
            asking = [client for client, code, _reply in self._replies if code in codes]
            asking += [each for each in self._outgoing.answered if self._codes.get(each) in codes]
            self._replies = [reply for reply in self._replies if reply[1] not in codes]
            for code in codes:
                self._stop_tasks(code)
            for client in dict.fromkeys(asking):
                self.refuse(client, error)
                if not self.place_of(client):
                    self.leave(client)

    def _take_back(self, code: str) -> None:
        self.tables.take_back(code)
        self._stop_tasks(code)

    def _views_of(self, code: str) -> Iterator[tuple[Client, str]]:
        """Yield the messages that bring a table's clients up to date, and start any work that it needs."""
        self.changes += 1
        room = self._rooms[code]
        table = self.tables.get(code) if room.tokens or self._has_big_screen else None
        if not table:
            self._forget(code)
            return
        occupants = {each.token: each for each in table.occupants}
        for client in [each for each, token in room.tokens.items() if token not in occupants]:
            self._dismiss(client, "sent-away")
        self._start_tasks(table)
        seats = table.seats()
        views = Views(
            table, self.connected(table), self.host_of(table), self.results_of(table), room.own_parts
        )
        for client, token in room.tokens.items():
            seat = seats.get(occupants[token].person.id)
            if room.seats_told.get(client, -1) != seat:
                room.seats_told[client] = seat
                yield client, compact({"seat": seat, "token": token})
            with speaking(client.language):
                text = views.text_for(occupants[token])
            yield client, text
        self._unshown.discard(code)

    def _start_tasks(self, table: Table) -> None:
        if next_seat(table) is not None:
            moves = play_for_computers(
                table, self._tasks, self.rivals_pause(), self._clock, lambda: self.change(table)
            )
            self._tasks.start((table.code, "moves"), moves, _AFTER_A_FAULT if self.fault else 0)
        if table.is_playing and not self._has_big_screen:
            if not self._tasks.is_solved(request := SolverRequest(table.rules, reasons=True)):
                self._tasks.start((table.code, "solve"), self._tasks.solved(request))
            if self._seconds_of_patience(table) > 0:
                self._tasks.start((table.code, "patience"), self._pass_over_idle_host(table))
        if table.game and table.game.finished and self.results_of(table) is None:
            self._tasks.start((table.code, "results"), self._review(table, table.game))

    def _stop_tasks(self, code: str) -> None:
        for task in ("moves", "solve", "patience", "results"):
            self._tasks.cancel((code, task))

    def _review(self, table: Table, game: Game) -> Task:
        yield from self._tasks.solved(SolverRequest(game.rules, reasons=True))
        results = yield from work_out_results(game)
        self._rooms[table.code].results = game, results
        self.show(table.code)

    def _dismiss(self, client: Client, reason: str) -> None:
        self.leave(client)
        self.refuse(client, YachtError(code=reason))
        self.close(client)

    def _forget(self, code: str) -> None:
        self._stop_tasks(code)
        self._rooms.pop(code, None)
        self._unshown.discard(code)
        self.tables.unload(code)
