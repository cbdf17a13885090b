"""What a page of statistics must provide."""

from abc import ABC, abstractmethod

from game.gfx.canvas import Canvas
from game.gfx.fonts import body
from game.gfx.units import CENTRE, Area
from game.scenes.scene import Scene
from game.widgets.controls import Control


class Page(ABC):
    name: str

    def __init__(self, scene: Scene) -> None:
        self.scene, self.app, self.stats = scene, scene.app, scene.app.store.stats

    @abstractmethod
    def load(self) -> None:
        """Read the figures; called each time the page is shown."""

    @abstractmethod
    def controls(self) -> list[Control]: ...

    @abstractmethod
    def paint(self, canvas: Canvas) -> None: ...


def draw_nothing_yet(canvas: Canvas, panel: Area, text: str) -> None:
    canvas.text(text, panel.center, body(20), canvas.theme.muted, CENTRE, panel.w - 44)
