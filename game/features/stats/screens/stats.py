"""The tabs that hold the pages."""

from collections.abc import Callable, Iterator
from functools import partial

from game.board.badge import draw_badge
from game.features.awards.screens.page import AwardsPage
from game.features.awards.store.awards import Awards
from game.features.learn.routes import Practice
from game.features.stats.screens.games import GamesPage
from game.features.stats.screens.page import Page
from game.features.stats.screens.par import ParPage
from game.features.stats.screens.progress import ProgressPage
from game.features.stats.screens.scores import ScoresPage
from game.features.stats.screens.standings import StandingsPage
from game.platform.clock import Clock
from game.platform.devices.actions import Command
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import HEADING
from game.platform.drawing.units import RIGHT, Area
from game.platform.language import _, notes
from game.platform.solver.requests import SolverRequest
from game.session.store.store import Store
from game.session.text.names import player_name
from game.ui.choosers import cycled
from game.ui.context import Ui
from game.ui.footer import Prompt
from game.ui.layout import FILL, GAP, SLIM, SMALL_BUTTON, TIGHT, columns, even_columns, left_of
from game.ui.old.controls import Control, Look
from game.ui.old.scene import Scene

_TAB = 138


class StatsScene(Scene):
    def __init__(self, ui: Ui, store: Store, clock: Clock, group: str | None = None) -> None:
        """With a ``group``, it opens on their standings."""
        self._me, stats, games = store.people.current, store.stats, store.games
        self._shared = len(store.people.household.everyone) > 1
        super().__init__(ui, "" if self._shared else _("Stats"))
        self._awards = AwardsPage(self, store.part(Awards), self._me)
        self._pages = [
            ScoresPage(self, stats, store.rule_sets, clock),
            ProgressPage(self.screen, stats, store.puzzles, lambda: ui.go.open(Practice())),
            GamesPage(self.screen, stats, games, ui.go, store.people.household),
            ParPage(self.screen, stats),
            self._awards,
            *([StandingsPage(self, store.standings, self._me.id, group)] if self._shared else []),
        ]
        self._page = self._pages[-1 if group else 0]
        self.focus = self._page.id
        games.report_unknown_rules()

    @property
    def _tabs(self) -> list[Area]:
        header, count = self.frame.header, len(self._pages)
        if self.screen.compact:
            return even_columns(header.move_to(y=header.bottom, h=SMALL_BUTTON + SLIM), count, TIGHT - 2)
        return columns(header, *[_TAB] * count, gap=GAP, align=RIGHT)

    @property
    def title_area(self) -> Area:
        return self.frame.header if self.screen.compact else left_of(self._tabs[0], self.frame.header)

    @property
    def bottom(self) -> float:
        return self._page.bottom

    def enter(self) -> None:
        self._awards.forget_progress()  # Practice opens from here
        self._page.load()

    def solver_requests(self) -> list[SolverRequest]:
        return self._page.solver_requests()

    def work(self) -> Iterator[None]:
        return self._awards.work() if self._page is self._awards else iter(())

    def update(self, seconds: float) -> None:
        self._page.update()

    def controls(self) -> list[Control]:
        tabs = [
            Control(
                page.id,
                page.label(),
                area,
                partial(self._turn_to, page),
                look=Look.of_tab(page is self._page),
            )
            for page, area in zip(self._pages, self._tabs, strict=True)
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
            Command.TRY_AGAIN: lambda: self.go.open(Practice()),
        }

    def _turn_to(self, page: Page) -> None:
        self._page, self.focus, self.has_new_work = page, page.id, page is self._awards
        page.load()

    def paint_backdrop(self, canvas: Canvas) -> None:
        super().paint_backdrop(canvas)
        if self._shared:
            badge, name = columns(self.title_area, SMALL_BUTTON, FILL, gap=TIGHT + 2)
            draw_badge(canvas, self._me.player, badge)
            with canvas.spoken(notes(_("Stats"), player_name(self._me.player))):
                canvas.text(player_name(self._me.player), name, HEADING.for_names(), canvas.theme.text)

    def paint(self, canvas: Canvas) -> None:
        self._page.paint(canvas, self.state_of)
