"""The results of a game among friends, as a table."""

from collections.abc import Sequence

from ai import Review
from engine import Record
from game.board.seat_colours import tint_of
from game.features.results.text import moment_text
from game.features.results.widgets.highlights import best_moment
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import HEADING, LABEL, NOTE, SMALL_LABEL, SUBHEADING
from game.platform.drawing.theme import faded
from game.platform.drawing.units import RIGHT, Area
from game.platform.language import _, ngettext, numbers
from game.platform.language.spoken import clause, named
from game.session.players.seats import MAX_SEATS
from game.session.standings import Evening
from game.session.text import reviews
from game.session.text.names import player_name
from game.ui.layout import (
    CHIP,
    FILL,
    GAP,
    ICON,
    LINK,
    PAD,
    ROUND,
    SMALL_BUTTON,
    TIGHT,
    Share,
    centred,
    columns,
    inset,
    rows,
)
from game.ui.old.panels import draw_glass

_FIGURE, _WINS, _TALLEST_ROW = 84, 76, 84
_DAYTIME = range(5, 17)


def _cells(row: Area, in_detail: bool, tallied: bool) -> list[Area]:
    """Give the star, the place, the name, what is said of the player, and the score."""
    said = (_FIGURE,) * 3 if in_detail else (Share(1.7), _WINS) if tallied else (Share(1.7),)
    return columns(inset(row, PAD), ICON, LINK - TIGHT, FILL, *said, _FIGURE, gap=TIGHT)


def draw_ranking(
    canvas: Canvas,
    panel: Area,
    record: Record,
    seats: Sequence[Review],
    in_detail: bool,
    evening: Evening | None,
) -> None:
    """Each player has their best moment and the evening's wins, or ``in_detail`` their luck and choices."""
    theme, players, ranks = canvas.theme, record.players, record.state.ranks
    order = sorted(range(len(players)), key=ranks.__getitem__)[:MAX_SEATS]
    draw_glass(canvas, panel)
    head, body, _foot = rows(panel, SMALL_BUTTON if in_detail else CHIP, FILL, TIGHT)
    by_day = record.finished is not None and record.finished.hour in _DAYTIME
    tallied = evening is not None and not in_detail
    captions = [_("best moment"), _("today") if by_day else _("tonight")][: 1 + tallied]
    if in_detail:
        parts = (_("dice"), _("boxes")) if record.has_real_dice else (_("luck"), _("choices"))
        captions = [*parts, _("accuracy")]
    for caption, cell in zip((*captions, _("score")), _cells(head, in_detail, tallied)[3:], strict=True):
        with canvas.unspoken():
            canvas.text(caption, cell.inflate(TIGHT, 0).move(-TIGHT / 2, 0), NOTE, theme.muted, RIGHT)
    write, style = (canvas.figure, SMALL_LABEL) if in_detail else (canvas.label, NOTE)
    height = min(_TALLEST_ROW, body.h / len(order))
    for seat, row in zip(order, rows(body, *(height for _seat in order)), strict=True):
        review, (star, place, name, *figures, score) = seats[seat], _cells(row, in_detail, tallied)
        if ranks[seat] == 1:
            canvas.panel(inset(row, TIGHT, 2), faded(theme.gold, 0.13), ROUND)
            canvas.art(icons.star, centred(star, ICON), theme.gold)
        _start, luck, choices, total = reviews.account(review)
        said = (
            (luck, choices, numbers.accuracy(review.accuracy))
            if in_detail
            else (moment_text(best_moment(review)),)
        )
        wins = evening.wins_of(players[seat]) if evening else 0
        tally = ngettext("{count} win", "{count} wins", wins) if wins else numbers.NOTHING
        facts = map(named, captions, (*said, tally) if wins else said)
        with canvas.spoken(
            clause((named(str(ranks[seat]), player_name(players[seat])), named(_("score"), total), *facts))
        ):
            shared = ranks.count(ranks[seat]) > 1
            canvas.text(
                f"={ranks[seat]}" if shared else str(ranks[seat]), place, SUBHEADING, theme.text, RIGHT
            )
            tint = tint_of(players, seat).light
            canvas.text(
                player_name(players[seat]), columns(name, GAP - TIGHT, FILL)[1], LABEL.for_names(), tint
            )
            if tallied:
                canvas.text(tally, figures.pop(), SMALL_LABEL, theme.gold if wins else theme.muted, RIGHT)
            for text, cell in zip(said, figures, strict=True):
                write(text, cell, style, theme.muted, RIGHT)
            canvas.figure(total, score, HEADING, theme.text, RIGHT)
