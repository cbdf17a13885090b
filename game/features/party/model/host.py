"""The host, which answers the messages of a socket. docs/phones.md lists them."""

import json
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import timedelta
from typing import Any, NamedTuple, TypeVar

from engine import Move, YachtError, rules_from_json, rules_named
from engine.moves import as_move
from game.features.party.model import computers
from game.features.party.model.games import Pace
from game.features.party.model.guesses import Guesses
from game.features.party.model.rooms import Rooms
from game.features.party.model.table import Occupant, Table, code_in
from game.features.party.model.tasks import Task, Tasks
from game.features.party.model.views import hint_for, warning_for
from game.features.party.store.tables import Tables
from game.platform.clock import Clock
from game.platform.language import speaking
from game.platform.network.messages import Client, Incoming, Outgoing
from game.platform.solver.requests import SolverRequest
from game.platform.solver.solver import Solver
from game.session.players.people import Help, Person
from game.session.players.rivals import RIVALS
from game.session.session import RefusedError

T = TypeVar("T")
Message = dict[str, Any]

MOST_TABLES = 2000
SERVED_CODE_LENGTH = 6
IDLE_DAYS = 30
"""How long a served table is kept with no change."""
SECONDS_TO_JOIN = 120
"""How long a socket may stay silent without being at a table."""
_HOUR = 3600
_WORK_SECONDS = 0.003
_LONGEST_RUSH = 0.05


class Terms(NamedTuple):
    """What differs between the window's host and that of ``yacht serve``."""

    key: str | None = None
    """The secret that opens a table. With None, the big screen opens the only one, and is its host."""
    known_people: Callable[[], Sequence[Person]] = tuple
    """Gives those whom a typed name can stand for. Guests are offered the names of any who are not hidden."""


class Host:
    """Takes messages with `receive`, and gives their answers from `flush`. It does no networking itself."""

    def __init__(
        self, tables: Tables, terms: Terms, solver: Solver, clock: Clock, timer: Callable[[], float]
    ) -> None:
        """``timer`` gives the seconds since some fixed moment."""
        self.tasks = Tasks(solver, timer)
        self.rooms = Rooms(tables, self.tasks, clock, has_big_screen=terms.key is None)
        self._tables = tables
        self._terms = terms
        self._clock = clock
        self._timer = timer
        self._worked_at = timer()
        self._guesses = Guesses()
        self._heard: dict[Client, float] = {}
        """When each open socket last spoke."""
        self._handlers: dict[str, Callable[[Client, Message], Task | None]] = {
            "open": self._open,
            "look": self._look,
            "join": self._join,
            "leave": self._leave,
            "start": self._start,
            "go-on": self._go_on,
            "send-away": self._send_away,
            "back": self._come_back,
            "hint": self._hint,
            "move": self._move,
        }
        self.tasks.start("silence", self._close_silent_sockets())
        if terms.key:
            self.tasks.start("expiry", self._expire_tables())

    @property
    def has_clients(self) -> bool:
        """Whether any socket is open, even one that is at no table yet."""
        return bool(self._heard)

    def receive(self, incoming: Incoming) -> None:
        client, text = incoming
        if text is None:
            self._heard.pop(client, None)
            self.tasks.cancel((client, "hint"))
            self.rooms.leave(client)
            return
        self._heard[client] = self._timer()
        answering = self._answer(client, text)
        for delay in answering:  # most messages need no waiting, and are answered here
            self.tasks.start(client, answering, delay or 0)
            break

    def flush(self, is_rushed: bool = False) -> Outgoing:
        """Do a little of the slow work, save every change, and return all that is to be sent.

        ``is_rushed`` says that more messages are waiting. The slow work then gives way, but not for long.
        """
        if not is_rushed or self._timer() > self._worked_at + _LONGEST_RUSH:
            self._worked_at = self._timer()
            with self.rooms.guarding():
                self.tasks.run(_WORK_SECONDS)
        return self.rooms.flush()

    def _answer(self, client: Client, text: str | bytes) -> Task:
        place = self.rooms.place_of(client)
        with self.rooms.guarding(place[0].code if place else ""):
            try:
                if text:
                    message = _read(text)
                    handler = self._handlers.get(_field(message, "do", str))
                    if not handler:
                        raise RefusedError("there is no such request", code="bad-message", key="do")
                    yield from handler(client, message) or ()
            except YachtError as error:
                self.rooms.refuse(client, error)
        self.rooms.answer(client)

    # Finding a table.

    def _turn_to_guess(self, client: Client) -> Task:
        return self._guesses.turn_of(client.address, self._timer)

    def _wrong_guess(self, client: Client, code: str) -> RefusedError:
        self._guesses.note_wrong(client.address, self._timer())
        return RefusedError(code=code)

    def _table_in(self, message: Message) -> Table | None:
        if table := self._tables.get(code_in(_field(message, "table", str))):
            self.rooms.check_on(table.code)
        return table

    def _open(self, client: Client, message: Message) -> Task:
        given = _field(message, "key", str).encode(errors="replace")
        if not (self._terms.key and secrets.compare_digest(given, self._terms.key.encode())):
            yield from self._turn_to_guess(client)
            raise self._wrong_guess(client, "wrong-key")
        if len(self._tables) >= MOST_TABLES:
            raise RefusedError(code="too-many-tables")
        chosen = message.get("rules", "yacht-dice")
        try:
            rules = rules_named(chosen) if isinstance(chosen, str) else rules_from_json(chosen)
        except YachtError as error:
            raise RefusedError(code="bad-rules", cause=str(error)) from None
        pace = _field(message, "pace", str, Pace.TOGETHER.value)
        rivals = _field(message, "rivals", list, [])
        if pace not in tuple(Pace):
            raise RefusedError(code="bad-message", key="pace")
        if not all(isinstance(each, str) and each in RIVALS for each in rivals):
            raise RefusedError(code="bad-message", key="rivals")
        guests_help = _field(message, "help", str, Help.HINTS.value)
        if guests_help not in tuple(Help):
            raise RefusedError(code="bad-message", key="help")
        seated = tuple(rival for rival in RIVALS.values() if rival.id in rivals)
        table = Table(
            self._tables.free_code(SERVED_CODE_LENGTH), rules, Pace(pace), seated, Help(guests_help)
        )
        self._tables.add(table)
        self.rooms.change(table)
        self.rooms.reply(client, {"table": table.code}, about=table)

    def _look(self, client: Client, message: Message) -> Task:
        yield from self._turn_to_guess(client)
        if not (table := self._table_in(message)):
            raise self._wrong_guess(client, "no-such-table")
        if table.is_locked:
            raise RefusedError(code="table-locked")
        here = {each.person.id for each in table.occupants}
        offered = (each for each in self._terms.known_people() if not (each.removed or each.unnamed))
        self.rooms.reply(client, {"names": [each.name for each in offered if each.id not in here]})

    def _join(self, client: Client, message: Message) -> Task:
        if token := _field(message, "token", str, ""):
            table = self._table_in(message)
            occupant = table and table.with_token(token)
            if not (table and occupant):
                yield from self._turn_to_guess(client)
                raise self._wrong_guess(client, "no-such-seat")
            if not _field(message, "unattended", bool, False) and table.come_back(occupant):
                self.rooms.change(table)
        else:
            name = _field(message, "name", str)
            yield from self._turn_to_guess(client)
            if not (table := self._table_in(message)):
                raise self._wrong_guess(client, "no-such-table")
            if (place := self.rooms.place_of(client)) and place[0] is table:
                raise RefusedError(code="already-joined")
            occupant = table.admit(name, self._terms.known_people(), self.rooms.connected(table))
            self.rooms.change(table)
        self.rooms.enter(client, table, str(occupant.token))

    # At a table.

    def _place_of(self, client: Client) -> tuple[Table, Occupant]:
        if not (place := self.rooms.place_of(client)):
            raise RefusedError(code="not-joined")
        return place

    def _seat_of(self, client: Client) -> tuple[Table, Occupant, int]:
        table, occupant = self._place_of(client)
        if (seat := table.seats().get(occupant.person.id)) is None:
            raise RefusedError(code="no-seat")
        return table, occupant, seat

    def _hosts_seat(self, client: Client) -> tuple[Table, int | None]:
        """Return a client's table and seat, if it is the host."""
        table, occupant = self._place_of(client)
        if self.rooms.host_of(table) != occupant:
            raise RefusedError(code="not-host")
        return table, table.seats().get(occupant.person.id)

    def _leave(self, client: Client, _message: Message) -> None:
        table, occupant = self._place_of(client)
        table.send_away(occupant)
        self.rooms.change(table)
        self.rooms.let_go(client)
        self.rooms.reply(client, {"left": True}, about=table)

    def _start(self, client: Client, _message: Message) -> None:
        table, _seat = self._hosts_seat(client)
        table.start(self._clock())
        self.rooms.change(table)

    def _go_on(self, client: Client, message: Message) -> None:
        table, seat = self._hosts_seat(client)
        if _field(message, "moment", int, table.moment) == table.moment:
            computers.go_on(table, [each for each in table.awaited() if each != seat], self._clock)
        self.rooms.change(table)

    def _send_away(self, client: Client, message: Message) -> None:
        table, _seat = self._hosts_seat(client)
        seats = table.seats()
        wanted = _field(message, "seat", int)
        occupant = next((each for each in table.occupants if seats.get(each.person.id) == wanted), None)
        if not occupant:
            raise RefusedError(code="bad-message", key="seat")
        if table.is_playing and occupant.person.id in self.rooms.connected(table):
            raise RefusedError(code="game-under-way")
        table.free_seat(occupant)
        self.rooms.change(table)

    def _come_back(self, client: Client, _message: Message) -> None:
        table, occupant = self._place_of(client)
        table.come_back(occupant)
        self.rooms.change(table)

    def _hint(self, client: Client, _message: Message) -> None:
        table, occupant, seat = self._seat_of(client)
        game = table.game_in_play()
        session, _own = game.place_of(seat)
        if occupant.person.help is Help.NONE:
            raise RefusedError(code="hints-off")
        if not (game.is_due(seat) and session.state.dice):
            raise RefusedError(code="nothing-to-hint")
        request = SolverRequest(game.rules, reasons=True)
        if not self.tasks.is_solved(request):
            self.tasks.cancel((client, "hint"))
            self.tasks.start((client, "hint"), self._hint_later(client, request, table.step_of(seat)))
            self.rooms.reply(client, {"solving": True})
            return
        game.mark_hinted(seat)
        self.rooms.save(table)
        with speaking(client.language):
            hint = hint_for(session.state.position, session.held)
        self.rooms.reply(client, {"hint": {"step": table.step_of(seat), **hint}}, about=table)

    def _hint_later(self, client: Client, request: SolverRequest, step: int) -> Task:
        """Give a hint once its rules are solved, unless the player has moved or gone by then."""
        yield from self.tasks.solved(request)
        with suppress(RefusedError):
            table, _occupant, seat = self._seat_of(client)
            if table.step_of(seat) == step:
                self._hint(client, {})

    def _move(self, client: Client, message: Message) -> None:
        table, occupant, seat = self._seat_of(client)
        step = _field(message, "step", int)
        rules = table.game_in_play().rules
        move = as_move(_field(message, "move", str), rules)
        is_coached = _field(message, "check", bool, False) and occupant.person.help is Help.COACH
        can_coach = is_coached and self.tasks.is_solved(SolverRequest(rules, reasons=True))
        if not (can_coach and self._warn(client, table, seat, step, move)):
            table.move(seat, step, move, self._clock())
            self.rooms.change(table)

    def _warn(self, client: Client, table: Table, seat: int, step: int, move: Move) -> bool:
        """Send the coach's warning if a legal move is costly, and return whether it is."""
        table.check(seat, step, move)
        game = table.game_in_play()
        session, _own = game.place_of(seat)
        if not session.state.dice:
            return False
        game.mark_hinted(seat)  # the coach's silence is advice too
        self.rooms.save(table)
        with speaking(client.language):
            warning = warning_for(session.state.position, move, session.held)
        if warning:
            self.rooms.reply(client, {"warning": {"step": step, **warning}}, about=table)
        return warning is not None

    # Housekeeping.

    def _close_silent_sockets(self) -> Task:
        while True:
            yield SECONDS_TO_JOIN / 4
            since = self._timer() - SECONDS_TO_JOIN
            for client, heard in self._heard.items():
                if heard < since and not self.rooms.has_joined(client):
                    self.rooms.close(client)

    def _expire_tables(self) -> Task:
        while True:
            with self.rooms.guarding():
                if idle := self._tables.unused_since((self._clock() - timedelta(IDLE_DAYS)).timestamp()):
                    self.rooms.delete(idle)
            yield _HOUR


def _read(text: str | bytes) -> Message:
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        raise RefusedError("a message is a JSON object", code="bad-message", key="do")
    return message


def _field(message: Message, key: str, kind: type[T], default: T | None = None) -> T:
    """Return a message's value for a key, which must be of exactly one type. A null counts as no value."""
    value = default if message.get(key) is None else message[key]
    if type(value) is not kind:
        raise RefusedError(f"'{key}' is missing or of the wrong type", code="bad-message", key=key)
    return value
