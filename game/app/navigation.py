"""Opening and closing screens by their routes."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from game.platform.devices import clipboard
from game.platform.registry import registered
from game.ui.context import Ui
from game.ui.routes import Home, Importer, Opens, QuitWithUnsavedMoves, Route, WaitForSolver
from game.ui.screen import Screen
from game.ui.stack import Stack
from game.ui.toast import Toast

T = TypeVar("T")


class Navigator:
    """The `Router` that screens are handed. It finds each route's screen in the registry."""

    ui: Ui
    """What every screen is made with. The app sets it, since it holds this navigator."""

    def __init__(self, stack: Stack, has_unsaved_moves: Callable[[], bool]) -> None:
        self.stack = stack
        self.toast = Toast()
        self.running = True
        self._has_unsaved_moves = has_unsaved_moves
        self._makers = {entry.route: entry.make for entry in registered(Opens)}
        self._home: Screen | None = None
        self._quit_question: Screen | None = None

    def open(self, route: Route) -> None:
        request = route.solver_request()
        if request and self.ui.solver.wait_for(request):
            route = WaitForSolver(request, route)
        made = self._makers[type(route)](self.ui, route)
        if isinstance(made, Route):
            self.open(made)
        elif made:
            beneath = (
                self.stack.screens
                if self.stack.screens and not route.closes_others
                else [self._home_screen()]
            )
            self.stack.show([*beneath, made])

    def interrupt(self, route: Route) -> None:
        self.open(route)
        self.stack.ignore_hasty_press()

    def find(self, kind: type[T]) -> T | None:
        return next((screen for screen in self.stack.screens if isinstance(screen, kind)), None)

    def back(self) -> None:
        self.stack.show(self.stack.screens[:-1] or [self._home_screen()])

    def home(self) -> None:
        self.stack.show([self._home_screen()])

    def paste(self) -> None:
        self.receive(clipboard.paste())

    def receive(self, item: str | Path) -> None:
        """Offer pasted text or a dropped file to each `Importer`, and open the first route returned."""
        importers = sorted(registered(Importer), key=lambda importer: importer.is_last_resort)
        if route := next(filter(None, (importer.route_for(item) for importer in importers)), None):
            self.open(route)

    def say(self, text: str) -> None:
        self.toast = Toast(text, self.ui.timer.now)
        self.ui.speech.say(text)

    def quit(self) -> None:
        top = self.stack.top
        if not self._has_unsaved_moves():
            self._stop()
        elif top is not self._quit_question and not top.pauses_database:
            self.open(QuitWithUnsavedMoves(self._stop))
            self._quit_question = self.stack.top

    def _stop(self) -> None:
        self.running = False

    def _home_screen(self) -> Screen:
        """Return the home screen. It is made once, so that it keeps its focus for the player's return."""
        self._home = self._home or self._makers[Home](self.ui, Home())
        assert self._home
        return self._home
