"""The window."""

import sys
import time
from contextlib import suppress

import pygame
from pygame import Event, Surface

import assets
from engine import YachtError
from game.platform.database.settings import FULLSCREEN, WINDOW, Settings
from game.platform.devices.placement import SMALLEST, Size, placement_from

_ICON = "sprites/icon-dock.png" if sys.platform == "darwin" else "sprites/icon-64.png"
"""On macOS a window's icon replaces the one in the Dock, which shows it large."""
_ONE_GESTURE = 0.25
"""A resize this many seconds before the news that the window is maximised was part of the maximising."""


class Display:
    def __init__(self, title: str, natural: Size, settings: Settings, fullscreen: bool | None = None) -> None:
        """``fullscreen`` overrides the setting for this run."""
        self._settings = settings
        self.fullscreen = False
        self.minimised = False
        desktops = pygame.display.get_desktop_sizes()
        self._placement = self._first = placement_from(settings[WINDOW], natural, desktops)
        size, screen, maximised = self._placement
        self._earlier_size = size
        self._resized_at = 0.0
        self._last_size = size
        centred = pygame.WINDOWPOS_CENTERED | screen
        try:
            self.window = pygame.Window(
                title,
                size,
                (centred, centred),
                resizable=True,
                allow_high_dpi=True,
                hidden=True,
            )
            # SDL may make the window anew for its first surface: shown, it would flicker or lose fullscreen.
            self.window.get_surface()
        except pygame.error as error:
            raise YachtError(f"cannot open a window: {error}") from None
        self.window.minimum_size = min(size[0], SMALLEST[0]), min(size[1], SMALLEST[1])
        self.window.set_icon(pygame.image.load(assets.path(_ICON)))
        if maximised:
            self.window.maximize()
        if settings[FULLSCREEN] if fullscreen is None else fullscreen:
            self._switch(True)
        self.window.show()

    def use_settings(self, settings: Settings) -> None:
        """Remember the window's state in other settings from now on."""
        self._settings = settings

    @property
    def surface(self) -> Surface:
        return self.window.get_surface()

    @property
    def frame_time(self) -> float:
        rates = [rate for rate in pygame.display.get_desktop_refresh_rates() if rate > 0]
        return 1 / min(144, max([60, *rates]))

    def set_fullscreen(self, fullscreen: bool) -> None:
        """Go fullscreen or come back, and remember it for the next run."""
        if fullscreen != self.fullscreen:
            self._switch(fullscreen)
        self._settings[FULLSCREEN] = self.fullscreen

    def toggle_fullscreen(self) -> None:
        self.set_fullscreen(not self.fullscreen)

    def follow(self, event: Event) -> bool:
        """Keep up with what the desktop does to the window. Returns True if it must be painted afresh."""
        match event.type:
            case pygame.WINDOWSIZECHANGED:
                self._note_size()
            case pygame.WINDOWMAXIMIZED:
                sudden = time.monotonic() < self._resized_at + _ONE_GESTURE
                size = self._earlier_size if sudden else self._placement.size
                self._placement = self._placement._replace(size=size, maximised=True)
                self.minimised = False
            case pygame.WINDOWRESTORED:
                if not self.minimised and not self.fullscreen:
                    self._placement = self._placement._replace(maximised=False)
                self.minimised = False
            case pygame.WINDOWMINIMIZED | pygame.WINDOWEXPOSED:
                self.minimised = event.type == pygame.WINDOWMINIMIZED
            case pygame.WINDOWDISPLAYCHANGED:
                self._placement = self._placement._replace(screen=event.display_index)
            case _:
                return False
        return True

    def remember_placement(self) -> None:
        """An untouched window stores nothing, so a size cut down for a small screen is not kept."""
        if self._placement != self._first:
            self._settings[WINDOW] = self._placement.to_json()

    def to_pixels(self, point: tuple[float, float]) -> tuple[float, float]:
        """On a high-DPI screen the pointer is measured in larger units than the surface."""
        width, height = self.surface.size
        across, down = self.window.size
        return point[0] * width / across, point[1] * height / down

    def to_points(self, pixel: tuple[float, float]) -> tuple[float, float]:
        across, down = self.to_pixels((1, 1))
        return pixel[0] / across, pixel[1] / down

    def show_pointer(self, shown: bool) -> None:
        if shown != pygame.mouse.get_visible():
            pygame.mouse.set_visible(shown)

    def _switch(self, fullscreen: bool) -> None:
        """SDL does not hear when the window manager switches, so first tell it how things stand."""
        with suppress(pygame.error):
            for state in (self.fullscreen, fullscreen):
                if state:
                    self.window.set_fullscreen(desktop=True)
                else:
                    self.window.set_windowed()
            self.fullscreen = fullscreen

    def _note_size(self) -> None:
        size = self.window.size
        self.fullscreen = self._is_fullscreen_at(size)
        self._last_size = size
        if not self.fullscreen and not self._placement.maximised and size != self._placement.size:
            self._earlier_size = self._placement.size
            self._resized_at = time.monotonic()
            self._placement = self._placement._replace(size=size)

    def _is_fullscreen_at(self, size: Size) -> bool:
        """Say whether the window, which has just taken this size, is fullscreen.

        SDL's flag decides, as a fullscreen window may be smaller than its desktop: under a MacBook's notch it
        is. But the flag misses a fullscreen that the window manager begins and, under X11, one that it ends.
        """
        from game.platform.devices import sdl  # it loads ctypes, which a launch can do without

        if size in pygame.display.get_desktop_sizes():
            return True
        has_shrunk = size[0] < self._last_size[0] or size[1] < self._last_size[1]
        if pygame.display.get_driver() == "x11" and (has_shrunk or not self.fullscreen):
            return False
        return sdl.is_fullscreen(self.window)
