"""A progress bar for long runs, shown only on a terminal."""

import sys
import time
from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

WIDTH = 30
QUIET_START = 0.5


def progress(items: Sequence[T], label: str) -> Iterator[T]:
    if not sys.stderr.isatty():
        yield from items
        return
    start, line = time.monotonic(), ""
    due = start + QUIET_START
    try:
        for done, item in enumerate(items):
            if done and (now := time.monotonic()) >= due:
                due, left = now + 0.1, (now - start) * (len(items) - done) / done
                bar = "#" * (WIDTH * done // len(items))
                line = f"{label} [{bar:<{WIDTH}}] {done}/{len(items)}, {left:.0f} s left   "
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
            yield item
    finally:
        if line:
            print(f"\r{'':{len(line) + 8}}\r", end="", file=sys.stderr, flush=True)
