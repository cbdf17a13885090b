"""What scenes draw on. It paints nothing itself: it lists cached sprites for the compositor."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from pygame import Surface

from game.gfx import fonts, pen, shapes
from game.gfx.cache import SpriteCache
from game.gfx.fonts import Style
from game.gfx.theme import Colour, Theme
from game.gfx.units import HEIGHT, LEFT, WIDTH, Area, Point, Size

Item = tuple[Surface, int, int, int]
"""A sprite, its corner in pixels, and its opacity from 0 to 255."""

BUDGET = 14e6
"""Bytes of sprites to keep for a window of 1280×720; it grows with the window's area."""


class Lettering(NamedTuple):
    """A line of text as it was asked for and as it came out, for checking that text fits."""

    asked: str
    shown: str
    area: Area
    size: float


class Canvas:
    def __init__(self, size: Size, theme: Theme) -> None:
        self.size, self.theme = size, theme
        self.scale = min(size[0] / WIDTH, size[1] / HEIGHT)
        self._left = round((size[0] - WIDTH * self.scale) / 2)
        self._top = round((size[1] - HEIGHT * self.scale) / 2)
        self.cached = SpriteCache(BUDGET * max(1, size[0] * size[1] / (WIDTH * HEIGHT))).get
        self.audit: list[Lettering] | None = None
        self._groups: dict[Callable[..., None], tuple[object, list[Item]]] = {}
        self.begin(0)

    def begin(self, time: float) -> None:
        self.time, self.settled = time, 0
        self._last_groups, self._groups = self._groups, {}
        self.items: list[Item] = []

    def settle(self) -> None:
        """Say that all drawn so far seldom changes, so that it can be flattened into one background."""
        self.settled = len(self.items)

    def group(self, draw: Callable[..., None], *args: object) -> None:
        """Call ``draw(self, *args)``, or repeat the last frame's drawing if the arguments are the same."""
        start, last = len(self.items), self._last_groups.get(draw)
        if last and last[0] == args and self.audit is None:
            self.items += last[1]
        else:
            draw(self, *args)
        self._groups[draw] = args, self.items[start:]

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def to_pixels(self, point: Point) -> tuple[int, int]:
        return self._left + round(point[0] * self.scale), self._top + round(point[1] * self.scale)

    def to_units(self, pixel: Point) -> Point:
        return (pixel[0] - self._left) / self.scale, (pixel[1] - self._top) / self.scale

    def place(self, sprite: Surface, centre: Point, opacity: float = 1) -> None:
        x, y = self.to_pixels(centre)
        self.put(sprite, x - sprite.width // 2, y - sprite.height // 2, opacity)

    def put(self, sprite: Surface, x: int, y: int, opacity: float = 1) -> None:
        if opacity > 0:
            self.items.append((sprite, x, y, 255 if opacity >= 1 else int(opacity * 255)))

    def fill(self, area: Area, make: Callable[..., Surface], *args: Hashable, opacity: float = 1) -> None:
        """Cover an area with ``make(size, *args)``."""
        size = max(1, self.px(area.w)), max(1, self.px(area.h))
        self.put(self.cached(make, size, *args), *self.to_pixels(area.topleft), opacity)

    def panel(
        self, area: Area, colour: Colour, radius: float = 0, bottom: Colour | None = None, opacity: float = 1
    ) -> None:
        self.fill(area, shapes.panel, self.px(radius), colour, bottom, opacity=opacity)

    def ring(self, area: Area, colour: Colour, radius: float, width: float = 1, opacity: float = 1) -> None:
        self.fill(area, shapes.ring, self.px(radius), colour, max(1, self.px(width)), opacity=opacity)

    def shadow(
        self, area: Area, radius: float, blur: float, colour: Colour = (0, 0, 0, 120), opacity: float = 1
    ) -> None:
        size = self.px(area.w), self.px(area.h)
        sprite = self.cached(shapes.shadow, size, self.px(radius), max(1, self.px(blur)), colour)
        self.place(sprite, area.center, opacity)

    def art(
        self, picture: pen.Picture, area: Area, *args: Hashable, angle: float = 0, opacity: float = 1
    ) -> None:
        size = self.px(area.w), self.px(area.h)
        self.place(self.cached(pen.render, picture, size, angle, *args), area.center, opacity)

    def measure(self, text: str, style: Style, room: float = WIDTH) -> float:
        return fonts.fit(text, style.face, self.px(style.size), self.px(room)).width / self.scale

    def text(
        self,
        text: str,
        at: Point,
        style: Style,
        colour: Colour,
        align: float = LEFT,
        room: float = WIDTH,
        opacity: float = 1,
    ) -> float:
        """Write one line, with the middle of its capitals at ``at``, to fit ``room``. Returns its width."""
        if not text:
            return 0
        shown, size, width, middle = fonts.fit(text, style.face, self.px(style.size), self.px(room))
        x, y = self.to_pixels(at)
        edge = self.theme.gold_edge if style.raised else None
        sprite = self.cached(fonts.render, shown, style.face, size, colour, edge)
        self.put(sprite, x - round(width * align), y - middle, opacity)
        if self.audit is not None and opacity > 0:
            across, down = width / self.scale, size * fonts.CAP_HEIGHT / self.scale
            area = Area(at[0] - across * align, at[1] - down / 2, across, down)
            self.audit.append(Lettering(text, shown, area, size / self.scale))
        return width / self.scale

    def lines(self, text: str, style: Style, room: float) -> tuple[str, ...]:
        return fonts.wrap(text, style.face, self.px(style.size), self.px(room))

    def paragraph(self, text: str, area: Area, style: Style, colour: Colour, align: float = LEFT) -> float:
        """Wrap text from the top of an area, in smaller type if it is too tall. Returns its height."""
        smallest = style.size * fonts.SMALLEST
        while len(lines := self.lines(text, style, area.w)) * style.size * 1.3 > area.h:
            if style.size - 1 < smallest:
                last = max(0, int(area.h / (style.size * 1.3)) - 1)
                lines = (*lines[:last], " ".join(lines[last:]))
                break
            style = style._replace(size=style.size - 1)
        for number, line in enumerate(lines):
            at = area.x + area.w * align, area.y + (number + 0.5) * style.size * 1.3
            self.text(line, at, style, colour, align, area.w)
        return len(lines) * style.size * 1.3
