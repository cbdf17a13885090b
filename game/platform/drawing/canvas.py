"""The canvas that widgets draw on. It lists cached sprites, which the compositor then paints."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from enum import IntEnum, auto
from time import perf_counter
from typing import Any

from pygame import Surface

from game.platform.drawing import fonts, pen, shapes
from game.platform.drawing.cache import SpriteCache
from game.platform.drawing.faces import face_for
from game.platform.drawing.styles import Style
from game.platform.drawing.theme import Colour, Theme
from game.platform.drawing.units import CENTRE, HEIGHT, LEFT, NORMAL, TOP, WIDTH, Area, Point, Size, Viewport
from game.platform.language import sentences

Item = tuple[Surface, int, int, int]
"""A sprite, its corner in pixels, and its opacity from 0 to 255."""

BUDGET = 14e6
"""Bytes of sprites to keep for a window of 1280×720; it grows with the window's area."""
_LARGE = 150_000
_TILE = 96
_LEAST_SCALE = 0.1
"""The smallest scale to draw at. A tiling window manager can make the window smaller than it asks to be."""
_MOST_OF_A_CROWD = 11
"""How many of a crowd's cached drawings are made again in one frame."""
_LEFT_OUT = Surface((0, 0))
_UNHEARD = nullcontext()
_SLACK = 0.01
"""Extra height that lets an area made for so many lines hold them, whatever the rounding."""


Words = str | Iterable[str] | Callable[[], str | Iterable[str]]
"""Text for speech. If it is a function, that is called only when the text is needed."""


class Said(IntEnum):
    """When speech reads out a text that is on the screen."""

    LIVE = auto()
    """Read as its screen opens, and whenever it changes."""
    ONCE = auto()
    """Read only as its screen opens."""
    ASKED = auto()
    """Read only when the player asks for the whole screen."""


class Memo:
    """A cache of the sprites that one draw function added to a frame, for later frames to reuse."""

    setting: object = None
    key: object = None
    items: Sequence[Item] = ()


class Canvas:
    """The object that widgets draw on. It collects one frame as a list of sprites for the compositor.

    Its methods take lengths in the viewport's units.
    """

    def __init__(self, size: Size, theme: Theme, viewport: Viewport = NORMAL) -> None:
        self.size = size
        self.theme = theme
        self.viewport = viewport
        width, height = viewport.area.size
        self.scale = max(_LEAST_SCALE, min(size[0] / width, size[1] / height))
        self._left = round((size[0] - width * self.scale) / 2)
        self._top = round((size[1] - height * self.scale) / 2)
        self._screen_top = self._top
        self._sprites = SpriteCache(BUDGET * max(1, size[0] * size[1] / (WIDTH * HEIGHT)))
        self._memos: dict[Hashable, Memo] = {}
        self._token = object()
        """Stands for this canvas in memos, which would otherwise keep all its sprites after a resize."""
        self.begin(0)

    def begin(self, time: float) -> None:
        """Start a new frame: empty the list of sprites, and set the time that animations read."""
        self.time = time
        self.settled = 0
        self.items: list[Item] = []
        self.complete = True
        """False if this frame skipped a sprite because the `render_until` deadline had passed."""
        self._deadline: float | None = None
        self._crowd_redrawn = 0

    def restyle(self, theme: Theme) -> None:
        """Change the colour theme, and discard the canvas's `Memo` caches. Rendered sprites stay cached."""
        self.theme = theme
        self._memos = {}

    def render_until(self, deadline: float | None) -> None:
        """Set a `perf_counter` deadline after which this frame skips sprites that are not yet cached."""
        self._deadline = deadline

    def cached(self, make: Callable[..., Surface], *args: Any) -> Surface:
        """Return the sprite ``make(*args)`` from the cache, rendering it if it is not there.

        After the `render_until` deadline, a sprite that is not cached comes back as an empty surface.
        """
        if self._deadline and perf_counter() > self._deadline and not self._sprites.has(make, *args):
            self.complete = False
            return _LEFT_OUT
        return self._sprites.get(make, *args)

    def settle(self) -> None:
        """Mark the sprites drawn so far as the background, which the compositor caches as one image."""
        self.settled = len(self.items)

    def group(self, draw: Callable[..., None], *args: object, name: Hashable = None) -> None:
        """Draw by calling ``draw(self, *args)``, and cache the sprites that the call adds to the frame.

        While the arguments stay the same, later frames add the cached sprites and skip the call. If one
        function is used several times in a frame, give each use its own ``name``.
        """
        self.replay(self.memo((draw, name)), args, lambda canvas: draw(canvas, *args))

    def one_of_a_crowd(self, draw: Callable[..., None], *args: object, name: Hashable) -> None:
        """Draw like `group`, for one of many things that can all change at once.

        Only so many of those are drawn again in a frame. The others look as they did until a later one.
        """
        memo = self.memo((draw, name))
        if memo.setting == self._setting and memo.key != args:
            self._crowd_redrawn += 1
            if self._crowd_redrawn > _MOST_OF_A_CROWD:
                self.items += memo.items
                return
        self.group(draw, *args, name=name)

    @property
    def _setting(self) -> object:
        """All else that a drawing's sprites depend on: this canvas, its theme and how far it is scrolled."""
        return self._token, self.theme, self._top

    def memo(self, name: Hashable) -> Memo:
        """Return the `Memo` (a cache of drawn sprites) stored under a name, creating it if there is none."""
        if name not in self._memos:
            self._memos[name] = Memo()
        return self._memos[name]

    def replay(self, memo: Memo, key: object, draw: Callable[["Canvas"], None]) -> None:
        """Add the sprites cached in a `Memo` to the frame, if they were drawn with the same ``key``.

        Otherwise call ``draw(self)``, and cache the sprites that it adds in the memo under that key.
        """
        setting = self._setting
        if memo.setting == setting and memo.key == key:
            self.items += memo.items
            return
        start = len(self.items)
        draw(self)
        if self.complete:
            memo.setting = setting
            memo.key = key
            memo.items = self.items[start:]

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        """Multiply the opacity of everything drawn inside the ``with`` block by a factor from 0 to 1."""
        start = len(self.items)
        yield
        if opacity < 1:
            drawn = self.items[start:] if opacity > 0 else []
            self.items[start:] = [(sprite, x, y, int(own * opacity)) for sprite, x, y, own in drawn]

    @contextmanager
    def moved(self, across: float, down: float) -> Iterator[None]:
        """Move the sprites that are drawn inside the ``with`` block, so that a cached drawing can slide."""
        start = len(self.items)
        yield
        dx = self.px(across)
        dy = self.px(down)
        if dx or dy:
            self.items[start:] = [(sprite, x + dx, y + dy, own) for sprite, x, y, own in self.items[start:]]

    @contextmanager
    def scrolled(self, offset: float) -> Iterator[None]:
        """Shift everything drawn inside the ``with`` block up by a page's scroll offset."""
        before = self._top
        self._top = self._screen_top - self.px(offset)
        yield
        self._top = before

    @contextmanager
    def lowered(self, distance: float) -> Iterator[None]:
        """Shift everything drawn inside the ``with`` block down by a distance."""
        self._top += self.px(distance)
        yield
        self._top -= self.px(distance)

    def spoken(self, words: Words | None = None, said: Said = Said.LIVE) -> AbstractContextManager[None]:
        """Return a context manager that sets how speech reads the text drawn inside its ``with`` block.

        ``words`` replace that text, and ``said`` is when it is read. Only the subclass `Transcript` acts on
        this.
        """
        return _UNHEARD

    def unspoken(self) -> AbstractContextManager[None]:
        return self.spoken("")

    def tell(self, words: Words, said: Said = Said.LIVE) -> None:
        """Add words for speech to read without drawing them, such as the description of a picture."""
        with self.spoken(words, said):
            pass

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
        """Cover an area with the cached sprite ``make(size, *args)``, given the area's size in pixels."""
        self.put(self.cached(make, self._size_of(area), *args), *self.to_pixels(area.topleft), opacity)

    def panel(
        self, area: Area, colour: Colour, radius: float = 0, bottom: Colour | None = None, opacity: float = 1
    ) -> None:
        shape = shapes.panel, self.px(radius), colour, bottom
        self._repeat(shape, self.to_pixels(area.topleft), self._size_of(area), self.px(radius), opacity)

    def ring(self, area: Area, colour: Colour, radius: float, width: float = 1, opacity: float = 1) -> None:
        shape = shapes.ring, self.px(radius), colour, max(1, self.px(width))
        self._repeat(
            shape, self.to_pixels(area.topleft), self._size_of(area), self.px(radius + width), opacity
        )

    def shadow(
        self, area: Area, radius: float, blur: float, colour: Colour = (0, 0, 0, 120), opacity: float = 1
    ) -> None:
        reach = max(1, self.px(blur))
        x, y = self.to_pixels(area.center)
        width, height = self._size_of(area)
        size = width + 2 * reach, height + 2 * reach
        shape = shapes.shadow, self.px(radius), reach, colour
        self._repeat(shape, (x - size[0] // 2, y - size[1] // 2), size, self.px(radius) + 2 * reach, opacity)

    def _size_of(self, area: Area) -> Size:
        return max(1, self.px(area.w)), max(1, self.px(area.h))

    def _repeat(self, shape: tuple[Any, ...], corner: Size, size: Size, end: int, opacity: float) -> None:
        """Draw a panel, ring or shadow. A large one is rendered narrow, and its middle is tiled across.

        Tiling is far quicker and takes less memory. ``end`` is the width in pixels of each untiled end.
        """
        make, *args = shape
        x, y = corner
        width, height = size
        if width * height < _LARGE or width < 2 * (end + _TILE):
            self.put(self.cached(make, size, *args), x, y, opacity)
            return
        narrow = self.cached(make, (2 * end + _TILE, height), *args)
        right = width - end
        if narrow is _LEFT_OUT:
            return
        middle = [(left, end, min(_TILE, right - left)) for left in range(end, right, _TILE)]
        for left, start, across in ((0, 0, end), *middle, (right, end + _TILE, end)):
            self.put(self._sprites.get(narrow.subsurface, (start, 0, across, height)), x + left, y, opacity)

    def polylines(self, area: Area, lines: Sequence[tuple[Colour, Sequence[Point]]], width: float) -> None:
        """Draw smooth lines through points that all lie within an area."""
        frame = area.inflate(2 * width, 2 * width)
        strokes = tuple(
            (colour, tuple(((x - frame.x) * self.scale, (y - frame.y) * self.scale) for x, y in points))
            for colour, points in lines
        )
        self.fill(frame, shapes.polylines, strokes, max(1, self.px(width)))

    def art(
        self, picture: pen.Picture, area: Area, *args: Hashable, angle: float = 0, opacity: float = 1
    ) -> None:
        size = self.px(area.w), self.px(area.h)
        self.place(self.cached(pen.render, picture, size, angle, *args), area.center, opacity)

    def measure(self, text: str, style: Style, room: float = 4 * WIDTH) -> float:
        return fonts.fit(text, face_for(style, text), self.px(style.size), self.px(room)).width / self.scale

    def text(
        self, text: str, area: Area, style: Style, colour: Colour, align: float = LEFT, opacity: float = 1
    ) -> Area:
        """Draw one line of text, centred vertically in an area, and return the rectangle that it takes.

        Text that is too wide is shrunk, and then cut with an ellipsis.
        """
        face = face_for(style, text)
        shown, size, width, middle = fonts.fit(text, face, self.px(style.size), self.px(area.w))
        if text and opacity > 0:
            x, y = self.to_pixels((area.x + area.w * align, area.centery))
            edge = self.theme.gold_edge if style.raised else None
            sprite = self.cached(fonts.render, shown, face, size, colour, edge)
            self.put(sprite, x - round(width * align), y - middle, opacity)
        taken = width / self.scale
        return Area(area.x + (area.w - taken) * align, area.y, taken, area.h)

    def is_too_wide(self, width: float, room: float) -> bool:
        return self.viewport.is_too_wide(width, room)

    def label(
        self, text: str, area: Area, style: Style, colour: Colour, align: float = LEFT, opacity: float = 1
    ) -> None:
        """Draw a short text in an area, on one line if it fits or nearly fits.

        Otherwise it wraps onto tightly spaced lines, if the area is tall enough for them.
        """
        pitch = style.tight_leading().line
        if (most := int((area.h + _SLACK) / pitch)) < 2 or not self.is_too_wide(
            self.measure(text, style), area.w
        ):
            self.text(text, area, style, colour, align, opacity)
            return
        lines = fonts.balance(text, face_for(style, text), self.px(style.size), self.px(area.w), most)
        share = max(fonts.SMALLEST, min(1, area.w / max(self.measure(line, style) for line in lines)))
        smaller = style._replace(size=style.size * share)
        with self.spoken(text if opacity > 0 else ""):
            for number, line in enumerate(lines):
                row = area.move_to(h=pitch, centery=area.centery + pitch * (number - (len(lines) - 1) / 2))
                fits = self.measure(line, smaller) <= area.w  # or else it would shrink twice over
                self.text(line, row, smaller if fits else style, colour, align, opacity)

    def figure(self, text: str, area: Area, style: Style, colour: Colour, align: float = CENTRE) -> Area:
        """Draw a number in an area, shrunk as far as needed to fit, and return the rectangle it takes."""
        share = area.w / max(area.w, self.measure(text, style))
        return self.text(text, area, style._replace(size=style.size * share), colour, align)

    def lines(self, text: str, style: Style, room: float) -> tuple[str, ...]:
        return fonts.wrap(text, face_for(style, text), self.px(style.size), self.px(room))

    def paragraph(
        self,
        text: str,
        area: Area,
        style: Style,
        colour: Colour,
        align: float = LEFT,
        down: float = TOP,
        opacity: float = 1,
    ) -> None:
        """Draw text wrapped to an area, in smaller type if it is too tall.

        ``align`` and ``down`` are its horizontal and vertical alignment, each from 0 to 1.
        """
        full = style
        room = area.h + _SLACK
        while len(lines := self.lines(text, style, area.w)) * style.line > room:
            if style.size - 1 < full.size * fonts.SMALLEST:
                break
            style = style._replace(size=style.size - 1)
        styled = [(line, style) for line in lines]
        most = max(1, int(room / style.line))
        if len(lines) > most:  # the rest is one line, which shrinks no further than any other, and is cut
            styled[most - 1 :] = [(sentences(*lines[most - 1 :]), full)]
        top = area.y + (area.h - len(styled) * style.line) * down
        for number, (line, own) in enumerate(styled):
            self.text(
                line, Area(area.x, top + number * style.line, area.w, style.line), own, colour, align, opacity
            )
