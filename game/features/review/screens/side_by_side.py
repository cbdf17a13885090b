"""Stepping through a game beside another on its dice: a challenger's, a housemate's daily, or par's."""

from collections.abc import Callable, Iterator
from functools import partial

from engine import Player, Record, daily_date
from game.board.sheet_scene import SheetScene
from game.features.review.widgets import side_by_side as view
from game.platform.devices.actions import Command, Press
from game.platform.devices.audio import Sound
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.language import _
from game.platform.solver.requests import SolverRequest
from game.session.analysis import analysis_of
from game.session.computer import par_game
from game.session.store.games import Games
from game.session.store.stats import Stats
from game.session.text.challenges import sender_of
from game.ui.context import Ui
from game.ui.footer import Prompt
from game.ui.layout import (
    CARD,
    FILL,
    GAP,
    PAD,
    Share,
    columns,
)
from game.ui.old.controls import Control, Look
from game.ui.routes import Help as HelpRoute


class SideBySideScene(SheetScene):
    def __init__(self, ui: Ui, record: Record, games: Games, stats: Stats) -> None:
        super().__init__(ui, record.rules, 2)
        self._record, self._rules, self._games, self.turn = record, record.rules, games, 0
        self._layout = view.Layout.of(self._table)
        day = daily_date(record)
        self._housemates = (
            [each.id for _person, each in stats.others_on(day) if each.id != record.id] if day else []
        )
        self._other, self._mine = 0, view.Side.of(record, record.players[0])
        self._read_other()

    def _read_other(self) -> None:
        """Par comes after the household."""
        housemate = next(map(self._games.get, self._housemates[self._other :]), None)
        if sent := self._record.challenge:
            self._theirs = view.Side.of(sent, sender_of(sent))
        elif housemate:
            self._theirs = view.Side.of(housemate, housemate.players[0])
        else:
            self._theirs = view.Side.of(par_game(self._record.seed), Player(_("Par")), is_par=True)
        self._differing = [
            turn
            for turn in range(len(self._rules.boxes))
            if self._mine.moves(turn) != self._theirs.moves(turn)
        ]

    def _next_other(self) -> None:
        self._other = (self._other + 1) % (len(self._housemates) + 1)
        self._read_other()
        for _piece in self.work():
            pass

    def solver_requests(self) -> list[SolverRequest]:
        return [SolverRequest(self._rules)]

    def work(self) -> Iterator[None]:
        for side in (self._mine, self._theirs):
            yield from analysis_of(side.record).work()
        self._mine, self._theirs = (
            side._replace(review=analysis_of(side.record).reviews()[0]) for side in (self._mine, self._theirs)
        )

    def controls(self) -> list[Control]:
        widths = (Share(1.2), FILL) if self._housemates else (FILL,)
        earlier, later, differing, *other = columns(
            self._layout.buttons, CARD + PAD, CARD + PAD, *widths, gap=GAP
        )
        step = partial(Control, focusable=False, quiet=True)
        return [
            step(
                "earlier",
                _("Earlier turn"),
                earlier,
                partial(self._step, -1),
                Command.PAGE_BACK,
                icon=icons.left,
            ),
            step(
                "later",
                _("Later turn"),
                later,
                partial(self._step, 1),
                None if other else Command.PAGE_ON,
                icon=icons.right,
            ),
            step(
                "differing",
                _("Next difference"),
                differing,
                self._next_difference,
                Command.SELECT,
                Look.GOLD,
                bool(self._differing),
            ),
            *(step("other", _("Next player"), area, self._next_other, Command.SWITCH) for area in other),
        ]

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.UP, _("step")), self.back_prompt()]

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        return {
            Command.SCROLL_BACK: partial(self._step, -1),
            **dict.fromkeys((Command.SCROLL_ON, Command.PAGE_ON), partial(self._step, 1)),
        }

    def help(self) -> None:
        self.go.open(HelpRoute(self._rules))

    def move_focus(self, press: Press) -> None:
        self._step(sum(press.direction) if press.direction else press.step)

    def _step(self, by: int) -> None:
        self.turn = max(0, min(self.turn + by, len(self._rules.boxes) - 1))
        self.audio.play(Sound.TICK)

    def _next_difference(self) -> None:
        self._step(
            next((turn for turn in self._differing if turn > self.turn), self._differing[0]) - self.turn
        )

    def paint(self, canvas: Canvas) -> None:
        canvas.group(view.draw_turn, self._layout, (self._mine, self._theirs), self.turn)
