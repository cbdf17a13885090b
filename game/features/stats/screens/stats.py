"""The screen of Stats: a row of tabs over the page that is chosen."""

from functools import partial
from typing import Any

from game.board.figures import Badge
from game.context import Context
from game.features.learn.routes import Practice
from game.features.stats.routes import Page, Standings, Stats, StatsPage
from game.platform.devices.actions import Command
from game.platform.drawing.styles import HEADING
from game.platform.language import _, notes
from game.platform.registry import registered
from game.session.store.store import Store
from game.session.text.names import player_name
from game.ui.buttons import Button
from game.ui.choosers import cycled
from game.ui.containers import Row
from game.ui.footer import Prompt
from game.ui.layout import BUTTON, GAP, SMALL_BUTTON, TIGHT
from game.ui.page import page
from game.ui.screen import Screen
from game.ui.text import Text
from game.ui.widget import Shortcuts, Widget

_TAB_WIDTH = 138


class StatsScreen(Screen):
    """The current player's statistics. Its pages are whatever the features have registered.

    It opens on Scores. If none of the player's games counts there, it opens on the standings of the group
    that they last played in, or else on the list of their games.
    """

    def __init__(self, context: Context, route: Stats | Standings) -> None:
        super().__init__(context)
        store = context.store
        self._context = context
        self._player = store.people.current.player
        self._is_alone = len(store.people.household.everyone) <= 1
        first_page, self.group = _opening(store, route)
        """The id of the group whose standings the screen opens on, if any."""
        tabs = sorted(registered(StatsPage), key=lambda tab: tab.order)
        self._tabs = [tab for tab in tabs if not (tab.needs_several_players and self._is_alone)]
        self._pages: dict[str, Any] = {}
        """The pages that have been shown, by the ids of their tabs."""
        self._choose(next((tab for tab in self._tabs if tab.id == first_page), self._tabs[0]))
        store.games.report_unknown_rules()

    def build(self) -> Widget:
        tabs = [
            Button(tab.id, tab.label(), partial(self._turn_to, tab), chosen=tab is self._tab)
            for tab in self._tabs
        ]
        shown: Page = self._pages[self._tab.id]
        return page(
            self._title(), shown.build(), [Row(tabs, gap=GAP, width=len(tabs) * (_TAB_WIDTH + GAP) - GAP)]
        )

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.PAGE_ON, _("next page")), *super().prompts()]

    def shortcuts(self) -> Shortcuts:
        return {
            Command.PAGE_BACK: partial(self._turn_to, cycled(self._tabs, self._tab, -1)),
            Command.PAGE_ON: partial(self._turn_to, cycled(self._tabs, self._tab, 1)),
            Command.TRY_AGAIN: partial(self.go.open, Practice()),
        }

    def _title(self) -> str | Widget:
        """Return the title "Stats" or, if there are several players, the current one's badge and name."""
        if self._is_alone:
            return _("Stats")
        name = player_name(self._player)
        parts = [Badge(self._player, width=SMALL_BUTTON), Text(name, HEADING.for_names(), lines=1)]
        return Row(parts, gap=TIGHT + 2, min_width=220, min_height=BUTTON, spoken=notes(_("Stats"), name))

    def _choose(self, tab: StatsPage) -> None:
        """Make a tab's page the visible one, creating it on first use, and give the tab the focus."""
        if tab.id not in self._pages:
            self._pages[tab.id] = tab.make(self._context, self)
        self._tab = tab
        self.parts = [self._pages[tab.id]]
        self.focus = tab.id

    def _turn_to(self, tab: StatsPage) -> None:
        self._choose(tab)
        self._pages[tab.id].enter()
        self.has_new_work = True


def _opening(store: Store, route: Stats | Standings) -> tuple[str, str | None]:
    """Return the id of the page to open on and, if that is the standings, the id of the group."""
    if isinstance(route, Standings):
        return "standings", store.standings.group_of(route.record) if route.record else None
    latest = store.stats.recent(1)
    if not latest or latest[0].board or store.stats.boards():
        return "scores", None
    groups = store.standings.groups(store.people.current.id)
    return ("standings", groups[0].id) if groups else ("games", None)
