"""The callback through which long work on the save file reports its progress."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

T = TypeVar("T")


class Watch(Protocol):
    """A wrapper for a long loop: it yields the items, and may show how far the loop has got."""

    def __call__(self, items: Sequence[T], label: str, /) -> Iterable[T]: ...


def unwatched(items: Sequence[T], _label: str, /) -> Iterable[T]:
    """Return the items as they are, for a caller that shows no progress."""
    return items
