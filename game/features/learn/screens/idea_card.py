"""The card of one idea: what it says, an example, how the player is doing at it, and its puzzles."""

from collections.abc import Iterator
from functools import partial

from engine import State
from game.board.coach_card import CoachCard
from game.board.coach_tags import with_tags
from game.board.figures import MoveDice
from game.board.pages import SteadyColumn, study_page
from game.board.score_sheet import ScoreSheet
from game.board.sheet import SheetView
from game.context import Context
from game.features.learn.model.attempt import reason_on
from game.features.learn.model.puzzle_bank import Topic
from game.features.learn.routes import IdeaExample, Puzzles
from game.features.learn.store import Answers
from game.features.learn.text.ideas import idea_lesson
from game.features.learn.text.puzzles import set_progress
from game.features.learn.widgets import mastery_line
from game.platform.devices.actions import Command
from game.platform.drawing.pips import with_dice_for
from game.platform.drawing.styles import BODY, LABEL, LEAD, TITLE
from game.platform.drawing.theme import Theme
from game.platform.drawing.units import CENTRE, LEFT, RIGHT
from game.platform.language import _
from game.platform.solver.requests import SolverRequest
from game.session.mastery import Mastery
from game.session.players.seats import YOU
from game.session.text.coach import idea_title
from game.session.text.modes import turn_and_rolls
from game.ui.buttons import Button
from game.ui.containers import Column, Row
from game.ui.footer import Prompt
from game.ui.layout import FILL, FIT, GAP, LARGE_BUTTON, LINK, PAD, SLIM, TIGHT
from game.ui.panels import Panel
from game.ui.routes import Help
from game.ui.screen import Screen
from game.ui.text import Paragraph, Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_DICE_WIDTH = 440


class IdeaCardScreen(Screen):
    """An idea in a sentence or two, with a position that shows it, and a button for a set of its puzzles."""

    opens_at_top = True

    def __init__(self, context: Context, route: IdeaExample) -> None:
        super().__init__(context)
        self._idea = route.puzzle.idea
        self._position = route.puzzle.position
        self._topic = Topic(self._position.sheet.rules, self._idea)
        self.reason = reason_on(self._idea, self._position)
        self._answers = context.store.part(Answers)
        self._mastery = Mastery(context.store, context.solver)
        self.focus = "puzzles"

    def enter(self) -> None:
        self._answered = len(self._answers.unfinished(self._topic.theme))
        self._best = self._answers.bests().get(self._topic.theme)

    def solver_requests(self) -> list[SolverRequest]:
        return self._mastery.requests

    def work(self) -> Iterator[None]:
        return self._mastery.work()

    def tint(self, theme: Theme) -> Theme:
        return with_dice_for(self._topic.rules, theme)

    def build(self) -> Widget:
        header = Column(
            [Text(idea_title(self._idea), TITLE, lines=1), Paragraph(idea_lesson(self._idea), LEAD)], gap=SLIM
        )
        puzzles = Button(
            "puzzles",
            _("Puzzles"),
            partial(self.go.open, Puzzles(*self._topic)),
            note=set_progress(self._answered, self._best),
            command=Command.ROLL,
            gold=True,
            height=LARGE_BUTTON,
        )
        body = Column([self._example(), self._progress()], gap=TIGHT, height=FILL)
        return study_page(SteadyColumn([header, body, puzzles], gap=GAP), self._sheet())

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.HELP, _("help"), self.help), self.back_prompt()]

    def help(self) -> None:
        self.go.open(Help(self._topic.rules))

    def _example(self) -> Widget:
        parts = [
            Text(turn_and_rolls(State.at(self._position)), BODY, Tone.MUTED),
            MoveDice(self._position.dice, self.reason.best.move, Tone.BEST, width=_DICE_WIDTH),
            CoachCard(self.reason),
        ]
        return Panel(parts, gap=PAD, align=CENTRE, across=LEFT, height=FILL)

    def _progress(self) -> Widget:
        """Return the line that says how the player is doing at the idea in their games."""
        stats = self._mastery.ideas.get(self._idea)
        count = None
        if stats and stats.times:
            words = _("Played well lately: {good} of {times}", good=stats.good, times=stats.times)
            count = Text(words, BODY, Tone.MUTED, RIGHT, width=FIT)
        return Row([mastery_line(stats, LABEL), count], gap=GAP, padding=(TIGHT, 0), min_height=LINK)

    def _sheet(self) -> ScoreSheet:
        sheet, dice, rolls_left = self._position
        return ScoreSheet(with_tags(SheetView((YOU,), (sheet,), 0, dice, rolls_left=rolls_left), self.reason))
