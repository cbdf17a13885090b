"""Drawing two moves side by side."""

from collections.abc import Iterator
from typing import NamedTuple

import ai
from engine import Move, Player, Roll, Sheet, State
from game.board.dice_strip import die_places, die_size, draw_strip
from game.board.old_layout import TableLayout
from game.board.portrait import draw_portrait
from game.board.sheet import SheetView, Tag, draw_sheet
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import BODY, HEADING, LABEL, SMALL_LABEL, STRONG
from game.platform.drawing.theme import WHITE, Colour, faded
from game.platform.drawing.units import BOTTOM, CENTRE, RIGHT, Area, around
from game.platform.language import _, numbers, pgettext
from game.platform.language.spoken import named
from game.session.players.rivals import rival_for
from game.session.text import reviews
from game.session.text.modes import turn_and_rolls
from game.session.text.parts import chances, shown_parts
from game.session.text.reasons import reason_text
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
from game.ui.old.panels import draw_glass
from game.ui.shapes import draw_rule

_SENTENCE, _GAIN, _BADGE = 78, 90, 24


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
    with canvas.spoken(said=Said.ASKED):
        canvas.text(turn_and_rolls(state), left_of(layout.portrait, layout.subtitle), BODY, theme.muted)
    for rival in [rival_for(player) for player in players if not player.is_person][:1]:
        draw_portrait(canvas, rival, layout.portrait)
    draw_strip(canvas, layout.strip, state.dice)
    _draw_keeps(canvas, layout.strip, page)
    draw_glass(canvas, layout.below_strip)
    sentence, table = rows(inset(layout.below_strip, PAD, TIGHT), _SENTENCE, FILL)
    canvas.paragraph(reason_text(comparison), sentence, STRONG, theme.text, down=CENTRE)
    if comparison:
        with canvas.spoken(lambda: _table_words(comparison, state.sheet)):
            _draw_table(canvas, table, comparison, state.sheet)
    other = comparison.other.choice.option if comparison else None
    sheet = SheetView(
        players,
        state.sheets,
        state.seat,
        state.dice,
        gold=Tag(best.option.box.id, _("best")) if best.option else None,
        teal=Tag(other.box.id, _("compared")) if other else None,
        hover=hover,
        rolls_left=state.rolls_left,
    )
    draw_sheet(canvas, layout.sheet, sheet)


def _draw_keeps(canvas: Canvas, strip: Area, page: Page) -> None:
    """The best keep has stars, and the other a line beneath, as in the heads of the table."""
    theme, best = canvas.theme, page.chosen if page.best.matches(page.chosen) else page.best.move
    for place, area in die_places(strip).items():
        if page.hover == f"die {place}":
            canvas.ring(centred(area, area.w - SLIM, area.h - TIGHT), faded(WHITE, 0.6), PAD, 2)
        if isinstance(best, Roll) and place in best.held:
            badge = around((area.centerx + die_size(strip) / 2, area.top + GAP), _BADGE, _BADGE)
            canvas.panel(badge, theme.gold, _BADGE / 2)
            canvas.art(icons.star, centred(badge, ICON), theme.ink)
        if isinstance(page.chosen, Roll) and place in page.chosen.held and best is not page.chosen:
            (foot,) = rows(inset(area, GAP, 2), SLIM + 1, align=BOTTOM)
            canvas.panel(foot, theme.mint, 2)


def _rows(comparison: ai.Comparison, sheet: Sheet) -> Iterator[_Row]:
    (move, ours), (other, theirs), (mine, yours) = comparison.move, comparison.other, shown_parts(comparison)
    decider = comparison.decider
    if sheet.total:
        yield _Row(_("Points so far"), numbers.whole(sheet.total), numbers.whole(sheet.total))
    now = (
        numbers.decimal(mine.now, 0 if move.option else 1),
        numbers.decimal(yours.now, 0 if other.option else 1),
    )
    yield _Row(_("Points this turn"), *now, mine.now - yours.now, decider is ai.Part.NOW)
    if comparison.upper_bonus and not sheet.upper_bonus:
        label = _("Bonus: {points} points × odds", points=comparison.upper_bonus)
        shares = chances(ours.bonus_chance, theirs.bonus_chance)
        yield _Row(label, *shares, mine.bonus - yours.bonus, decider is ai.Part.BONUS)
    later = numbers.decimal(mine.later), numbers.decimal(yours.later)
    yield _Row(_("Points from boxes still open"), *later, mine.later - yours.later, decider is ai.Part.LATER)
    finals = numbers.decimal(mine.final), numbers.decimal(yours.final)
    yield _Row(_("Final score, on average"), *finals, mine.final - yours.final)


def _table_words(comparison: ai.Comparison, sheet: Sheet) -> list[str]:
    def against(ours: str, theirs: str) -> str:
        return pgettext("spoken", "{one} against {other}", one=ours, other=theirs)

    moves = against(*(reviews.describe(side.choice) for side in (comparison.move, comparison.other)))
    parts = (row for row in _rows(comparison, sheet) if row.lead is not None)
    return [moves, *(named(row.label, against(row.ours, row.theirs)) for row in parts)]


def _cells(row: Area) -> list[Area]:
    return columns(row, Share(1.65), FILL, FILL, _GAIN, gap=TIGHT)


def _draw_starred(canvas: Canvas, text: str, room: Area, colour: Colour) -> None:
    taken = canvas.text(text, columns(room, GAP + SLIM, FILL)[1], SMALL_LABEL, colour, RIGHT)
    canvas.art(icons.star, centred(taken, GAP).move_to(right=taken.left - SLIM), canvas.theme.gold)


def _draw_table(canvas: Canvas, area: Area, comparison: ai.Comparison, sheet: Sheet) -> None:
    theme, (head, body), table = canvas.theme, rows(area, LINK, FILL), list(_rows(comparison, sheet))
    label, ours, theirs, gain = _cells(head)
    room = ours.union(columns(label, label.w / 2, align=RIGHT)[0])
    _draw_starred(canvas, reviews.short(comparison.move.choice), room, theme.gold)
    taken = canvas.text(reviews.short(comparison.other.choice), theirs, SMALL_LABEL, theme.mint, RIGHT)
    canvas.panel(taken.move_to(y=taken.bottom - TIGHT + 1, h=2), theme.mint, 1)
    _draw_starred(canvas, _("gains"), gain, theme.muted)
    places = even_rows(body, len(table))
    for place in (places[0], places[-1]):
        draw_rule(canvas, place, theme.outline)
    for row, place in zip(table, places, strict=True):
        label, ours, theirs, gain = _cells(place)
        if row.decides:
            canvas.panel(inset(place, -TIGHT, 2), faded(theme.gold, 0.12), TIGHT)
        ink = theme.gold if row.decides else theme.muted if row.lead is None else theme.text
        canvas.label(row.label, label, STRONG if row.decides else BODY, ink)
        canvas.figure(row.ours, ours, LABEL, ink, RIGHT)
        canvas.figure(row.theirs, theirs, LABEL, ink, RIGHT)
        if row.lead is not None:
            colour = theme.mint if row.lead >= 0.05 else theme.coral if row.lead <= -0.05 else theme.muted
            canvas.figure(numbers.signed(row.lead), gain, LABEL, colour, RIGHT)
