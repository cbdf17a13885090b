"""The server of a page and its socket. It runs in a thread that only queues messages and sends answers."""

import asyncio
import logging
import os
import socket
import sys
import time
from collections import Counter
from contextlib import suppress
from ipaddress import ip_address, ip_network
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from engine import YachtError
from game.platform.network.addresses import EVERYWHERE, own_addresses
from game.platform.network.messages import Client, Files, Incoming, Limits, Outgoing, Site
from game.platform.network.responses import Responder, language_of

_LOOPBACK = "localhost", "127.0.0.1", "::1"
_SPARE_FILES = 128
_CLOSING_SECONDS = 1
_QUIET = logging.Logger("quiet")
_QUIET.disabled = True  # the library's log would hold addresses and, when debugging, every message


class Server:
    """A listening server. Its owner calls `receive` for the clients' messages, and answers with `send`."""

    def __init__(self, site: Site, files: Files, limits: Limits) -> None:
        """Start listening, or raise `YachtError`."""
        _allow_open_files(limits.sockets + _SPARE_FILES)
        listener = _listen(site)
        bound, self.port = listener.getsockname()[:2]
        is_everywhere = bound in (EVERYWHERE, "::")
        self._addresses = own_addresses() if is_everywhere else [site.host]
        computer = socket.gethostname().partition(".")[0]
        names = [*self._addresses, bound, *_LOOPBACK, *([computer, f"{computer}.local"] * is_everywhere)]
        self._responder = Responder(names, site.url, files)
        self._url = site.url
        self._limits = limits
        self._inbox: SimpleQueue[Incoming] = SimpleQueue()
        self._sockets: dict[Client, tuple[ServerConnection, asyncio.Event]] = {}
        """Each client's connection, and the event that lets its next message be read."""
        self._transports: dict[asyncio.Transport, str] = {}
        """The address of every open connection, whether or not it has made its request."""
        self._by_address: Counter[str] = Counter()
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(lambda loop, context: None)  # such as a phone that is gone
        self._stopping = asyncio.Event()
        self._thread = Thread(target=self._run, args=(listener,), name="server", daemon=True)
        self._thread.start()

    @property
    def urls(self) -> list[str]:
        """The addresses of the page, the likeliest first. There is none on a computer with no network."""
        hosts = (f"[{host}]" if ":" in host else host for host in self._addresses)
        return [self._url] if self._url else [f"http://{host}:{self.port}/" for host in hosts]

    @property
    def has_messages(self) -> bool:
        return not self._inbox.empty()

    def receive(self, patience: float = 0) -> Incoming | None:
        """Return the next message, or None if none comes within ``patience`` seconds."""
        try:
            return self._inbox.get(timeout=patience) if patience > 0 else self._inbox.get_nowait()
        except Empty:
            return None

    def send(self, outgoing: Outgoing) -> None:
        """Hand answers to the server's thread. This never waits for a client."""
        if outgoing:
            self._loop.call_soon_threadsafe(self._deliver, outgoing)

    def close(self) -> None:
        """Stop listening, and close every socket."""
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._stopping.set)
            self._thread.join()

    # The server's thread.

    def _run(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        server = self

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                server._admit(self.transport)

            def connection_lost(self, error: Exception | None) -> None:
                server._release(self.transport)
                super().connection_lost(error)

        async with serve(
            self._talk,
            sock=listener,
            backlog=self._limits.sockets,
            create_connection=Counted,
            process_request=lambda _connection, request: self._responder.respond(request),
            compression=None,
            server_header=None,
            max_size=self._limits.message_bytes,
            max_queue=2,
            open_timeout=self._limits.request_seconds,
            close_timeout=_CLOSING_SECONDS,
            logger=_QUIET,
        ) as listening:
            await self._stopping.wait()
            listening.close()
            for transport in list(self._transports):
                transport.abort()
            for _connection, answered in self._sockets.values():
                answered.set()

    def _admit(self, transport: asyncio.Transport) -> None:
        """Count a new connection, and cut it off if it is one too many."""
        address, *_port = transport.get_extra_info("peername") or [EVERYWHERE]
        self._transports[transport] = address
        self._by_address[address] += 1
        is_greedy = self._by_address[address] > self._limits.sockets_per_address and not _is_local(address)
        if is_greedy or len(self._transports) > self._limits.sockets or self._stopping.is_set():
            transport.abort()

    def _release(self, transport: asyncio.Transport) -> None:
        address = self._transports.pop(transport)
        self._by_address[address] -= 1
        if not self._by_address[address]:
            del self._by_address[address]

    async def _talk(self, connection: ServerConnection) -> None:
        """Queue a client's messages one at a time, and no faster than the limit."""
        assert connection.request
        client = Client(self._address_of(connection), language_of(connection.request))
        answered = asyncio.Event()
        self._sockets[client] = connection, answered
        self._inbox.put(Incoming(client, ""))
        await answered.wait()
        pace = _Pace(self._limits)
        with suppress(ConnectionClosed):
            async for text in connection:
                if self._stopping.is_set() or not await pace.wait():
                    await connection.close(CloseCode.POLICY_VIOLATION, "too many messages")
                    break
                answered.clear()
                self._inbox.put(Incoming(client, text or " "))
                if not self._stopping.is_set():
                    await answered.wait()
        del self._sockets[client]
        self._inbox.put(Incoming(client, None))

    def _address_of(self, connection: ServerConnection) -> str:
        """Return a client's address: the one that a proxy on this computer reports, or else the peer's.

        One home has a whole IPv6 network, so that counts as one address.
        """
        assert connection.request
        address = self._transports.get(connection.transport, "")
        forwarded = connection.request.headers.get_all("X-Forwarded-For")
        if forwarded and self._url and _is_local(address):
            address = forwarded[-1].rpartition(",")[2].strip()
        with suppress(ValueError):
            return str(ip_network((address, 64), strict=False))
        return address

    def _deliver(self, outgoing: Outgoing) -> None:
        for client, text in outgoing.messages:
            if client in self._sockets:
                connection, _answered = self._sockets[client]
                broadcast([connection], text)  # unlike `send`, this does not wait for the client to read
                if connection.transport.get_write_buffer_size() > self._limits.unread_bytes:
                    connection.transport.abort()
        for client in outgoing.answered:
            if client in self._sockets:
                self._sockets[client][1].set()
        for client in outgoing.closing:
            if client in self._sockets:
                asyncio.run_coroutine_threadsafe(self._sockets[client][0].close(), self._loop)


class _Pace:
    """Holds one client's messages to the allowed rate."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._paid_until = 0.0
        """The time at which the messages so far would all have been read, at the allowed rate."""
        self._delayed = 0

    async def wait(self) -> bool:
        """Wait until one more message may be read. Return False if the client has been too fast for long."""
        limits = self._limits
        now = time.monotonic()
        self._paid_until = max(self._paid_until, now) + 1 / limits.messages_a_second
        delay = self._paid_until - now - limits.burst / limits.messages_a_second
        if delay > 0:
            self._delayed += 1
            await asyncio.sleep(delay)
        elif self._paid_until - now < limits.burst / limits.messages_a_second / 2:
            self._delayed = 0
        return self._delayed <= limits.most_delayed


def _is_local(address: str) -> bool:
    with suppress(ValueError):
        return ip_address(address).is_loopback
    return False


def _listen(site: Site) -> socket.socket:
    """Return a listening socket on the first of a site's ports that is free, or raise `YachtError`."""
    family = socket.AF_INET6 if ":" in site.host else socket.AF_INET
    failure: Any = None
    for port in site.ports:
        try:
            return socket.create_server((site.host, port), family=family)
        except (OSError, TypeError) as error:  # the second is for a name that cannot be encoded
            failure = error
    number = getattr(failure, "errno", None) or 0
    cause = os.strerror(number) if number > 0 and sys.platform != "win32" else str(failure)
    where = f"{site.host}, port {site.ports[-1]}"
    raise YachtError(f"cannot listen on {where}: {cause}", code="cannot-listen", cause=cause)


def _allow_open_files(count: int) -> None:
    """Raise the process's limit on open files to a count, as far as the system allows."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if hard == resource.RLIM_INFINITY else min(count, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
