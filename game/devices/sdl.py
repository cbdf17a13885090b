"""Calling the SDL that pygame has loaded. Unlike pygame, ctypes lets other threads run while a call waits."""

import ctypes
import sys

import pygame


def library(name: str) -> ctypes.CDLL:
    """``name`` is ``SDL2`` or ``SDL2_mixer``."""
    if sys.platform == "win32":
        find = ctypes.WinDLL("kernel32").GetModuleHandleW
        find.restype = ctypes.c_void_p
        return ctypes.CDLL(name, handle=find(name))
    # Their files' names vary, but a library answers for all that it is linked with.
    return ctypes.CDLL(pygame.mixer.__file__)
