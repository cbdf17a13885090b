"""Drawing the review."""

from collections.abc import Sequence
from typing import NamedTuple

import ai
from engine import PLACES, Move, Record, Roll
from game.gfx.canvas import Canvas
from game.gfx.dice import draw_flat_die
from game.gfx.styles import BODY, HEADING, LABEL, NOTE, SMALL_LABEL, STRONG
from game.gfx.theme import Colour, faded
from game.gfx.units import CENTRE, LEFT, RIGHT, Area, around
from game.text import N_, _, ngettext, notes, numbers, reviews
from game.text.narration import whose_game
from game.text.reasons import reason_text
from game.ui.layout import (
    CHIP,
    FILL,
    GAP,
    LINK,
    SLIM,
    SMALL_BUTTON,
    SMALL_ICON,
    TIGHT,
    Share,
    columns,
    even_columns,
    even_rows,
    left_of,
    lines,
    right_of,
    rows,
)
from game.ui.panels import captioned, draw_glass
from game.ui.phrase import Run, draw_phrase
from game.widgets.chart import Plot, Story, draw_story, draw_story_legend, plot_area
from game.widgets.sheet import SheetView, Tag, draw_blank, draw_scores

_HEADER, _CHART, _BUTTONS = 55, 220, 62
_SEAT_BUTTON, _ODDS, _DICE = 180, 40, 226

Reason = ai.KeepReason | ai.BoxReason


class ReviewLayout(NamedTuple):
    header: Area
    chart: Area
    decision: Area
    buttons: Area

    @classmethod
    def of(cls, page: Area) -> "ReviewLayout":
        return cls(*rows(page, _HEADER, _CHART, FILL, _BUTTONS, gap=GAP))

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
    reasons: tuple[Reason, Reason]
    """For the move played, and for the best."""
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
        _("luck {points}", points=luck),
        _("choices {points}", points=choices),
        _("{accuracy} accuracy", accuracy=numbers.accuracy(review.accuracy)),
    )
    canvas.text(figures, summary, NOTE, theme.muted)
    _draw_chart(canvas, layout, page)
    _draw_decision(canvas, layout.decision, decision, page.reasons)
    best, played = grade.best.option, grade.played.option
    sheet = SheetView(
        record.players,
        record.states[step.ply].sheets,
        page.seat,
        step.before.dice,
        gold=Tag(best.box.id, _("best move")) if best else None,
        teal=Tag(played.box.id, _("played")) if played and grade.lost else None,
    )
    draw_blank(canvas, sheet.layout)
    draw_scores(canvas, sheet)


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
    plot.label(canvas, axis.centery, _("turn"))
    for turn in set(turns):
        middle = plot.x(turns.index(turn) + (turns.count(turn) + 1) / 2)
        canvas.text(str(turn), around((middle, axis.centery), CHIP, axis.h), NOTE, theme.muted, CENTRE)
    dot = around((x, plot.y(page.story.drops[page.number][0])), SMALL_ICON, SMALL_ICON)
    canvas.panel(dot, theme.gold, SMALL_ICON / 2)
    if page.curve:
        odds = Plot(odds_area, len(turns), 0, 1)
        odds.level(canvas, 0.5, numbers.percent(50))
        odds.lines(canvas, [(theme.gold, [*enumerate(page.curve[:-1]), (len(turns), page.curve[-1])])], 2)
        chance = numbers.win_chance(page.curve[page.number + 1])
        canvas.text(_("chance to win {chance}", chance=chance), spare, NOTE, theme.gold)
    elif len(page.record.players) == 2:
        canvas.text(_("The chance to win is on its way."), odds_area, NOTE, theme.muted, CENTRE)


def _draw_decision(
    canvas: Canvas, panel: Area, decision: ai.Decision, reasons: tuple[Reason, Reason]
) -> None:
    theme, (step, grade, luck), (head, body) = canvas.theme, decision, captioned(panel)
    draw_glass(canvas, panel)
    verdict = _("Cost {points} on average", points=reviews.cost(grade.lost)) if grade.lost else _("Best move")
    judgement = theme.coral if grade.lost else theme.mint
    taken = canvas.text(verdict, columns(head, Share(3), Share(2))[1], LABEL, judgement, RIGHT)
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
    draw_phrase(canvas, runs, left_of(taken, head, GAP), LEFT)
    both, advice = rows(body, FILL, LINK + SLIM)
    first, second = even_rows(both, 2)
    if not grade.slip:
        _draw_move(
            canvas,
            first.move_to(centery=body.centery),
            _("Played"),
            grade.played,
            step.move,
            reasons[0],
            judgement,
        )
        return
    _draw_move(canvas, first, _("Played"), grade.played, step.move, reasons[0], judgement)
    _draw_move(canvas, second, _("Best"), grade.best, grade.best.move, reasons[1], theme.gold)
    canvas.text(reviews.SLIP_ADVICE[grade.slip](), advice, BODY, theme.text, CENTRE)


def _draw_move(
    canvas: Canvas, area: Area, label: str, choice: ai.Choice, move: Move, reason: Reason, colour: Colour
) -> None:
    dice, words = columns(area, _DICE, FILL, gap=GAP)
    _draw_dice(canvas, rows(dice, SMALL_BUTTON)[0], choice.dice, move, colour)
    line, why, _space = rows(words, STRONG.line, FILL, TIGHT, gap=2)
    runs = [Run(label, SMALL_LABEL, colour), Run(reviews.describe(choice), STRONG, canvas.theme.text)]
    draw_phrase(canvas, runs, line, LEFT)
    canvas.paragraph(reason_text(reason), why, NOTE, canvas.theme.muted)


def _draw_dice(canvas: Canvas, row: Area, dice: Sequence[int], move: Move, colour: Colour) -> None:
    """Kept dice are underlined, and those thrown again are faint."""
    for place, face, area in zip(PLACES, dice, even_columns(row, len(PLACES), SLIM + 1), strict=True):
        kept = not isinstance(move, Roll) or place in move.held
        draw_flat_die(canvas, area, face, opacity=1 if kept else 0.42)
        if kept and isinstance(move, Roll):
            canvas.panel(area.move_to(y=area.bottom + 2, h=SLIM), colour, SLIM / 2)
