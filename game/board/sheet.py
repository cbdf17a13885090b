"""Drawing the score sheet."""

from typing import NamedTuple

from engine import Box, Dice, Option, Player, Position, Rules, Sheet
from game.board.box_look import BoxLook, box_look
from game.board.seat_colours import column_heads, tint_of
from game.board.sheet_layout import HEAD_START, UPPER_BONUS, YACHT_BONUS, SheetLayout
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.dice import draw_flat_die
from game.platform.drawing.styles import BODY, HEADING, LABEL, NOTE, SMALL_LABEL, STRONG, SUBHEADING, TAG
from game.platform.drawing.theme import Colour, faded, mix
from game.platform.drawing.units import CENTRE, RIGHT, Area, around
from game.platform.language import _, numbers
from game.session.text.names import box_name, player_name
from game.session.text.spoken_play import sheet_lines
from game.ui.layout import (
    CHIP,
    FILL,
    GAP,
    ICON,
    ROUND,
    SHARP,
    SLIM,
    SMALL_ICON,
    TAG_HEIGHT,
    TIGHT,
    centred,
    columns,
    inset,
    right_of,
    rows,
)
from game.ui.shapes import draw_bar, draw_ink_focus, draw_paper, draw_pill, draw_rule

_DIE = 23
_CHIP_WIDTH = 60
SEA_GLASS = (140, 180, 226)
_WIDE_COLUMN = 60
"""The column width above which names and totals are in larger type."""
_BEFORE_BAR = 90
_LONGEST_BAR = 120
_BAR = 10
_BEFORE_WORTH = SLIM + 2


class Tag(NamedTuple):
    """A highlight for one box of the sheet: the box's id, and a short label to draw on it, such as "best"."""

    box: str
    label: str


class SheetView(NamedTuple):
    """The scores, previews and highlights to draw on a score sheet."""

    players: tuple[Player, ...]
    sheets: tuple[Sheet, ...]
    seat: int | None = None
    """The seat whose turn it is."""
    dice: Dice = ()
    """The dice whose points are previewed in the open boxes of the seat to move."""
    gold: Tag | None = None
    """The tag in gold, which is only ever for the box of the best move."""
    teal: Tag | None = None
    """The tag in teal, for any other box that is pointed out, such as the one that was played."""
    wrong: frozenset[Tag] = frozenset()
    """The tags in coral, for boxes that the coach rules out or that were wrong answers to a puzzle."""
    faint: frozenset[Tag] = frozenset()
    """The tags in pale blue, such as "most points", on boxes that are often not the best."""
    focus: str | None = None
    hover: str | None = None
    fresh: tuple[tuple[int, str], ...] = ()
    """The seat and the box of each score that has just been written."""
    totals: tuple[float, ...] = ()
    """The totals to show in place of the sheets' own, while they count up."""
    upper_total: float | None = None
    """The upper total to show on the bonus bar in place of the sheet's own, while it counts up."""
    win_chance: float | None = None
    """The first seat's chance to win, for the meter."""
    meter_waits: bool = False
    """Whether to say that the chance to win is still being worked out."""
    rolls_left: int = 0
    """The rolls that are left, on which a first roll's extra points and some charms depend."""
    turned_to: int | None = None
    """A seat to show, on a sheet with too few columns for all, in place of the one whose turn it is."""
    away: frozenset[int] = frozenset()
    """The seats that have left the table, whose open boxes are struck out."""
    focus_seat: int | None = None
    """The seat whose cell shows the focus, in place of the whole line."""

    @property
    def position(self) -> Position | None:
        """The position of the seat whose turn it is, if there is one."""
        return None if self.seat is None else Position(self.sheets[self.seat], self.dice, self.rolls_left)

    def seats_on(self, layout: SheetLayout) -> range:
        """Return the range of seats whose columns are visible, since a narrow sheet cannot show them all."""
        return layout.seats_shown(
            len(self.sheets), (self.seat or 0) if self.turned_to is None else self.turned_to
        )


def draw_blank(canvas: Canvas, layout: SheetLayout) -> None:
    """Draw the sheet's unchanging background: the paper, the ruled lines and the word "Total"."""
    theme = canvas.theme
    draw_paper(canvas, layout.area)
    with canvas.unspoken():
        canvas.text(_("Total"), _foot_parts(canvas, layout)[0], SUBHEADING, theme.ink)
    for line, row in layout.rows.items():
        if line in (UPPER_BONUS, YACHT_BONUS, HEAD_START):
            canvas.panel(row, faded(theme.ink, 0.07), SHARP)
        draw_rule(canvas, row.move(0, row.h - 1), theme.rule)
    for below in (layout.head.move(0, layout.head.h - 1), layout.foot.move(0, -1)):
        draw_rule(canvas, below, theme.ink, 2)


def draw_scores(canvas: Canvas, layout: SheetLayout, view: SheetView) -> None:
    """Draw the names, labels, scores and totals over a blank sheet."""
    with canvas.spoken(lambda: sheet_lines(view.players, view.sheets), Said.ASKED):
        canvas.group(_draw_entries, layout, view._replace(totals=(), upper_total=None, win_chance=None))
        canvas.group(_draw_totals, layout, view)


def _draw_entries(canvas: Canvas, layout: SheetLayout, view: SheetView) -> None:
    theme = canvas.theme
    sheet = view.sheets[view.seat or 0]
    options = (
        {option.box: option for option in sheet.options(view.dice, view.rolls_left)} if view.dice else {}
    )
    bare = SheetView(view.players, view.sheets, view.seat, turned_to=view.turned_to, away=view.away)
    canvas.group(_draw_names, layout, bare)
    for index, box in enumerate(sheet.rules.boxes):
        row = layout.rows[box.id]
        look = box_look(view.position, box, options.get(box))
        canvas.group(_draw_label, layout, _marks_on(box, view), box, look, name=box.id)
        for column, seat in enumerate(view.seats_on(layout)):
            cell = layout.cell(row, column)
            if (points := view.sheets[seat].points[index]) is not None:
                draw_points(canvas, cell, points, _ink(view, seat), (seat, box.id) in view.fresh)
            elif seat in view.away:
                canvas.figure(numbers.NOTHING, _chip(cell), SMALL_LABEL, theme.ink_soft)
            elif seat == view.seat and look.is_barred_to_joker:
                canvas.art(icons.lock, centred(cell, ICON), theme.ink_soft)
            elif seat == view.seat and box in options:
                draw_preview(canvas, cell, options[box], bool(view.gold and view.gold.box == box.id))
    for line in (UPPER_BONUS, YACHT_BONUS):
        if line in layout.rows:
            canvas.group(_draw_bonus, layout, bare, line, name=line)
    if HEAD_START in layout.rows:
        canvas.group(_draw_head_starts, layout, bare)
    if view.focus in layout.rows:
        row = layout.rows[view.focus]
        cells = {seat: layout.cell(row, column) for column, seat in enumerate(view.seats_on(layout))}
        draw_ink_focus(canvas, row if view.focus_seat is None else cells.get(view.focus_seat, row))


def _draw_totals(canvas: Canvas, layout: SheetLayout, view: SheetView) -> None:
    theme = canvas.theme
    rules = layout.rules
    totals = view.totals or [sheet.final for sheet in view.sheets]
    style = HEADING if layout.pitch > _WIDE_COLUMN else SUBHEADING
    for column, seat in enumerate(view.seats_on(layout)):
        cell = inset(layout.cell(layout.foot, column), SLIM + 2)
        canvas.figure(str(round(totals[seat])), cell, style, _ink(view, seat))
    if rules.upper_bonus:
        upper = view.sheets[view.seat or 0].upper_total if view.upper_total is None else view.upper_total
        room = _upper_bonus_parts(canvas, layout)[1]
        (track,) = columns(centred(room, room.w, _BAR), min(_LONGEST_BAR, room.w))
        top = rules.bonus_steps[-1].target
        canvas.panel(track, faded(theme.ink, 0.16), _BAR / 2)
        if upper:
            colour = theme.teal if upper < rules.upper_target else theme.gold_edge
            colour = colour if view.sheets[view.seat or 0].upper_bonus_possible else theme.ink_soft
            draw_bar(canvas, track, upper / top, colour)
        for step in rules.bonus_steps[:-1]:
            notch = around((track.x + track.w * step.target / top, track.centery), 2, _BAR + SLIM)
            canvas.panel(notch, theme.ink)
    if not layout.is_snug or (view.win_chance is None and not view.meter_waits):
        canvas.text(_("Score sheet"), layout.label(layout.head), LABEL, theme.ink)
    if view.win_chance is not None:
        _draw_meter(canvas, layout, view, view.win_chance)
    elif view.meter_waits:
        room = _foot_parts(canvas, layout)[1]
        canvas.label(_("The chance to win is on its way."), room, NOTE, theme.ink_soft, CENTRE)


def _foot_parts(canvas: Canvas, layout: SheetLayout) -> list[Area]:
    """Return the rectangles for the word "Total" and for the bar that shows the chance to win.

    Both are in the sheet's bottom row, except that a compact sheet has the bar in its top row.
    """
    foot = layout.label(layout.foot)
    if layout.is_snug:
        return [foot, columns(layout.label(layout.head), FILL, TIGHT)[0]]
    return columns(
        foot, min(_BEFORE_BAR, canvas.measure(_("Total"), SUBHEADING) + 1), FILL, 0, gap=TIGHT + 2
    )[:2]


def _upper_bonus_parts(canvas: Canvas, layout: SheetLayout) -> list[Area]:
    """Return the rectangles for the upper bonus's label and for its progress bar."""
    words = canvas.measure(_("Bonus"), BODY) + canvas.measure(_bonus_worth(layout.rules), NOTE)
    before = max(_BEFORE_BAR, words + _BEFORE_WORTH + TIGHT)
    return columns(layout.label(layout.rows[UPPER_BONUS]), before, FILL, GAP)


def _bonus_worth(rules: Rules) -> str:
    """Return the points of the upper bonus, or the range of its steps, as in "35–75"."""
    return (
        f"{rules.upper_bonus}–{rules.upper_steps[-1].bonus}" if rules.upper_steps else str(rules.upper_bonus)
    )


def _draw_meter(canvas: Canvas, layout: SheetLayout, view: SheetView, chance: float) -> None:
    ink = canvas.theme.ink
    room = _foot_parts(canvas, layout)[1]
    words, track = rows(room, SMALL_LABEL.line, _BAR, gap=1, align=CENTRE)
    canvas.panel(track, faded(_ink(view, 1), 0.55), _BAR / 2)
    draw_bar(canvas, track, chance, _ink(view, 0))
    ours = numbers.win_chance(chance)
    theirs = numbers.win_chance(1 - chance)
    widest = [numbers.percent(88)] * 2 if 0 < chance < 1 else [ours, theirs]  # so the words keep still
    left, right = (canvas.measure(figure, SMALL_LABEL) + 2 for figure in widest)
    first, middle, second = columns(words, left, FILL, right, gap=2)
    canvas.text(ours, first, SMALL_LABEL, ink)
    canvas.text(_("to win"), middle, NOTE, ink, CENTRE)
    canvas.text(theirs, second, SMALL_LABEL, ink, RIGHT)


def _ink(view: SheetView, seat: int) -> Colour:
    return tint_of(view.players, seat).dark


def _draw_names(canvas: Canvas, layout: SheetLayout, view: SheetView) -> None:
    names = [player_name(player) for player in view.players]
    style = STRONG if layout.pitch > _WIDE_COLUMN else TAG
    room = layout.pitch - TIGHT / 2
    heads = column_heads(names, lambda text: canvas.measure(text, style), room)
    for column, seat in enumerate(view.seats_on(layout)):
        cell = layout.cell(layout.head, column)
        colour = canvas.theme.ink_soft if seat in view.away else _ink(view, seat)
        if seat == view.seat and len(view.players) > 1:
            whole = cell.union(layout.cell(layout.foot, column))
            stripe = rows(whole, cell.h, FILL, GAP)[1]
            canvas.panel(stripe, faded(tint_of(view.players, seat).light, 0.2), SHARP)
            canvas.panel(centred(cell, cell.w - 1, min(cell.h - TIGHT, CHIP + SLIM)), colour, ROUND)
            colour = canvas.theme.paper
        canvas.text(heads[seat], centred(cell, room, cell.h), style, colour, CENTRE)


def _marks_on(box: Box, view: SheetView) -> SheetView:
    """Return a `SheetView` that has no scores, and only the given box's highlights, such as its hover.

    Drawing a box's label from this view means that changes to other boxes do not cause it to be redrawn.
    """
    gold, teal = (tag if tag and tag.box == box.id else None for tag in (view.gold, view.teal))
    wrong, faint = (frozenset(tag for tag in tags if tag.box == box.id) for tags in (view.wrong, view.faint))
    hover = view.hover if view.hover == box.id else None
    return SheetView((), (), gold=gold, teal=teal, wrong=wrong, faint=faint, hover=hover)


def _draw_label(canvas: Canvas, layout: SheetLayout, view: SheetView, box: Box, look: BoxLook) -> None:
    theme = canvas.theme
    row = layout.rows[box.id]
    gold, teal = (tag.label if tag and tag.box == box.id else "" for tag in (view.gold, view.teal))
    teal = teal or ("" if gold or view.wrong else look.tag)
    faint = next((tag.label for tag in view.faint), "")
    band = inset(row, -1, 0.5)
    hovered = view.hover == box.id
    room = layout.label(row)
    wash = theme.mint
    pill_colour = theme.teal
    for tag in () if teal else view.wrong:
        teal = tag.label
        wash = theme.coral
        pill_colour = theme.ink
    if gold or teal:
        colour = theme.gold if gold else mix(wash, theme.paper, 0.35)
        canvas.panel(band, mix(colour, theme.paper, 0.3) if hovered else colour, SHARP)
    elif hovered or faint:
        canvas.panel(band, faded(SEA_GLASS, 0.5 if hovered else 0.3), SHARP)
    if box.face:
        die, room = columns(room, min(_DIE, row.h - SLIM), FILL, gap=TIGHT)
        draw_flat_die(canvas, die, box.face)
    tags = (canvas.measure(teal, TAG) + TAG_HEIGHT + TIGHT if teal else 0) + (ICON + TIGHT if gold else 0)
    is_crowded = bool(teal) and canvas.is_too_wide(canvas.measure(box_name(box), BODY), room.w - tags)
    name = columns(room, FILL, ICON + TIGHT if is_crowded else tags)[0]
    room = right_of(
        canvas.text(box_name(box), name, BODY, theme.ink_soft if look.is_dim else theme.ink), room
    )
    if look.is_locked and room.w > 2 * SMALL_ICON + tags:
        lock, room = columns(room, SMALL_ICON, FILL, gap=SLIM)
        canvas.art(icons.lock, centred(lock, SMALL_ICON), theme.ink_soft)
    worth = look.worth
    if (gold or teal) and worth and canvas.measure(f"{worth} {gold}", TAG) + TIGHT + tags < room.w:
        room = right_of(canvas.text(worth, room, NOTE, theme.ink), room)
    if is_crowded:  # a sign takes the place of the tag's words
        sign = icons.cross if view.wrong and not view.teal else icons.tick
        canvas.art(sign, centred(columns(room, ICON)[0], ICON), pill_colour)
    elif teal:
        pill = draw_pill(canvas, teal, centred(room, room.w, TAG_HEIGHT), TAG, (pill_colour, theme.paper))
        room = right_of(pill, room, SLIM)
    if gold:
        star, words = columns(room, SMALL_ICON, FILL, gap=SLIM)
        canvas.art(icons.star, centred(star, SMALL_ICON), theme.ink)
        canvas.text(gold if canvas.measure(gold, TAG) <= words.w else "", words, TAG, theme.ink)
    elif not teal and faint and canvas.measure(faint, TAG) <= room.w:
        canvas.text(faint, room, TAG, theme.ink)
    elif not teal:
        canvas.text(worth if canvas.measure(worth, NOTE) < room.w else "", room, NOTE, theme.ink_soft)


def _chip(cell: Area) -> Area:
    return centred(cell, min(_CHIP_WIDTH, cell.w - TIGHT), min(CHIP, cell.h - 2))


def draw_points(canvas: Canvas, cell: Area, points: int, colour: Colour, fresh: bool) -> None:
    """Draw the score in a filled box, on a coloured background if it has just been scored."""
    if fresh:
        canvas.panel(_chip(cell), colour, SHARP)
    canvas.figure(str(points), _chip(cell), LABEL, canvas.theme.paper if fresh else colour)


def draw_preview(canvas: Canvas, cell: Area, option: Option, best: bool) -> None:
    """Draw the points that the dice would score in an open box."""
    theme = canvas.theme
    chip = _chip(cell)
    colour = theme.gold if best else theme.teal if option.points else theme.ink_soft
    if best:
        canvas.panel(chip, theme.ink, SHARP)
    else:
        canvas.ring(chip, faded(colour, 0.55 if option.points else 0.25), SHARP, 2 if option.points else 1)
    canvas.figure(f"+{option.points}" if option.points else "0", inset(chip, 2), SMALL_LABEL, colour)


def _draw_head_starts(canvas: Canvas, layout: SheetLayout, view: SheetView) -> None:
    row = layout.rows[HEAD_START]
    canvas.text(_("Head start"), layout.label(row), BODY, canvas.theme.ink)
    for column, seat in enumerate(view.seats_on(layout)):
        points = view.sheets[seat].head_start
        cell = inset(layout.cell(row, column), SLIM)
        text = f"+{points}" if points else numbers.NOTHING
        canvas.figure(text, cell, LABEL if points else SMALL_LABEL, _ink(view, seat))


def _draw_bonus(canvas: Canvas, layout: SheetLayout, view: SheetView, line: str) -> None:
    theme = canvas.theme
    rules = layout.rules
    row = layout.rows[line]
    upper = line == UPPER_BONUS
    if upper:
        label = _("Bonus")
        worth = _bonus_worth(rules)
        room = _upper_bonus_parts(canvas, layout)[0]
    else:
        label = _("Yacht bonus")
        worth = _("{points} each", points=rules.yacht_bonus)
        room = layout.label(row)
    rest = right_of(canvas.text(label, room, BODY, theme.ink), room, _BEFORE_WORTH)
    canvas.text(worth if canvas.measure(worth, NOTE) <= rest.w + 1 else "", rest, NOTE, theme.ink_soft)
    for column, seat in enumerate(view.seats_on(layout)):
        sheet = view.sheets[seat]
        cell = inset(layout.cell(row, column), SLIM)
        points = sheet.upper_bonus if upper else sheet.yacht_bonus
        waiting = f"{sheet.upper_total}/{rules.upper_target}" if upper else numbers.NOTHING
        missed = upper and not sheet.upper_bonus_possible
        colour = theme.ink_soft if missed else _ink(view, seat)
        taken = canvas.figure(str(points or waiting), cell, LABEL if points else SMALL_LABEL, colour)
        if missed:
            canvas.panel(centred(taken, taken.w + SLIM, 1.5), colour)
