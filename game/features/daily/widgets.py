"""The calendar's widgets: the cell of a day, the streak, and the card with the chosen day's result."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from engine import Player
from game.board.figures import Badge, FlatDice, Marks, MarksLegend
from game.platform.drawing import fonts, icons
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import BODY, HEADING, LABEL, NOTE, POSTER, SMALL_LABEL, STRONG, SUBHEADING
from game.platform.drawing.theme import WHITE, faded
from game.platform.drawing.units import CENTRE, LEFT, RIGHT, Area
from game.platform.language import _, ngettext, notes
from game.platform.language.dates import weekday_and_date
from game.platform.language.spoken import named
from game.session.dailies import DailyResult, Streak
from game.session.results import Result
from game.session.text import charts
from game.session.text.dailies import against_par, hints_used
from game.session.text.names import player_name
from game.session.text.standings import who_has_played
from game.ui.containers import Column, Grid, Row
from game.ui.control import Pressable
from game.ui.inputs import ControlState
from game.ui.layout import (
    CHIP,
    FILL,
    GAP,
    ICON,
    LARGE_BUTTON,
    LINK,
    ROUND,
    SLIM,
    SMALL_BUTTON,
    TIGHT,
    WIDE,
    centred,
    columns,
    inset,
    rows,
)
from game.ui.panels import Panel, Paper
from game.ui.phrase import Run
from game.ui.pictures import Icon, Picture, Rule
from game.ui.shapes import draw_focus
from game.ui.text import Figure, Paragraph, Phrase, Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_EXAMPLE_WIDTH = 124
_MOST_OTHERS = 4
"""How many cells the card has for the scores of other players."""


class DaySummary(NamedTuple):
    """The data for the calendar's card about one day: its result, whether it is begun, and others' scores."""

    day: date
    result: DailyResult | None
    is_begun: bool
    counts_for_streak: bool
    others: Sequence[tuple[Player, int]]
    """The scores of the rest of the household, which are shown only beside the player's own."""
    knows_the_rules: bool
    """Whether the player has finished a game by the daily's rules, which are not the lesson's."""


class DayCell(Pressable):
    """A pressable day in the calendar, with its score. A future day is disabled.

    It has a star if the score reached par, which is what perfect play scores on the same dice.
    """

    day: date
    result: Result | None
    is_today: bool
    is_begun: bool

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        cell = self.area
        result = self.result
        text = _("Resume") if self.is_begun else _("Play") if self.is_today else ""
        style = SMALL_LABEL
        if result:
            fill = theme.paper
            ink = theme.ink
            text = str(result.total)
            style = HEADING if cell.h > LARGE_BUTTON else SUBHEADING
        elif self.is_today:
            fill = theme.gold
            ink = theme.on_gold
        else:
            fill = theme.panel if self.enabled else faded(theme.panel, 0.3)
            ink = theme.text if self.enabled else theme.outline
        canvas.panel(cell, fill, ROUND)
        canvas.ring(cell, faded(theme.outline, 1 if self.enabled and not result else 0.3), ROUND)
        if self.state in (ControlState.HOVERED, ControlState.PRESSED):
            canvas.panel(cell, faded(theme.gold if result else WHITE, 0.22), ROUND)
        (top,) = rows(inset(cell, TIGHT + 2), min(LINK, cell.h / 2))
        canvas.text(str(self.day.day), top, SMALL_LABEL, ink)
        canvas.text(text, inset(cell, SLIM).move(0, TIGHT + 2), style, ink, CENTRE)
        if result and result.par is not None and result.total >= result.par:
            canvas.art(icons.star, centred(columns(top, GAP, align=RIGHT)[0], GAP + 1), ink)


class ChosenDay(Pressable):
    """The outline around the calendar's selected day, which opens that day's game when pressed.

    It is the only control in the grid that can take the focus. It is drawn in gold, except while the usual
    focus ring is drawn on it.
    """

    def paint(self, canvas: Canvas) -> None:
        if not (self.inputs.shows_focus and self.inputs.focus == self.id):
            draw_focus(canvas, self.area, canvas.theme.gold)


def streak_panel(streak: Streak, order: int) -> Widget:
    """Return a panel with the current and the longest run of consecutive days with a finished daily."""
    runs = [
        Run(str(streak.current), HEADING, Tone.BEST),
        Run(ngettext("day streak", "day streak", streak.current), STRONG),
        Run(_("· best {days}", days=streak.best), BODY, Tone.MUTED),
    ]
    words = notes(named(_("daily streak"), streak.current), named(_("best streak"), streak.best))
    return Panel([Phrase(runs, height=FILL)], height=78, spoken=words, said=Said.ONCE, order=order)


def day_card(summary: DaySummary) -> Widget:
    """Return a card with a day's result, or with a picture if the day has no result yet."""
    # Speech leaves the date out, since the day that has the focus says it.
    title = Text(
        weekday_and_date(summary.day), SUBHEADING, align=CENTRE, lines=1, height=LARGE_BUTTON, spoken=""
    )
    lines = _result_lines(summary.result, summary.others) if summary.result else _unplayed_lines(summary)
    return Paper([title, *lines], height=FILL, align=CENTRE)


def _result_lines(result: DailyResult, others: Sequence[tuple[Player, int]]) -> list[Widget | None]:
    points = ngettext("{count} point", "{count} points", result.total)
    star = Icon(icons.star, Tone.PLAIN, width=ICON) if result.total >= result.par else None
    par = Paragraph(against_par(result), align=CENTRE, down=CENTRE)
    marks = Marks(
        result.marks,
        25,
        height=LINK if others else LARGE_BUTTON,
        spoken=lambda: charts.marks(result.marks),
        said=Said.ASKED,
    )
    return [
        Figure(str(result.total), POSTER, height=110, spoken=points),
        Row([star, par], gap=TIGHT, min_height=LARGE_BUTTON + TIGHT),
        marks,
        None if others else MarksLegend(height=CHIP),
        Text(
            hints_used(result.hinted), NOTE, Tone.MUTED, CENTRE, lines=1, height=CHIP - SLIM if others else 44
        ),
        _scores_of(others) if others else None,
    ]


def _scores_of(others: Sequence[tuple[Player, int]]) -> Widget:
    """Return a grid of the other players' scores for a day. If they don't all fit, it ends "and 3 more"."""
    shown = others if len(others) <= _MOST_OTHERS else others[: _MOST_OTHERS - 1]
    cells = [_score_row(player, score) for player, score in shown]
    if more := len(others) - len(shown):
        cells.append(Text(ngettext("and {count} more", "and {count} more", more), lines=1))
    return Grid(cells, columns=2, cells=_MOST_OTHERS, gap=0, across_gap=WIDE, height=78, order=-1)


def _score_row(player: Player, score: int) -> Widget:
    name = player_name(player)
    parts = [
        Badge(player, width=CHIP),
        Text(name, lines=1, max_width=fonts.width_of(name, BODY) + SLIM),
        Figure(str(score), LABEL, align=LEFT, width=38),
    ]
    return Row(parts, gap=TIGHT - 2, align=LEFT, spoken=named(name, score))


def _unplayed_lines(summary: DaySummary) -> list[Widget | None]:
    state = _("In progress") if summary.is_begun else _("Not played yet")
    if summary.counts_for_streak:
        note = _("Finish it to add a day to your streak.")
    else:
        note = _("A past day neither mends nor breaks a streak.")
    played = who_has_played([player for player, _total in summary.others]) if summary.others else ""
    return [
        Picture(_draw_boat, height=204) if summary.knows_the_rules else _rules_of_the_daily(),
        Text(state, SUBHEADING, align=CENTRE, lines=1, height=SMALL_BUTTON),
        Text(note, BODY, Tone.MUTED, CENTRE, min_height=SMALL_BUTTON, order=1),
        Text(played, BODY, Tone.GOOD, CENTRE, lines=1, height=CHIP),
    ]


def _rules_of_the_daily() -> Widget:
    """Return what a player who knows only the lesson's rules needs to be told, with dice as examples."""
    examples = {
        (2, 3, 4, 5, 6): _("A straight needs all five dice."),
        (6, 6, 6, 5, 5): _("Full house adds up its dice."),
        (4, 4, 4, 4): _("Four of a kind adds up only the four."),
    }
    lines = [
        Row([FlatDice(dice, ICON + 2, width=_EXAMPLE_WIDTH, spoken=""), Text(rule)], gap=TIGHT)
        for dice, rule in examples.items()
    ]
    title = Text(_("The daily has its own rules"), LABEL, Tone.GOOD, CENTRE)
    rest = Paragraph(
        _("There are no bonuses and no Three of a kind. Chance is called Choice."), BODY.tight_leading()
    )
    return Column([title, *lines, rest, Rule()], gap=TIGHT - 2)


def _draw_boat(canvas: Canvas, square: Area) -> None:
    """Draw a boat on a disc of night sky."""
    size = square.w - 12
    canvas.panel(centred(square, size), canvas.theme.sky_glow, size / 2)
    canvas.art(icons.boat, centred(square, size * 0.625, size * 0.675).move(0, -TIGHT))
