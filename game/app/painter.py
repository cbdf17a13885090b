"""Putting the scenes on the window: the sky behind them, dialogs and toasts in front, and a fade between.

A new scene needs more sprites than one frame has time to render. For its first few frames it is still
mostly hidden by the old scene's picture, so those frames render what they have time for and leave the rest.
"""

import time
from collections.abc import Sequence
from math import inf

from game.features.awards.widgets.news import News, draw_news
from game.platform.devices.display import Display
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.compositor import Compositor
from game.platform.drawing.motion import ease
from game.platform.drawing.theme import HARBOUR, Theme
from game.platform.drawing.units import Screen
from game.ui.backdrop import draw_sky, draw_veil
from game.ui.scene import Scene
from game.ui.toast import Toast, draw_toast, draw_warning

_HIDDEN_FOR = 0.075
"""Seconds after a change of scene in which a sprite can be missing without being missed."""
_RENDERING_TIME = 0.006
"""Seconds of such a frame after which no more sprites are begun."""


class Painter:
    def __init__(self, display: Display) -> None:
        self._display, self.compositor = display, Compositor()
        self.canvas = Canvas(display.surface.size, HARBOUR)
        self._picture = display.surface.copy()
        """The last scene. The surface is kept, because new memory is slow to touch."""
        self._changed, self._fade = -inf, 0.0

    def fit(self, theme: Theme, screen: Screen) -> bool:
        """Follow the window's size, the theme and the size of text, and say whether any had changed."""
        size = self._display.surface.size
        changed = (size, theme, screen) != (self.canvas.size, self.canvas.theme, self.canvas.screen)
        if theme != self.canvas.theme:
            self.canvas.restyle(theme)
        if (size, screen) != (self.canvas.size, self.canvas.screen):
            self.canvas, self._picture, self._changed = (
                Canvas(size, theme, screen),
                self._display.surface.copy(),
                -inf,
            )
        return changed

    def change_scene(self, now: float, fade: float) -> None:
        """Let what is on the window melt into whatever is painted next, over so many seconds or none."""
        if self.compositor.has_painted(self._display.surface):
            self._picture.blit(self._display.surface)
            self.compositor.invalidate()
            self._changed, self._fade = now, fade

    def paint(
        self, scenes: Sequence[Scene], now: float, toast: Toast, warning: str, news: News | None
    ) -> bool:
        """Bring the window up to date. Returns False if nothing has changed, and nothing is left to do."""
        canvas, age = self.canvas, now - self._changed
        canvas.begin(now)
        draw_sky(canvas)
        if age < _HIDDEN_FOR:
            canvas.render_until(time.perf_counter() + _RENDERING_TIME)
        draw_scenes(canvas, scenes, toast, warning, news)
        canvas.render_until(None)
        if not canvas.complete and not self._fade:
            return True
        if age < self._fade:
            canvas.put(self._picture, 0, 0, 1 - ease(0.15 + age / self._fade))
        changed = self.compositor.paint(canvas, self._display.surface)
        if changed:
            self._display.window.flip()
        return changed


def ground_of(scenes: Sequence[Scene]) -> Scene:
    """Give the scene that is on show beneath any dialog."""
    return next(scene for scene in reversed(scenes) if not scene.veil)


def draw_scenes(
    canvas: Canvas, scenes: Sequence[Scene], toast: Toast, warning: str, news: News | None = None
) -> None:
    if scenes[-1].veil:
        ground_of(scenes).draw(canvas)
        draw_veil(canvas, scenes[-1].veil)
    scenes[-1].draw(canvas)
    if news:
        draw_news(canvas, news)
    if warning:
        draw_warning(canvas, warning)
    draw_toast(canvas, toast)
