"""Drawing one turn of two games, with the luck and the choices of each."""

from functools import partial
from itertools import groupby
from typing import NamedTuple

from ai import Review
from engine import Move, Player, Record, Score, Step
from game.board.move_dice import draw_move_dice
from game.board.old_layout import TableLayout
from game.board.seat_colours import tint_of
from game.board.sheet import SheetView, draw_sheet
from game.board.sheet_layout import SheetLayout
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, HEADING, LABEL, NOTE, STRONG, SUBHEADING
from game.platform.drawing.theme import Colour
from game.platform.drawing.units import CENTRE, RIGHT, Area
from game.platform.language import N_, _, notes, numbers, series
from game.platform.language.spoken import as_sentences, named
from game.session.players.seats import is_you
from game.session.sitting import held_by
from game.session.text import reviews
from game.session.text.modes import game_title
from game.session.text.names import box_name, player_name
from game.ui.layout import (
    CARD,
    FILL,
    GAP,
    LARGE_BUTTON,
    PAD,
    SLIM,
    TIGHT,
    centred,
    columns,
    even_columns,
    even_rows,
    inset,
    left_of,
    lines,
    rows,
)
from game.ui.old.panels import draw_glass
from game.ui.shapes import draw_rule

_HEADER, _STANDING, _DICE, _CAPTION, _NAME = 62, 66, 58, 44, 12


class Layout(NamedTuple):
    header: Area
    panels: Area
    standing: Area
    buttons: Area
    sheet: SheetLayout

    @classmethod
    def of(cls, table: TableLayout) -> "Layout":
        header, panels, standing, buttons = rows(table.page, _HEADER, FILL, _STANDING, LARGE_BUTTON, gap=GAP)
        return cls(header, panels, standing, buttons, table.sheet)


class Side(NamedTuple):
    """The first seat's game."""

    record: Record
    player: Player
    turns: tuple[tuple[Step, ...], ...]
    """The decisions of each."""
    is_par: bool
    review: Review | None = None

    @classmethod
    def of(cls, record: Record, player: Player, is_par: bool = False) -> "Side":
        decisions = (step for step in record.steps() if step.before.dice and step.seat == 0)
        turns = groupby(decisions, lambda step: step.before.sheet.turns_played)
        return cls(record, player, tuple(tuple(steps) for _turn, steps in turns), is_par)

    def moves(self, turn: int) -> list[Move]:
        return [step.move for step in self.turns[turn]]

    @property
    def name(self) -> str:
        return player_name(self.player, _NAME)


def draw_turn(canvas: Canvas, layout: Layout, sides: tuple[Side, Side], turn: int) -> None:
    theme, (mine, theirs) = canvas.theme, sides
    sheets = tuple(side.turns[turn][-1].after.sheet for side in sides)
    heading, about = lines(layout.header, HEADING, BODY)
    place = _("Turn {turn} of {turns}", turn=turn + 1, turns=len(mine.turns))
    taken = canvas.text(place, heading, SUBHEADING, theme.text, RIGHT)
    title = _("{one} and {other}", one=mine.name, other=theirs.name)
    canvas.text(title, left_of(taken, heading, GAP), HEADING, theme.text)
    note = _("par makes the best move every time") if theirs.is_par else _("the same dice for both")
    canvas.text(notes(game_title(mine.record), note), about, BODY, theme.muted)
    players = mine.player, theirs.player
    for seat, panel in enumerate(even_columns(layout.panels, 2, GAP)):
        with canvas.spoken(partial(_side_words, sides[seat], turn)):
            _draw_side(canvas, panel, sides[seat], turn, tint_of(players, seat).light)
    _draw_standing(canvas, layout.standing, sides, turn, sheets[0].total - sheets[1].total)
    fresh = tuple(
        (seat, move.box) for seat, side in enumerate(sides) if isinstance(move := side.moves(turn)[-1], Score)
    )
    draw_sheet(canvas, layout.sheet, SheetView(players, sheets, fresh=fresh))


def _draw_standing(canvas: Canvas, area: Area, sides: tuple[Side, Side], turn: int, lead: int) -> None:
    theme, (mine, theirs), (upper, lower) = canvas.theme, sides, lines(inset(area, PAD), BODY, STRONG)
    draw_glass(canvas, area)
    alike = mine.moves(turn) == theirs.moves(turn)
    played = _("You played this turn alike") if alike else _("You played this turn differently")
    ahead = sides[lead < 0]
    message = N_("you lead by {points}") if is_you(ahead.player) else N_("{name} leads by {points}")
    stands = message(name=ahead.name, points=abs(lead))
    canvas.text(notes(played, stands if lead else _("level so far")), upper, BODY, theme.muted, CENTRE)
    if mine.review and theirs.review:
        gap = reviews.gap((mine.name, mine.review), (theirs.name, theirs.review))
        canvas.text(gap, lower, STRONG, theme.text, CENTRE)


def _side_words(side: Side, turn: int) -> str:
    return named(
        side.name,
        as_sentences(
            part for step in side.turns[turn] for part in (series(step.before.dice), _move_of(step))
        ),
    )


def _move_of(step: Step) -> str:
    if isinstance(step.move, Score):
        option = step.before.option(step.move.box)
        return _("{points} in {box}", points=option.points, box=box_name(option.box))
    kept = numbers.faces(sorted(step.before.dice[place - 1] for place in held_by(step.move)))
    return _("Keep {faces}", faces=kept) if kept else _("Roll all five")


def _draw_side(canvas: Canvas, panel: Area, side: Side, turn: int, colour: Colour) -> None:
    theme = canvas.theme
    head, body, foot = rows(inset(panel, PAD, SLIM), _CAPTION, FILL, 2 * NOTE.line + GAP)
    draw_glass(canvas, panel)
    canvas.text(side.name, head, SUBHEADING, colour)
    for number, (step, row) in enumerate(
        zip(side.turns[turn], even_rows(body, side.record.rules.rolls), strict=False), 1
    ):
        _draw_roll(canvas, row, step, number, colour)
    draw_rule(canvas, foot, theme.outline)
    if review := side.review:
        luck = sum(decision.luck for decision in review.decisions if decision.turn == turn + 1)
        now = numbers.signed(luck), numbers.signed(-review.lost_by_turn[turn])
        figures = (_("This turn"), now), (_("Whole game"), reviews.account(review)[1:3])
        for (label, (fortune, choices)), line in zip(figures, lines(foot, NOTE, NOTE), strict=True):
            text = notes(_("luck {points}", points=fortune), _("choices {points}", points=choices))
            taken = canvas.text(text, columns(line, CARD, FILL)[1], NOTE, theme.text, RIGHT)
            canvas.text(label, left_of(taken, line), NOTE, theme.muted)


def _draw_roll(canvas: Canvas, row: Area, step: Step, number: int, colour: Colour) -> None:
    theme, dice = canvas.theme, step.before.dice
    words, places = rows(row, STRONG.line, min(_DICE, row.h - STRONG.line - SLIM))
    draw_move_dice(
        canvas,
        centred(places, len(dice) * (places.h - TIGHT), places.h).move(0, -2),
        dice,
        step.move,
        colour,
    )
    taken = canvas.text(_("Roll {number}", number=number), words, NOTE, theme.muted)
    room = columns(words, taken.w + GAP, FILL)[1]
    style, ink = (LABEL, colour) if isinstance(step.move, Score) else (STRONG, theme.text)
    canvas.text(_move_of(step), room, style, ink, RIGHT)
