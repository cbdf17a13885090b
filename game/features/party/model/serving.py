"""Joining a host to the network: the page's files, and passing messages between the host and its server."""

import time
from functools import cache, partial
from pathlib import PurePath
from typing import TYPE_CHECKING

import assets
from game.features.party.model.host import Host
from game.features.party.text.page import page_words
from game.platform.language import speaking
from game.platform.language.languages import Language
from game.platform.network.messages import File, Limits, Site
from game.session.store.rows import compact

if TYPE_CHECKING:
    from game.platform.network.server import Server

_SHARED_FILES = {
    "fredoka.ttf": "fonts/Fredoka_600SemiBold.ttf",
    "nunito.ttf": "fonts/Nunito_600SemiBold.ttf",
    "icon.png": "sprites/icon-64.png",
    "": "page/index.html",
}
_MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".ttf": "font/ttf",
    ".png": "image/png",
}
_READING_SECONDS = 0.003


def listen(site: Site, limits: Limits, opens_tables: bool) -> "Server":
    """Start serving the page and its socket. Only now is the networking code loaded."""
    from game.platform.network.server import Server

    return Server(site, partial(_file, opens_tables), limits)


def exchange(host: Host, server: "Server", patience: float = 0) -> None:
    """Give a host the messages that have come, waiting up to ``patience`` seconds, and send its answers."""
    incoming = server.receive(patience)
    until = time.perf_counter() + _READING_SECONDS
    while incoming:
        host.receive(incoming)
        incoming = server.receive() if time.perf_counter() < until else None
    server.send(host.flush(is_rushed=server.has_messages))


def _file(opens_tables: bool, name: str, language: Language) -> File | None:
    return _words(opens_tables, language) if name == "words.json" else _page_files().get(name)


@cache
def _words(opens_tables: bool, language: Language) -> File:
    with speaking(language):
        return File(compact(page_words(opens_tables)).encode(), "application/json")


@cache
def _page_files() -> dict[str, File]:
    own = (each.name for each in assets.path("page").iterdir() if each.suffix in (".css", ".js"))
    paths = _SHARED_FILES | {name: f"page/{name}" for name in own}
    return {
        name: File(assets.path(path).read_bytes(), _MEDIA_TYPES[PurePath(path).suffix])
        for name, path in paths.items()
    }
