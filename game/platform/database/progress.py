"""How long work on the save file reports its progress."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

T = TypeVar("T")


class Watch(Protocol):
    """Hands on the items of a long piece of work, and may show how far it has got."""

    def __call__(self, items: Sequence[T], label: str, /) -> Iterable[T]: ...


def unwatched(items: Sequence[T], _label: str, /) -> Iterable[T]:
    return items
