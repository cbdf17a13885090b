"""Calling the SDL that pygame has loaded. Unlike pygame, ctypes lets other threads run while a call waits."""

import ctypes
import sys

import pygame

_WINDOW_FULLSCREEN = 0x1


def library(name: str) -> ctypes.CDLL:
    """``name`` is ``SDL2`` or ``SDL2_mixer``."""
    if sys.platform == "win32":
        find = ctypes.WinDLL("kernel32").GetModuleHandleW
        find.restype = ctypes.c_void_p
        return ctypes.CDLL(name, handle=find(name))
    # Their files' names vary, but a library answers for all that it is linked with.
    return ctypes.CDLL((pygame.mixer if name == "SDL2_mixer" else pygame.display).__file__)


def is_fullscreen(window: pygame.Window) -> bool:
    """Return SDL's fullscreen flag for a window, which pygame does not expose."""
    sdl = library("SDL2")
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    handle = ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))
    return bool(sdl.SDL_GetWindowFlags(handle) & _WINDOW_FULLSCREEN)
