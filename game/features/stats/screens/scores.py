"""The page of Stats that shows a mode's scores, the record against each rival, and the streak."""

from collections.abc import Iterator
from functools import partial

import ai
from engine import RULES, Rules
from game.board.figures import Portrait
from game.context import Context
from game.features.stats.routes import Page
from game.features.stats.widgets.charts import Histogram
from game.features.stats.widgets.panels import Statistic, captioned, placeholder, tile_row
from game.platform.devices.actions import Command
from game.platform.drawing.canvas import Said
from game.platform.drawing.styles import BODY, LABEL, NOTE, SUBHEADING
from game.platform.drawing.units import CENTRE, RIGHT
from game.platform.language import _, ngettext, notes, numbers, pgettext
from game.platform.language.spoken import named
from game.platform.solver.requests import SolverRequest
from game.session.house_rules import numbered
from game.session.modes import VERSUS_PIP, GameMode, modes_of
from game.session.players.rivals import RIVALS, Rival
from game.session.store.stats import Tally
from game.session.store.store import Store
from game.session.text.modes import mode_name
from game.session.text.names import rival_name, rules_name
from game.session.text.rule_words import summary
from game.ui.buttons import Button
from game.ui.choosers import Chooser, cycled
from game.ui.containers import Column, Panes, Row
from game.ui.layout import FILL, FIT, ICON, PAD, SMALL_BUTTON, TIGHT
from game.ui.screen import Controller, Screen
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Shortcuts, Widget

_LATEST_GAMES = 50
"""How many games are looked through for the mode that was last played."""


class ScoresPage(Controller, Page):
    """The page with the average, best and histogram of the player's scores in one mode, such as solo.

    It also shows the wins against each rival, and the daily streak. It opens on the mode that was last
    played, and the mouse wheel changes the mode.
    """

    def __init__(self, context: Context, screen: Screen) -> None:
        self._context = context
        self._stats = context.store.stats
        self._names = _scored_rules(context.store)
        last_played = self._last_played()
        self._mode = last_played or VERSUS_PIP
        self._has_only_other_games = not last_played and self._stats.has_played()

    def enter(self) -> None:
        self._tallies = {rival: self._stats.tally(rival.id) for rival in RIVALS.values()}
        self._streak = self._stats.streak(self._context.clock())
        self._show(self._mode)

    def solver_requests(self) -> list[SolverRequest]:
        return [SolverRequest(self._mode.rules)] if self._scores else []

    def work(self) -> Iterator[None]:
        self._find_perfect_average()
        yield

    def shortcuts(self) -> Shortcuts:
        modes = modes_of(self._mode.rules)
        return {
            Command.SCROLL_BACK: partial(self._show, cycled(modes, self._mode, -1)),
            Command.SCROLL_ON: partial(self._show, cycled(modes, self._mode, 1)),
        }

    def build(self) -> Widget:
        scores = self._score_statistics()
        streaks = [
            (str(days), caption, Tone.BEST)
            for days, caption in zip(self._streak, (_("daily streak"), _("best streak")), strict=True)
        ]
        figures = [named(caption, figure) for figure, caption, _tone in (*scores, *streaks)]
        left = [self._choices(), Column([tile_row(scores)], spoken=figures), self._histogram()]
        record = captioned(_("Your record"), [_record(*each) for each in self._tallies.items()])
        right = [record, Column([tile_row(streaks, height=134)], spoken="")]
        return Panes([Column(left, gap=ICON, min_width=700), Column(right, gap=ICON, width=356)], gap=PAD)

    def _choices(self) -> Widget:
        """Return a row with a rule set chooser and a tab for each mode: Solo, each rival and any Daily."""
        rules = self._mode.rules
        chooser = Chooser(
            "rules", _("Rules"), self._names[rules], self._turn_rules, labelled=False, width=290
        )
        tabs = [
            Button(mode.id, mode_name(mode), partial(self._show, mode), chosen=mode == self._mode)
            for mode in modes_of(rules)
        ]
        return Row([chooser, Row(tabs, gap=TIGHT)], gap=PAD, height=SMALL_BUTTON + 2)

    def _score_statistics(self) -> list[Statistic]:
        def figure(score: int | None) -> str:
            return numbers.NOTHING if score is None else str(score)

        best = self._best
        games = self._scores.total()
        points = sum(total * count for total, count in self._scores.items())
        return [
            (numbers.whole(games), ngettext("game", "games", games), Tone.PLAIN),
            (numbers.decimal(points / games) if games else numbers.NOTHING, _("average"), Tone.GOOD),
            (
                figure(best.score),
                _("best, with hints") if best.hinted else pgettext("best score", "best"),
                Tone.BEST,
            ),
            (figure(best.unaided), _("best unaided"), Tone.BEST),
        ]

    def _histogram(self) -> Widget:
        about = Text(
            summary(self._mode.rules), NOTE, Tone.MUTED, RIGHT, width=FIT, max_width=480, said=Said.ASKED
        )
        elsewhere = _("Your games so far don’t count here. They are listed under Games.")
        first_bar = _("Finish a game here, and its score will be the first bar.")
        empty = placeholder(elsewhere if self._has_only_other_games else first_bar)
        chart = Histogram(self._scores, self._perfect) if self._scores else empty
        return captioned(_("Games at each score"), [chart], about)

    def _last_played(self) -> GameMode | None:
        """Return the mode of the player's latest game that has one, or None if they have no scores.

        If none of their recent games has one, as after many evenings with friends, it is their most played.
        """
        modes = {mode.board: mode for rules in reversed(self._names) for mode in modes_of(rules)}
        for result in self._stats.recent(_LATEST_GAMES):
            if result.board in modes:
                return modes[result.board]
        played = [modes[board] for board in self._stats.boards() if board in modes]
        return max(played, key=self._games_in, default=None)

    def _games_in(self, mode: GameMode) -> int:
        return self._stats.scores(mode.board).total()

    def _turn_rules(self, by: int) -> None:
        """Show the previous or the next rule set's scores, on the tab (such as Solo) with most games."""
        self._show(max(modes_of(cycled(list(self._names), self._mode.rules, by)), key=self._games_in))

    def _show(self, mode: GameMode) -> None:
        self._mode = mode
        self._scores = self._stats.scores(mode.board)
        self._best = self._stats.best(mode.board)
        self._find_perfect_average()

    def _find_perfect_average(self) -> None:
        """Store in ``_perfect`` the average score of perfect play under the chosen rules, for the histogram.

        It is set to None if the solver's table is not ready, or if the player has no scores to chart.
        """
        rules = self._mode.rules
        is_known = self._scores and not self._context.solver.wait_for(SolverRequest(rules))
        self._perfect = ai.perfect_average(rules) if is_known else None


def _scored_rules(store: Store) -> dict[Rules, str]:
    """Return a mapping from the rule sets that the Scores page offers to their display names.

    It has every built-in rule set, and every custom one that has a saved score. A custom rule set that has
    since been edited or deleted is named as in "My rules (old)".
    """
    offered = {rules.fingerprint: rules for rules in reversed(store.rule_sets.offered())}
    names = {rules: rules_name(rules) for rules in RULES.values()}
    for played in store.stats.boards().values():
        if current := offered.get(played.fingerprint):
            names[current] = rules_name(current)
        elif all(rules.fingerprint != played.fingerprint for rules in names):
            earlier = numbered(_("{rules} (old)", rules=rules_name(played)), " ")
            names[played] = next(name for name in earlier if name not in names.values())
    return names


def _record(rival: Rival, tally: Tally) -> Widget:
    """Return a row with a rival's portrait and name, and the player's wins, draws and losses against it."""
    name = rival_name(rival)
    games = sum(tally)
    share = _("{share} won", share=numbers.percent(100 * tally.wins / games)) if games else ""
    wins, draws, losses = map(numbers.whole, tally)
    record = notes(
        _("won {games}", games=wins), _("drew {games}", games=draws), _("lost {games}", games=losses)
    )
    heading = Row(
        [Text(name, SUBHEADING, lines=1, width=FIT), Text(share, LABEL, Tone.BEST, RIGHT)], gap=TIGHT
    )
    words = Column([heading, Text(record, BODY, Tone.MUTED, lines=2, min_height=40)], align=CENTRE)
    return Row(
        [Portrait(rival, width=58), words], gap=ICON, height=FILL, spoken=named(name, notes(record, share))
    )
