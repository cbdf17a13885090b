"""A mode's scores, the record against each rival, and the streak."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, partial

import ai
from engine import RULES, Rules
from game.board.portrait import draw_portrait
from game.features.stats.screens.page import Page, body_of
from game.features.stats.widgets.histogram import draw_histogram
from game.platform.clock import Clock
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, LABEL, SUBHEADING
from game.platform.drawing.units import CENTRE, RIGHT, Viewport
from game.platform.language import N_, _, ngettext, notes, numbers, pgettext
from game.platform.language.spoken import named
from game.platform.solver.requests import SolverRequest
from game.session.dailies import Streak
from game.session.house_rules import numbered
from game.session.modes import VERSUS_PIP, GameMode, modes_of
from game.session.players.rivals import RIVALS, Rival
from game.session.store.rule_sets import RuleSets
from game.session.store.stats import Best, Stats, Tally
from game.session.text.modes import mode_name
from game.session.text.names import rival_name, rules_name
from game.session.text.rule_words import summary
from game.ui.choosers import cycled
from game.ui.inputs import ControlState
from game.ui.layout import (
    FILL,
    GAP,
    ICON,
    PAD,
    SMALL_BUTTON,
    TIGHT,
    columns,
    even_columns,
    even_rows,
    right_of,
    rows,
)
from game.ui.old.controls import Control, Look
from game.ui.old.frame import panes
from game.ui.old.panels import captioned, draw_glass, draw_tile
from game.ui.old.scene import Scene

_CHOOSER = 290
_SIDE, _TILE, _STREAK_TILE, _PORTRAIT = 356, 114, 134, 58
_COMPACT_LEFT, _COMPACT_RIGHT = 500, 480


class Places:
    def __init__(self, screen: Viewport) -> None:
        left, right = panes(screen, body_of(screen), (FILL, _COMPACT_LEFT), (_SIDE, _COMPACT_RIGHT))
        self.tabs, self.tiles, self.histogram = rows(left, SMALL_BUTTON + 2, _TILE, FILL, gap=ICON)
        self.record, self.streaks = rows(right, FILL, _STREAK_TILE, gap=ICON)


places = cache(Places)


class ScoresPage(Page):
    id, label = "scores", N_("Scores")

    def __init__(self, scene: Scene, stats: Stats, rule_sets: RuleSets, clock: Clock) -> None:
        self._scene, self._stats, self._clock, self._mode = scene, stats, clock, VERSUS_PIP
        self._at = places(scene.screen)
        self.bottom = self._at.streaks.bottom
        self._names = _scored_rules(stats, rule_sets)

    def load(self) -> None:
        stats, mode = self._stats, self._mode
        self._scores, self._best = stats.scores(mode.board), stats.best(mode.board)
        self._tallies = [(rival, stats.tally(rival.id)) for rival in RIVALS.values()]
        self._streak = stats.streak(self._clock())
        self._perfect: float | None = None
        self.update()

    def solver_requests(self) -> list[SolverRequest]:
        return [SolverRequest(self._mode.rules)] if self._scores else []

    def update(self) -> None:
        if self._perfect is None and not self._scene.wait_for(SolverRequest(self._mode.rules)):
            self._perfect = ai.perfect_average(self._mode.rules)

    def controls(self) -> list[Control]:
        rules, modes = self._mode.rules, modes_of(self._mode.rules)
        chooser, tabs = columns(self._at.tabs, _CHOOSER, FILL, gap=PAD)
        return [
            self._scene.chooser(
                "rules", _("Rules"), self._names[rules], chooser, self._turn, look=Look.CHOOSER
            ),
            *(
                Control(
                    mode.id,
                    mode_name(mode),
                    area,
                    partial(self._show, mode),
                    look=Look.of_tab(mode == self._mode),
                )
                for mode, area in zip(modes, even_columns(tabs, len(modes), TIGHT), strict=True)
            ),
        ]

    def scroll(self, by: int) -> None:
        self._show(cycled(modes_of(self._mode.rules), self._mode, by))

    def _turn(self, by: int) -> None:
        """Other rules open on the mode that has been played most."""
        modes = modes_of(cycled(list(self._names), self._mode.rules, by))
        self._show(max(modes, key=lambda mode: self._stats.scores(mode.board).total()))

    def _show(self, mode: GameMode) -> None:
        self._mode = mode
        self.load()

    def paint(self, canvas: Canvas, state_of: Callable[[str], ControlState]) -> None:
        canvas.group(_draw_tiles, self._scores, self._best, self._streak)
        canvas.group(
            draw_histogram, self._at.histogram, self._scores, self._perfect, summary(self._mode.rules)
        )
        canvas.group(_draw_rivals, self._tallies)


def _scored_rules(stats: Stats, rule_sets: RuleSets) -> dict[Rules, str]:
    """Name the built-in rule sets, and each other that has a score, whether or not it is still saved."""
    offered = {rules.fingerprint: rules for rules in reversed(rule_sets.offered())}
    names = {rules: rules_name(rules) for rules in RULES.values()}
    for played in stats.boards().values():
        if current := offered.get(played.fingerprint):
            names[current] = rules_name(current)
        elif all(rules.fingerprint != played.fingerprint for rules in names):
            earlier = numbered(_("{rules} (old)", rules=rules_name(played)), " ")
            names[played] = next(name for name in earlier if name not in names.values())
    return names


def _draw_tiles(canvas: Canvas, scores: Counter[int], best: Best, streak: Streak) -> None:
    def figure(score: int | None) -> str:
        return numbers.NOTHING if score is None else str(score)

    theme, games, at = canvas.theme, scores.total(), places(canvas.viewport)
    points = sum(total * count for total, count in scores.items())
    figures = (
        (numbers.whole(games), ngettext("game", "games", games), theme.text),
        (numbers.decimal(points / games) if games else numbers.NOTHING, _("average"), theme.mint),
        (
            figure(best.score),
            _("best, with hints") if best.hinted else pgettext("best score", "best"),
            theme.gold,
        ),
        (figure(best.unaided), _("best unaided"), theme.gold),
    )
    for area, tile in zip(even_columns(at.tiles, len(figures), GAP), figures, strict=True):
        draw_tile(canvas, area, *tile)
    for area, days, caption in zip(
        even_columns(at.streaks, 2, GAP), streak, (_("daily streak"), _("best streak")), strict=True
    ):
        draw_tile(canvas, area, str(days), caption, theme.gold)


def _draw_rivals(canvas: Canvas, tallies: Sequence[tuple[Rival, Tally]]) -> None:
    theme, at = canvas.theme, places(canvas.viewport)
    draw_glass(canvas, at.record, _("Your record"))
    body = rows(captioned(at.record)[1], FILL, GAP)[0]
    for (rival, tally), row in zip(tallies, even_rows(body, len(tallies)), strict=True):
        portrait, words = columns(row, min(_PORTRAIT, row.h * 0.75), FILL, gap=ICON)
        draw_portrait(canvas, rival, portrait)
        (upper, lower), games = (
            rows(words, SUBHEADING.line, 2 * BODY.close_set().line, align=CENTRE),
            sum(tally),
        )
        share = _("{share} won", share=numbers.percent(100 * tally.wins / games)) if games else ""
        wins, draws, losses = map(numbers.whole, tally)
        record = notes(
            _("won {games}", games=wins), _("drew {games}", games=draws), _("lost {games}", games=losses)
        )
        with canvas.spoken(named(rival_name(rival), notes(record, share))):
            taken = canvas.text(rival_name(rival), upper, SUBHEADING, theme.text)
            canvas.text(share, right_of(taken, upper), LABEL, theme.gold, RIGHT)
            canvas.label(record, lower, BODY, theme.muted)
