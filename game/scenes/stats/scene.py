"""The tabs that hold the pages."""

from collections.abc import Callable
from functools import partial

from game.devices.actions import Command
from game.gfx.canvas import Canvas
from game.gfx.units import RIGHT
from game.matches.needs import Need
from game.play.clock import Clock
from game.scenes.stats.games import GamesPage
from game.scenes.stats.page import Page
from game.scenes.stats.par import ParPage
from game.scenes.stats.progress import ProgressPage
from game.scenes.stats.scores import ScoresPage
from game.storage.games import Games
from game.storage.puzzles import Puzzles
from game.storage.rule_sets import RuleSets
from game.storage.stats import Stats
from game.text import _
from game.ui.chooser import cycled
from game.ui.controls import Control, Look
from game.ui.footer import Prompt
from game.ui.layout import GAP, HEADER, columns, even_columns
from game.ui.scene import Scene, Ui

_TABS_WIDTH = 720


class StatsScene(Scene):
    def __init__(
        self, ui: Ui, stats: Stats, games: Games, puzzles: Puzzles, rule_sets: RuleSets, clock: Clock
    ) -> None:
        super().__init__(ui, _("Stats"))
        self._pages = [
            ScoresPage(self, stats, rule_sets, clock),
            ProgressPage(stats, puzzles, ui.go.practice),
            GamesPage(stats, games, ui.go),
            ParPage(stats),
        ]
        self._page, self.focus = self._pages[0], self._pages[0].id
        games.report_unknown_rules()

    def enter(self) -> None:
        self._page.load()

    def needs(self) -> list[Need]:
        return self._page.needs()

    def update(self, seconds: float) -> None:
        self._page.update()

    def controls(self) -> list[Control]:
        areas = even_columns(columns(HEADER, _TABS_WIDTH, align=RIGHT)[0], len(self._pages), GAP)
        tabs = [
            Control(
                page.id,
                page.label(),
                area,
                partial(self._turn_to, page),
                look=Look.of_tab(page is self._page),
            )
            for page, area in zip(self._pages, areas, strict=True)
        ]
        return tabs + self._page.controls()

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.PAGE_ON, _("next page")), *super().prompts()]

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        return {
            Command.PAGE_BACK: partial(self._turn_to, cycled(self._pages, self._page, -1)),
            Command.PAGE_ON: partial(self._turn_to, cycled(self._pages, self._page, 1)),
            Command.SCROLL_BACK: partial(self._page.scroll, -1),
            Command.SCROLL_ON: partial(self._page.scroll, 1),
            Command.TRY_AGAIN: self.go.practice,
        }

    def _turn_to(self, page: Page) -> None:
        self._page, self.focus = page, page.id
        page.load()

    def paint(self, canvas: Canvas) -> None:
        self._page.paint(canvas, self.state_of)
