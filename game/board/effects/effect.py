"""The base class of effects, the objects that they are given, and the widget that draws them."""

from collections.abc import Iterator, Sequence

from game.board.sheet import SheetView
from game.board.sheet_layout import SheetLayout
from game.board.tray import Tray
from game.context import Context
from game.platform.drawing.canvas import Canvas
from game.platform.solver.requests import SolverRequest
from game.session.events import Event
from game.ui.widget import Widget


class BoardParts:
    """The objects that an effect is given: the tray, the sheet's layout, settings, timer and audio."""

    sheet: SheetLayout
    """Where the sheet's lines lie. It is set each time that the board is laid out."""

    def __init__(self, context: Context, tray: Tray) -> None:
        self.tray = tray
        self.settings = context.settings
        self.timer = context.timer
        self.audio = context.audio


class Effect:
    """Something that shows or sounds what a session announces, and never changes the game."""

    def hear(self, event: Event) -> None:
        """React to one event of the game."""

    def solver_requests(self) -> list[SolverRequest]:
        return []

    def update(self) -> None:
        """Advance the effect by one tick of the game loop."""

    @property
    def holds_up_play(self) -> bool:
        """Whether rivals' moves and the results screen must wait for this effect. People can still move."""
        return False

    def cut_short(self) -> None:
        """End any animation that covers the board, such as a banner. This is called before every press."""

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        """Render the effect's sprites into the cache in advance, as a generator that yields between them."""
        return iter(())

    def adjust_sheet(self, view: SheetView, time: float) -> SheetView:
        """Return the `SheetView` to draw at a given time. Override this to animate or add to the scores."""
        return view

    def draw(self, canvas: Canvas) -> None:
        """Draw the effect's current frame on top of the board. By default, draw nothing."""


class EffectsLayer(Widget):
    """The widget that draws a board's effects over everything else. Speech leaves it out."""

    effects: Sequence[Effect]

    def paint_over(self, canvas: Canvas) -> None:
        for effect in self.effects:
            effect.draw(canvas)
