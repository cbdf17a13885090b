"""Putting the scenes on the window: the sky behind them, dialogs and toasts in front, and a fade between."""

from collections.abc import Sequence

from pygame import Surface

from game.display import Display
from game.gfx.canvas import Canvas
from game.gfx.compositor import Compositor
from game.gfx.motion import ease
from game.gfx.theme import HARBOUR, Theme
from game.scenes.scene import Scene
from game.widgets import toast
from game.widgets.backdrop import draw_sky, draw_veil


class Painter:
    def __init__(self, display: Display) -> None:
        self._display, self.compositor = display, Compositor()
        self.canvas = Canvas(display.surface.size, HARBOUR)
        self.toast = toast.Toast("", -toast.SECONDS)
        self._fading: tuple[Surface, float, float] | None = None
        """The last scene's picture, when it began to fade, and how long that takes."""

    def fit(self, theme: Theme) -> bool:
        """Make a new canvas if the window's size or the theme has changed, and say whether it had."""
        size = self._display.surface.size
        changed = (size, theme) != (self.canvas.size, self.canvas.theme)
        if changed:
            self.canvas, self._fading = Canvas(size, theme), None
        return changed

    def fade_out(self, now: float, seconds: float) -> None:
        """Let what is on the window now melt into whatever is painted next."""
        if self.compositor.has_painted(self._display.surface):
            # Any earlier picture is let go first, so that two are never held at once.
            self._fading = None
            self.canvas.begin(now)
            self.compositor.invalidate()
            self._fading = self._display.surface.copy(), now, seconds

    def paint(self, scenes: Sequence[Scene], time: float, warning: str) -> bool:
        """Bring the window up to date, and say whether that changed it."""
        canvas = self.canvas
        canvas.begin(time)
        draw_sky(canvas)
        if scenes[-1].overlay:
            next(scene for scene in reversed(scenes) if not scene.overlay).draw(canvas)
            draw_veil(canvas)
        scenes[-1].draw(canvas)
        if warning:
            toast.draw_warning(canvas, warning)
        toast.draw_toast(canvas, self.toast)
        if self._fading:
            picture, since, seconds = self._fading
            share = ease(0.15 + (time - since) / seconds)
            canvas.put(picture, 0, 0, 1 - share)
            self._fading = self._fading if share < 1 else None
        changed = self.compositor.paint(canvas, self._display.surface)
        if changed:
            self._display.window.flip()
        return changed
