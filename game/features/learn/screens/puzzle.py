"""Answering one position."""

from collections.abc import Callable
from functools import partial

import ai
from engine import Move, Player, Roll
from game.board.board import Board, BoardParts
from game.board.hint import Hint
from game.board.routes import MoveComparison
from game.board.status_panel import Talk
from game.features.learn.model.attempt import Attempt
from game.features.learn.model.rounds import Round
from game.features.learn.text.puzzles import NUDGES, rating_line, round_title, scoring, yacht_note
from game.features.learn.widgets.marks import draw_progress
from game.platform.devices.actions import Command
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import BODY, HEADING, NOTE, STRONG
from game.platform.drawing.theme import Theme
from game.platform.drawing.units import LEFT, RIGHT
from game.platform.language import _, notes, sentences
from game.platform.solver.requests import SolverRequest
from game.session.comparing import weigh_played
from game.session.events import Answered, Event, Undone
from game.session.puzzles import NEAR_ENOUGH
from game.session.text import reviews
from game.session.text.modes import turn_and_rolls
from game.session.text.reasons import reason_text
from game.session.text.spoken_play import open_boxes
from game.ui.context import Ui
from game.ui.footer import Prompt
from game.ui.layout import ICON, centred, columns, left_of
from game.ui.old.controls import Control, Look
from game.ui.phrase import Run

_PROGRESS, _SCORE = 230, 340


class PuzzleScene(Board):
    def __init__(
        self, ui: Ui, attempt: Attempt, furniture: BoardParts, among: Round | None, onward: Callable[[], None]
    ) -> None:
        super().__init__(ui, attempt, furniture)
        self.puzzle, self._round, self._onward = attempt, among, onward
        self._number = len(among.marks) + 1 if among else 0
        self._rating_before = among.ratings[1] if among and among.ratings else 0
        self._solution: Hint | None = None
        self._nudge = ""

    @property
    def wait_reason(self) -> str:
        return _("That one is answered.") if self.puzzle.settled else ""

    @property
    def players(self) -> tuple[Player, ...]:
        return self.puzzle.players

    @property
    def _nearest_miss(self) -> ai.Grade | None:
        misses = [grade for grade in self.puzzle.tries if grade.lost]
        return min(misses, key=lambda grade: grade.lost, default=None)

    def solver_requests(self) -> list[SolverRequest]:
        return [SolverRequest(self.state.rules, reasons=True)]

    def submit(self, move: Move) -> None:
        if any(grade.played.matches(move) for grade in self.puzzle.tries):
            self.refuse(_("You have tried that one. Choose another move."))
        else:
            self.puzzle.answer(move)

    def hear(self, event: Event) -> None:
        super().hear(event)
        if isinstance(event, Answered):
            grade = self.puzzle.tries[-1]
            comparison = weigh_played(self.position, self._nearest_miss or grade)
            if self.puzzle.settled:
                self._solution, self.focus = Hint(grade.best, reason=reason_text(comparison)), "go on"
            elif comparison and comparison.decider:
                self.focus = None
                self._nudge = sentences(
                    reviews.coach_warning(grade.played, grade.lost), NUDGES[comparison.decider]()
                )
        elif isinstance(event, Undone):
            self._solution, self.focus, self._nudge = None, None, ""

    def controls(self) -> list[Control]:
        if not self._solution:
            return [*super().controls(), self.roll_button()]
        layout, button = self.layout, partial(Control, focusable=False)
        if not self._round:
            onward = _("Back to review")
        else:
            onward = _("Next puzzle") if self._number < self._round.size else _("See your score")
        return [
            *super().controls(),
            button("ask why", _("Why?"), layout.left_button, self._why, Command.HINT),
            button("go on", onward, layout.main_button, self._onward, Command.ROLL, Look.GOLD),
            button(
                "try again", _("Try again"), layout.right_button, self.puzzle.retry, Command.UNDO, quiet=True
            ),
        ]

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        return super().shortcuts() | ({Command.TRY_AGAIN: self.puzzle.retry} if self._solution else {})

    def prompts(self) -> list[Prompt]:
        return super().prompts()[-2:] if self._solution else super().prompts()

    def _why(self) -> None:
        miss = self._nearest_miss
        self.go.open(MoveComparison(self.puzzle.players, self.state, miss.played.move if miss else None))

    def paint(self, canvas: Canvas) -> None:
        puzzle, sheet, dice = self.puzzle, self.sheet_view(), self.dice_view()
        missed = [grade.played.option for grade in puzzle.tries if grade.lost > NEAR_ENOUGH]
        sheet = sheet._replace(most=None, wrong=frozenset(option.box.id for option in missed if option))
        if self._solution:
            sheet = sheet._replace(
                dice=self.state.dice, rolls_left=self.state.rolls_left, gold=self._solution.tag
            )
            if puzzle.tries[-1].lost or not isinstance(self._solution.best.move, Roll):
                dice = dice._replace(keep=self._solution.keep)
        self._paint_header(canvas)
        self.paint_board(canvas, dice, sheet, self._talk(canvas.theme))

    def _paint_header(self, canvas: Canvas) -> None:
        theme, layout, among = canvas.theme, self.layout, self._round
        marks = columns(layout.title, min(_PROGRESS, layout.title.w * 0.4) if among else 0, align=RIGHT)[0]
        title = round_title(among.theme) if among else _("Try again")
        canvas.text(title, left_of(marks, layout.title), HEADING, theme.text)
        about = layout.subtitle
        if among:
            # A first miss is stored at once, and shown only if the second try fails too.
            settled = self.puzzle.marked
            earned = among.marks[: self._number if settled else self._number - 1]
            draw_progress(canvas, earned, among.size, centred(marks, marks.w, min(ICON, marks.w / 12.5)))
            place = _("Puzzle {number} of {size}", number=self._number, size=among.size)
            points, before = _("Score {score}", score=sum(earned)), self._rating_before
            rating = rating_line(before, among.ratings[1] if settled else before) if among.ratings else ""
            (score,) = columns(about, about.w if layout.is_snug else min(_SCORE, about.w / 2), align=RIGHT)
            about = left_of(
                canvas.text(
                    notes(place, points, rating), score, NOTE, theme.muted, LEFT if layout.is_snug else RIGHT
                ),
                about,
            )
        if among and layout.is_snug:  # the sheet and the button to roll show as much
            canvas.tell(turn_and_rolls(self.state))
        else:
            canvas.text(turn_and_rolls(self.state), about, BODY, theme.muted)
        canvas.tell(lambda: open_boxes(self.position), Said.ONCE)

    def _talk(self, theme: Theme) -> Talk:
        if self._solution:
            return Talk(self._verdict(self._solution.best, theme), self._solution.reason)
        if self._nudge:
            return Talk([Run(_("Not the best. Have one more try."), STRONG, theme.coral)], self._nudge)
        if self.state.rolls_left:
            task = _("Find the best move: hold dice and roll, or score in a box.")
        else:
            task = _("Find the best box to score in.")
        goal = _("The best move makes the highest final score on average.")
        more = sentences(goal, scoring()) if self._number == 1 else ""
        return Talk([Run(task, STRONG, theme.text)], yacht_note(self.position) or more)

    def _verdict(self, best: ai.Choice, theme: Theme) -> list[Run]:
        move = Run(reviews.describe(best), STRONG, theme.gold)
        if not self.puzzle.right:
            return [Run(_("Not quite. The best move:"), STRONG, theme.coral), move]
        words = (
            _("Close enough! The very best:") if self.puzzle.tries[-1].lost else _("That’s the best move!")
        )
        return [Run(words, STRONG, theme.mint), move]
