"""The window."""

import os
from contextlib import suppress

import pygame
from pygame import Surface

import assets
from engine import YachtError
from game.gfx.units import HEIGHT, WIDTH, Point, Size
from game.hush import hushed

SMALLEST = (480, 270)
_HINTS = {
    # Without this, Windows draws the window small on a scaled desktop and stretches it.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    # These tie the window to the desktop entry.
    "SDL_VIDEO_X11_WMCLASS": "yacht",
    "SDL_VIDEO_WAYLAND_WMCLASS": "yacht",
}


def start_video() -> None:
    os.environ.update(_HINTS)
    try:
        with hushed():
            pygame.display.init()
    except pygame.error as error:
        raise YachtError(f"cannot open a window: {error}") from None
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise YachtError("cannot open a window: no display was found (is DISPLAY or WAYLAND_DISPLAY set?)")


def first_size(desktop: Size) -> Size:
    """Take two thirds of a large desktop, and leave room for the frame and panels on a small one."""
    width, height = desktop
    scale = min(max(1, height / 1080), 0.94 * width / WIDTH, 0.86 * height / HEIGHT)
    return round(WIDTH * scale), round(HEIGHT * scale)


class Display:
    def __init__(self, fullscreen: bool, size: Size | None = None) -> None:
        size = size or first_size(pygame.display.get_desktop_sizes()[0])
        self.window = pygame.Window("Yacht", size, resizable=True, allow_high_dpi=True, hidden=True)
        self.window.minimum_size = min(size[0], SMALLEST[0]), min(size[1], SMALLEST[1])
        self.window.set_icon(pygame.image.load(assets.path("sprites/icon-64.png")))
        self.fullscreen = False
        self.set_fullscreen(fullscreen)
        self.window.show()
        self.window.get_surface()

    @property
    def surface(self) -> Surface:
        return self.window.get_surface()

    @property
    def frame_time(self) -> float:
        rates = [rate for rate in pygame.display.get_desktop_refresh_rates() if rate > 0]
        return 1 / min(144, max([60, *rates]))

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self.fullscreen:
            return
        with suppress(pygame.error):
            if fullscreen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
            self.fullscreen = fullscreen

    def to_pixels(self, point: Point) -> Point:
        """On a high-DPI screen the pointer is measured in larger units than the surface."""
        (width, height), (across, down) = self.surface.size, self.window.size
        return point[0] * width / across, point[1] * height / down

    def show_pointer(self, shown: bool) -> None:
        if shown != pygame.mouse.get_visible():
            pygame.mouse.set_visible(shown)
