"""Direct calls to the SDL that pygame has loaded.

Unlike pygame, ctypes lets other threads run while a call waits.
"""

import ctypes
import sys

import pygame

_WINDOW_FULLSCREEN = 0x1


def library(name: str) -> ctypes.CDLL:
    """Return a ctypes handle on the ``SDL2`` or ``SDL2_mixer`` library that pygame has loaded."""
    if sys.platform == "win32":
        find = ctypes.WinDLL("kernel32").GetModuleHandleW
        find.restype = ctypes.c_void_p
        return ctypes.CDLL(name, handle=find(name))
    # SDL's file names vary, but a pygame module exposes the symbols of the libraries that it links to.
    return ctypes.CDLL((pygame.mixer if name == "SDL2_mixer" else pygame.display).__file__)


def is_fullscreen(window: pygame.Window) -> bool:
    """Return SDL's fullscreen flag for a window, which pygame does not expose."""
    sdl = library("SDL2")
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    handle = ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))
    return bool(sdl.SDL_GetWindowFlags(handle) & _WINDOW_FULLSCREEN)
