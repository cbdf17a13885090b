"""The tabs that hold the pages."""

from functools import partial
from typing import TYPE_CHECKING

from game.actions import Command, Press
from game.gfx.canvas import Canvas
from game.gfx.units import Area, columns
from game.scenes.scene import Scene
from game.scenes.stats.games import GamesPage
from game.scenes.stats.page import Page
from game.scenes.stats.progress import ProgressPage
from game.scenes.stats.scores import ScoresPage
from game.widgets.chooser import cycled
from game.widgets.controls import Control, Look
from game.widgets.footer import Prompt

if TYPE_CHECKING:
    from game.app import App

TABS = columns(Area(640, 30, 600, 54), 3, 14)


class StatsScene(Scene):
    title = "Stats"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._pages: list[Page] = [ScoresPage(self), ProgressPage(self), GamesPage(self)]
        self.page, self.focus = self._pages[0], self._pages[0].name

    def enter(self) -> None:
        self.page.load()

    def controls(self) -> list[Control]:
        tabs = [
            Control(
                page.name,
                area,
                partial(self._turn_to, page),
                page.name,
                look=Look.CHOSEN if page is self.page else Look.PLAIN,
            )
            for page, area in zip(self._pages, TABS, strict=True)
        ]
        return tabs + self.page.controls()

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.PAGE_ON, "next page"), *super().prompts()]

    def press(self, press: Press) -> None:
        if press.page:
            self._turn_to(cycled(self._pages, self.page, press.page))
        else:
            super().press(press)

    def _turn_to(self, page: Page) -> None:
        self.page, self.focus = page, page.name
        page.load()

    def paint(self, canvas: Canvas) -> None:
        self.page.paint(canvas)
