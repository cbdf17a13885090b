"""The game's window: opening it, switching to fullscreen, and remembering its size and monitor."""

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
"""The window's icon. On macOS it also replaces the icon in the Dock, which needs a large one."""
_MAXIMISING_TIME = 0.25
"""The seconds before a "maximised" event within which a resize counts as part of the maximising."""


class Display:
    """The game's window, with its fullscreen state and its placement on the desktop."""

    def __init__(self, title: str, natural: Size, settings: Settings, fullscreen: bool | None = None) -> None:
        """Open the window where it was last time, or raise `YachtError`.

        ``natural`` is its size at a scale of 1. ``fullscreen`` overrides the setting for this run.
        """
        self._settings = settings
        self.fullscreen = False
        self.minimised = False
        desktops = pygame.display.get_desktop_sizes()
        self._placement = placement_from(settings[WINDOW], natural, desktops)
        self._initial_placement = self._placement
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
            self._apply_fullscreen(True)
        self.window.show()

    def use_settings(self, settings: Settings) -> None:
        """Replace the `Settings` object in which the window's size and fullscreen state are saved."""
        self._settings = settings

    @property
    def surface(self) -> Surface:
        return self.window.get_surface()

    @property
    def frame_time(self) -> float:
        """The seconds per frame on the fastest monitor, kept between 60 and 144 frames a second."""
        rates = [rate for rate in pygame.display.get_desktop_refresh_rates() if rate > 0]
        return 1 / min(144, max([60, *rates]))

    def set_fullscreen(self, fullscreen: bool) -> None:
        """Enter or leave fullscreen, and save the choice for the next run."""
        if fullscreen != self.fullscreen:
            self._apply_fullscreen(fullscreen)
        self._settings[FULLSCREEN] = self.fullscreen

    def toggle_fullscreen(self) -> None:
        self.set_fullscreen(not self.fullscreen)

    def follow(self, event: Event) -> bool:
        """Update the window's state from an event, and return whether the window must be repainted."""
        match event.type:
            case pygame.WINDOWSIZECHANGED:
                self._record_size()
            case pygame.WINDOWMAXIMIZED:
                resized_by_maximising = time.monotonic() < self._resized_at + _MAXIMISING_TIME
                size = self._earlier_size if resized_by_maximising else self._placement.size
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
        """Save the window's size and monitor, if the player has changed them.

        An untouched window saves nothing, so a size that was cut down for a small monitor is not kept.
        """
        if self._placement != self._initial_placement:
            self._settings[WINDOW] = self._placement.to_json()

    def to_pixels(self, point: tuple[float, float]) -> tuple[float, float]:
        """Convert a pointer position from window coordinates to pixels of the drawing surface.

        The two differ on a high-DPI monitor, where one window coordinate spans more than one pixel.
        """
        width, height = self.surface.size
        window_width, window_height = self.window.size
        return point[0] * width / window_width, point[1] * height / window_height

    def to_points(self, pixel: tuple[float, float]) -> tuple[float, float]:
        """Convert pixels of the surface to the window's coordinates, which the pointer uses."""
        scale_x, scale_y = self.to_pixels((1, 1))
        return pixel[0] / scale_x, pixel[1] / scale_y

    def show_pointer(self, shown: bool) -> None:
        if shown != pygame.mouse.get_visible():
            pygame.mouse.set_visible(shown)

    def _apply_fullscreen(self, fullscreen: bool) -> None:
        """Put the window in or out of fullscreen.

        SDL does not notice when the window manager switches fullscreen. So this first tells SDL the state
        that the window is really in, and then asks for the new state.
        """
        with suppress(pygame.error):
            for state in (self.fullscreen, fullscreen):
                if state:
                    self.window.set_fullscreen(desktop=True)
                else:
                    self.window.set_windowed()
            self.fullscreen = fullscreen

    def _record_size(self) -> None:
        """After a resize, update the remembered window size and the ``fullscreen`` flag."""
        size = self.window.size
        self.fullscreen = self._is_fullscreen_at(size)
        self._last_size = size
        if not self.fullscreen and not self._placement.maximised and size != self._placement.size:
            self._earlier_size = self._placement.size
            self._resized_at = time.monotonic()
            self._placement = self._placement._replace(size=size)

    def _is_fullscreen_at(self, size: Size) -> bool:
        """Return whether the window is fullscreen, given the size that it has just changed to.

        Returns True if the size equals a desktop's. Otherwise returns SDL's fullscreen flag, since a
        fullscreen window under a MacBook's notch is smaller than the desktop. On X11 that flag can be stale,
        so there the result is False if the window has shrunk or was not fullscreen before.
        """
        from game.platform.devices import sdl  # it loads ctypes, which a launch can do without

        if size in pygame.display.get_desktop_sizes():
            return True
        has_shrunk = size[0] < self._last_size[0] or size[1] < self._last_size[1]
        if pygame.display.get_driver() == "x11" and (has_shrunk or not self.fullscreen):
            return False
        return sdl.is_fullscreen(self.window)
