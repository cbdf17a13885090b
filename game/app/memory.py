"""Tuning the process's memory, so that long play stays smooth and small."""

import gc
import sys
from contextlib import suppress

_M_MMAP_THRESHOLD = -3


def tune_memory() -> None:
    """Exempt all existing objects from garbage collection, and have glibc return large freed blocks.

    Call this once everything is imported. It keeps collections short, and the process small.
    """
    # A full collection that walks every module takes longer than a frame.
    gc.freeze()
    if sys.platform == "linux":
        import ctypes

        # Left alone, glibc comes to keep freed surfaces for itself: some 30 MB of them at 1920×1080.
        with suppress(AttributeError, OSError):
            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 2**17)
