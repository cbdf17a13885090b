"""Drawing two moves side by side."""

from collections.abc import Iterator
from typing import NamedTuple

import ai
from engine import Move, Player, Roll, Score, State
from game.gfx import icons
from game.gfx.canvas import Canvas
from game.gfx.dice import SMALL_DIE
from game.gfx.styles import BODY, HEADING, LABEL, SMALL_LABEL, STRONG
from game.gfx.theme import WHITE, faded
from game.gfx.units import BOTTOM, CENTRE, RIGHT, Area, around
from game.play.rivals import rival_for
from game.text import _, numbers, reviews
from game.text.modes import turn_and_rolls
from game.text.reasons import chances, reason_text
from game.ui.layout import (
    FILL,
    GAP,
    ICON,
    LINK,
    PAD,
    SLIM,
    TIGHT,
    Share,
    centred,
    columns,
    even_rows,
    inset,
    left_of,
    rows,
)
from game.ui.panels import draw_glass, draw_rule
from game.widgets.dice_strip import die_places, draw_strip
from game.widgets.portrait import draw_portrait
from game.widgets.sheet import SheetView, Tag, draw_blank, draw_scores
from game.widgets.table_layout import TableLayout

_SENTENCE, _GAIN, _BADGE = 78, 66, 26


class Page(NamedTuple):
    players: tuple[Player, ...]
    state: State
    best: ai.Choice
    chosen: Move
    comparison: ai.Comparison | None
    hover: str | None


class _Row(NamedTuple):
    label: str
    ours: str
    theirs: str
    lead: float | None = None
    decides: bool = False


def draw_why(canvas: Canvas, layout: TableLayout, page: Page) -> None:
    theme, (players, state, best, chosen, comparison, hover) = canvas.theme, page
    title = _("That’s the best move!") if comparison and best.matches(chosen) else _("Why this move?")
    canvas.text(title, left_of(layout.portrait, layout.title), HEADING, theme.text)
    canvas.text(turn_and_rolls(state), left_of(layout.portrait, layout.subtitle), BODY, theme.muted)
    for rival in [rival_for(player) for player in players if not player.is_person][:1]:
        draw_portrait(canvas, rival, layout.portrait)
    draw_strip(canvas, layout.strip, state.dice)
    _draw_keeps(canvas, layout.strip, page)
    draw_glass(canvas, layout.below_strip)
    sentence, table = rows(inset(layout.below_strip, PAD, TIGHT), _SENTENCE, FILL)
    canvas.paragraph(reason_text(comparison), sentence, STRONG, theme.text, down=CENTRE)
    if comparison:
        _draw_table(canvas, table, comparison)
    other = comparison.other.choice.option if comparison else None
    sheet = SheetView(
        players,
        state.sheets,
        state.seat,
        state.dice,
        gold=Tag(best.option.box.id, _("best")) if best.option else None,
        teal=Tag(other.box.id, _("compared")) if other else None,
        hover=hover,
    )
    draw_blank(canvas, sheet.layout)
    draw_scores(canvas, sheet)


def _draw_keeps(canvas: Canvas, strip: Area, page: Page) -> None:
    """The best keep has stars, and the other a line beneath, as in the heads of the table."""
    theme, best = canvas.theme, page.chosen if page.best.matches(page.chosen) else page.best.move
    for place, area in die_places(strip).items():
        if page.hover == f"die {place}":
            canvas.ring(centred(area, area.w - SLIM, area.h - TIGHT), faded(WHITE, 0.6), PAD, 2)
        if not isinstance(best, Score) and place in best.held:
            badge = around((area.centerx + SMALL_DIE / 2 - SLIM, area.top + GAP + SLIM), _BADGE, _BADGE)
            canvas.panel(badge, theme.gold, _BADGE / 2)
            canvas.art(icons.star, centred(badge, ICON), theme.ink)
        if isinstance(page.chosen, Roll) and place in page.chosen.held and best is not page.chosen:
            (foot,) = rows(inset(area, GAP, 2), SLIM + 1, align=BOTTOM)
            canvas.panel(foot, theme.mint, 2)


def _rows(comparison: ai.Comparison) -> Iterator[_Row]:
    (move, ours), (other, theirs), leads = comparison.move, comparison.other, comparison.leads

    def row(part: ai.Part, label: str, figures: tuple[str, str]) -> _Row:
        return _Row(label, *figures, leads[part], part is comparison.decider)

    def now(choice: ai.Choice, points: float) -> str:
        return numbers.whole(points) if choice.option else numbers.decimal(points)

    if comparison.written:
        yield _Row(_("Points so far"), numbers.whole(comparison.written), numbers.whole(comparison.written))
    yield row(ai.Part.NOW, _("Points this turn"), (now(move, ours.now), now(other, theirs.now)))
    if comparison.upper_bonus:
        label = _("Chance of the {points} bonus", points=comparison.upper_bonus)
        yield row(ai.Part.BONUS, label, chances(ours.bonus_chance, theirs.bonus_chance))
    yield row(
        ai.Part.LATER, _("Boxes still open"), (numbers.decimal(ours.later), numbers.decimal(theirs.later))
    )
    finals = numbers.decimal(move.expected), numbers.decimal(other.expected)
    yield _Row(_("Expected final score"), *finals, comparison.lead)


def _cells(row: Area) -> list[Area]:
    return columns(row, Share(1.35), FILL, FILL, _GAIN, gap=TIGHT)


def _draw_table(canvas: Canvas, area: Area, comparison: ai.Comparison) -> None:
    theme, (head, body), table = canvas.theme, rows(area, LINK, FILL), list(_rows(comparison))
    label, ours, theirs, gain = _cells(head)
    room = ours.union(columns(label, label.w / 2, align=RIGHT)[0])
    taken = canvas.text(reviews.short(comparison.move.choice), room, SMALL_LABEL, theme.gold, RIGHT)
    canvas.art(icons.star, centred(taken, GAP).move_to(right=taken.left - SLIM), theme.gold)
    taken = canvas.text(reviews.short(comparison.other.choice), theirs, SMALL_LABEL, theme.mint, RIGHT)
    canvas.panel(taken.move_to(y=taken.bottom - TIGHT + 1, h=2), theme.mint, 1)
    canvas.text(_("gain"), gain, SMALL_LABEL, theme.muted, RIGHT)
    places = even_rows(body, len(table))
    for place in (places[0], places[-1]):
        draw_rule(canvas, place, theme.outline)
    for row, place in zip(table, places, strict=True):
        label, ours, theirs, gain = _cells(place)
        if row.decides:
            canvas.panel(inset(place, -TIGHT, 2), faded(theme.gold, 0.12), TIGHT)
        ink = theme.gold if row.decides else theme.muted if row.lead is None else theme.text
        canvas.text(row.label, label, STRONG if row.decides else BODY, ink)
        canvas.figure(row.ours, ours, LABEL, ink, RIGHT)
        canvas.figure(row.theirs, theirs, LABEL, ink, RIGHT)
        if row.lead is not None:
            colour = theme.mint if row.lead >= 0.05 else theme.coral if row.lead <= -0.05 else theme.muted
            canvas.figure(numbers.signed(row.lead), gain, LABEL, colour, RIGHT)
