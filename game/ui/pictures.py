"""The widgets that show a picture, a bar or a line."""

from collections.abc import Callable, Hashable

from game.platform.drawing import pen
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.theme import faded
from game.platform.drawing.units import Area
from game.ui.layout import centred
from game.ui.shapes import draw_bar, draw_rule
from game.ui.tones import Ground, Ink, Tone
from game.ui.widget import Widget


class Picture(Widget):
    """A widget painted by a function, ``sketch``, which gets the canvas and a centred square to draw in."""

    sketch: Callable[[Canvas, Area], object]

    def content_height(self, width: float) -> float:
        return width

    def paint(self, canvas: Canvas) -> None:
        self.sketch(canvas, centred(self.area, min(self.area.size)))


class Icon(Widget):
    """A widget that shows a square icon. ``ink`` is the colour, for icons that can be drawn in any."""

    picture: pen.Picture
    ink: Ink | None = None

    def content_height(self, width: float) -> float:
        return width

    def paint(self, canvas: Canvas) -> None:
        colour: tuple[Hashable, ...] = () if self.ink is None else (self.colour(canvas, self.ink),)
        canvas.art(self.picture, centred(self.area, min(self.area.size)), *colour)


class Bar(Widget):
    """A horizontal progress bar, filled from the left to the fraction ``share``, from 0 to 1."""

    share: float
    ink: Ink = Tone.GOOD
    thickness: float = 10

    def content_height(self, width: float) -> float:
        return self.thickness

    def paint(self, canvas: Canvas) -> None:
        track = centred(self.area, self.area.w, self.thickness)
        canvas.panel(track, faded(self.colour(canvas, Tone.PLAIN), 0.16), self.thickness / 2)
        if self.share:
            draw_bar(canvas, track, self.share, self.colour(canvas, self.ink))


class Rule(Widget):
    """A thin horizontal line that separates widgets."""

    def content_height(self, width: float) -> float:
        return 1

    def paint(self, canvas: Canvas) -> None:
        draw_rule(
            canvas, self.area, canvas.theme.rule if self.ground is Ground.PAPER else canvas.theme.outline
        )
