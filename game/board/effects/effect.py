"""The base class of effects, and the parts of a board that they work on."""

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
    """What an effect can use: the tray, where the sheet's lines lie, and the window's services."""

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
        """Move on by one fixed step."""

    @property
    def holds_up_play(self) -> bool:
        """Whether rivals and the results should wait for the effect to end. A person never has to."""
        return False

    def cut_short(self) -> None:
        """Take down whatever could be in the way, since the player has pressed something."""

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        """Render sprites that will soon be needed, yielding often."""
        return iter(())

    def adjust_sheet(self, view: SheetView, time: float) -> SheetView:
        """Return the sheet as the effect would have it shown at a moment."""
        return view

    def draw(self, canvas: Canvas) -> None:
        """Draw over the board."""


class EffectsLayer(Widget):
    """The widget that draws a board's effects over everything else. Speech leaves it out."""

    effects: Sequence[Effect]

    def paint_over(self, canvas: Canvas) -> None:
        for effect in self.effects:
            effect.draw(canvas)
