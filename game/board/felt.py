"""The widgets of the dice tray: its felt, the dice on it, and the label that says whose turn it is."""

from collections.abc import Mapping, Sequence
from dataclasses import field

from engine import Player
from game.board.seat_colours import tint_of
from game.board.tray import Tray
from game.board.tray_view import DiceView, draw_dice, draw_felt
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import STRONG, SUBHEADING
from game.platform.drawing.units import CENTRE
from game.session.text.narration import whose_turn
from game.ui.containers import Container
from game.ui.control import Control
from game.ui.inputs import ControlState
from game.ui.layout import GAP, MARGIN, SLIM, TIGHT, inset
from game.ui.shapes import draw_pill
from game.ui.widget import Widget


class Felt(Container):
    """The tray's felt and brass rim. Each of its children has the whole tray as its area."""

    tray: Tray = field(kw_only=True)

    def arrange(self) -> None:
        self.tray.fit(self.area)
        for child in self.children():
            child.place(self.area)

    def paint_back(self, canvas: Canvas) -> None:
        draw_felt(canvas, self.tray)


class Dice(Widget):
    """The widget that draws the five dice in the tray, still or moving, with a control over each."""

    tray: Tray
    view: DiceView
    controls: Mapping[int, Control]
    """The control that holds each die, by its place. It covers the die's whole column."""

    animated = True

    def children(self) -> Sequence[Widget]:
        return list(self.controls.values())

    def arrange(self) -> None:
        for place, control in self.controls.items():
            control.place(self.tray.column(place))

    def paint(self, canvas: Canvas) -> None:
        touched = (place for place, each in self.controls.items() if each.state is not ControlState.RESTING)
        draw_dice(canvas, self.tray, self.view._replace(glowing=tuple(touched) if self.view.can_hold else ()))


class TurnPlate(Widget):
    """A label on the tray's rim that says whose turn it is.

    If two or more people are playing, the tray is also outlined in that player's colour.
    """

    players: Sequence[Player]
    seat: int
    said: Said = field(default=Said.ONCE, kw_only=True)

    def paint(self, canvas: Canvas) -> None:
        friends = sum(player.is_person for player in self.players) > 1
        is_snug = self.viewport.compact
        style = SUBHEADING.for_names() if friends and not is_snug else STRONG
        colour = tint_of(self.players, self.seat).light
        if friends:
            canvas.ring(inset(self.area, -SLIM, -SLIM), colour, MARGIN + TIGHT, SLIM + 1)
        room = inset(self.area, MARGIN).move_to(
            h=style.size + (SLIM if is_snug else GAP), centery=self.area.y + (TIGHT if is_snug else SLIM)
        )
        words = whose_turn(self.players[self.seat])
        draw_pill(canvas, words, room, style, (colour, canvas.theme.on_gold), CENTRE, floating=True)
