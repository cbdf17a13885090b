"""A position from a saved game, set up to be answered again. The game itself is left alone."""

from typing import TYPE_CHECKING

import ai
from engine import Move, Record, Roll, State
from game.actions import Command, Press
from game.audio import Sound
from game.gfx.canvas import Canvas
from game.gfx.fonts import body, heading
from game.gfx.units import CENTRE, Area
from game.play import words
from game.scenes.scene import DOUBLE_PRESS
from game.scenes.table.board import STATUS, Board
from game.scenes.table.hint import Hint
from game.storage.puzzles import Puzzle
from game.storage.rows import SMALLEST_MISTAKE
from game.widgets.button import draw_glass
from game.widgets.controls import Control, Look
from game.widgets.phrase import Run
from game.widgets.sheet import draw_entries, draw_totals

if TYPE_CHECKING:
    from game.app import App


class PuzzleScene(Board):
    title_text = "Try again"
    onward = "Back to review"

    def __init__(self, app: "App", record: Record, ply: int) -> None:
        self._record, self._state = record, record.states[ply]
        super().__init__(app, self._state)
        self._reset()

    def _reset(self) -> None:
        self._held: frozenset[int] = frozenset()
        self.grade: ai.Grade | None = None
        self._answer: Hint | None = None
        self.focus = None
        self.tray.lay(self.state.dice)

    @property
    def state(self) -> State:
        return self._state

    @property
    def held(self) -> frozenset[int]:
        return self._held

    @property
    def wait_reason(self) -> str:
        return "That one is answered." if self.grade else ""

    @property
    def right(self) -> bool:
        return self.grade is not None and self.grade.lost < SMALLEST_MISTAKE

    def set_held(self, held: frozenset[int]) -> None:
        self._held = held

    def submit(self, move: Move) -> None:
        self.grade, self.focus = ai.grade(self.position, move), None
        self._answer, self._answered = Hint(self.position), self.app.now
        self.app.audio.play(Sound.STRAIGHT if self.right else Sound.ZERO)

    def _leave(self) -> None:
        if self.app.now >= self._answered + DOUBLE_PRESS:
            self.go_on()

    def go_on(self) -> None:
        self.back()

    def controls(self) -> list[Control]:
        layout = self.layout
        if self.grade:
            return [
                Control("on", layout.main_button, self._leave, self.onward, Command.ROLL, Look.GOLD),
                Control("retry", layout.right_button, self._reset, "Retry", Command.UNDO),
            ]
        return [*super().controls(), self.roll_button()]

    def press(self, press: Press) -> None:
        if self.grade and Command.CONFIRM in press.commands:
            self._leave()
        else:
            super().press(press)

    def paint(self, canvas: Canvas) -> None:
        theme, header, state, grade = canvas.theme, self.layout.header, self.state, self.grade
        view, keep = self.sheet_view(self._record.players)._replace(gold=None), frozenset[int]()
        if grade and self._answer:
            view = view._replace(
                dice=state.dice, teal=(self._answer.box[0], "best") if self._answer.box else None
            )
            keep = frozenset() if self.right and isinstance(grade.played.move, Roll) else self._answer.keep
            self._paint_verdict(canvas, grade, Area(header.x, 14, header.w, 102))
            status = f"You chose: {words.instruct(grade.played)}"
        else:
            canvas.text(self.title_text, (header.x, header.y + 31), heading(34), theme.text)
            note = f"Turn {state.turn} of {len(state.rules.boxes)} of a game of {state.rules.name}"
            canvas.text(note, (header.x, header.y + 68), body(17), theme.muted)
            status = (
                "Find the best move: hold and roll, or choose a box."
                if state.rolls_left
                else "Find the best box."
            )
        self.paint_dice(canvas, keep)
        self.paint_status(canvas, [Run(status, STATUS, theme.text)])
        canvas.group(draw_entries, view)
        draw_totals(canvas, view, [sheet.total for sheet in state.sheets], state.sheet.upper_total)

    def _paint_verdict(self, canvas: Canvas, grade: ai.Grade, panel: Area) -> None:
        theme, room = canvas.theme, panel.w - 40
        draw_glass(canvas, panel)
        text = "That’s the best move!" if self.right else f"Not quite: that costs {grade.lost:.1f} points"
        canvas.text(
            text,
            (panel.centerx, panel.y + 32),
            heading(28),
            theme.mint if self.right else theme.coral,
            CENTRE,
            room,
        )
        best = words.describe(grade.best) + ("" if self.right else " instead")
        reason = f"{best}. {ai.explain(self.position, grade.best)}"
        canvas.paragraph(reason, Area(panel.x + 20, panel.y + 54, room, 44), body(16), theme.text, CENTRE)


class PracticeScene(PuzzleScene):
    """One of the player's own past mistakes. It comes round again until it is right at the first try."""

    title_text = "Practice"
    onward = "Next puzzle"

    def __init__(self, app: "App", puzzle: Puzzle, record: Record) -> None:
        super().__init__(app, record, puzzle.ply)
        self._puzzle, self._marked = puzzle, False

    def submit(self, move: Move) -> None:
        super().submit(move)
        if not self._marked:
            self._marked = True
            self.app.store.puzzles.answer(self._puzzle, self.right)

    def go_on(self) -> None:
        self.back()
        if not deal(self.app):
            self.app.say("That was the last one. Every mistake is put right!")


def deal(app: "App") -> bool:
    """Open the next puzzle, if there is one."""
    for puzzle in app.store.puzzles.hand():
        if record := app.store.games.get(puzzle.game):
            app.go.open(PracticeScene(app, puzzle, record))
            return True
    return False
