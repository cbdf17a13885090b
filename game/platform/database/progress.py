"""The callback through which long work on the save file reports its progress."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

T = TypeVar("T")


class Watch(Protocol):
    """A progress callback: given a loop's items and a label, it yields the items and may show progress."""

    def __call__(self, items: Sequence[T], label: str, /) -> Iterable[T]: ...


def unwatched(items: Sequence[T], _label: str, /) -> Iterable[T]:
    """Return the items as they are, for a caller that shows no progress."""
    return items
