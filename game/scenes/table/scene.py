"""The course of a game at the table. A move is made and saved first; all else only shows it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

import ai
from engine import Move, Roll, Score, State
from game.actions import Action, Command, Pointer, Press
from game.audio import Sound
from game.gfx.canvas import Canvas
from game.gfx.motion import Glide
from game.play.computer import computer_move
from game.play.lineups import strategy_of
from game.play.match import Match, MovedOnError
from game.scenes.dialog import Answer, Dialog
from game.scenes.table.board import Board
from game.scenes.table.companion import Companion
from game.scenes.table.hint import Hint
from game.scenes.table.moments import Moments
from game.scenes.table.remarks import Cue
from game.scenes.table.second_look import coach_warning, zero_warning
from game.scenes.table.view import draw_table
from game.storage import settings
from game.widgets.controls import Control, Look
from game.widgets.seats import whose

if TYPE_CHECKING:
    from game.app import App

PACES = {"relaxed": 1.6, "normal": 1.0, "quick": 0.45, "instant": 0.45}
BEFORE_TURN, TO_THINK, TO_HOLD, BEFORE_RESULTS = 0.95, 0.55, 0.4, 1.2
SKIP_GUARD = 0.3
"""After a skip, the key that made it is ignored for this long."""


class TableScene(Board):
    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app, match.state)
        self.match = match
        self.moments = Moments(app, self.layout, self.tray, match.state, self.rng)
        self.companion = Companion(match.record.players, self.rng)
        self.meter: Glide | None = None
        """The first seat's chance to win, if that is on show."""
        self.hint: Hint | None = None
        self._planned: Move | None = None
        """A rival's move, decided but not yet made."""
        self._queried: set[Move] = set()
        """The moves that have had their second look."""
        self._skipped = -SKIP_GUARD
        self._catch_up()
        if not match.record.moves:
            self.companion.react(Cue.HELLO, app.now)

    @property
    def state(self) -> State:
        return self.match.state

    @property
    def held(self) -> frozenset[int]:
        return self.match.held

    @property
    def rivals_turn(self) -> bool:
        return not self.state.finished and not self.match.player.is_person

    @property
    def wait_reason(self) -> str:
        if self.rivals_turn:
            skip = self.app.input.cap(Command.SKIP) or "A tap"
            return f"It is {whose(self.match.player)} turn. {skip} skips it."
        return "The game is over." * self.state.finished

    @property
    def busy(self) -> bool:
        return self.rivals_turn or self.state.finished or self.tray.tumbling or self.moments.seconds_left > 0

    def back(self) -> None:
        if self.hint and self.hint.detailed:
            self.hint.detailed = False
        elif self.state.finished:
            self._show_results()
        else:
            self.app.go.menu()

    def controls(self) -> list[Control]:
        layout, state, hint = self.layout, self.state, self.hint
        button = partial(Control, focusable=False, quiet=True)
        if self.rivals_turn:
            main = button("main", layout.main_button, self._skip, "Skip", Command.SKIP)
        else:
            can_roll = (
                not state.finished and state.rolls_left > 0 and len(self.held) < len(state.dice or range(5))
            )
            left = f"{state.rolls_left} left"
            main = button(
                "main", layout.main_button, self.roll, "Roll", Command.ROLL, Look.GOLD, can_roll, note=left
            )
        asks = "Hint" if not hint else "Close" if hint.detailed else "Why?"
        can_hint = bool(state.dice) and not self.wait_reason
        controls = [
            *super().controls(),
            button("hint", layout.left_button, self._hint, asks, Command.HINT, enabled=can_hint),
            main,
            button(
                "undo",
                layout.right_button,
                self._undo,
                "Undo",
                Command.UNDO,
                enabled=self.match.record.can_undo,
            ),
        ]
        if self.rivals_turn:
            controls.append(button("tray", layout.tray, self._skip, look=Look.OWN))
        if (other := self.match.other_table) and not (hint and hint.detailed):
            controls.append(
                button("switch", layout.switch, self._switch, "Play Pip" if other.rival else "Play solo")
            )
            controls[-1].command = Command.SWITCH
        return controls

    # A person's turn.

    def handle(self, action: Action) -> None:
        commands = action.commands if isinstance(action, Press) else ()
        clicked = isinstance(action, Pointer) and action.down is False
        rolls = Command.ROLL in commands or (
            isinstance(action, Pointer) and clicked and self._rolls_at(action)
        )
        if (Command.SKIP in commands or clicked) and self.app.now < self._skipped + SKIP_GUARD:
            return
        with self._saving():
            if (commands or clicked) and self.state.finished:
                self._show_results()
                return
            if commands or clicked:
                self.moments.cut_short()
            if (commands or clicked) and self.tray.tumbling:
                self.tray.settle()
                self._land()
                if rolls and not self.rivals_turn:
                    return
            super().handle(action)

    def _rolls_at(self, pointer: Pointer) -> bool:
        return self.layout.main_button.collidepoint(pointer.at)

    def press(self, press: Press) -> None:
        if self.rivals_turn and press.commands == (Command.ROLL,):
            self.refuse(self.wait_reason)
        elif Command.SWITCH in press.commands:
            self._switch()
        else:
            super().press(press)

    def set_held(self, held: frozenset[int]) -> None:
        self.match.hold(held)

    def submit(self, move: Move) -> None:
        """Play a person's move, after any second look that their settings ask for."""
        warning = None
        if self.app.settings[settings.COACH] and self.state.dice and not self.hint:
            self.match.mark_hinted()  # the coach's silence is advice too
            warning = coach_warning(self.position, move)
        if self.app.settings[settings.CONFIRM_ZERO]:
            warning = warning or zero_warning(self.position, move)
        if warning and move not in self._queried:
            self._queried.add(move)
            answers = Answer("Think again"), Answer("Play it", partial(self._insist, move))
            self.app.go.open(Dialog(self.app, *warning, answers))
        else:
            self._play(move)

    def _insist(self, move: Move) -> None:
        with self._saving():
            self._play(move)

    def _hint(self) -> None:
        if self.hint:
            self.hint.detailed = not self.hint.detailed
            self.app.audio.play(Sound.PRESS)
        elif self.choosing:
            self.match.mark_hinted()
            self.hint, self.focus = Hint(self.position), None
            self.app.audio.play(Sound.HINT)
        else:
            self.refuse(self.wait_reason or "Roll first, and then ask for a hint.")

    def _undo(self) -> None:
        if not self.match.record.can_undo:
            self.refuse("Undo takes back a box just scored, until the next roll.")
            return
        self.match.undo()
        self._catch_up()
        self.companion.react(Cue.UNDONE, self.app.now)
        self.app.audio.play(Sound.RELEASE)

    def _switch(self) -> None:
        def switch() -> None:
            assert other
            with self._saving():
                self.match.switch_to(other)
            self.app.go.table(self.match)

        if other := self.match.other_table:
            self.app.go.replacing(other.slot, switch)
        else:
            self.refuse("Pip can join or leave Yacht Dice only before your first box.")

    # A rival's turn, and the end.

    def update(self, seconds: float) -> None:
        if self.tray.update(self.app.now):
            self._land()
        if self.tray.tumbling or self.moments.seconds_left or not self.wait_reason:
            return
        pace = self.app.settings[settings.RIVAL_PACE]
        self._wait -= seconds / (PACES[pace] if self.rivals_turn else self.app.tempo)
        if self._wait > 0:
            return
        with self._saving():
            if self.state.finished:
                self._show_results()
            elif pace == "instant":
                self._finish_rivals_turn()
            else:
                self._advance_rival()

    def _advance_rival(self) -> None:
        """Make the rival's next move, in two beats if it has dice to hold first."""
        move = self._planned or computer_move(strategy_of(self.match.player), self.state)
        if isinstance(move, Roll) and move.held != self.held and not self._planned:
            self.tray.hold(move.held, self.app.now, self.app.tempo)
            self.app.audio.play(Sound.HOLD, 0.6)
            self._planned, self._wait = move, TO_HOLD
            return
        if not self.state.dice:
            self.companion.react(Cue.MY_TURN, self.app.now, self.state.seat, chance=0.4)
        self._play(move)

    def _skip(self) -> None:
        self._skipped = self.app.now
        self._finish_rivals_turn()

    def _finish_rivals_turn(self) -> None:
        while isinstance(move := computer_move(strategy_of(self.match.player), self.state), Roll):
            self.match.play(move)
        self.tray.lay(self.state.dice)
        self._play(move)

    def _show_results(self) -> None:
        self.app.go.results(self.match.record, fresh=True)

    # Making a move, and showing it.

    def _play(self, move: Move) -> None:
        app, before = self.app, self.state
        self.match.play(move)
        self._start_decision()
        if isinstance(move, Score):
            option = before.sheet.option(move.box, before.dice)
            self.tray.hold(frozenset(), app.now, app.tempo)
            self.moments.see_score(before, option, self.state)
            self.companion.see_score(before.seat, option, self.state, app.now)
            self._read_meter()
            return
        tempo = app.tempo
        if self.rivals_turn:
            tempo *= min(1, PACES[app.settings[settings.RIVAL_PACE]] + 0.2)
        elif before.dice:
            self.companion.rest()
        self.tray.throw(self.state.dice, move.held, app.now, tempo, app.calm)

    def _land(self) -> None:
        if self.moments.see_roll(self.position):
            self.companion.see_yacht(self.state.seat, self.app.now)
        self._read_meter()

    def _start_decision(self) -> None:
        self.focus, self.refusal = None, ""
        self.hint, self._planned, self._queried = None, None, set()
        self._wait = BEFORE_RESULTS if self.state.finished else TO_THINK if self.state.dice else BEFORE_TURN

    def _catch_up(self) -> None:
        """Show the game as it stands, with no animation."""
        dice = next(
            (state.dice for state in reversed(self.match.record.states) if state.dice), self.tray.faces
        )
        self.tray.lay(dice, self.held)
        self.moments.reset(self.state)
        self._start_decision()
        self._read_meter()

    def _read_meter(self) -> None:
        state = self.state
        if self.app.settings[settings.WIN_METER] and len(state.sheets) == 2:
            chance = ai.win_chance(state.position, state.other_sheets)
            chance = 1 - chance if state.seat else chance
            self.meter = self.meter or Glide(chance)
            self.meter.go(chance, self.app.now, 0.5)

    @contextmanager
    def _saving(self) -> Iterator[None]:
        try:
            yield
        except MovedOnError:
            self.app.go.table(self.match)
            self.app.say("This game had moved on in another window. Here it is now.")

    # Drawing.

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        for player in self.match.record.players:
            if player.kind == "champion":  # load its tables now, not in the middle of its turn
                ai.win_chance(self.position, self.state.other_sheets)
                yield
        ai.expected_total(self.state.sheet)
        yield from super().prepare(canvas)
        yield from self.companion.prepare(canvas)
        yield from self.moments.prepare(canvas)

    def paint(self, canvas: Canvas) -> None:
        draw_table(canvas, self)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.moments.draw(canvas)
