"""Drawing the results."""

from typing import NamedTuple

from ai import Review
from engine import Record
from game.gfx.canvas import Canvas
from game.gfx.styles import BODY, HEADING, HEADLINE, LABEL, LEAD, NOTE, TAG
from game.gfx.units import CENTRE, RIGHT, Area
from game.matches.needs import Wait
from game.play.dailies import DailyResult
from game.play.rivals import Rival
from game.play.seats import own_seat
from game.scenes.results.badge import Badge
from game.scenes.results.ranking import draw_ranking
from game.text import _, numbers, reviews, sentences
from game.text.dailies import you_against_par
from game.text.modes import game_title
from game.text.names import player_name
from game.text.narration import headline
from game.ui.layout import (
    CHIP,
    FILL,
    GAP,
    LARGE_BUTTON,
    LINK,
    PAD,
    TIGHT,
    centred,
    columns,
    even_columns,
    even_rows,
    inset,
    right_of,
    rows,
)
from game.ui.panels import captioned, draw_glass, draw_pill, draw_tile
from game.ui.phrase import Run, draw_phrase
from game.widgets.bubble import draw_bubble
from game.widgets.chart import MISTAKE, Story, draw_story, draw_story_legend, plot_area
from game.widgets.marks import draw_legend, draw_marks
from game.widgets.portrait import Mood, draw_portrait
from game.widgets.sheet import SheetView, draw_blank, draw_scores
from game.widgets.waiting import draw_wait

_TOP, _SUMMARY, _TILES = 122, 55, 116
_PORTRAIT, _NARROWEST_BUBBLE, _WIDEST_BUBBLE = 98, 170, 240
_SHORT_NAME = 10


class ResultsLayout(NamedTuple):
    top: Area
    summary: Area
    tiles: Area
    panel: Area
    buttons: Area

    @classmethod
    def of(cls, page: Area) -> "ResultsLayout":
        return cls(*rows(page, _TOP, _SUMMARY, _TILES, FILL, LARGE_BUTTON, gap=GAP))

    @property
    def headline(self) -> Area:
        return rows(self.top, LINK, FILL)[1]


class Reaction(NamedTuple):
    rival: Rival
    mood: Mood
    remark: str


class Figures(NamedTuple):
    reviews: tuple[Review, ...]
    daily: DailyResult | None


def draw_outcome(
    canvas: Canvas, layout: ResultsLayout, record: Record, badge: Badge, reaction: Reaction | None
) -> None:
    """Draw all that needs no solver: the sheet, and who won."""
    theme, sheet = canvas.theme, SheetView(record.players, record.state.sheets)
    draw_blank(canvas, sheet.layout)
    draw_scores(canvas, sheet)
    words, portrait = columns(layout.top, FILL, _PORTRAIT if reaction else 0, gap=TIGHT)
    line, room = rows(words, CHIP)[0], layout.headline.clip(words)
    taken = canvas.text(game_title(record), line, BODY, theme.muted)
    if badge.text:
        colours = (theme.gold, theme.on_gold) if badge.celebrated else (theme.button, theme.text)
        draw_pill(canvas, badge.text, right_of(taken, line, GAP), TAG, colours)
    text = headline(record)
    style = HEADLINE if text.isascii() else HEADLINE.for_names()
    style = style._replace(size=min(style.size, style.size * room.w / canvas.measure(text, style) - 2))
    beside = right_of(canvas.text(text, room, style, theme.gold), room)
    if reaction:
        draw_portrait(canvas, reaction.rival, portrait.move(-TIGHT / 2, TIGHT), reaction.mood)
        if beside.w > _NARROWEST_BUBBLE:
            draw_bubble(
                canvas, reaction.remark, columns(beside, min(_WIDEST_BUBBLE, beside.w), align=RIGHT)[0]
            )


def draw_figures(canvas: Canvas, layout: ResultsLayout, record: Record, figures: Figures) -> None:
    """With one person and at most one rival, tell it from that person's side; otherwise as a ranking."""
    seat = own_seat(record)
    if seat is None or len(record.players) > 2:
        draw_ranking(canvas, layout.summary.union(layout.panel), record, figures.reviews)
        return
    _draw_account(canvas, layout, record, figures.reviews, seat)
    if figures.daily:
        _draw_par(canvas, layout.panel, figures.daily)
    else:
        _draw_story(canvas, layout.panel, figures.reviews[seat])


def draw_figures_to_come(canvas: Canvas, layout: ResultsLayout, wait: Wait) -> None:
    panel = layout.summary.union(layout.panel)
    draw_glass(canvas, panel, _("Your luck and your choices are on their way."))
    draw_wait(canvas, inset(panel, PAD), wait)


def _draw_account(
    canvas: Canvas, layout: ResultsLayout, record: Record, both: tuple[Review, ...], seat: int
) -> None:
    """Show how the perfect average, luck and choices add up to the score."""
    theme, mine = canvas.theme, both[seat]
    line = _(
        "{verdict}: {accuracy} accuracy.",
        verdict=reviews.verdict(mine),
        accuracy=numbers.accuracy(mine.accuracy),
    )
    second, asides = (
        _("The first three figures add up to your score."),
        ["" for _figure in reviews.account(mine)],
    )
    if len(both) == 2:
        theirs, name = both[1 - seat], player_name(record.players[1 - seat], _SHORT_NAME)
        line = sentences(_("{mine} to {theirs}.", mine=mine.total, theirs=theirs.total), line)
        asides = [_("{name} {figure}", name=name, figure=figure) for figure in reviews.account(theirs)]
        verdict, accuracy = reviews.verdict(theirs), numbers.accuracy(theirs.accuracy)
        second = _("{name}: {verdict}, {accuracy} accuracy.", name=name, verdict=verdict, accuracy=accuracy)
    upper, lower = even_rows(layout.summary, 2)
    canvas.text(line, upper, LEAD, theme.text)
    canvas.text(second, lower, BODY, theme.muted)
    captions = _("perfect average"), _("your luck"), _("your choices"), _("your score")
    colours = theme.text, theme.mint, theme.coral if mine.lost else theme.mint, theme.gold
    tiles = even_columns(layout.tiles, len(captions), GAP)
    for tile in zip(tiles, reviews.account(mine), captions, colours, asides, strict=True):
        draw_tile(canvas, *tile)


def _draw_story(canvas: Canvas, panel: Area, review: Review) -> None:
    theme, (caption, body) = canvas.theme, captioned(panel)
    draw_story_legend(canvas, right_of(draw_glass(canvas, panel, _("Expected final score")), caption))
    chart, foot = rows(body, FILL, LINK, gap=PAD)
    draw_story(canvas, Story.of(review, plot_area(chart)))
    worst = max(review.decisions, key=lambda decision: decision.grade.lost)
    text, colour = _("No move cost more than half a point."), theme.mint
    if worst.grade.lost >= MISTAKE and worst.grade.slip:
        slip, lost = reviews.SLIP_NAMES[worst.grade.slip](), numbers.decimal(worst.grade.lost)
        text = _("Costliest: turn {turn}. {slip} lost {points}.", turn=worst.turn, slip=slip, points=lost)
        colour = theme.coral
    canvas.text(text, foot, NOTE, colour, CENTRE)


def _draw_par(canvas: Canvas, panel: Area, daily: DailyResult) -> None:
    theme = canvas.theme
    draw_glass(canvas, panel)
    head, note, marks, legend = rows(inset(panel, PAD, GAP), HEADING.line, CHIP, FILL, CHIP)
    par = Run(_("Par {par}", par=daily.par), HEADING, theme.text)
    draw_phrase(canvas, [par, Run(you_against_par(daily), LABEL, theme.gold)], head)
    about = _("Par is what the best moves score on these dice. A gamble can beat it.")
    canvas.text(about, note, BODY, theme.muted, CENTRE)
    draw_marks(canvas, daily.marks, centred(marks, marks.w, LINK))
    draw_legend(canvas, legend, theme.muted)
