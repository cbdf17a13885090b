"""Answering HTTP requests: refusing those of other sites, and sending the page's files."""

import gzip
from collections.abc import Iterable
from functools import lru_cache
from http import HTTPStatus
from urllib.parse import urlsplit

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from game.platform.language.languages import Language, first_supported_language
from game.platform.network.messages import File, Files

SOCKET = "ws"
_USUAL_PORTS = {"http": ":80", "https": ":443"}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self';"
    " connect-src 'self' {socket}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
"""The content security policy. It names the socket, which Safari before 15.4 does not count as 'self'."""


class Responder:
    """Decides the response to each request, given the names that the server goes by."""

    def __init__(self, names: Iterable[str], url: str, files: Files) -> None:
        """``names`` are this computer's host names and addresses, and ``url`` is a proxy's, or empty."""
        public = urlsplit(url)
        self._names = {name.lower() for name in (*names, public.hostname) if name}
        netloc = public.netloc.lower().removesuffix(_USUAL_PORTS.get(public.scheme, ""))
        self._public_origin = f"{public.scheme}://{netloc}" if url else ""
        self._prefix = public.path or "/"
        self._files = files

    def respond(self, request: Request) -> Response | None:
        """Return the response to a request, or None if it may open the socket."""
        hosts = request.headers.get_all("Host")
        if len(hosts) != 1 or not self._is_own(hosts[0]):
            return _refusal(HTTPStatus.MISDIRECTED_REQUEST, "This server does not go by that name.")
        origins = list(filter(None, (f"http://{hosts[0].lower()}", self._public_origin)))
        if any(origin.lower() not in origins for origin in request.headers.get_all("Origin")):
            return _refusal(HTTPStatus.FORBIDDEN, "Pages of other sites may not use this server.")
        name = request.path.partition("?")[0].removeprefix(self._prefix).removeprefix("/")
        if name == SOCKET:
            return None
        if not (file := self._files(name, language_of(request))):
            return _refusal(HTTPStatus.NOT_FOUND, "There is no such page.")
        is_zipped = "gzip" in "".join(request.headers.get_all("Accept-Encoding"))
        sockets = " ".join(origin.replace("http", "ws", 1) for origin in origins)
        headers = {
            "Content-Security-Policy": _POLICY.format(socket=sockets),
            "Vary": "Accept-Encoding, Accept-Language",
            **({"Content-Encoding": "gzip"} if is_zipped else {}),
        }
        return _response(HTTPStatus.OK, _zipped(file) if is_zipped else file, headers)

    def _is_own(self, host: str) -> bool:
        name, colon, port = host.rpartition(":")
        name = name if colon and port.isascii() and port.isdigit() else host
        return name.lower().removeprefix("[").removesuffix("]") in self._names


def language_of(request: Request) -> Language:
    """Return the first of the browser's languages that the game has. Browsers list them best first."""
    wanted = ",".join(request.headers.get_all("Accept-Language")).split(",")
    return first_supported_language([each.partition(";")[0] for each in wanted])


@lru_cache(maxsize=64)
def _zipped(file: File) -> File:
    return file._replace(data=gzip.compress(file.data, 6))


def _refusal(status: HTTPStatus, reason: str) -> Response:
    return _response(status, File(f"{reason}\n".encode(), "text/plain; charset=utf-8"), {})


def _response(status: HTTPStatus, file: File, more: dict[str, str]) -> Response:
    headers = {
        "Connection": "close",
        "Content-Type": file.media_type,
        "Content-Length": str(len(file.data)),
        "Cache-Control": "no-cache",
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
    }
    return Response(status, status.phrase, Headers(headers | more), file.data)
