"""Starting SDL's video on a driver that works."""

import os

import pygame

from engine import YachtError
from game.platform.devices.stderr import silenced_stderr

_HINTS = {
    # Without this, Windows draws the window small on a scaled desktop and stretches it.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    # An input method shows its own list of words.
    "SDL_IME_SHOW_UI": "1",
    # These tie the window to the desktop entry.
    "SDL_VIDEO_X11_WMCLASS": "yacht",
    "SDL_VIDEO_WAYLAND_WMCLASS": "yacht",
    # Left on, this turns off the whole desktop's effects for as long as the window is open.
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    # SDL's default keeps the screen awake for as long as the game is open.
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}
_WAYLAND_LIBRARIES = ("libwayland-egl.so.1", "libwayland-cursor.so.0")
"""The libraries that SDL's Wayland driver needs. SDL does not check for them, and crashes without them."""


def start_video() -> None:
    """Start SDL's video, on X11 if Wayland cannot work. Raises `YachtError` if no window can be opened."""
    os.environ.update(_HINTS)
    try:
        with silenced_stderr():
            pygame.display.init()
            if pygame.display.get_driver() == "wayland" and (fault := _egl_fault()):
                _fall_back_to_x11(fault)
    except pygame.error as error:
        raise YachtError(f"cannot open a window: {error}") from None
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise YachtError("cannot open a window: no display was found (is DISPLAY or WAYLAND_DISPLAY set?)")


def _egl_fault() -> str:
    """Return the reason why EGL cannot be used, or an empty string if it can.

    SDL draws on Wayland only through EGL, and without it crashes on being asked for a surface.
    """
    import ctypes  # no other driver needs it before the first frame

    try:
        for name in _WAYLAND_LIBRARIES:
            ctypes.CDLL(name)
        pygame.Window(size=(1, 1), opengl=True, hidden=True).destroy()
    except (OSError, pygame.error) as error:
        return str(error)
    return ""


def _fall_back_to_x11(fault: str) -> None:
    pygame.display.quit()
    os.environ["SDL_VIDEODRIVER"] = "x11"
    try:
        pygame.display.init()
    except pygame.error:
        raise pygame.error(
            f"Wayland needs EGL ({fault}), and there is no X11 display to use instead"
        ) from None
