"""The base class of everything on a screen."""

from collections.abc import Callable, Iterator, Sequence
from math import inf
from operator import attrgetter
from typing import ClassVar

from game.platform.devices.actions import Command
from game.platform.drawing.canvas import Canvas, Memo, Said, Words
from game.platform.drawing.theme import Colour
from game.platform.drawing.units import Area, Viewport
from game.platform.fields import Fields
from game.ui.inputs import InputState
from game.ui.layout import FILL, FIT, TIGHT, Extent, Share
from game.ui.tones import Ground, Ink, colour_of

FIXED = (int, float)
"""The types of a width or a height that is a number of units."""
Shortcuts = dict[Command, Callable[[], object]]
_ORDER = attrgetter("order")


class Widget(Fields, kw_only=True):
    """One thing on a screen, which measures itself, places its children, paints itself and gives its words.

    A subclass declares its values as fields. A widget lasts only until its screen is next built, so it holds
    no state. Speech reads whatever text it paints, unless ``spoken`` is given.
    """

    width: Extent | None = FILL
    """A number of units, a `Share` of the spare room, or `FIT` for just what the content takes."""
    height: Extent | None = FIT
    """A number of units, a `Share` or `FIT`. A share is never less than the content needs."""
    min_width: float = 0
    min_height: float = 0
    max_width: float = inf
    max_height: float = inf
    spoken: Words | None = None
    """What speech says in place of the widget and its children. An empty string leaves them out."""
    said: Said = Said.LIVE
    order: int = 0
    """A widget with a higher number comes after its siblings, for Tab and for speech."""

    animated: ClassVar[bool] = False
    """Whether `paint` is called in every frame. Otherwise it is called once, and its drawing is repeated."""

    # What a subclass fills in.

    def attach(self, inputs: InputState, ground: Ground) -> None:
        """Give the widget and its children the screen's input state and their kind of background.

        This is called once for each build, before anything is measured.
        """
        self.inputs = inputs
        self.ground = ground
        self._needed_width: float | None = None
        self._least_width: float | None = None
        self._measured_at = -1.0
        self._back = Memo()
        self._front = Memo()
        for child in self.children():
            child.attach(inputs, self.ground_inside())

    def children(self) -> Sequence["Widget"]:
        return ()

    def content_width(self) -> float:
        """Return the content's preferred width, at which nothing has to wrap or shrink."""
        return 0

    def content_min_width(self) -> float:
        """Return the minimum width that the content needs."""
        return 0

    def content_height(self, width: float) -> float:
        """Return the height that the content needs at a width."""
        return 0

    def arrange(self) -> None:
        """Call `place` on each child. The widget's own ``area`` has just been set."""

    def paint_back(self, canvas: Canvas) -> None:
        """Draw a large shape that seldom changes, such as a panel, which becomes part of the background."""

    def paint(self, canvas: Canvas) -> None:
        """Draw the widget, under its children. Drawing changes nothing and queries nothing."""

    def paint_over(self, canvas: Canvas) -> None:
        """Draw something that moves over the whole screen, such as confetti. It is called in every frame."""

    def shortcuts(self) -> Shortcuts:
        """Return a mapping from key commands to the functions they call while this widget is shown."""
        return {}

    def ground_inside(self) -> Ground:
        """Return the kind of background, such as dark or paper, behind the widget's text and children."""
        return self.ground

    # What a subclass can use.

    @property
    def viewport(self) -> Viewport:
        return self.inputs.viewport

    def colour(self, canvas: Canvas, ink: Ink) -> Colour:
        """Return the actual colour for a `Tone`, such as muted, that suits this widget's background."""
        return colour_of(ink, canvas.theme, self.ground_inside())

    def spacing(self, space: float) -> float:
        """Return a gap or a padding, reduced when the player has chosen large text, to leave more room."""
        return space if space <= TIGHT else max(TIGHT, float(space / self.viewport.zoom**1.5))

    def needed_width(self) -> float:
        """Return the widget's fixed width, or else its content's preferred width within its limits."""
        if isinstance(self.width, FIXED):
            return self.width
        if self._needed_width is None:
            self._needed_width = max(self.min_width, min(self.max_width, self.content_width()))
        return self._needed_width

    def least_width(self) -> float:
        """Return the minimum width that a layout should give the widget."""
        if not isinstance(self.width, Share):
            return self.needed_width()
        if self._least_width is None:
            self._least_width = max(self.min_width, self.content_min_width())
        return self._least_width

    def needed_height(self, width: float) -> float:
        """Return the widget's fixed height, or else what its content needs at a width."""
        if isinstance(self.height, FIXED):
            return self.height
        if abs(self._measured_at - width) > 0.01:
            self._needed_height = max(self.min_height, min(self.max_height, self.content_height(width)))
            self._measured_at = width
        return self._needed_height

    def place(self, area: Area) -> None:
        """Give the widget its area, and have it arrange its children."""
        self.area = area
        self.arrange()

    # What the tree calls.

    def in_order(self) -> list["Widget"]:
        """Return the children sorted by ``order``, which is how Tab visits them and speech reads them."""
        return sorted(self.children(), key=_ORDER)

    def walk(self) -> Iterator["Widget"]:
        """Yield the widget and all that is inside it, in the order of Tab and speech."""
        yield self
        for child in self.in_order():
            yield from child.walk()

    def draw_back(self, canvas: Canvas) -> None:
        """Draw the backgrounds of the widget and its children."""
        if type(self).paint_back is not Widget.paint_back:
            canvas.replay(self._back, None, self.paint_back)
        for child in self.children():
            child.draw_back(canvas)

    def draw(self, canvas: Canvas) -> None:
        """Draw the widget and its children, over their backgrounds."""
        if self.animated:
            self.paint(canvas)
        elif type(self).paint is not Widget.paint:
            canvas.replay(self._front, None, self.paint)
        for child in self.children():
            child.draw(canvas)
