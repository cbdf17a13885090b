"""Stand-ins for phones, which speak the socket's messages. The tests, benchmarks and trials share them."""

import json
from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from websockets.sync.client import connect

Message = dict[str, Any]
PATIENCE = 30.0
_POLL = 0.005


def socket_url(page_url: str) -> str:
    url = urlsplit(page_url)
    return f"{url.scheme.replace('http', 'ws')}://{url.netloc}{url.path or '/'}ws"


def simple_move(view: Message) -> str:
    """Return a legal move: keep the commonest face while there are rolls, and then take the most points."""
    dice = view["dice"]
    if not dice:
        return "roll"
    face = max(dice, key=lambda each: (dice.count(each), each))
    if view["rolls_left"] and dice.count(face) < len(dice):
        return " ".join(["roll", *(str(place) for place, each in enumerate(dice, 1) if each == face)])
    return f"score {max(view['options'], key=view['options'].get)}"


class Phone:
    """One client on a real socket. It keeps all that it has heard."""

    def __init__(self, page_url: str, meanwhile: Callable[[], object] = lambda: None, **options: Any) -> None:
        """``meanwhile`` is called while the phone waits, for a host that is stepped by hand."""
        self.socket = connect(socket_url(page_url), proxy=None, max_queue=None, legacy=True, **options)
        self.heard: list[Message] = []
        self.view: Message = {}
        self.token = ""
        self._meanwhile = meanwhile

    def close(self) -> None:
        self.socket.close()

    def send(self, do: str, **fields: object) -> None:
        self.socket.send(json.dumps({"do": do, **fields}))

    def wait_for(self, is_wanted: Callable[[Message], object]) -> Message:
        """Read messages until one is wanted, and return it. Raises `TimeoutError`."""
        for _ in range(round(PATIENCE / _POLL)):
            self._meanwhile()
            try:
                message: Message = json.loads(self.socket.recv(_POLL))
            except TimeoutError:
                continue
            self.heard.append(message)
            self.view = message.get("view", self.view)
            self.token = message.get("token", self.token)
            if is_wanted(message):
                return message
        raise TimeoutError(f"the phone heard nothing that it was waiting for, after {self.heard[-1:]}")

    def wait_until(self, holds: Callable[[Message], object]) -> Message:
        """Return the first view, from the present one on, of which something holds."""
        if not (self.view and holds(self.view)):
            self.wait_for(lambda message: "view" in message and holds(message["view"]))
        return self.view

    def ask(self, do: str, answer: str, **fields: object) -> Message:
        """Send a request, and return the next message that is an error or has the key ``answer``."""
        self.send(do, **fields)
        return self.wait_for(lambda message: answer in message or "error" in message)

    def join(self, table: str, **who: str) -> "Phone":
        reply = self.ask("join", "view", table=table, **who)
        if "error" in reply:
            raise RuntimeError(f"the phone could not join: {reply}")
        return self

    def start(self) -> None:
        self.send("start")
        self.wait_until(lambda view: view["started"] and not view["finished"])

    def move(self, move: str = "") -> None:
        """Make a move, by default a `simple_move`, and wait until the host has taken it."""
        step = self.view["step"]
        self.send("move", step=step, move=move or simple_move(self.view))
        self.wait_until(lambda view: view["step"] != step or not view["may_move"])

    def play_to_the_end(self) -> Message:
        """Make every move of this seat, and return the last view. Nobody else may be holding the game up."""
        while not self.wait_until(lambda view: view["may_move"] or view["finished"])["finished"]:
            self.move()
        return self.view
