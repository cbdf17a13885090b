"""The screen that lists the coach's ideas, and shows how the player is doing at each."""

from collections.abc import Iterator
from functools import partial

from ai import Idea
from ai.ideas import LESSONS
from engine import YACHT_DICE
from game.board.figures import FlatDice
from game.context import Context
from game.features.learn.model.puzzle_bank import bank, example
from game.features.learn.routes import IdeaCard, Ideas
from game.features.learn.widgets import mastery_line
from game.platform.drawing.pips import with_dice_for
from game.platform.drawing.styles import BODY, LABEL, NOTE
from game.platform.drawing.theme import Theme
from game.platform.drawing.units import CENTRE, RIGHT
from game.platform.language import _
from game.platform.solver.requests import SolverRequest
from game.session.mastery import Mastery
from game.session.text.coach import idea_title
from game.session.text.names import rules_name
from game.ui.buttons import Tile
from game.ui.containers import Column
from game.ui.layout import FIT, GAP, SLIM, TIGHT
from game.ui.lists import ListView, Pager
from game.ui.page import page
from game.ui.screen import Screen
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_IDEAS_A_PAGE = 12


class IdeasScreen(Screen):
    """A tile for each idea, which opens its card."""

    def __init__(self, context: Context, route: Ideas) -> None:
        super().__init__(context)
        rules = route.rules
        self._rules = rules
        self._ideas = list(bank(rules) if rules else LESSONS)
        self._dice = {idea: example(idea, rules or YACHT_DICE).position.dice for idea in self._ideas}
        self._mastery = Mastery(context.store, context.solver)
        self._pager = Pager("ideas", _IDEAS_A_PAGE, self._keep_focus_on_page)
        self._pager.fit(len(self._ideas))
        self.focus = self._ideas[0]

    def solver_requests(self) -> list[SolverRequest]:
        return self._mastery.requests

    def work(self) -> Iterator[None]:
        return self._mastery.work()

    def tint(self, theme: Theme) -> Theme:
        return with_dice_for(self._rules, theme) if self._rules else theme

    def build(self) -> Widget:
        tiles = [self._tile(idea) for idea in self._pager.shown(self._ideas)]
        name = Text(rules_name(self._rules), BODY, Tone.MUTED, RIGHT, width=FIT) if self._rules else None
        return page(_("Ideas"), ListView(self._pager, tiles, columns=4, cell_width=250), [name])

    def _tile(self, idea: Idea) -> Widget:
        title = idea_title(idea)
        lines = [
            FlatDice(sorted(self._dice[idea])),
            Text(title, LABEL, lines=2),
            mastery_line(self._mastery.ideas.get(idea), NOTE),
        ]
        open_card = partial(self.go.open, IdeaCard(idea, self._rules))
        return Tile(idea, title, open_card, [Column(lines, gap=SLIM, align=CENTRE)], padding=(GAP, TIGHT))

    def _keep_focus_on_page(self) -> None:
        if self.focus in self._ideas:
            self.focus = self._pager.shown(self._ideas)[0]
