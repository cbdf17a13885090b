"""A progress bar for long runs, shown only on a terminal."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")

QUIET_START = 0.5


def progress(items: Sequence[T], label: str) -> Iterable[T]:
    return tqdm(items, label, leave=False, disable=None, delay=QUIET_START, unit="")
