"""Answering a position again: one from a review, or a past mistake in Practice."""

import ai
from engine import Move, Roll
from game.devices.actions import Command
from game.gfx.canvas import Canvas
from game.gfx.styles import BODY, HEADING, NOTE, SUBHEADING
from game.gfx.units import CENTRE
from game.matches.events import Answered, Event, Undone
from game.matches.puzzles import Attempt
from game.text import _, numbers, reviews, sentences
from game.text.names import rules_name
from game.text.reasons import reason_text
from game.ui.controls import Control, Look
from game.ui.layout import FILL, PAD, TIGHT, inset, rows
from game.ui.panels import draw_glass
from game.ui.phrase import Run
from game.ui.scene import Ui
from game.widgets.board import Board, Furniture
from game.widgets.hint import Hint
from game.widgets.sheet import Tag


class PuzzleScene(Board):
    def __init__(self, ui: Ui, attempt: Attempt, furniture: Furniture, practice: bool) -> None:
        """In ``practice`` one puzzle leads on to the next."""
        super().__init__(ui, attempt, furniture)
        self.puzzle, self._practice = attempt, practice
        self._solution: tuple[Hint, str] | None = None
        """Once it is answered: the best move, and the words about it."""

    @property
    def wait_reason(self) -> str:
        return _("That one is answered.") if self.puzzle.grade else ""

    def submit(self, move: Move) -> None:
        self.puzzle.answer(move)

    def hear(self, event: Event) -> None:
        super().hear(event)
        if isinstance(event, Answered) and (grade := self.puzzle.grade):
            move = reviews.describe(grade.best)
            verdict = _("{move}.", move=move) if event.right else _("{move} instead.", move=move)
            reason = reason_text(ai.reason_for(self.position, grade.best))
            self._solution, self.focus = (Hint.of(self.position), sentences(verdict, reason)), "go on"
        elif isinstance(event, Undone):
            self._solution = self.focus = None

    def controls(self) -> list[Control]:
        if not self._solution:
            return [*super().controls(), self.roll_button()]
        layout, onward = self.layout, _("Next puzzle") if self._practice else _("Back to review")
        return [
            Control(
                "go on", onward, layout.main_button, self._go_on, Command.ROLL, Look.GOLD, focusable=False
            ),
            Control(
                "try again",
                _("Retry"),
                layout.right_button,
                self.puzzle.retry,
                Command.UNDO,
                focusable=False,
                quiet=True,
            ),
        ]

    def _go_on(self) -> None:
        self.back()
        if self._practice and not self.go.practice():
            self.go.say(_("That was the last one. Every mistake is put right!"))

    def paint(self, canvas: Canvas) -> None:
        attempt, state, theme, layout = self.puzzle, self.state, canvas.theme, self.layout
        sheet, dice = self.sheet_view(attempt.players)._replace(gold=None), self.dice_view()
        if attempt.grade and self._solution:
            hint, words = self._solution
            sheet = sheet._replace(dice=state.dice, teal=Tag(hint.box, _("best")) if hint.box else None)
            if not (attempt.right and isinstance(attempt.grade.played.move, Roll)):
                dice = dice._replace(keep=hint.keep)
            self._paint_verdict(canvas, attempt.grade.lost, words)
            status = _("You chose: {move}", move=reviews.instruct(attempt.grade.played))
        else:
            canvas.text(
                _("Practice") if self._practice else _("Try again"), layout.title, HEADING, theme.text
            )
            gaps = {"turn": state.turn, "turns": len(state.rules.boxes), "rules": rules_name(state.rules)}
            canvas.text(
                _("Turn {turn} of {turns} of a game of {rules}", **gaps), layout.subtitle, BODY, theme.muted
            )
            status = (
                _("Find the best move: hold and roll, or choose a box.")
                if state.rolls_left
                else _("Find the best box.")
            )
        self.paint_board(canvas, dice, sheet, [Run(status, BODY, theme.text)])

    def _paint_verdict(self, canvas: Canvas, lost: float, words: str) -> None:
        theme, panel = canvas.theme, self.layout.header
        draw_glass(canvas, panel)
        heading, text = rows(inset(panel, PAD, TIGHT), HEADING.line, FILL)
        if self.puzzle.right:
            canvas.text(_("That’s the best move!"), heading, SUBHEADING, theme.mint, CENTRE)
        else:
            verdict = _("Not quite: that costs {points} points", points=numbers.decimal(lost))
            canvas.text(verdict, heading, SUBHEADING, theme.coral, CENTRE)
        canvas.paragraph(words, text, NOTE, theme.text, CENTRE)
