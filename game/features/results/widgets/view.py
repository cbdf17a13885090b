"""Drawing the results."""

from typing import NamedTuple

from ai import Review
from engine import Player, Record
from game.board.bubble import draw_bubble
from game.board.marks import draw_legend, draw_marks
from game.board.old_layout import TableLayout
from game.board.portrait import Mood, draw_portrait
from game.board.sheet import SheetView, draw_sheet
from game.board.sheet_layout import SheetLayout
from game.features.results.model import NextStep
from game.features.results.text import good_moves, next_step_text
from game.features.results.widgets.account import draw_account
from game.features.results.widgets.badge import Badge
from game.features.results.widgets.highlights import Lesson, best_moment, draw_household, draw_moment
from game.features.results.widgets.ranking import draw_ranking
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import BODY, HEADLINE, LEAD, NOTE, STRONG, TAG
from game.platform.drawing.units import CENTRE, LEFT, RIGHT, Area, Viewport
from game.platform.language import _, notes
from game.platform.solver.requests import SolverProgress
from game.session.challenges import can_be_sent
from game.session.dailies import DailyResult
from game.session.players.rivals import Rival
from game.session.players.seats import own_seat
from game.session.standings import Evening
from game.session.text import charts, reviews
from game.session.text.challenges import outcome, sender_of
from game.session.text.dailies import you_against_par
from game.session.text.modes import game_title
from game.session.text.names import player_name
from game.session.text.narration import headline
from game.ui.layout import (
    BUTTON,
    CHIP,
    FILL,
    GAP,
    LARGE_BUTTON,
    LINK,
    PAD,
    TIGHT,
    centred,
    columns,
    even_rows,
    inset,
    left_of,
    right_of,
    rows,
)
from game.ui.old.panels import draw_glass
from game.ui.old.waiting import draw_wait
from game.ui.phrase import Run, draw_phrase
from game.ui.shapes import draw_pill

_TOP, _SUMMARY, _MOMENT, _LESSON, _ONWARD, _CARD_BUTTON = 122, 55, 92, 136, 60, 220
_PORTRAIT, _NARROWEST_BUBBLE, _WIDEST_BUBBLE = 98, 170, 240
_SHORT_NAME = 10


class ResultsLayout(NamedTuple):
    top: Area
    summary: Area
    moment: Area
    own_lesson: Area
    onward: Area
    buttons: Area
    sheet: SheetLayout

    @classmethod
    def of(cls, table: TableLayout, screen: Viewport) -> "ResultsLayout":
        """A compact screen has the buttons under the headline, where they are in view with it."""
        if screen.compact:
            top, buttons, summary, moment, lesson, onward = rows(
                table.page, _TOP, LARGE_BUTTON, _SUMMARY, _MOMENT, FILL, _ONWARD, gap=GAP
            )
        else:
            top, summary, moment, lesson, onward, buttons = rows(
                table.page, _TOP, _SUMMARY, _MOMENT, FILL, _ONWARD, LARGE_BUTTON, gap=GAP
            )
        return cls(top, summary, moment, lesson, onward, buttons, table.sheet)

    @property
    def body(self) -> Area:
        return self.moment.union(self.onward)

    @property
    def ranking(self) -> Area:
        return rows(self.summary.union(self.body), FILL, _LESSON, gap=GAP)[0]

    def lesson(self, record: Record) -> Area:
        return rows(self.body, FILL, _LESSON)[1] if side_of(record) is None else self.own_lesson

    @property
    def card_button(self) -> Area:
        return centred(columns(self.onward, _CARD_BUTTON, align=RIGHT)[0], _CARD_BUTTON, BUTTON)

    @property
    def headline(self) -> Area:
        return rows(self.top, LINK, FILL)[1]


class Reaction(NamedTuple):
    rival: Rival
    mood: Mood
    remark: str


class Company(NamedTuple):
    """What the rest of the household has to do with a game."""

    evening: Evening | None
    same_daily: tuple[tuple[Player, int], ...]
    """Who else has a score on these dice."""


class Figures(NamedTuple):
    reviews: tuple[Review, ...]
    daily: DailyResult | None
    lesson: Lesson | None
    next_step: NextStep | None
    company: Company


def draw_outcome(
    canvas: Canvas, layout: ResultsLayout, record: Record, badge: Badge, reaction: Reaction | None
) -> None:
    """Draw all that needs no solver: the sheet, and who won."""
    theme, sheet, sent = canvas.theme, SheetView(record.players, record.state.sheets), record.challenge
    if sent:
        sheet = SheetView((*sheet.players, sender_of(sent)), (*sheet.sheets, sent.state.sheet))
    draw_sheet(canvas, layout.sheet, sheet)
    words, portrait = columns(layout.top, FILL, _PORTRAIT if reaction else 0, gap=TIGHT)
    line, room = rows(words, CHIP)[0], layout.headline.clip(words)
    text = outcome(record, sent) if sent else headline(record)
    style = HEADLINE._replace(
        size=min(HEADLINE.size, HEADLINE.size * room.w / canvas.measure(text, HEADLINE) - 2)
    )
    beside = right_of(canvas.text(text, room, style, theme.gold), room)
    with canvas.spoken(said=Said.ASKED):
        taken = canvas.text(game_title(record), line, BODY, theme.muted)
    if badge.text:
        colours = (theme.gold, theme.on_gold) if badge.celebrated else (theme.button, theme.text)
        draw_pill(canvas, badge.text, right_of(taken, line, GAP), TAG, colours)
    if reaction:
        draw_portrait(canvas, reaction.rival, portrait.move(-TIGHT / 2, TIGHT), reaction.mood)
        with canvas.unspoken():  # it is said after the scores
            if beside.w > _NARROWEST_BUBBLE:
                draw_bubble(
                    canvas, reaction.remark, columns(beside, min(_WIDEST_BUBBLE, beside.w), align=RIGHT)[0]
                )


def draw_figures(
    canvas: Canvas, layout: ResultsLayout, record: Record, figures: Figures, in_detail: bool
) -> None:
    """With one person and at most one rival, tell it from that person's side; otherwise as a ranking."""
    theme, seat = canvas.theme, side_of(record)
    if seat is None:
        whole = layout.summary.union(layout.body)
        draw_ranking(
            canvas,
            whole if in_detail else layout.ranking,
            record,
            figures.reviews,
            in_detail,
            figures.company.evening,
        )
    elif in_detail:
        draw_account(canvas, layout.summary, layout.body, record, figures.reviews, seat)
    else:
        upper, lower = even_rows(layout.summary, 2)
        canvas.text(_how_it_went(record, figures, seat), upper, LEAD, theme.text)
        canvas.text("" if figures.daily else good_moves(figures.reviews[seat]), lower, BODY, theme.muted)
        if figures.company.same_daily:
            draw_household(canvas, layout.moment, figures.company.same_daily)
        else:
            with canvas.spoken(said=Said.ASKED):
                draw_moment(canvas, layout.moment, best_moment(figures.reviews[seat]))
        if figures.daily:
            _draw_marks(canvas, layout.onward, figures.daily)
        elif can_be_sent(record):
            _draw_next_step(canvas, left_of(layout.card_button, layout.onward, GAP), figures.next_step)


def side_of(record: Record) -> int | None:
    """Return the seat that the results are told from, unless they are a ranking."""
    return own_seat(record) if len(record.players) <= 2 else None


def draw_day(canvas: Canvas, layout: ResultsLayout, streak: str, next_daily: str) -> None:
    runs = [Run(streak, STRONG, canvas.theme.mint), Run(next_daily, BODY, canvas.theme.muted)]
    draw_phrase(canvas, runs, even_rows(layout.summary, 2)[1], LEFT)


def draw_figures_to_come(canvas: Canvas, layout: ResultsLayout, wait: SolverProgress) -> None:
    panel = layout.summary.union(layout.body)
    draw_glass(canvas, panel, _("Your luck and your choices are on their way."))
    draw_wait(canvas, inset(panel, PAD), wait)


def _how_it_went(record: Record, figures: Figures, seat: int) -> str:
    if figures.daily:
        return notes(you_against_par(figures.daily), _("Par {par}", par=figures.daily.par))
    if sent := record.challenge:
        name, score = player_name(sender_of(sent), _SHORT_NAME), sent.state.sheet.total
        return _(
            "You scored {mine}, and {name} {theirs}.",
            mine=figures.reviews[seat].total,
            name=name,
            theirs=score,
        )
    if record.has_real_dice:
        return _("With real dice, only your choice of box is reviewed.")
    if len(record.players) == 1:
        return _("{verdict}.", verdict=reviews.verdict(figures.reviews[seat]))
    mine, theirs = (figures.reviews[each].total for each in (seat, 1 - seat))
    name = player_name(record.players[1 - seat], _SHORT_NAME)
    return _("You scored {mine}, and {name} {theirs}.", mine=mine, name=name, theirs=theirs)


def _draw_next_step(canvas: Canvas, area: Area, step: NextStep | None) -> None:
    """Aloud, a call to play the same game again would only repeat the button that has the focus."""
    words = next_step_text(step) if step else _("Let your friend see how you did.")
    with canvas.spoken(said=Said.ASKED if step and step.is_a_rematch else Said.LIVE):
        canvas.paragraph(words, area, LEAD, canvas.theme.text, down=CENTRE)


def _draw_marks(canvas: Canvas, area: Area, daily: DailyResult) -> None:
    marks, legend = rows(
        columns(area, FILL, _CARD_BUTTON, gap=GAP)[0], CHIP, NOTE.line, gap=TIGHT, align=CENTRE
    )
    canvas.tell(lambda: charts.marks(daily.marks))
    draw_marks(canvas, daily.marks, marks)
    draw_legend(canvas, legend, canvas.theme.muted)
