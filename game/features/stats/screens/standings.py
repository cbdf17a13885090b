"""The page of Stats that ranks the people who have played together."""

from functools import partial

from game.context import Context
from game.features.stats.routes import Page
from game.features.stats.screens.stats import StatsScreen
from game.features.stats.widgets.standings import StandingsHead, StandingsRow
from game.platform.drawing.units import CENTRE
from game.platform.language import _, ngettext, numbers, pgettext, sentences
from game.session.standings import Line, Played
from game.session.text.names import player_name, rules_name, short_name
from game.session.text.standings import group_name, who_played_best
from game.ui.choosers import Chooser, cycled
from game.ui.containers import Column, Row
from game.ui.layout import FILL, GAP, SLIM, SMALL_BUTTON, TIGHT, Share
from game.ui.lists import ListView, Pager
from game.ui.panels import Panel, nothing_yet
from game.ui.screen import Controller
from game.ui.text import Paragraph
from game.ui.widget import Widget

_MOST_ROWS = 6
_FEWEST_ROWS = 4


class StandingsPage(Controller, Page):
    """The Stats page that ranks a group of people who play together, with wins, scores and accuracy.

    It also shows the selected player's head-to-head results against the others. It opens on the group of the
    game in the `Standings` route, or by default on the group that played most recently.
    """

    def __init__(self, context: Context, screen: StatsScreen) -> None:
        self._screen = screen
        self._standings = context.store.standings
        self._groups: list[str | None] = []
        """The ids of the groups, and then None for everyone if there are several."""
        self._group = screen.group
        self._fingerprint: str | None = None
        """The fingerprint of the rules whose games are counted, or None for all rules."""
        self._compared = context.store.people.current.id
        """The key of the player whom the others are compared with."""
        self._pager = Pager("standings", _MOST_ROWS)

    def enter(self) -> None:
        if not self._groups:
            self._groups = [group.id for group in self._standings.groups()]
            if self._group not in self._groups:
                self._group = next(iter(self._groups), None)
            if len(self._groups) > 1:
                self._groups.append(None)
        self._read_group()

    def update(self, seconds: float) -> None:
        for index, line in enumerate(self._pager.shown(self._lines)):
            if self._screen.focus == f"line {index}" and line.key != self._compared:
                self._compare(line)
                self._screen.refresh()

    def build(self) -> Widget:
        if not self._lines:
            return nothing_yet(_("Finish a game for two or more people, and the standings start here."))
        rules = rules_name(self._scored_by.rules)
        games = self._scored_by.games
        note = ""
        if not self._fingerprint and len(self._played) > 1:
            note = _("Best and average are at {rules}.", rules=rules)
            rules = _("All rules")
            games = sum(each.games for each in self._played)
        count = ngettext("{rules}: {count} game", "{rules}: {count} games", games, rules=rules)
        if self._lines[0].wins_without_head_starts is not None:
            note = sentences(note, _("Best and average have no head starts in them."))
        turn_group = self._turn_group if len(self._groups) > 1 else None
        turn_rules = self._turn_rules if len(self._played) > 1 else None
        choosers = [
            Chooser("group", _("Group"), self._group_name, turn_group, labelled=False, width=Share(1.8)),
            Chooser("rules", _("Rules"), count, turn_rules, labelled=False, min_width=350),
        ]
        # A game that a served win cut short gets neither figure, so there may be none to wait for.
        can_judge = any(line.best is not None or line.accuracy or line.box_accuracy for line in self._lines)
        best = who_played_best(self._lines) if can_judge else ""
        verdict = Paragraph(sentences(best, note), down=CENTRE, min_height=SMALL_BUTTON)
        return Column([Row(choosers, gap=GAP, height=SMALL_BUTTON + 2), self._table(), verdict], gap=GAP)

    def _table(self) -> Widget:
        figures = {line.key: _figures(line) for line in self._lines}
        captions = [
            caption for caption in figures[self._compared] if any(each[caption] for each in figures.values())
        ]
        rows = [
            StandingsRow(
                f"line {index}",
                player_name(line.player),
                partial(self._compare, line),
                player=line.player,
                figures={caption: figures[line.key][caption] for caption in captions},
                has_most_wins=0 < line.wins == self._lines[0].wins,
                is_compared=line.key == self._compared,
                duel=self._duels.get(line.key),
            )
            for index, line in enumerate(self._pager.shown(self._lines))
        ]
        compared = next(line.player for line in self._lines if line.key == self._compared)
        against = _("head to head with {name}", name=short_name(compared))
        parts = [
            StandingsHead([*captions, against], spoken=""),
            ListView(self._pager, rows, gap=SLIM, height=FILL),
        ]
        return Panel(parts, padding=(TIGHT, 0, TIGHT, TIGHT), height=FILL, order=1)

    @property
    def _scored_by(self) -> Played:
        """The rule set, with its count of games, that the "best" and "average" columns are worked out for.

        This is the one picked in the Rules chooser or, when that shows "All rules", the group's most played.
        """
        return next(
            (each for each in self._played if each.rules.fingerprint == self._fingerprint), self._played[0]
        )

    def _read_group(self) -> None:
        standings = self._standings
        self._played = standings.played(self._group) if self._groups else []
        self._group_name = group_name(standings.members(self._group)) if self._group else _("Everyone")
        self._read_lines()

    def _read_lines(self) -> None:
        self._lines: list[Line] = []
        if self._played:
            self._lines = self._standings.lines(
                self._group, self._fingerprint, self._scored_by.rules.fingerprint
            )
        self._pager.size = max(
            _FEWEST_ROWS, min(len(self._lines), _MOST_ROWS)
        )  # a small group has taller rows
        self._pager.fit(len(self._lines))
        if self._lines:
            self._compare(next((line for line in self._lines if line.key == self._compared), self._lines[0]))

    def _compare(self, line: Line) -> None:
        """Select a player's row, and load their wins, losses and draws against each other player."""
        self._compared = line.key
        self._duels = self._standings.duels(self._group, self._fingerprint, line.key)

    def _turn_group(self, by: int) -> None:
        self._group = cycled(self._groups, self._group, by)
        self._fingerprint = None
        self._read_group()

    def _turn_rules(self, by: int) -> None:
        fingerprints = [None, *(each.rules.fingerprint for each in self._played)]
        self._fingerprint = cycled(fingerprints, self._fingerprint, by)
        self._read_lines()


def _figures(line: Line) -> dict[str, str | None]:
    """Return a mapping from column captions, such as "wins", to a player's formatted values or None."""
    return {
        _("wins"): numbers.whole(line.wins),
        _("without head starts"): None
        if line.wins_without_head_starts is None
        else numbers.whole(line.wins_without_head_starts),
        _("games"): numbers.whole(line.games),
        pgettext("best score", "best"): None if line.best is None else str(line.best),
        _("average"): None if line.average is None else numbers.decimal(line.average),
        _("yachts"): numbers.whole(line.yachts),
        _("accuracy"): None if line.accuracy is None else numbers.accuracy(line.accuracy),
        _("accuracy, real dice"): None if line.box_accuracy is None else numbers.accuracy(line.box_accuracy),
    }
