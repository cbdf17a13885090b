"""The course of a game at the table. A move is made and saved first; all else only shows it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

import ai
from ai.odds import think_ahead
from engine import PLACES, Move, Score, State
from game.actions import Action, Command, Pointer, Press
from game.audio import Sound
from game.gfx.canvas import Canvas
from game.gfx.motion import Glide
from game.play.computer import chance_for
from game.play.match import Match, MovedOnError
from game.scenes.dialog import Answer, Dialog
from game.scenes.table.board import Board
from game.scenes.table.companion import Companion
from game.scenes.table.hint import Hint
from game.scenes.table.moments import Moments
from game.scenes.table.remarks import Cue
from game.scenes.table.rival_turn import RivalTurn
from game.scenes.table.second_look import coach_warning, zero_warning
from game.scenes.table.view import draw_table
from game.storage import settings
from game.widgets.controls import Control, Look
from game.widgets.seats import whose

if TYPE_CHECKING:
    from game.app import App

BEFORE_RESULTS = 1.2
SKIP_GUARD = 0.3
"""After a skip, the key that made it is ignored for this long."""


class TableScene(Board):
    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app, match.state)
        self.match = match
        self.moments = Moments(app, self.layout, self.tray, match.state, self.rng)
        self.companion = Companion(match.record.players, self.rng)
        self.hint: Hint | None = None
        self.meter: Glide | None = None
        """The first seat's chance to win, if that is on show."""
        self._homework: Iterator[None] = iter(())
        """Work on winning chances, spread over many steps so that no frame is late."""
        self._rival = RivalTurn(self)
        self._skipped, self._results_in = -SKIP_GUARD, BEFORE_RESULTS * app.tempo
        self._catch_up()
        next(self._homework, None)  # the first piece loads a table, which is too slow for any later frame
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
        return bool(self.wait_reason) or self.tray.tumbling or self.moments.seconds_left > 0

    def controls(self) -> list[Control]:
        layout, state, hint, controls = self.layout, self.state, self.hint, super().controls()
        button = partial(Control, focusable=False, quiet=True)
        if self.rivals_turn:
            controls.append(button("tray", layout.tray, self._skip, look=Look.OWN))
            controls.append(button("main", layout.main_button, self._skip, "Skip", Command.SKIP))
        else:
            controls.append(self.roll_button())
        asks, can_hint = "Hint" if not hint else "Close" if hint.detailed else "Why?", not self.wait_reason
        controls.append(button("hint", layout.left_button, self._hint, asks, Command.HINT))
        controls[-1].enabled = can_hint and bool(state.dice)
        controls.append(button("undo", layout.right_button, self._undo, "Undo", Command.UNDO))
        controls[-1].enabled = self.match.record.can_undo
        if (other := self.match.other_table) and not (hint and hint.detailed):
            label = "Play Pip" if other.rival else "Play solo"
            controls.append(button("switch", layout.switch, self._switch, label, Command.SWITCH))
        return controls

    def handle(self, action: Action) -> None:
        if self._is_used_up(action):
            self.let_go()
            return
        with self._saving():
            super().handle(action)

    def _is_used_up(self, action: Action) -> bool:
        """A press first ends whatever is being shown. Say whether that is all that it should do."""
        if isinstance(action, Press):
            skips, rolls = Command.SKIP in action.commands, Command.ROLL in action.commands
        elif isinstance(action, Pointer) and action.down is False:
            rolls = self.layout.main_button.collidepoint(action.at)
            skips = rolls or self.layout.tray.collidepoint(action.at)
        else:
            return False
        if skips and self.app.now < self._skipped + SKIP_GUARD:
            return True
        if self.state.finished:
            self._show_results()
            return True
        if self.tray.tumbling:
            self.tray.settle()
            self._land()
            if rolls and not self.rivals_turn:
                return True
        self.moments.cut_short()
        return False

    def press(self, press: Press) -> None:
        if self.rivals_turn and press.commands == (Command.ROLL,):
            self.refuse(self.wait_reason)
        elif Command.SWITCH in press.commands:
            self._switch()
        else:
            super().press(press)

    def back(self) -> None:
        if self.hint and self.hint.detailed:
            self.hint.detailed = False
        else:
            self.app.go.menu()

    def update(self, seconds: float) -> None:
        next(self._homework, None)
        if self.tray.update(self.app.now):
            self._land()
        if self.tray.tumbling or self.moments.seconds_left:
            return
        if self.rivals_turn:
            with self._saving():
                self._rival.update(seconds)
        elif self.state.finished:
            self._results_in -= seconds
            if self._results_in <= 0:
                self._show_results()

    def set_held(self, held: frozenset[int]) -> None:
        self.match.hold(held)

    def submit(self, move: Move) -> None:
        """Play a person's move, after any second look that their settings ask for."""
        warning = None
        if self.app.settings[settings.COACH] and self.state.dice:
            self.match.mark_hinted()  # the coach's silence is advice too
            warning = coach_warning(self.position, move)
        if self.app.settings[settings.CONFIRM_ZERO]:
            warning = warning or zero_warning(self.position, move)
        if warning:
            answers = Answer("Think again"), Answer("Play it", self._saving()(partial(self.play, move)))
            self.app.go.open(Dialog(self.app, *warning, answers))
        else:
            self.play(move)

    def play(self, move: Move) -> None:
        app, before = self.app, self.state
        self.match.play(move)
        self._start_decision()
        if isinstance(move, Score):
            option = before.sheet.option(move.box, before.dice)
            self.tray.hold(frozenset(), app.now, app.tempo)
            self.moments.see_score(before, option, self.state)
            self.companion.see_score(before.seat, option, self.state, app.now)
            self._homework = chain(self._homework, self._read_meter_later())
            return
        if before.dice and not self.rivals_turn:
            self.companion.rest()
        tempo = app.tempo * (min(1, self._rival.pace + 0.2) if self.rivals_turn else 1)
        self.tray.throw(self.state.dice, move.held, app.now, tempo, app.calm)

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
        if not (other := self.match.other_table):
            self.refuse("Pip can join or leave Yacht Dice only before your first box.")
            return

        @self._saving()
        def switch() -> None:
            self.match.switch_to(other)
            self.app.go.table(self.match)

        self.app.go.replacing(other.slot, switch)

    def _skip(self) -> None:
        self._skipped = self.app.now
        self._rival.finish()

    def _show_results(self) -> None:
        self.app.go.results(self.match.record, fresh=True)

    def _land(self) -> None:
        if self.moments.see_roll(self.position):
            self.companion.see_yacht(self.state.seat, self.app.now)
        self._read_meter()

    def _start_decision(self) -> None:
        self.focus, self.refusal, self.hint = None, "", None
        self._rival.restart()
        if self.meter or any(player.kind == "champion" for player in self.match.record.players):
            self._homework = think_ahead(self.state.sheets)

    def _catch_up(self) -> None:
        """Show the game as it stands, with no animation."""
        rolled = (state.dice for state in reversed(self.match.record.states) if state.dice)
        self.tray.lay(next(rolled, PLACES), self.held)
        self.moments.reset(self.state)
        self._start_decision()
        self._read_meter()

    def _read_meter_later(self) -> Iterator[None]:
        self._read_meter()
        yield

    def _read_meter(self) -> None:
        if self.app.settings[settings.WIN_METER] and len(self.state.sheets) == 2:
            chance = chance_for(self.state, 0)
            self.meter = self.meter or Glide(chance)
            self.meter.go(chance, self.app.now, 0.5)

    @contextmanager
    def _saving(self) -> Iterator[None]:
        try:
            yield
        except MovedOnError:
            self.app.go.table(self.match)
            self.app.say("This game had moved on in another window. Here it is now.")

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        ai.expected_total(self.state.sheet)  # loads the table
        yield
        yield from super().prepare(canvas)
        yield from self.companion.prepare(canvas)
        yield from self.moments.prepare(canvas)

    def paint(self, canvas: Canvas) -> None:
        draw_table(canvas, self)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.moments.draw(canvas)
