"""The screen on which a player looks for the best move in one position."""

from functools import partial

import ai
from engine import Move, Roll
from game.board.board import Board
from game.board.coach_card import CoachCard
from game.board.coach_tags import with_tags
from game.board.effects.dice_motion import DiceMotion
from game.board.effects.narrator import Narrator
from game.board.effects.sounds import Sounds
from game.board.holding import Holding
from game.board.routes import PositionAnalysis
from game.board.sheet import Tag
from game.board.status_panel import StatusPanel
from game.context import Context
from game.features.learn.model.attempt import FixedGame
from game.features.learn.model.rounds import Round
from game.features.learn.routes import Puzzle
from game.features.learn.screens.dealing import deal_next
from game.features.learn.text.puzzles import clue, rating_line, round_title, scoring, yacht_note
from game.features.learn.widgets import progress_marks
from game.platform.devices.actions import Command
from game.platform.devices.audio import Sound
from game.platform.drawing.canvas import Said
from game.platform.drawing.styles import BODY, HEADING, NOTE, STRONG
from game.platform.drawing.units import CENTRE, RIGHT
from game.platform.language import _, notes, sentences
from game.platform.solver.requests import SolverRequest
from game.session.session import Session
from game.session.text.modes import turn_and_rolls
from game.session.text.spoken_play import open_boxes
from game.ui.buttons import Button
from game.ui.containers import BestFit, Column, Row, Space
from game.ui.footer import Prompt
from game.ui.layout import FIT, ICON, SLIM, TIGHT, Share
from game.ui.phrase import Run
from game.ui.routes import Help
from game.ui.screen import Screen
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Shortcuts, Widget

_WIDEST_MARKS = 230
_WIDEST_SCORE = 340
_NARROWEST_TURN = 360


class PuzzleScreen(Screen):
    """A board on which a move is graded as an answer. After two tries at most, it shows the best move."""

    def __init__(self, context: Context, route: Puzzle) -> None:
        super().__init__(context)
        attempt = route.attempt
        self.attempt = attempt
        round_ = route.round
        self._round = round_
        self._number = len(round_.marks) + 1 if round_ else 0
        """The puzzle's place in its set, counted from 1."""
        self._rating_before = round_.ratings[1] if round_ and round_.ratings else 0
        self._solution: ai.Reason | None = None
        self._clue: str | None = None
        """What is said after a first wrong answer."""
        self.session = Session(FixedGame(attempt.state, attempt.players))
        board = Board(self, context, self.session)
        self.board = board
        board.wait_reason = lambda: _("That one is answered.") if attempt.settled else ""
        board.on_move = self._answer
        board.effects = [
            DiceMotion(board.parts),
            Sounds(board.parts),
            Narrator(context.speech, attempt.players, attempt.state),
        ]
        self.holding = Holding(board)

    def solver_requests(self) -> list[SolverRequest]:
        return [SolverRequest(self.attempt.state.rules, reasons=True)]

    def build(self) -> Widget:
        board = self.board
        state = board.state
        wrong = frozenset(Tag(box, _("not this")) for box in self.attempt.wrong_boxes)
        view = board.sheet_view()._replace(faint=frozenset(), wrong=wrong)
        keep: frozenset[int] = frozenset()
        if solution := self._solution:
            view = with_tags(view._replace(dice=state.dice, rolls_left=state.rolls_left), solution)
            if self.attempt.tries[-1].lost and isinstance(move := solution.best.move, Roll):
                keep = move.held
        tray = self.holding.tray(keep)
        return board.page(self._header(), tray, self._status(), self._buttons(), board.sheet(view))

    def prompts(self) -> list[Prompt]:
        moves = [] if self._solution else self.holding.prompts()
        return [*moves, Prompt(Command.HELP, _("help"), self.help), self.back_prompt()]

    def spoken_prompts(self) -> list[Prompt]:
        return self.board.spoken_prompts()

    def shortcuts(self) -> Shortcuts:
        return {Command.TRY_AGAIN: self._try_again} if self._solution else {}

    def help(self) -> None:
        self.go.open(Help(self.attempt.state.rules))

    def _answer(self, move: Move) -> None:
        """Grade a move as the player's answer, and show the solution if it was right or no try is left.

        After a wrong first try, show a clue instead. A move that the player has already tried is refused.
        """
        attempt = self.attempt
        if attempt.has_tried(move):
            self.board.refuse(_("You have tried that one. Choose another move."))
            return
        attempt.answer(move)
        self.ui.audio.play(Sound.STRAIGHT if attempt.right else Sound.ZERO)
        if attempt.settled:
            self._solution = attempt.reason()
            self.focus = "go on"
        else:
            self._clue = clue(attempt.reason().idea, self._round.topic if self._round else None)
            self.board.set_focus(None)
        self.board.enter()  # the session announces nothing, so the board must be told to look again
        self.scroll.pan(-self.scroll.offset)

    def _try_again(self) -> None:
        self.attempt.retry()
        self._solution = None
        self._clue = None
        self.session.jump_to(self.session.game)

    def _compare_moves(self) -> None:
        attempt = self.attempt
        miss = attempt.nearest_miss
        self.go.open(PositionAnalysis(attempt.players, attempt.state, miss.played.move if miss else None))

    def _go_on(self) -> None:
        """Close this puzzle. If it is in a set, open the next puzzle, or the set's score after the last."""
        self.back()
        if self._round:
            self.go.open(deal_next(self._round))

    def _buttons(self) -> list[Widget | None]:
        if not self._solution:
            return [None, self.holding.roll_button(), None]
        if not self._round:
            onward = _("Close")
        else:
            onward = _("Next puzzle") if self._number < self._round.size else _("See your score")
        button = partial(Button, focusable=False)
        return [
            button("figures", _("Figures"), self._compare_moves, command=Command.HINT),
            button("go on", onward, self._go_on, command=Command.ROLL, gold=True),
            button("try again", _("Try again"), self._try_again, command=Command.UNDO, quiet=True),
        ]

    def _header(self) -> Widget:
        turn = turn_and_rolls(self.attempt.state)
        lines: list[Widget]
        if self._round:
            lines = self._round_header_lines(self._round, turn)
        else:
            lines = [Text(_("Try again"), HEADING, lines=1), Text(turn, BODY, Tone.MUTED, lines=1)]
        boxes = Space(height=0, spoken=partial(open_boxes, self.board.position), said=Said.ONCE)
        return Column([Column(lines, gap=SLIM), boxes], align=CENTRE)

    def _round_header_lines(self, round_: Round, turn: str) -> list[Widget]:
        """Return the header rows for a puzzle in a set: the title and progress marks, then turn and score.

        If the second row is too narrow for both, it shows only the score, and speech still reads the turn.
        """
        # A first miss is stored at once, but is shown only if the second try fails too.
        is_final = self.attempt.has_final_points
        points = round_.marks[: self._number if is_final else self._number - 1]
        before = self._rating_before
        rating = rating_line(before, round_.ratings[1] if is_final else before) if round_.ratings else ""
        score = notes(
            _("Puzzle {number} of {size}", number=self._number, size=round_.size),
            _("Score {score}", score=sum(points)),
            rating,
        )
        marks = progress_marks(points, round_.size, ICON)
        marks.max_width = _WIDEST_MARKS
        title = Text(round_title(round_.topic), HEADING, lines=1, width=Share(1.5))
        both = [
            Text(turn, BODY, Tone.MUTED, lines=1, min_width=_NARROWEST_TURN),
            Text(score, NOTE, Tone.MUTED, RIGHT, lines=1, width=FIT, max_width=_WIDEST_SCORE),
        ]
        options = [Row(both, gap=TIGHT), Text(score, NOTE, Tone.MUTED, lines=1)]
        return [Row([title, marks], gap=TIGHT), BestFit(options, spoken=lambda: [score, turn])]

    def _status(self) -> StatusPanel:
        """Return the panel with the task, the clue after a miss, or the solution and its reason."""
        if self._solution:
            return StatusPanel([self._verdict()], card=CoachCard(self._solution))
        if self._clue is not None:
            return StatusPanel([Run(_("Not the best. Have one more try."), STRONG, Tone.BAD)], self._clue)
        if self.attempt.state.rolls_left:
            task = _("Find the best move: hold dice and roll, or score in a box.")
        else:
            task = _("Find the best box to score in.")
        goal = _("The best move makes the highest final score on average.")
        introduction = sentences(goal, scoring()) if self._number == 1 else ""
        return StatusPanel([Run(task, STRONG)], yacht_note(self.board.position) or introduction)

    def _verdict(self) -> Run:
        """Return the coloured verdict on the last answer, which goes before the best move."""
        if not self.attempt.right:
            return Run(_("Not quite."), STRONG, Tone.BAD)
        if self.attempt.tries[-1].lost:
            return Run(_("Close enough!"), STRONG, Tone.GOOD)
        return Run(_("That’s the best move!"), STRONG, Tone.GOOD)
