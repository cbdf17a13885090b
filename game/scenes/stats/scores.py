"""A mode's scores, the record against each rival, and the streak."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

import ai
from engine import RULES, Rules
from game.gfx.canvas import Canvas
from game.gfx.styles import BODY, LABEL, SUBHEADING
from game.gfx.units import RIGHT
from game.matches.needs import Need
from game.play.clock import Clock
from game.play.dailies import Streak
from game.play.house_rules import numbered
from game.play.modes import VERSUS_PIP, GameMode, modes_of
from game.play.rivals import RIVALS, Rival
from game.scenes.stats.histogram import draw_histogram
from game.scenes.stats.page import Page
from game.storage.rule_sets import RuleSets
from game.storage.stats import Best, Stats, Tally
from game.text import N_, _, ngettext, notes, numbers
from game.text.modes import mode_name
from game.text.names import rules_name
from game.text.rule_words import summary
from game.ui.chooser import cycled
from game.ui.controls import Control, ControlState, Look
from game.ui.layout import (
    BODY_AREA,
    FILL,
    GAP,
    ICON,
    PAD,
    SMALL_BUTTON,
    TIGHT,
    columns,
    even_columns,
    even_rows,
    left_of,
    lines,
    rows,
)
from game.ui.panels import captioned, draw_glass, draw_tile
from game.ui.scene import Scene
from game.widgets.portrait import draw_portrait

_CHOOSER = 290
_SIDE, _TILE, _STREAK_TILE, _PORTRAIT = 356, 114, 134, 58
_LEFT, _RIGHT = columns(BODY_AREA, FILL, _SIDE, gap=PAD)
_TABS, _TILES, _HISTOGRAM = rows(_LEFT, SMALL_BUTTON + 2, _TILE, FILL, gap=ICON)
_RECORD, _STREAKS = rows(_RIGHT, FILL, _STREAK_TILE, gap=ICON)


class ScoresPage(Page):
    id, label = "scores", N_("Scores")

    def __init__(self, scene: Scene, stats: Stats, rule_sets: RuleSets, clock: Clock) -> None:
        self._scene, self._stats, self._clock, self._mode = scene, stats, clock, VERSUS_PIP
        self._names = _scored_rules(stats, rule_sets)

    def load(self) -> None:
        stats, mode = self._stats, self._mode
        self._scores, self._best = stats.scores(mode.board), stats.best(mode.board)
        self._tallies = [(rival, stats.tally(rival.id)) for rival in RIVALS.values()]
        self._streak = stats.streak(self._clock())
        self._perfect: float | None = None
        self.update()

    def needs(self) -> list[Need]:
        return [Need(self._mode.rules)] if self._scores else []

    def update(self) -> None:
        if self._perfect is None and not self._scene.wait_for(Need(self._mode.rules)):
            self._perfect = ai.perfect_average(self._mode.rules)

    def controls(self) -> list[Control]:
        rules, modes = self._mode.rules, modes_of(self._mode.rules)
        chooser, tabs = columns(_TABS, _CHOOSER, FILL, gap=PAD)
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
        canvas.group(draw_histogram, _HISTOGRAM, self._scores, self._perfect, summary(self._mode.rules))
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

    theme, games = canvas.theme, scores.total()
    points = sum(total * count for total, count in scores.items())
    figures = (
        (numbers.whole(games), ngettext("game", "games", games), theme.text),
        (numbers.decimal(points / games) if games else numbers.NOTHING, _("average"), theme.mint),
        (figure(best.score), _("best, with hints") if best.hinted else _("best"), theme.gold),
        (figure(best.unaided), _("best unaided"), theme.gold),
    )
    for area, tile in zip(even_columns(_TILES, len(figures), GAP), figures, strict=True):
        draw_tile(canvas, area, *tile)
    for area, days, caption in zip(
        even_columns(_STREAKS, 2, GAP), streak, (_("daily streak"), _("best streak")), strict=True
    ):
        draw_tile(canvas, area, str(days), caption, theme.gold)


def _draw_rivals(canvas: Canvas, tallies: Sequence[tuple[Rival, Tally]]) -> None:
    theme = canvas.theme
    draw_glass(canvas, _RECORD, _("Your record"))
    body = rows(captioned(_RECORD)[1], FILL, GAP)[0]
    for (rival, tally), row in zip(tallies, even_rows(body, len(tallies)), strict=True):
        portrait, words = columns(row, min(_PORTRAIT, row.h * 0.75), FILL, gap=ICON)
        draw_portrait(canvas, rival, portrait)
        (upper, lower), games = lines(words, SUBHEADING, BODY), sum(tally)
        share = _("{share} won", share=numbers.percent(100 * tally.wins / games)) if games else ""
        taken = canvas.text(share, upper, LABEL, theme.gold, RIGHT)
        canvas.text(rival.name, left_of(taken, upper), SUBHEADING, theme.text)
        wins, draws, losses = map(numbers.whole, tally)
        record = notes(
            _("won {games}", games=wins), _("drew {games}", games=draws), _("lost {games}", games=losses)
        )
        canvas.text(record, lower, BODY, theme.muted)
