"""The ways from scene to scene. Scenes are imported as they are needed, so the menu opens without numpy."""

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING

from engine import YACHT_DICE, Mode, Player, Record, Rules
from game.play.lineups import slot_of
from game.play.match import Match
from game.storage.database import Notice
from game.storage.games import Saved

if TYPE_CHECKING:
    from game.app import App
    from game.scenes.scene import Scene


class Navigator:
    def __init__(self, app: "App") -> None:
        self._app = app

    def open(self, scene: "Scene") -> None:
        """Put a scene on top of the present one."""
        self._app.show([*self._app.scenes, scene])

    def back(self) -> None:
        if len(self._app.scenes) > 1:
            self._app.show(self._app.scenes[:-1])
        else:
            self.menu()

    def menu(self) -> None:
        from game.scenes.menu import MenuScene

        scenes = self._app.scenes
        self._app.show(scenes[:1] if scenes and isinstance(scenes[0], MenuScene) else [MenuScene(self._app)])

    def table(self, match: Match) -> None:
        from game.scenes.table.scene import TableScene

        self._over_menu(TableScene(self._app, match))

    def resume(self, saved: Saved) -> None:
        self.table(self._app.matches.resume(saved))

    def new_game(self, rules: Rules, players: tuple[Player, ...], mode: Mode = Mode.FREE) -> None:
        match = self._app.matches.new(rules, players, mode)
        self.replacing(slot_of(match.record), lambda: self.table(match))

    def replacing(self, slot: str, then: Callable[[], None]) -> None:
        """Do something that takes a slot, asking first if an unfinished game waits there."""
        from game.scenes.dialog import confirm_replacing

        if waiting := self._app.store.games.waiting(slot):
            self.open(confirm_replacing(self._app, waiting.record, then))
        else:
            then()

    def daily(self, day: date) -> None:
        """Play a day's daily, or show its result if it has one."""
        if record := self._app.store.games.daily(day):
            self.results(record)
        else:
            self.table(self._app.matches.daily(day))

    def results(self, record: Record, fresh: bool = False) -> None:
        """``fresh`` says that the game has only just ended."""
        from game.scenes.results.scene import ResultsScene

        (self._over_menu if fresh else self.open)(ResultsScene(self._app, record, fresh))

    def review(self, record: Record) -> None:
        from game.scenes.review.scene import ReviewScene

        self.open(ReviewScene(self._app, record))

    def calendar(self) -> None:
        from game.scenes.calendar.scene import CalendarScene

        self.open(CalendarScene(self._app))

    def lineup(self) -> None:
        from game.scenes.lineup import LineupScene

        self.open(LineupScene(self._app))

    def stats(self) -> None:
        from game.scenes.stats.scene import StatsScene

        self.open(StatsScene(self._app))

    def settings(self) -> None:
        from game.scenes.settings import SettingsScene

        self.open(SettingsScene(self._app))

    def help(self, rules: Rules = YACHT_DICE) -> None:
        from game.scenes.help.scene import HelpScene

        self.open(HelpScene(self._app, rules))

    def notice(self, notice: Notice) -> None:
        from game.scenes.dialog import Dialog

        self.open(Dialog(self._app, notice.title, f"{notice.text}\n{notice.path}"))

    def _over_menu(self, scene: "Scene") -> None:
        """Replace everything but the menu, which keeps its focus for the player's return."""
        from game.scenes.menu import MenuScene

        self._app.show([*(below for below in self._app.scenes[:1] if isinstance(below, MenuScene)), scene])
