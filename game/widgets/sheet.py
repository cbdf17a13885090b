"""Drawing the score sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from engine import Box, Dice, Option, Player, Sheet
from game.gfx.canvas import Canvas
from game.gfx.dice import flat_die
from game.gfx.fonts import body, bold, heading
from game.gfx.theme import Colour, faded, mix
from game.gfx.units import CENTRE, Area, around
from game.widgets import icons
from game.widgets.button import draw_paper
from game.widgets.seats import column_heads, tint_of
from game.widgets.sheet_layout import UPPER_BONUS, YACHT_BONUS, SheetLayout, layout_for


class SheetView(NamedTuple):
    players: tuple[Player, ...]
    sheets: tuple[Sheet, ...]
    seat: int | None = None
    """Whose turn it is."""
    dice: Dice = ()
    """The dice to preview in that seat's open boxes."""
    gold: tuple[str, str] | None = None
    """The highlighted box, and its label."""
    teal: tuple[str, str] | None = None
    """Another box to point out, and its label."""
    focus: str | None = None
    hover: str | None = None
    fresh: tuple[tuple[int, str], ...] = ()
    """The seats and boxes just written."""

    @property
    def layout(self) -> SheetLayout:
        return layout_for(self.sheets[0].rules, len(self.sheets))

    @property
    def seats(self) -> range:
        return self.layout.seats_shown(len(self.sheets), self.seat or 0)


def draw_blank(canvas: Canvas, layout: SheetLayout) -> None:
    """Draw the part of the sheet that never changes."""
    theme = canvas.theme
    draw_paper(canvas, layout.area)
    canvas.text("Score sheet", (layout.head.x + 10, layout.head.centery), heading(22), theme.ink)
    canvas.text("Total", (layout.foot.x + 10, layout.foot.centery), heading(27), theme.ink)
    for line, row in layout.rows.items():
        if line in (UPPER_BONUS, YACHT_BONUS):
            canvas.panel(row, faded(theme.ink, 0.07), 8)
        canvas.panel(Area(row.x, row.bottom - 1, row.w, 1), theme.rule)
    for y in (layout.head.bottom - 1, layout.foot.y - 1):
        canvas.panel(Area(layout.head.x, y, layout.head.w, 2), theme.ink)


def draw_sheet(canvas: Canvas, view: SheetView) -> None:
    """Draw a whole sheet that is standing still."""
    draw_blank(canvas, view.layout)
    canvas.group(draw_entries, view)
    draw_totals(canvas, view, [sheet.total for sheet in view.sheets], view.sheets[view.seat or 0].upper_total)


def draw_entries(canvas: Canvas, view: SheetView) -> None:
    layout, theme = view.layout, canvas.theme
    sheet = view.sheets[view.seat or 0]
    options = {option.box: option for option in sheet.options(view.dice)} if view.dice else {}
    _draw_names(canvas, view)
    for index, box in enumerate(sheet.rules.boxes):
        row = layout.rows[box.id]
        barred = bool(view.dice) and box not in options and sheet.points[index] is None
        _draw_label(canvas, view, box, barred)
        for column, seat in enumerate(view.seats):
            cell, points = layout.cell(row, column), view.sheets[seat].points[index]
            if points is not None:
                _draw_points(canvas, cell, points, _ink(view, seat), (seat, box.id) in view.fresh)
            elif seat == view.seat and barred:
                canvas.art(icons.lock, around(cell.center, 17, 17), theme.ink_soft)
            elif seat == view.seat and box in options:
                _draw_preview(canvas, cell, options[box], bool(view.gold and view.gold[0] == box.id))
    if sheet.rules.upper_bonus:
        _draw_bonuses(canvas, view)
    if view.focus in layout.rows:
        canvas.ring(layout.rows[view.focus].inflate(6, 3), theme.ink, 12, 3.4)


def draw_totals(canvas: Canvas, view: SheetView, totals: Sequence[float], upper: float) -> None:
    """These figures are given apart from the sheets, because they count up."""
    layout, theme, rules = view.layout, canvas.theme, view.layout.rules
    for column, seat in enumerate(view.seats):
        cell = layout.cell(layout.foot, column)
        style = heading(36 if cell.w > 70 else 28)
        canvas.text(str(round(totals[seat])), cell.center, style, _ink(view, seat), CENTRE, cell.w - 10)
    if rules.upper_bonus:
        row = layout.rows[UPPER_BONUS]
        bar = Area(row.x + 100, row.centery - 5, min(120, layout.labels_end - row.x - 110), 10)
        canvas.panel(bar, faded(theme.ink, 0.16), 5)
        if upper:
            bar.w = max(10, bar.w * min(1, upper / rules.upper_target))
            canvas.panel(bar, theme.teal if upper < rules.upper_target else theme.gold_edge, 5)


def _ink(view: SheetView, seat: int) -> Colour:
    return tint_of(view.players, seat).dark


def _draw_names(canvas: Canvas, view: SheetView) -> None:
    layout = view.layout
    style, room = bold(18 if layout.pitch > 70 else 15), layout.pitch - 7
    names = column_heads(canvas, view.players, style, room)
    for column, seat in enumerate(view.seats):
        cell, colour = layout.cell(layout.head, column), _ink(view, seat)
        if seat == view.seat and len(view.players) > 1:
            stripe = Area(cell.x, cell.bottom, cell.w, layout.foot.bottom - cell.bottom - 12)
            canvas.panel(stripe, faded(tint_of(view.players, seat).light, 0.2), 6)
            canvas.panel(around(cell.center, cell.w - 1, 32), colour, 12)
            colour = canvas.theme.paper
        canvas.text(names[seat], cell.center, style, colour, CENTRE, room)


def _draw_label(canvas: Canvas, view: SheetView, box: Box, barred: bool) -> None:
    theme, row = canvas.theme, view.layout.rows[box.id]
    gold, teal = (tag[1] if tag and tag[0] == box.id else "" for tag in (view.gold, view.teal))
    if gold or teal:
        colour = theme.gold if gold else mix(theme.mint, theme.paper, 0.35)
        canvas.panel(row.inflate(2, -1), mix(colour, theme.paper, 0.3 * (view.hover == box.id)), 10)
    elif view.hover == box.id:
        canvas.panel(row.inflate(2, -1), faded(theme.gold, 0.36), 10)
    x, y = row.x + 10, row.centery
    if box.face:
        canvas.art(flat_die, around((x + 11, y), 23, 24.4), box.face)
        x += 32
    x += canvas.text(box.name, (x, y), body(18), theme.ink_soft if barred else theme.ink) + 8
    if teal:
        tag = around((0, y), canvas.measure(teal, bold(13)) + 16, 21).move_to(x=x)
        canvas.panel(tag, theme.teal, 10)
        canvas.text(teal, tag.center, bold(13), theme.paper, CENTRE)
        x = tag.right + 6
    room = view.layout.labels_end - x - 14
    if gold:
        canvas.art(icons.star, around((x + 6, y - 0.5), 13, 13), theme.ink)
        canvas.text(gold if room > 62 else "", (x + 16, y), bold(13), theme.ink, room=room)
    elif box.fixed and not teal:
        canvas.text(str(box.fixed), (x, y), body(14), theme.ink_soft)


def _draw_points(canvas: Canvas, cell: Area, points: int, colour: Colour, fresh: bool) -> None:
    if fresh:
        canvas.panel(around(cell.center, min(60, cell.w - 6), 28), colour, 9)
    canvas.text(str(points), cell.center, heading(21), canvas.theme.paper if fresh else colour, CENTRE)


def _draw_preview(canvas: Canvas, cell: Area, option: Option, best: bool) -> None:
    theme, chip = canvas.theme, around(cell.center, min(60, cell.w - 6), 28)
    colour = theme.gold if best else theme.teal if option.points else theme.ink_soft
    if best:
        canvas.panel(chip, theme.ink, 9)
    else:
        canvas.ring(chip, faded(colour, 0.55 if option.points else 0.25), 9, 2 if option.points else 1)
    canvas.text(f"+{option.points}" if option.points else "0", chip.center, heading(18), colour, CENTRE)


def _draw_bonuses(canvas: Canvas, view: SheetView) -> None:
    layout, theme, rules = view.layout, canvas.theme, view.layout.rules
    labels = {
        UPPER_BONUS: ("Bonus", f"{rules.upper_bonus}"),
        YACHT_BONUS: ("Yacht bonus", f"{rules.yacht_bonus} each"),
    }
    for line, (label, worth) in labels.items():
        row = layout.rows[line]
        width = canvas.text(label, (row.x + 10, row.centery), body(18), theme.ink)
        canvas.text(worth, (row.x + 18 + width, row.centery), body(14), theme.ink_soft)
        for column, seat in enumerate(view.seats):
            sheet, cell = view.sheets[seat], layout.cell(row, column)
            points = sheet.upper_bonus if line == UPPER_BONUS else sheet.yacht_bonus
            text = (
                str(points or "–")
                if points or line == YACHT_BONUS
                else f"{sheet.upper_total}/{rules.upper_target}"
            )
            missed = line == UPPER_BONUS and not sheet.upper_bonus_possible
            colour = theme.ink_soft if missed else _ink(view, seat)
            width = canvas.text(text, cell.center, heading(21 if points else 17), colour, CENTRE, cell.w - 6)
            if missed:
                canvas.panel(around(cell.center, width + 4, 1.5), colour)
