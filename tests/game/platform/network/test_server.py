"""The server's guards, each with a small limit, and the choice of this computer's address."""

import gzip
import socket
import time
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from threading import Event, Thread

import pytest
from websockets.exceptions import ConnectionClosed, InvalidMessage, InvalidStatus
from websockets.sync.client import connect

from game.platform.network import addresses
from game.platform.network.messages import File, Limits, Outgoing, Site
from game.platform.network.server import Server

PATIENCE = 30
CUT_OFF = (InvalidMessage, ConnectionClosed, OSError)


class Echo:
    """A server that sends each message back. "address" gets the client's, and "flood" a megabyte."""

    def __init__(self, stack, url="", **limits):
        limits = Limits(**{"sockets": 50, "sockets_per_address": 50} | limits)
        files = {"": File(b"page", "text/html")}
        self.server = Server(Site("127.0.0.1", [0], url), lambda name, language: files.get(name), limits)
        self.port = self.server.port
        self.stack = stack
        self.closed = []
        self._stop = Event()
        self._thread = Thread(target=self._run)
        self._thread.start()
        stack.callback(self.close)

    def close(self):
        self._stop.set()
        self._thread.join()
        self.server.close()

    def _run(self):
        while not self._stop.is_set():
            if incoming := self.server.receive(0.02):
                client, text = incoming
                if text is None:
                    self.closed.append(client)
                answer = {"address": client.address, "flood": "x" * 2**20}.get(text, text)
                self.server.send(Outgoing([(client, answer)] if text else [], [client]))

    def connect(self, path="/ws", **options):
        return self.stack.enter_context(connect(f"ws://127.0.0.1:{self.port}{path}", proxy=None, **options))

    def get(self, path="/", **headers):
        with closing(HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            return response.status, response.read()


@pytest.fixture
def echo():
    with ExitStack() as stack:
        yield lambda **options: Echo(stack, **options)


def answer(client, text):
    client.send(text)
    return client.recv(PATIENCE)


def test_a_foreign_host_is_refused(echo):
    server = echo(url="https://dice.example.org/")
    own = [f"127.0.0.1:{server.port}", "LOCALHOST", f"[::1]:{server.port}", "dice.example.org"]
    foreign = ["evil.test", "127.0.0.1.evil.test", "localhost:80@evil.test", "10.9.8.7", "localhost:x", ""]
    assert [server.get(Host=host)[0] for host in own] == [200] * len(own)
    assert {server.get(path, Host=host)[0] for host in foreign for path in ("/", "/ws")} == {421}


def test_a_foreign_origin_is_refused_and_none_is_needed(echo):
    server = echo(url="https://dice.example.org:443/")
    for origin in (None, f"http://127.0.0.1:{server.port}", "https://dice.example.org"):
        assert answer(server.connect(origin=origin), "hello") == "hello"
    for origin in (
        "null",
        "http://evil.test",
        "http://127.0.0.1:1",
        "http://dice.example.org",
        "https://dice.example.org.evil.test",
    ):
        with pytest.raises(InvalidStatus, match="403"):
            server.connect(origin=origin)


def test_a_proxy_may_keep_or_drop_the_path_of_its_address(echo):
    server = echo(url="https://example.org/yacht/")
    assert [server.get(path) for path in ("/", "/yacht/", "/?from=chat")] == [(200, b"page")] * 3
    assert answer(server.connect("/yacht/ws"), "hello") == "hello"
    assert gzip.decompress(server.get(**{"Accept-Encoding": "gzip, br"})[1]) == b"page"


@pytest.mark.parametrize(
    ("url", "forwarded", "address"),
    [
        ("", "192.0.2.1", "127.0.0.1"),
        ("https://example.org/", "198.51.100.7, 192.0.2.1", "192.0.2.1"),
        ("https://example.org/", "2001:db8::7", "2001:db8::/64"),
    ],
)
def test_only_a_proxys_word_on_an_address_is_believed(echo, url, forwarded, address):
    client = echo(url=url).connect(additional_headers={"X-Forwarded-For": forwarded})
    assert answer(client, "address") == address


def test_a_message_past_the_limit_closes_its_socket(echo):
    client = echo().connect()
    assert len(answer(client, "x" * 16 * 1024)) == 16 * 1024
    with pytest.raises(ConnectionClosed, match="1009"):
        answer(client, "x" * (16 * 1024 + 1))


def test_a_flood_is_slowed_and_then_closed_while_others_are_answered(echo):
    server = echo(burst=5, messages_a_second=5, most_delayed=3)
    flooder, other = server.connect(max_queue=None), server.connect()
    for _ in range(100):
        flooder.send("again")
    assert answer(other, "hello") == "hello"
    answers = []
    with pytest.raises(ConnectionClosed, match="1008"):
        answers.extend(flooder)
    assert 5 <= len(answers) < 50


@pytest.mark.parametrize("limit", ["sockets", "sockets_per_address"])
def test_a_socket_past_a_limit_is_cut_off_until_there_is_room(echo, limit, monkeypatch):
    monkeypatch.setattr("game.platform.network.server._is_local", lambda address: False)
    server = echo(**{limit: 3})
    clients = [server.connect() for _ in range(3)]
    with pytest.raises(CUT_OFF):
        server.connect()
    clients.pop().close()
    wait_until(lambda: server.closed and len(server.server._transports) == 2)
    assert [answer(each, "hello") for each in (*clients, server.connect())] == ["hello"] * 3


def test_a_connection_that_asks_nothing_delays_no_one_and_is_closed(echo):
    server = echo(request_seconds=2)
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as silent:
        silent.sendall(b"GET / HT")
        assert server.get() == (200, b"page")
        with suppress(ConnectionError):
            assert silent.recv(1) == b""
    wait_until(lambda: not server.server._transports)


def test_a_client_that_reads_nothing_delays_no_one_and_is_cut_off(echo):
    server = echo()
    slow = server.connect(max_queue=1, max_size=None, close_timeout=0)
    other = server.connect()
    with suppress(ConnectionClosed):
        for _ in range(40):
            slow.send("flood")
            assert answer(other, "hello") == "hello"
    wait_until(lambda: server.closed)
    assert (len(server.closed), answer(other, "hello")) == (1, "hello")


def test_closing_frees_the_port_whoever_is_connected(echo):
    server = echo()
    client = server.connect()
    with socket.create_connection(("127.0.0.1", server.port)):
        server.close()
    with pytest.raises(ConnectionClosed):
        client.recv(PATIENCE)
    with pytest.raises(ConnectionRefusedError):
        server.get()


def wait_until(holds):
    for _ in range(PATIENCE * 100):
        if holds():
            return
        time.sleep(0.01)
    raise TimeoutError


def test_a_home_network_is_offered_before_a_vpn_docker_or_wsl():
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.80.1"),
        ("tun0", "10.8.0.2"),
        ("Ethernet", "169.254.3.3"),
        ("eth0", "10.0.0.7"),
        ("Intel(R) Wi-Fi 6 AX201", "192.168.1.20"),
    ]
    order = ["192.168.1.20", "10.0.0.7", "192.168.80.1", "10.8.0.2", "172.17.0.1", "169.254.3.3"]
    assert addresses.ranked(adapters) == order


def test_finding_addresses_opens_no_socket(monkeypatch):
    monkeypatch.setattr(socket, "socket", None)
    assert "127.0.0.1" not in addresses.own_addresses()
