"""Many clients in one process, which time how long each of their moves takes to be answered."""

import asyncio
import gc
import json
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from random import Random

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from build_scripts.phones import Message, simple_move, socket_url

_MOVES_OF_A_GAME = 76
"""About as many as two seats make in Yacht Dice."""


class _Player:
    """A client that always has its latest view."""

    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket
        self.view: Message = {}
        self._heard = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def join(cls, url: str, code: str, name: str) -> "_Player":
        player = cls(await _connect(url))
        await player.send("join", table=code, name=name)
        await player.until(bool)
        return player

    async def send(self, do: str, **fields: object) -> None:
        await self._socket.send(json.dumps({"do": do, **fields}))

    async def until(self, holds: Callable[[Message], object]) -> None:
        while not holds(self.view):
            if self._reader.done():
                raise RuntimeError("the host has gone") from self._reader.exception()
            self._heard.clear()
            await self._heard.wait()

    async def move(self, move: str = "") -> float:
        """Make a move, and return the milliseconds until a view showed that it was taken."""
        step = self.view["step"]
        start = time.perf_counter()
        await self.send("move", step=step, move=move or simple_move(self.view))
        await self.until(lambda view: view["step"] != step or not view["may_move"])
        return 1000 * (time.perf_counter() - start)

    async def _read(self) -> None:
        try:
            with suppress(ConnectionClosed):
                async for text in self._socket:
                    message = json.loads(text)
                    if "error" in message:
                        raise RuntimeError(message)
                    self.view = message.get("view", self.view)
                    self._heard.set()
        finally:
            self._heard.set()


async def _connect(url: str) -> ClientConnection:
    return await connect(socket_url(url), proxy=None, compression=None, ping_interval=None)


async def play_one_game(url: str, code: str, count: int) -> list[float]:
    """Seat players who think for up to two seconds over each move, and return the times of the moves."""
    times = []

    async def play(player: _Player, rng: Random) -> None:
        while not player.view["finished"]:
            await player.until(lambda view: view["may_move"] or view["finished"])
            if player.view["may_move"]:
                await asyncio.sleep(rng.uniform(0.5, 2))
                move = rng.choice(list(player.view["options"])) if rng.random() < 0.2 else ""
                times.append(await player.move(move and f"score {move}"))
        await player.until(lambda view: view["podium"]["played_best"] is not None)

    players = [await _Player.join(url, code, f"Player {number}") for number in range(count)]
    await asyncio.gather(*(play(player, Random(number)) for number, player in enumerate(players)))
    await asyncio.sleep(3)
    return times


async def table_load(
    url: str, key: str, count: int, rates: Sequence[float], seconds: float
) -> list[list[float]]:
    """Open tables of two, half at each pace and each some way into its game, and time moves at each rate."""
    rng = Random(1)
    opener = await _connect(url)
    tables = []
    for number in range(count):
        await opener.send(json.dumps({"do": "open", "key": key, "pace": ("turns", "together")[number % 2]}))
        code = json.loads(await opener.recv())["table"]
        tables.append([await _Player.join(url, code, name) for name in ("Ana", "Ben")])
        if number % 50 == 49:  # one socket may not ask so fast for long
            opener = await _connect(url)

    async def move_at(players: list[_Player]) -> float:
        while not (due := [each for each in players if each.view["may_move"]]):
            if all(each.view["finished"] or not each.view["started"] for each in players):
                await players[0].send("start")
                await players[0].until(lambda view: view["may_move"])
            else:
                await asyncio.sleep(0.002)
        return await due[0].move()

    async def warm_up(players: list[_Player]) -> None:
        for _ in range(rng.randrange(1, _MOVES_OF_A_GAME)):
            await move_at(players)

    for first in range(0, count, 50):
        await asyncio.gather(*map(warm_up, tables[first : first + 50]))
    moves = [partial(move_at, players) for players in tables]
    return [await _at_random(moves, rate, seconds) for rate in rates]


async def echo_load(url: str, count: int, rate: float, seconds: float) -> list[float]:
    async def ask(socket: ClientConnection) -> float:
        start = time.perf_counter()
        await socket.send("move")
        await socket.recv()
        return 1000 * (time.perf_counter() - start)

    return await _at_random([partial(ask, await _connect(url)) for _ in range(count)], rate, seconds)


async def _at_random(
    actions: Sequence[Callable[[], Awaitable[float]]], rate: float, seconds: float
) -> list[float]:
    """Start actions at random moments, without waiting for earlier ones to end. Return what each gives."""
    rng = Random(2)
    idle = list(actions)
    started = []

    async def run(action: Callable[[], Awaitable[float]]) -> float:
        try:
            return await action()
        finally:
            idle.append(action)

    gc.disable()  # a pause of the clients' own would count against the server
    try:
        start = time.perf_counter()
        for moment in sorted(rng.uniform(0, seconds) for _ in range(round(rate * seconds))):
            await asyncio.sleep(start + moment - time.perf_counter())
            started.append(asyncio.create_task(run(idle.pop(rng.randrange(len(idle))))))
        return await asyncio.gather(*started)
    finally:
        gc.enable()
