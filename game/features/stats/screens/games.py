"""Finished games, newest first. Any of them can be opened."""

from collections.abc import Callable
from datetime import date
from functools import partial

from engine import Mode
from game.features.results.routes import Results
from game.features.stats.screens.page import Page, body_of
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, STRONG, SUBHEADING
from game.platform.drawing.units import CENTRE, RIGHT, Area, Viewport
from game.platform.language import N_, Message, _, notes, numbers
from game.platform.language.dates import date_and_time, short_date
from game.platform.language.player_text import shortened
from game.platform.language.spoken import named
from game.session.players.household import Household
from game.session.players.rivals import RIVALS
from game.session.results import Result
from game.session.store.games import Games
from game.session.store.stats import Stats
from game.session.text.modes import victory_line
from game.session.text.names import rival_name, rules_name
from game.session.text.players import name_of
from game.ui.context import Router
from game.ui.inputs import ControlState
from game.ui.layout import BUTTON, FILL, GAP, PAD, TIGHT, columns, even_rows, inset, lines, rows
from game.ui.old.button import draw_slab
from game.ui.old.controls import Control, Look
from game.ui.old.panels import draw_glass, draw_nothing_yet

_SHOWN, _NAME = 8, 12
_WHEN, _RULES, _ACCURACY, _SCORE = 200, 190, 180, 70
_TURNER, _COUNT = 170, 232
_COMPACT_ROW = 72
_AGAINST = {1: N_("won against {rival}"), 0: N_("drew with {rival}"), -1: N_("lost to {rival}")}
_AGAINST_A_STRANGER = {1: N_("won against a rival"), 0: N_("drew with a rival"), -1: N_("lost to a rival")}
_DAYS: dict[str, Message] = {
    Mode.DAILY: N_("daily of {date}"),
    Mode.PRACTICE: N_("practice for {date}"),
}


def _describe(result: Result) -> str:
    if result.victory:
        return notes(_("real dice") if result.real_dice else _("pass and play"), victory_line(result.victory))
    about = [_("real dice")] if result.real_dice else []
    if result.par is not None and result.mode in _DAYS:
        about += [
            _DAYS[result.mode](date=short_date(date.fromisoformat(result.seed))),
            _("par {par}", par=result.par),
        ]
    if result.outcome is not None:
        rival = RIVALS.get(result.rival or "")
        about.append(
            _AGAINST[result.outcome](rival=rival_name(rival))
            if rival
            else _AGAINST_A_STRANGER[result.outcome]()
        )
    if result.challenger is not None:
        about.append(_("{name}’s challenge", name=shortened(result.challenger, _NAME) or _("Friend")))
    elif result.mode == Mode.SEEDED:
        about.append(_("chosen seed"))
    return notes(*(about or [_("solo")]), _("hinted") if result.hinted else "")


class GamesPage(Page):
    id, label = "games", N_("Games")

    def __init__(
        self, screen: Viewport, stats: Stats, games: Games, go: Router, household: Household
    ) -> None:
        self._mine, self._games, self._go, self._household = stats, games, go, household
        self._list, foot = rows(
            body_of(screen), _SHOWN * (_COMPACT_ROW + TIGHT) if screen.compact else FILL, BUTTON, gap=GAP
        )
        self._rows, self.bottom = even_rows(self._list, _SHOWN, TIGHT), foot.bottom
        turner, align = (_TURNER / screen.zoom + PAD, RIGHT) if screen.compact else (_TURNER, CENTRE)
        self._newer, self._place, self._older = columns(foot, turner, _COUNT, turner, gap=GAP, align=align)
        (self._whose,) = columns(foot, _COUNT)
        self._stats, self._skip = (
            stats if stats.has_played() or len(household.everyone) == 1 else stats.of(None),
            0,
        )

    def load(self) -> None:
        self._count, self._results = self._stats.count(), self._stats.recent(_SHOWN, self._skip)

    def controls(self) -> list[Control]:
        games = [
            Control(
                f"game {line}",
                self._describe(result),
                self._rows[line],
                partial(self._open, result),
                look=Look.CUSTOM,
            )
            for line, result in enumerate(self._results)
        ]
        if len(self._household.everyone) > 1:
            label = _("Show everyone’s") if self._stats is self._mine else _("Show only mine")
            games.append(Control("whose", label, self._whose, self._switch))
        if self._count <= _SHOWN:
            return games
        return [
            *games,
            Control("newer", _("Newer"), self._newer, partial(self.scroll, -1), enabled=self._skip > 0),
            Control(
                "older",
                _("Older"),
                self._older,
                partial(self.scroll, 1),
                enabled=self._skip + _SHOWN < self._count,
            ),
        ]

    def _switch(self) -> None:
        self._stats, self._skip = self._mine.of(None) if self._stats is self._mine else self._mine, 0
        self.load()

    def _describe(self, result: Result) -> str:
        person = None if self._stats is self._mine or result.victory else self._household.find(result.player)
        return notes(name_of(person) if person else "", _describe(result))

    def scroll(self, by: int) -> None:
        if 0 <= self._skip + by * _SHOWN < self._count:
            self._skip += by * _SHOWN
            self.load()

    def _open(self, result: Result) -> None:
        if record := self._games.get(result.id):
            self._go.open(Results(record))

    def paint(self, canvas: Canvas, state_of: Callable[[str], ControlState]) -> None:
        if not self._results:
            draw_glass(
                canvas, panel := self._rows[0].union(self._rows[2]) if canvas.viewport.compact else self._list
            )
            draw_nothing_yet(canvas, panel, _("Finished games will be listed here."))
            return
        for line, result in enumerate(self._results):
            _draw_game(canvas, self._rows[line], result, self._describe(result), state_of(f"game {line}"))
        first, last, count = map(
            numbers.whole, (self._skip + 1, self._skip + len(self._results), self._count)
        )
        shown = _("{first} to {last} of {count}", first=first, last=last, count=count)
        with canvas.spoken((shown, self._describe(self._results[0]))):
            canvas.text(shown, self._place, BODY, canvas.theme.muted, CENTRE)


def _draw_game(canvas: Canvas, row: Area, result: Result, words: str, state: ControlState) -> None:
    theme, (face, ink), finished = (
        canvas.theme,
        draw_slab(canvas, row, Look.PLAIN, state),
        result.finished_locally,
    )
    when, rules, about, accuracy, score = columns(
        inset(face, PAD), _WHEN, _RULES, FILL, _ACCURACY, _SCORE, gap=GAP
    )
    if canvas.viewport.compact:
        left, score = columns(inset(face, PAD), FILL, _SCORE, gap=GAP)
        upper, about = lines(left, BODY, BODY)
        when, rules, accuracy = columns(upper, _WHEN + PAD, FILL, _ACCURACY + PAD, gap=GAP)
    canvas.text(date_and_time(finished) if finished else _("undated"), when, BODY, theme.muted)
    canvas.text(rules_name(result.rules), rules, STRONG, ink)
    canvas.text(words, about.move_to(w=score.right - about.x) if result.victory else about, BODY, ink)
    if result.victory:
        return
    if result.accuracy is not None:
        text = _("{accuracy} accuracy", accuracy=numbers.accuracy(result.accuracy))
        canvas.text(text, accuracy, BODY, theme.muted, RIGHT)
    with canvas.spoken(named(_("score"), result.total)):
        canvas.figure(str(result.total), score, SUBHEADING, theme.gold, RIGHT)
