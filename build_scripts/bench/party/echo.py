"""The baseline: a bare server that answers each message with as many bytes as a view has."""

import asyncio
import json
from contextlib import suppress
from http import HTTPStatus

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

_ANSWER = "x" * 3000


async def _answer(connection: ServerConnection) -> None:
    with suppress(ConnectionClosed):
        async for _text in connection:
            await connection.send(_ANSWER)


def _page(connection: ServerConnection, request: Request) -> Response | None:
    return None if request.path == "/ws" else connection.respond(HTTPStatus.OK, "")


async def _run() -> None:
    async with serve(_answer, "127.0.0.1", 0, compression=None, process_request=_page) as server:
        port = next(iter(server.sockets)).getsockname()[1]
        print(json.dumps({"url": f"http://127.0.0.1:{port}/"}), flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(_run())
