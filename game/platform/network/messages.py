"""The values that pass between the server's thread and the thread that answers its clients."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.platform.language.languages import ENGLISH, Language


@dataclass(eq=False)
class Client:
    """One open socket."""

    address: str
    language: Language = ENGLISH


class Incoming(NamedTuple):
    """A message from a client, which sends no other until this one is answered."""

    client: Client
    text: str | bytes | None
    """The message. It is empty when the socket has just opened, and None once it has closed."""


@dataclass
class Outgoing:
    """All that the server is to do for its clients, in this order."""

    messages: list[tuple[Client, str]] = field(default_factory=list)
    answered: list[Client] = field(default_factory=list)
    """The clients whose next message may be read."""
    closing: list[Client] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.messages or self.answered or self.closing)


class File(NamedTuple):
    """The body of an HTTP response, and its media type."""

    data: bytes
    media_type: str


Files = Callable[[str, Language], File | None]
"""The type of a function that finds a file of the page, given its name and the browser's language."""


class Limits(NamedTuple):
    """What a server allows its clients."""

    sockets: int
    sockets_per_address: int
    """This does not hold for loopback, where a proxy speaks for everyone."""
    message_bytes: int = 16 * 1024
    messages_a_second: int = 50
    burst: int = 100
    """How many messages may come at once. Later ones are read at the allowed rate."""
    most_delayed: int = 200
    """How many messages in a row may be over the rate before the socket is closed."""
    unread_bytes: int = 512 * 1024
    """How much may wait to be sent to a client before it is cut off."""
    request_seconds: float = 10
    """How long a connection has to make its request."""


class Site(NamedTuple):
    """Where a server listens, and the address that a proxy gives it, if any."""

    host: str
    ports: Sequence[int]
    """The ports to try in turn, where 0 is any that is free."""
    url: str = ""
