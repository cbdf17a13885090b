"""The flags that say where a table listens, for the window and for ``yacht serve``."""

from argparse import ArgumentTypeError
from urllib.parse import urlsplit

from engine.errors import quote
from game.session.commands.typed import number_reader

read_port = number_reader(0, 65535)


def read_host(typed: str) -> str:
    if not typed.strip():  # to a socket, that would mean every network
        raise ArgumentTypeError("it must be an address, such as 127.0.0.1")
    return typed.strip().removeprefix("[").removesuffix("]")


def read_url(typed: str) -> str:
    """Return the address that a proxy gives the page, ending in a slash."""
    text = typed.strip()
    try:
        url = urlsplit(text)
        is_web = url.scheme in ("http", "https") and url.hostname and url.port != 0
        if is_web and text.isascii() and text.isprintable() and set(text).isdisjoint(" ?#@;'\""):
            return f"{url.scheme}://{url.netloc}{url.path.rstrip('/')}/"
    except ValueError:
        pass
    raise ArgumentTypeError(f"it must be like https://example.org/yacht/, not {quote(typed)}")
