"""The menu."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.actions import Action, Command, Press
from game.gfx import dice
from game.gfx.canvas import Canvas
from game.gfx.motion import clamp
from game.gfx.units import Area, columns
from game.play.lineups import CLASSIC, SOLO, VERSUS_PIP
from game.scenes import harbour
from game.scenes.modes import daily_card, table_card
from game.scenes.scene import Scene
from game.widgets.card import card_controls, draw_card
from game.widgets.controls import Control, Look
from game.widgets.footer import Prompt

if TYPE_CHECKING:
    from game.app import App

RESTS_AFTER = 6.0
CARDS = [Area(690, 64 + 106 * row, 540, 92) for row in range(4)]
BUTTONS = [area for y in (496, 564) for area in columns(Area(690, y, 540, 54), 3, 14)]


class MenuScene(Scene):
    footer_centre = 960

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.focus = "Play Pip"
        self._time = self._energy = 0.0

    def enter(self) -> None:
        app, self._today, self._idle = self.app, self.app.clock().date(), 0.0
        self.cards = [
            table_card(app, VERSUS_PIP, "Play Pip", "Yacht Dice · thirteen boxes"),
            table_card(app, SOLO, "Solo", "Yacht Dice · just you and the dice"),
            daily_card(app, self._today),
            table_card(app, CLASSIC, "Classic Yacht", "Twelve boxes, no bonuses"),
        ]
        self.focus = self.focus and self.focus.removeprefix("new ")

    def controls(self) -> list[Control]:
        go = self.app.go
        buttons = {
            "Past dailies": go.calendar,
            "Friends & rivals": go.lineup,
            "Stats": go.stats,
            "How to play": go.help,
            "Settings": go.settings,
            "Quit": self.app.quit,
        }
        return [
            *(
                control
                for card, area in zip(self.cards, CARDS, strict=True)
                for control in card_controls(card, area)
            ),
            *(
                Control(label, area, press, label)
                for (label, press), area in zip(buttons.items(), BUTTONS, strict=True)
            ),
        ]

    def prompts(self) -> list[Prompt]:
        fullscreen = self.app.display.fullscreen
        return [
            Prompt(Command.NEXT, "choose"),
            Prompt(Command.PRESS, "play"),
            *(
                Prompt(Command.NEW, "new game")
                for card in self.cards
                if card.restart and card.title == self.focus
            ),
            Prompt(
                Command.FULLSCREEN,
                "window" if fullscreen else "fullscreen",
                lambda: self.app.set_fullscreen(not fullscreen),
            ),
        ]

    def handle(self, action: Action) -> None:
        self._idle = 0
        super().handle(action)

    def press(self, press: Press) -> None:
        restart = next((card.restart for card in self.cards if card.title == self.focus), None)
        if Command.NEW in press.commands and restart:
            restart()
        else:
            super().press(press)

    def back(self) -> None:
        if self.app.display.fullscreen:
            self.app.set_fullscreen(False)

    def update(self, seconds: float) -> None:
        self._idle += seconds
        lively = self._idle < RESTS_AFTER and not self.app.calm
        self._energy = clamp(self._energy + (2 * seconds if lively else -seconds / 1.5))
        self._time += seconds * self._energy

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        return dice.prepare(canvas, dice.LARGE_DIE)

    def paint_backdrop(self, canvas: Canvas) -> None:
        harbour.draw_still(canvas)
        canvas.settle()

    def paint(self, canvas: Canvas) -> None:
        if self.app.clock().date() != self._today:
            self.enter()
        harbour.draw_alive(canvas, self._time, self._energy)
        for card, area in zip(self.cards, CARDS, strict=True):
            draw_card(canvas, card, area, Look.GOLD if card is self.cards[0] else Look.PLAIN, self.feel)
