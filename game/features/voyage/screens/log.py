"""The log screen, which reviews a finished voyage: each try's odds, decisive roll and what came aboard."""

from collections.abc import Iterator
from functools import partial

from game.context import Context
from game.features.review.routes import GameAnalysis
from game.features.voyage.model.moves import Use
from game.features.voyage.model.odds import look_back
from game.features.voyage.model.record import Try, Voyage
from game.features.voyage.routes import Harbour, Logs
from game.features.voyage.screens.sharing import share_route
from game.features.voyage.store import Voyages
from game.features.voyage.text import voyage as text
from game.features.voyage.widgets.log import LogRow, LogTable, log_header
from game.features.voyage.widgets.pictures import sky_over
from game.platform.devices.actions import Command
from game.platform.drawing.theme import Theme
from game.platform.language import _
from game.ui.buttons import Button
from game.ui.containers import Row, Space
from game.ui.footer import Footer, Prompt
from game.ui.layout import BUTTON, GAP, MARGIN, PAD, SLIM, TIGHT
from game.ui.page import whole_or_scrolling
from game.ui.panels import nothing_yet
from game.ui.routes import Help
from game.ui.screen import Screen
from game.ui.widget import Widget

_ROWS_THAT_FIT = 10


class LogScreen(Screen):
    """The screen that reviews a player's finished voyages, one at a time, with a row for each try."""

    has_music = True
    opens_at_top = True

    def __init__(self, context: Context, route: Logs) -> None:
        super().__init__(context)
        self._voyages = context.store.part(Voyages)
        self._sailed = self._voyages.sailed(context.store.people.current)
        self._ids = [each.id for each in self._sailed]
        self._index = self._ids.index(route.voyage_id) if route.voyage_id in self._ids else 0
        self._is_loading = bool(self._ids)
        """Whether the voyage at the index has yet to be read, which is too slow for a frame."""
        self._show(None)
        self.focus = "again"

    @property
    def is_ready(self) -> bool:
        return not self._is_loading

    def work(self) -> Iterator[None]:
        if self._is_loading:
            self._is_loading = False
            self._show(self._voyages.get(self._ids[self._index]))
            yield
        rows = self._rows
        for index, row in enumerate(rows):
            rows[index] = row._replace(odds=row.odds or (yield from look_back(row.attempt)))
            self.refresh()

    def build(self) -> Widget:
        header: Widget = Space(height=92)
        body = Space() if self._is_loading else nothing_yet(_("There is no log to show."))
        if self.voyage:
            header = log_header(self.voyage)
            body = LogTable(tuple(self._rows), self._analyse)
        can_share = bool(self._rows) and all(row.odds for row in self._rows)
        buttons = [
            Button("again", _("Sail again"), self._sail_again, command=Command.PLAY, gold=True),
            Button("share", _("Share"), self._share, command=Command.SHARE, enabled=can_share),
        ]
        button_row = partial(Row, buttons, height=BUTTON + SLIM)
        scrolling = [header, button_row(gap=GAP), body, Footer()]
        return whole_or_scrolling(
            [header, body, button_row(gap=PAD, width=542), Footer()]
            if len(self._rows) <= _ROWS_THAT_FIT
            else scrolling,
            scrolling,
            gap=TIGHT + 2,
            padding=(MARGIN, 20, MARGIN, 16),
        )

    def prompts(self) -> list[Prompt]:
        *prompts, back = super().prompts()
        if tries := [row.attempt for row in self._rows if row.attempt.has_decisions]:
            prompts.append(
                Prompt(Command.REVIEW, _("analyse the last port"), partial(self._analyse, tries[-1]))
            )
        if self._index > 0:
            prompts.append(Prompt(Command.PAGE_BACK, _("later voyage"), partial(self._turn, -1)))
        if self._index + 1 < len(self._ids):
            prompts.append(Prompt(Command.PAGE_ON, _("earlier voyage"), partial(self._turn, 1)))
        return [*prompts, back]

    def tint(self, theme: Theme) -> Theme:
        return sky_over(self.voyage.stage.last_port, theme) if self.voyage else theme

    def help(self) -> None:
        self.go.open(Help(topic="voyage"))

    def _show(self, voyage: Voyage | None) -> None:
        """Switch to a voyage, with a row for each try. The rows' chances are computed later."""
        self.voyage = voyage
        self._rows = [LogRow(each) for each in voyage.tries] if voyage else []
        self.refresh()

    def _turn(self, by: int) -> None:
        self._index += by
        self._is_loading = True
        self.has_new_work = True

    def _analyse(self, attempt: Try) -> None:
        start = attempt.stages[0]
        title = text.port_name(start.port)
        if any(isinstance(move, Use) for move in attempt.moves):
            title = _("{port}, before the item", port=title)
        self.go.open(GameAnalysis(attempt.record, target=start.goal, title=title))

    def _sail_again(self) -> None:
        self.go.open(Harbour())

    def _share(self) -> None:
        if self.voyage:
            self.go.open(share_route(self.voyage, [row.odds for row in self._rows if row.odds], self._sailed))
