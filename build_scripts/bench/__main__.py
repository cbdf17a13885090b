"""``python -m build_scripts.bench [PART ...]``. Exits with 1 if a target is missed."""

import os
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from build_scripts.bench import measure

PARTS = (
    "solver",
    "strategy",
    "voyage",
    "launch",
    "frames",
    "screens",
    "saves",
    "restoring",
    "memory",
    "party",
)


def main() -> int:
    os.environ.update(OPENBLAS_NUM_THREADS="1", SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"there is no part called {min(unknown)}; choose from {', '.join(PARTS)}")
    met = True
    for part in sys.argv[1:] or PARTS:
        # A process each, so that no part warms the caches or swells the memory of another.
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            met &= pool.submit(measure, part).result()
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
