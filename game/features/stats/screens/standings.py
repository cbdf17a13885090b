"""How a group stands: wins, bests, averages, yachts and accuracy, and one player against each of the rest."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial

from game.board.badge import draw_badge
from game.features.stats.screens.page import Page, body_of
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, HEADING, LABEL, NOTE
from game.platform.drawing.theme import faded
from game.platform.drawing.units import CENTRE, RIGHT, Area, Viewport
from game.platform.language import N_, _, ngettext, numbers, pgettext, sentences
from game.platform.language.spoken import named
from game.session.standings import Duel, Line, Played
from game.session.store.standings import Standings
from game.session.text.names import player_name, rules_name
from game.session.text.standings import duel_text, group_name, who_played_best
from game.ui.choosers import cycled
from game.ui.inputs import ControlState
from game.ui.layout import (
    CARD,
    FILL,
    GAP,
    ICON,
    PAD,
    ROUND,
    SLIM,
    SMALL_BUTTON,
    TIGHT,
    Share,
    centred,
    columns,
    even_columns,
    even_rows,
    inset,
    rows,
)
from game.ui.old.controls import Control, Look
from game.ui.old.pager import Pager
from game.ui.old.panels import draw_glass, draw_nothing_yet
from game.ui.old.scene import Scene

_SHOWN, _FEWEST_ROWS, _NAME = 6, 4, 12
_FIGURE, _DUEL, _PAGER, _BADGE = 98, 250, 280, 44
_COMPACT_TABLE = 600


class Places:
    def __init__(self, screen: Viewport) -> None:
        """A compact screen has each player's figures on a line of their own."""
        self.page, tall = body_of(screen), _COMPACT_TABLE if screen.compact else FILL
        choosers, self.table, self.foot = rows(
            self.page, SMALL_BUTTON + 2, tall, CARD if screen.compact else SMALL_BUTTON, gap=GAP
        )
        self.group, self.rules = columns(choosers, Share(1.3 if screen.compact else 1.8), FILL, gap=GAP)
        self.head, self._body, _margin = rows(
            inset(self.table, TIGHT), SMALL_BUTTON * (1.8 if screen.compact else 1), FILL, TIGHT
        )
        self.verdict, pages = columns(self.foot, FILL, _PAGER, gap=GAP)
        self.pages = centred(pages, pages.w, SMALL_BUTTON)

    def rows_for(self, count: int) -> list[Area]:
        """A small group has taller rows."""
        return even_rows(self._body, max(_FEWEST_ROWS, min(count, _SHOWN)), SLIM)


places = cache(Places)


class StandingsPage(Page):
    id, label = "standings", N_("Standings")

    def __init__(self, scene: Scene, standings: Standings, me: str, group: str | None) -> None:
        """It opens on ``group``, or else on the one that played last."""
        self._scene, self._standings, self._group, self._key = scene, standings, group, me
        self._fingerprint: str | None = None
        self._groups: list[str | None] = []
        self._at = places(scene.screen)
        self._pages, self.bottom = Pager("standings", _SHOWN, self._at.pages), self._at.foot.bottom

    def load(self) -> None:
        standings = self._standings
        if not self._groups:
            self._groups = [group.id for group in standings.groups()]
            self._group = self._group if self._group in self._groups else next(iter(self._groups), None)
            self._groups += [None] if len(self._groups) > 1 else []
        self._played = standings.played(self._group) if self._groups else []
        self._name = group_name(standings.members(self._group)) if self._group else _("Everyone")
        self._read_lines()

    def _read_lines(self) -> None:
        self._lines = (
            self._standings.lines(self._group, self._fingerprint, self._scored_by.rules.fingerprint)
            if self._played
            else []
        )
        self._pages.fit(len(self._lines))
        if self._lines:
            self._choose(next((line for line in self._lines if line.key == self._key), self._lines[0]))

    @property
    def _scored_by(self) -> Played:
        return next(
            (each for each in self._played if each.rules.fingerprint == self._fingerprint), self._played[0]
        )

    @property
    def _shown(self) -> list[Line]:
        return self._lines[slice(*self._pages.span)]

    def _choose(self, line: Line) -> None:
        self._chosen, self._key = line, line.key
        self._duels = self._standings.duels(self._group, self._fingerprint, line.key)

    def _turn_group(self, by: int) -> None:
        self._group, self._fingerprint = cycled(self._groups, self._group, by), None
        self.load()

    def _turn_rules(self, by: int) -> None:
        if len(self._played) > 1:
            self._fingerprint = cycled(
                [None, *(each.rules.fingerprint for each in self._played)], self._fingerprint, by
            )
            self._read_lines()

    def update(self) -> None:
        for index, line in enumerate(self._shown):
            if self._scene.focus == f"line {index}" and line != self._chosen:
                self._choose(line)

    def controls(self) -> list[Control]:
        if not self._lines:
            return []
        chooser, one_kind = (
            partial(self._scene.chooser, look=Look.CHOOSER),
            self._fingerprint or len(self._played) == 1,
        )
        games = self._scored_by.games if one_kind else sum(each.games for each in self._played)
        rules = rules_name(self._scored_by.rules) if one_kind else _("All rules")
        count = ngettext("{rules}: {count} game", "{rules}: {count} games", games, rules=rules)
        return [
            chooser("group", _("Group"), self._name, self._at.group, self._turn_group),
            chooser("rules", _("Rules"), count, self._at.rules, self._turn_rules),
            *(
                Control(
                    f"line {index}",
                    player_name(line.player),
                    row,
                    partial(self._choose, line),
                    look=Look.CUSTOM,
                )
                for index, (line, row) in enumerate(
                    zip(self._shown, self._at.rows_for(len(self._lines)), strict=False)
                )
            ),
            *self._pages.controls(self.scroll),
        ]

    def scroll(self, by: int) -> None:
        self._pages.turn(by)

    def paint(self, canvas: Canvas, state_of: Callable[[str], ControlState]) -> None:
        if not self._lines:
            draw_glass(canvas, self._at.page)
            draw_nothing_yet(
                canvas,
                self._at.page,
                _("Finish a game for two or more people, and the standings start here."),
            )
            return
        mixed = not self._fingerprint and len(self._played) > 1
        note = _("Best and average are at {rules}.", rules=rules_name(self._scored_by.rules)) if mixed else ""
        touched = [index for index in range(_SHOWN) if state_of(f"line {index}") is not ControlState.RESTING]
        canvas.group(_draw_table, self._lines, self._shown, self._chosen, self._duels, touched)
        verdict = self._at.verdict if self._pages.pages > 1 else self._at.foot
        canvas.paragraph(
            sentences(who_played_best(self._lines), note),
            verdict,
            BODY,
            canvas.theme.text,
            down=CENTRE,
        )
        self._pages.paint(canvas)


def _figures(line: Line) -> dict[str, str | None]:
    """Give each column's caption and figure."""
    return {
        _("wins"): numbers.whole(line.wins),
        _("games"): numbers.whole(line.games),
        pgettext("best score", "best"): None if line.best is None else str(line.best),
        _("average"): None if line.average is None else numbers.decimal(line.average),
        _("yachts"): numbers.whole(line.yachts),
        _("accuracy"): None if line.accuracy is None else numbers.accuracy(line.accuracy),
        _("accuracy, real dice"): None if line.box_accuracy is None else numbers.accuracy(line.box_accuracy),
    }


def _draw_table(
    canvas: Canvas,
    lines: Sequence[Line],
    shown: Sequence[Line],
    chosen: Line,
    duels: Mapping[str, Duel],
    touched: Sequence[int],
) -> None:
    at = places(canvas.viewport)
    theme, everyone = canvas.theme, [_figures(line) for line in lines]
    captions = [caption for caption in everyone[0] if any(figures[caption] for figures in everyone)]

    def cells(row: Area) -> list[Area]:
        if canvas.viewport.compact:
            upper, lower = even_rows(inset(row, GAP, 2), 2)
            *who, duel = columns(upper, ICON, _BADGE, FILL, _DUEL + CARD, gap=TIGHT)
            return [*who, *even_columns(lower, len(captions), TIGHT), duel]
        return columns(inset(row, GAP), ICON, _BADGE, FILL, *[_FIGURE] * len(captions), _DUEL, gap=TIGHT)

    draw_glass(canvas, at.table)
    *heads, duel_head = cells(at.head)[3:]
    against = _("head to head with {name}", name=player_name(chosen.player, _NAME))
    with canvas.unspoken():
        for caption, cell in zip((*captions, against), (*heads, duel_head), strict=True):
            canvas.label(caption, cell, NOTE, theme.muted, RIGHT)
    for index, (line, row) in enumerate(zip(shown, at.rows_for(len(lines)), strict=False)):
        star, badge, name, *figures, duel = cells(row)
        if line == chosen or index in touched:
            canvas.panel(row, faded(theme.text, 0.09), ROUND)
        if line.wins and line.wins == lines[0].wins:
            canvas.art(icons.star, centred(star, ICON), theme.gold)
        draw_badge(canvas, line.player, badge)
        canvas.text(player_name(line.player), name, LABEL.for_names(), theme.text)
        for place, (caption, cell) in enumerate(zip(captions, figures, strict=True)):
            figure = _figures(line)[caption]
            with canvas.spoken(named(caption, figure) if figure else ""):
                canvas.figure(figure or numbers.NOTHING, cell, LABEL if place else HEADING, theme.text, RIGHT)
        if line.key in duels:
            _draw_duel(canvas, columns(duel, PAD, FILL)[1], duels[line.key])


def _draw_duel(canvas: Canvas, cell: Area, duel: Duel) -> None:
    """``duel`` is the chosen player's, and the line tells it from the other side."""
    theme = canvas.theme
    colour = (
        theme.mint if duel.behind > duel.ahead else theme.coral if duel.behind < duel.ahead else theme.text
    )
    canvas.text(duel_text(duel.behind, duel.ahead, duel.level), cell, BODY, colour, RIGHT)
