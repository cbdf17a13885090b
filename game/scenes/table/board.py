"""A tray and a sheet that a move can be made on. The table and the puzzles are both boards."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from random import Random
from typing import TYPE_CHECKING

import ai
from engine import PLACES, IllegalMoveError, Move, Player, Position, Roll, Score, State, apply
from game.actions import Command, Device, Press
from game.audio import Sound
from game.gfx import dice
from game.gfx.canvas import Canvas
from game.gfx.fonts import body, heading
from game.gfx.theme import WHITE
from game.gfx.units import CENTRE, around
from game.scenes.scene import Scene
from game.scenes.table.layout import Layout
from game.widgets import icons
from game.widgets.backdrop import draw_sea
from game.widgets.button import draw_glass
from game.widgets.controls import Control, Feel, Look
from game.widgets.footer import Prompt
from game.widgets.phrase import Run, cap, draw_phrase
from game.widgets.sheet import SheetView, draw_blank
from game.widgets.tray import Tray

if TYPE_CHECKING:
    from game.app import App

DICE = {f"die {place}": place for place in PLACES}
STATUS = body(18)

most_points = lru_cache(maxsize=4)(ai.most_points)


def sentence(words: object) -> str:
    text = str(words)
    return f"{text[0].upper()}{text[1:]}."


def _draw_keys(canvas: Canvas, tray: Tray, usable: bool) -> None:
    for place in PLACES:
        at = tray.x(place), tray.area.bottom - 30
        draw_phrase(canvas, [cap(str(place), canvas.theme.text)], at, opacity=1 if usable else 0.3)


class Board(Scene, ABC):
    def __init__(self, app: "App", state: State) -> None:
        super().__init__(app)
        self.layout = Layout(state.rules, len(state.sheets))
        self.footer_centre = self.layout.tray.centerx
        self.rng = Random()
        self.tray = Tray(self.layout.tray, self.layout.die, app.audio, self.rng)
        self.refusal = ""
        """Why the last press did nothing."""
        self._pieces = [
            *((name, self.tray.column(place), partial(self.toggle, place)) for name, place in DICE.items()),
            *(
                (box.id, self.layout.sheet.rows[box.id], partial(self.attempt, Score(box.id)))
                for box in state.rules.boxes
            ),
        ]

    @property
    @abstractmethod
    def state(self) -> State: ...

    @property
    @abstractmethod
    def held(self) -> frozenset[int]: ...

    @property
    @abstractmethod
    def wait_reason(self) -> str:
        """Why no move can be made just now, or nothing if one can."""

    @abstractmethod
    def set_held(self, held: frozenset[int]) -> None: ...

    @abstractmethod
    def submit(self, move: Move) -> None:
        """Take a legal move."""

    @property
    def choosing(self) -> bool:
        """Whether a person is looking at dice that have come to rest."""
        return bool(self.state.dice) and not self.wait_reason and not self.tray.tumbling

    @property
    def position(self) -> Position:
        return self.state.position

    def help(self) -> None:
        self.app.go.help(self.state.rules)

    def controls(self) -> list[Control]:
        return [Control(*piece, look=Look.OWN, focusable=False, quiet=True) for piece in self._pieces]

    def roll_button(self) -> Control:
        left = self.state.rolls_left
        button = Control(
            "main", self.layout.main_button, self.roll, "Roll", Command.ROLL, Look.GOLD, quiet=True
        )
        button.enabled = left > 0 and len(self.held) < len(PLACES) and not self.wait_reason
        button.note, button.focusable = f"{left} left", False
        return button

    def prompts(self) -> list[Prompt]:
        moves = [Prompt(Command.HOLD, "hold"), Prompt(Command.NEXT, "box"), Prompt(Command.CONFIRM, "score")]
        if self.app.input.device is Device.GAMEPAD:
            moves = [Prompt(Command.NEXT, "move"), Prompt(Command.CONFIRM, "hold or score")]
        return [*moves, Prompt(Command.HELP, "help", self.help), self.back_prompt()]

    def press(self, press: Press) -> None:
        self.refusal = ""
        if Command.HOLD in press.commands:
            self.toggle(press.place)
        elif press.step or press.direction:
            self._step_focus(press)
        elif Command.CONFIRM in press.commands:
            self._confirm()
        else:
            super().press(press._replace(commands=(*(c for c in press.commands if c is not Command.PRESS),)))

    def refuse(self, reason: str) -> None:
        self.refusal = reason
        self.app.audio.play(Sound.REFUSE)

    def toggle(self, place: int) -> None:
        if self.wait_reason or not self.state.dice:
            self.refuse(self.wait_reason or "Roll first, then hold the dice you like.")
        elif not self.state.rolls_left:
            self.refuse("No rolls are left, so there is no need to hold. Choose a box.")
        else:
            self.set_held(self.held ^ {place})
            self.tray.hold(self.held, self.app.now, self.app.tempo)
            self.app.audio.play(Sound.HOLD if place in self.held else Sound.RELEASE)

    def attempt(self, move: Move) -> None:
        if self.wait_reason:
            self.refuse(self.wait_reason)
            return
        try:
            apply(self.state, move)
        except IllegalMoveError as error:
            self.refuse(sentence(error))
        else:
            self.submit(move)

    def roll(self) -> None:
        self.attempt(Roll(self.held))

    def activate(self, control: Control) -> None:
        self.refusal = ""
        if control.enabled:
            super().activate(control)
        else:  # its own press knows why it cannot be done, and says so
            control.press()

    def _confirm(self) -> None:
        if self.focus in DICE:
            self.toggle(DICE[self.focus])
        elif self.focus:
            self.attempt(Score(self.focus))
        elif self.choosing:
            self.refusal = f"Choose a box with {self.app.input.cap(Command.NEXT)} first."

    def _step_focus(self, press: Press) -> None:
        if not self.choosing:
            self.refuse(self.wait_reason or "Roll first, then choose a box.")
            return
        boxes = [option.box.id for option in self.state.sheet.options(self.state.dice)]
        across, down = press.direction or (0, press.step)
        highlighted = most_points(self.position).box.id
        if across and self.app.input.device is Device.GAMEPAD and self.state.rolls_left:
            ring = [*DICE, highlighted]
            here = ring.index(self.focus) if self.focus in DICE else len(DICE)
            self.focus_on(ring[(here + across) % len(ring)])
        elif self.focus in boxes:
            self.focus_on(boxes[(boxes.index(self.focus) + across + down) % len(boxes)])
        else:
            self.focus_on(highlighted)

    # Drawing.

    @property
    def shows_focus(self) -> bool:
        return False

    def sheet_view(self, players: tuple[Player, ...]) -> SheetView:
        state = self.state
        view = SheetView(players, state.sheets, state.seat)
        if not self.choosing:
            return view
        best, legal = most_points(self.position), state.sheet.options(state.dice)
        hover = next((o.box.id for o in legal if self.feel(o.box.id) is not Feel.RESTING), None)
        gold = (best.box.id, "most points") if best.gain else None
        return view._replace(dice=state.dice, gold=gold, focus=self.focus, hover=hover)

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        return dice.prepare(canvas, self.layout.die)

    def paint_backdrop(self, canvas: Canvas) -> None:
        canvas.group(self._paint_furniture)
        canvas.settle()

    def _paint_furniture(self, canvas: Canvas) -> None:
        draw_sea(canvas)
        self.tray.draw_felt(canvas)
        draw_glass(canvas, self.layout.status)
        draw_blank(canvas, self.layout.sheet)

    def paint_dice(self, canvas: Canvas, keep: frozenset[int] = frozenset(), faint: bool = False) -> None:
        """``keep`` is the places to mark as the hint's."""
        tray, theme = self.tray, canvas.theme
        can_hold = self.choosing and self.state.rolls_left > 0
        raised = [place for name, place in DICE.items() if can_hold and self.feel(name) is not Feel.RESTING]
        if self.app.input.device in (Device.KEYBOARD, Device.MOUSE):
            canvas.group(_draw_keys, tray, can_hold)
        tray.draw_dice(canvas, faint, raised, keep)
        if self.focus in DICE:
            outline = tray.outline(tray.centre(DICE[self.focus], canvas.time))
            canvas.ring(outline.inflate(12, 12), WHITE, tray.size * 0.15 + 16, 4)
        for place in keep:
            x, y = tray.centre(place, canvas.time)
            side = 1 if place in tray.held else -1  # toward the middle of the tray, where there is room
            tag = around((x, y + side * (tray.size * 0.58 + 13) + 11 * (side > 0)), 78, 27)
            canvas.panel(tag, theme.mint, 13)
            canvas.art(icons.tick, around((tag.x + 16, tag.centery), 13, 13), icons.NAVY)
            canvas.text("Keep", (tag.centerx + 8, tag.centery), heading(16), icons.NAVY, CENTRE)

    def paint_status(self, canvas: Canvas, runs: Sequence[Run]) -> None:
        if self.refusal:
            runs = [Run(self.refusal, STATUS, canvas.theme.coral)]
        canvas.group(draw_phrase, runs, self.layout.status.center, CENTRE, self.layout.status.w - 28)
