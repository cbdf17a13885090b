"""The screen that lists the unfinished games."""

from functools import partial
from itertools import islice

from engine import Record
from game.context import Context
from game.features.play.routes import Unfinished
from game.features.table.routes import Play
from game.platform.drawing.styles import SMALL_LABEL
from game.platform.language import _, notes
from game.session.store.games import Saved
from game.session.text.modes import game_title, kind_of_game, replace_game_warning, turn_of_game, who_plays
from game.ui.buttons import Button
from game.ui.choices import choice_tile
from game.ui.containers import Column, Row
from game.ui.layout import FILL, TIGHT
from game.ui.lists import ListView, Pager
from game.ui.page import page
from game.ui.panels import nothing_yet
from game.ui.routes import Answer, Question
from game.ui.screen import Screen
from game.ui.widget import Widget

_PAGE_SIZE = 6
_WIDTH = 820


class UnfinishedScreen(Screen):
    """The unfinished games, the last played first. Each can be resumed or given up."""

    def __init__(self, context: Context, route: Unfinished) -> None:
        super().__init__(context)
        self._lobby = context.lobby
        self._pager = Pager("games", _PAGE_SIZE, self.enter)
        self.focus = "game 0"

    def enter(self) -> None:
        self._pager.fit(self._lobby.count_unfinished())
        self._games = list(islice(self._lobby.unfinished(), *self._pager.span))
        self.refresh()

    def build(self) -> Widget:
        rows = [self._row(index, saved) for index, saved in enumerate(self._games)]
        if not rows:
            return page(
                _("Unfinished"), nothing_yet(_("Leave a game at any time, and it will wait for you here."))
            )
        return page(_("Unfinished"), Column([ListView(self._pager, rows, height=FILL, max_width=_WIDTH)]))

    def _row(self, index: int, saved: Saved) -> Widget:
        record = saved.record
        title = game_title(record)
        about = notes(who_plays(record.players), turn_of_game(record.state), kind_of_game(record))
        resume = choice_tile(f"game {index}", title, about, partial(self.go.open, Play(saved)))
        give_up = Button(
            f"discard {index}",
            _("Give it up"),
            partial(self._ask_to_discard, record),
            style=SMALL_LABEL,
            width=170,
            spoken=_("Give up {game}", game=title),
        )
        return Row([resume, give_up], gap=TIGHT)

    def _ask_to_discard(self, record: Record) -> None:
        def discard() -> None:
            self._lobby.discard(record)
            self.enter()

        answers = Answer("keep", _("Keep it")), Answer("discard", _("Give it up"), discard)
        self.go.open(Question(_("Give up this game?"), replace_game_warning(record), answers))
