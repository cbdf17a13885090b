"""Drawing the review."""

from typing import NamedTuple

import ai
from engine import Move, Record
from game.board.chart import Plot, Story, draw_story, draw_story_legend, plot_area
from game.board.move_dice import draw_move_dice
from game.board.old_layout import TableLayout
from game.board.sheet import SheetView, Tag, draw_sheet
from game.board.sheet_layout import SheetLayout
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import BODY, HEADING, LABEL, NOTE, SMALL_LABEL, STRONG
from game.platform.drawing.theme import Colour, faded
from game.platform.drawing.units import CENTRE, LEFT, RIGHT, Area, around
from game.platform.language import N_, _, ngettext, notes, numbers
from game.session.text import reviews
from game.session.text.narration import whose_game
from game.ui.layout import (
    CHIP,
    FILL,
    GAP,
    SLIM,
    SMALL_BUTTON,
    SMALL_ICON,
    TIGHT,
    columns,
    inset,
    left_of,
    lines,
    right_of,
    rows,
)
from game.ui.old.panels import captioned, draw_glass
from game.ui.phrase import Run, draw_phrase

_HEADER, _CHART, _BUTTONS = 55, 220, 62
_SEAT_BUTTON, _ODDS, _DICE, _REASON = 200, 40, 206, 80


class ReviewLayout(NamedTuple):
    header: Area
    chart: Area
    decision: Area
    buttons: Area
    sheet: SheetLayout

    @classmethod
    def of(cls, table: TableLayout) -> "ReviewLayout":
        header, chart, decision, buttons = rows(table.page, _HEADER, _CHART, FILL, _BUTTONS, gap=GAP)
        return cls(header, chart, decision, buttons, table.sheet)

    @property
    def seat_button(self) -> Area:
        return rows(columns(self.header, _SEAT_BUTTON, align=RIGHT)[0], SMALL_BUTTON)[0]

    def plots(self, with_odds: bool) -> list[Area]:
        """Give the story, the chance to win, and the numbers of the turns."""
        body = plot_area(captioned(self.chart)[1])
        return rows(body, FILL, TIGHT + GAP, _ODDS if with_odds else 0, 0, CHIP)[::2]


class Page(NamedTuple):
    """One decision of one seat's game."""

    record: Record
    seat: int
    review: ai.Review
    number: int
    reason: str
    story: Story
    curve: tuple[float, ...]
    """The chance to win at the start, at each decision and at the end; or nothing."""


def draw_review(canvas: Canvas, layout: ReviewLayout, page: Page) -> None:
    record, review, theme = page.record, page.review, canvas.theme
    step, grade, _luck = decision = review.decisions[page.number]
    title, summary = lines(left_of(layout.seat_button, layout.header).move(0, -SLIM), HEADING, NOTE)
    canvas.text(whose_game(record.players[page.seat]), title, HEADING.for_names(), theme.text)
    _start, luck, choices, _total = reviews.account(review)
    figures = notes(
        ngettext("{count} point", "{count} points", review.total),
        _("real dice") if record.has_real_dice else _("luck {points}", points=luck),
        _("boxes {points}", points=choices)
        if record.has_real_dice
        else _("choices {points}", points=choices),
        _("{accuracy} accuracy", accuracy=numbers.accuracy(review.accuracy)),
    )
    canvas.text(figures, summary, NOTE, theme.muted)
    _draw_chart(canvas, layout, page)
    _draw_decision(canvas, layout.decision, decision, page.reason, record.has_real_dice)
    best, played = grade.best.option, grade.played.option
    sheet = SheetView(
        record.players,
        record.states[step.ply].sheets,
        page.seat,
        step.before.dice,
        gold=Tag(best.box.id, _("best move")) if best else None,
        teal=Tag(played.box.id, _("played")) if played and grade.lost else None,
        rolls_left=step.before.rolls_left,
    )
    draw_sheet(canvas, layout.sheet, sheet)


def _draw_chart(canvas: Canvas, layout: ReviewLayout, page: Page) -> None:
    theme, plot, (caption, body) = canvas.theme, page.story.plot, captioned(layout.chart)
    _story, odds_area, axis = layout.plots(len(page.record.players) == 2)
    spare = draw_story_legend(
        canvas, right_of(draw_glass(canvas, layout.chart, _("Expected final score")), caption, GAP)
    )
    x, top = plot.x(page.number + 1), body.top - TIGHT
    canvas.panel(
        Area(x - SMALL_ICON / 2, top, SMALL_ICON, axis.top - top), faded(theme.gold, 0.24), SMALL_ICON / 2
    )
    draw_story(canvas, page.story)
    turns = [decision.turn for decision in page.review.decisions]
    with canvas.unspoken():
        plot.label(canvas, axis.centery, _("turn"))
        for turn in set(turns):
            middle = plot.x(turns.index(turn) + (turns.count(turn) + 1) / 2)
            canvas.text(str(turn), around((middle, axis.centery), CHIP, axis.h), NOTE, theme.muted, CENTRE)
    dot = around((x, plot.y(page.story.drops[page.number][0])), SMALL_ICON, SMALL_ICON)
    canvas.panel(dot, theme.gold, SMALL_ICON / 2)
    if page.curve:
        odds = Plot(odds_area, len(turns), 0, 1)
        with canvas.unspoken():
            odds.level(canvas, 0.5, numbers.percent(50))
        odds.lines(canvas, [(theme.gold, [*enumerate(page.curve[:-1]), (len(turns), page.curve[-1])])], 2)
        chance = numbers.win_chance(page.curve[page.number + 1])
        with canvas.spoken(said=Said.ASKED):
            canvas.label(
                _("{chance} to win, if both play their best", chance=chance), spare, NOTE, theme.gold
            )
    elif len(page.record.players) == 2:
        with canvas.spoken(said=Said.ASKED):
            canvas.text(_("The chance to win is on its way."), odds_area, NOTE, theme.muted, CENTRE)


def _draw_decision(canvas: Canvas, panel: Area, decision: ai.Decision, reason: str, real_dice: bool) -> None:
    theme, (step, grade, luck), (head, body) = canvas.theme, decision, captioned(panel)
    draw_glass(canvas, panel)
    verdict = _("Cost {points} on average", points=reviews.cost(grade.lost)) if grade.lost else _("Best move")
    judgement = theme.coral if grade.lost else theme.mint
    place = columns(head, FILL, FILL)[1]
    (taken,) = columns(place, canvas.measure(verdict, LABEL, place.w), align=RIGHT)
    when = _(
        "Turn {turn}, roll {roll}",
        turn=decision.turn,
        roll=step.before.sheet.rules.rolls - step.before.rolls_left,
    )
    fortune = (
        N_("lucky ({luck})")
        if luck > 1
        else N_("unlucky ({luck})")
        if luck < -1
        else N_("average luck ({luck})")
    )
    runs = [Run(when, LABEL, theme.text), Run(fortune(luck=numbers.signed(luck)), NOTE, theme.muted)]
    if real_dice:  # the rolls before the last are not known, so luck cannot be told from the holds
        runs = [Run(_("Turn {turn}", turn=decision.turn), LABEL, theme.text)]
    draw_phrase(canvas, runs, left_of(taken, head, GAP), LEFT)
    canvas.text(verdict, place, LABEL, judgement, RIGHT)
    moves, why = rows(body, FILL, _REASON)
    places = rows(moves, *[SMALL_BUTTON + SLIM] * (2 if grade.lost else 1), gap=SLIM, align=CENTRE)
    _draw_move(canvas, places[0], _("Played"), grade.played, step.move, judgement)
    if grade.lost:
        _draw_move(canvas, places[1], _("Best"), grade.best, grade.best.move, theme.gold)
    canvas.paragraph(reason, inset(why, 0, SLIM).move(0, -SLIM), BODY, theme.text, down=CENTRE)


def _draw_move(canvas: Canvas, area: Area, label: str, choice: ai.Choice, move: Move, colour: Colour) -> None:
    dice, words = columns(area, _DICE, FILL, gap=GAP)
    draw_move_dice(canvas, dice.move(0, -SLIM), choice.dice, move, colour)
    runs = [Run(label, SMALL_LABEL, colour), Run(reviews.describe(choice), STRONG, canvas.theme.text)]
    draw_phrase(canvas, runs, words.move(0, -SLIM), LEFT)
