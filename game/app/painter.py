"""Putting the screens on the window: the sky behind them, dialogs and toasts in front, and a fade between.

A new screen needs more sprites than one frame has time to render. For its first few frames it is still
mostly hidden by the old screen's picture, so those frames render what they have time for and leave the rest.
"""

from math import inf

from game.platform.devices.display import Display
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.compositor import Compositor
from game.platform.drawing.motion import ease
from game.platform.drawing.theme import HARBOUR, Theme
from game.platform.drawing.units import Viewport
from game.ui.backdrop import draw_sky, draw_veil
from game.ui.stack import Stack
from game.ui.toast import Toast, draw_toast, draw_warning

_HIDDEN_FOR = 0.11
"""Seconds after a change of screen in which a sprite can be missing without being missed."""
_RENDERING_TIME = 0.006
"""Seconds after the start of such a frame at which no more sprites are begun."""


class Painter:
    """Owns the canvas, and paints each frame of it on the window."""

    def __init__(self, display: Display) -> None:
        self._display = display
        self.compositor = Compositor()
        self.canvas = Canvas(display.surface.size, HARBOUR)
        self._picture = display.surface.copy()
        """The picture of the last screen. The surface is kept, because new memory is slow to touch."""
        self._changed = -inf
        self._fade = 0.0

    def fit(self, theme: Theme, viewport: Viewport) -> bool:
        """Update the canvas to the window's size, a theme and a viewport. Return whether any had changed."""
        size = self._display.surface.size
        changed = (size, theme, viewport) != (self.canvas.size, self.canvas.theme, self.canvas.viewport)
        if theme != self.canvas.theme:
            self.canvas.restyle(theme)
        if (size, viewport) != (self.canvas.size, self.canvas.viewport):
            self.canvas = Canvas(size, theme, viewport)
            self._picture = self._display.surface.copy()
            self._changed = -inf
        return changed

    def change_screen(self, now: float, fade: float) -> None:
        """Copy the window's current picture, and start fading it out over ``fade`` seconds."""
        self.canvas.restyle(self.canvas.theme)
        if self.compositor.has_painted(self._display.surface):
            self._picture.blit(self._display.surface)
            self.compositor.invalidate()
            self._changed = now
            self._fade = fade

    def is_fading(self, now: float) -> bool:
        return now - self._changed < self._fade

    def paint(self, stack: Stack, now: float, toast: Toast, warning: str, began: float) -> bool:
        """Draw the sky, the screens and any fade on the window. Return False if the frame is unchanged.

        It returns True if it changed the window or has sprites still to render. ``began`` is the
        `time.perf_counter` value at the frame's start.
        """
        canvas = self.canvas
        age = now - self._changed
        canvas.begin(now)
        draw_sky(canvas)
        if age < _HIDDEN_FOR:
            canvas.render_until(began + _RENDERING_TIME)
        draw_screens(canvas, stack, toast, warning)
        canvas.render_until(None)
        if not canvas.complete and not self._fade:
            return True
        if age < self._fade:
            canvas.put(self._picture, 0, 0, 1 - ease(0.15 + age / self._fade))
        changed = self.compositor.paint(canvas, self._display.surface)
        if changed:
            self._display.window.flip()
        return changed


def draw_screens(canvas: Canvas, stack: Stack, toast: Toast, warning: str) -> None:
    """Draw the top screen on the canvas, and then any warning and toast (a brief message) over it.

    If the top screen is a dialog, the full screen behind it is drawn first, and dimmed.
    """
    if stack.ground is not stack.top:
        stack.ground.tree.draw(canvas)
        draw_veil(canvas, stack.top.veil)
    stack.top.tree.draw(canvas)
    if warning:
        draw_warning(canvas, warning)
    draw_toast(canvas, toast)
