"""The second page of the results: how luck and choices add up to the score."""

from ai import Review
from engine import Record
from game.board.chart import MISTAKE, Story, draw_story, draw_story_legend, plot_area
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, LEAD, NOTE
from game.platform.drawing.units import CENTRE, Area
from game.platform.language import _, numbers
from game.session.text import reviews
from game.session.text.names import player_name
from game.ui.layout import FILL, GAP, LINK, PAD, even_columns, even_rows, right_of, rows
from game.ui.old.panels import captioned, draw_glass, draw_tile

_TILES, _SHORT_NAME = 116, 10


def draw_account(
    canvas: Canvas, summary: Area, body: Area, record: Record, both: tuple[Review, ...], seat: int
) -> None:
    theme, mine, (tiles, chart) = canvas.theme, both[seat], rows(body, _TILES, FILL, gap=GAP)
    line = _(
        "{verdict}: {accuracy} accuracy.",
        verdict=_("Your choice of boxes") if record.has_real_dice else reviews.verdict(mine),
        accuracy=numbers.accuracy(mine.accuracy),
    )
    second, asides = _("The first three figures add up to your score."), ["", "", ""]
    if len(both) == 2:
        theirs, name = both[1 - seat], player_name(record.players[1 - seat], _SHORT_NAME)
        asides = [_("{name} {figure}", name=name, figure=figure) for figure in reviews.account(theirs)[1:]]
        verdict, accuracy = reviews.verdict(theirs), numbers.accuracy(theirs.accuracy)
        second = _("{name}: {verdict}, {accuracy} accuracy.", name=name, verdict=verdict, accuracy=accuracy)
    upper, lower = even_rows(summary, 2)
    canvas.text(line, upper, LEAD, theme.text)
    canvas.text(second, lower, BODY, theme.muted)
    captions = _("perfect play"), _("your luck"), _("your choices"), _("your score")
    if record.has_real_dice:
        captions = _("perfect play"), _("dice and holds"), _("your boxes"), _("your score")
    luck, choices = (theme.coral if bad else theme.mint for bad in (mine.luck < 0, mine.lost))
    colours = theme.text, luck, choices, theme.gold
    places = even_columns(tiles, len(captions), GAP)
    for tile in zip(
        places, reviews.account(mine), captions, colours, [_("on average"), *asides], strict=True
    ):
        draw_tile(canvas, *tile)
    _draw_story(canvas, chart, mine)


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
