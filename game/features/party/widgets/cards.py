"""The players' cards on the big screen, whose dice turn over together and which slide as places change."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from engine import PLACES, Dice, Player
from engine.scoring import is_yacht
from game.board.badge import draw_badge
from game.features.party.model.scoreboard import Scoreboard
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.dice import draw_flat_die
from game.platform.drawing.motion import clamp, lerp
from game.platform.drawing.styles import HEADING, LABEL, NOTE, STRONG
from game.platform.drawing.units import CENTRE, RIGHT, Area
from game.platform.language.spoken import clause, named
from game.session.text.names import player_name
from game.ui.inputs import InputState
from game.ui.layout import FILL, ROUND, SLIM, SMALL_ICON, TIGHT, centred, columns, even_columns, inset, rows
from game.ui.tones import Ground
from game.ui.widget import Widget

_NARROWEST = 270
_LOWEST = 34
_TALLEST = 92
_TWO_LINES = 50
"""The height from which a card has a second line."""
_WIDE = 440
"""The width from which a card has room for both its note and its dice."""
_TURNING = 0.3
_FRAMES = 6


class _Face(NamedTuple):
    """All that is drawn on one card at one moment."""

    player: Player
    note: str
    dice: Dice
    is_rolling: bool
    is_due: bool
    total: int
    turned: frozenset[int]
    frame: int
    """How far the thrown dice have turned over, from 0 to `_FRAMES`."""


class Cards(Widget):
    """A card for each of some seats, in order of their places."""

    scoreboard: Scoreboard
    notes: Sequence[str]
    """The few words under each seat's name."""
    most: int | None = None
    """How many cards there is room for, if not all. They are the leaders', and that of ``own``."""
    own: int | None = None

    animated = True

    def attach(self, inputs: InputState, ground: Ground) -> None:
        board = self.scoreboard
        self._order = self._shown(board.order)
        self._old_order = self._shown(board.old_order)
        lines = ((board.standings[seat], self.notes[seat]) for seat in board.order)
        self.spoken = [clause([named(player_name(each.player), each.total), note]) for each, note in lines]
        self.said = Said.ASKED
        super().attach(inputs, ground)

    def content_height(self, width: float) -> float:
        return ceil(len(self._order) / self._columns(width)) * (_LOWEST + SLIM)

    def arrange(self) -> None:
        area = self.area
        count = self._columns(area.w)
        lines = ceil(len(self._order) / count)
        gap = TIGHT + 2 if area.h / lines > _TWO_LINES + 2 * TIGHT else SLIM
        height = min(_TALLEST, (area.h + gap) / lines - gap)
        strips = rows(area, *[height] * lines, gap=gap)
        self._cells = [cell for strip in strips for cell in even_columns(strip, count, gap)]

    def paint(self, canvas: Canvas) -> None:
        board = self.scoreboard
        way = board.slide.at(canvas.time)
        frame = round(_FRAMES * clamp((canvas.time - board.turned_at) / _TURNING))
        home = self._cells[0]  # every card is drawn here and then moved, so that a slide repeats its drawing
        for cell, seat in reversed(list(zip(self._cells, self._order, strict=False))):
            old = self._cells[self._old_order.index(seat)] if seat in self._old_order else cell
            each = board.standings[seat]
            total = round(
                lerp(board.old_totals[seat], each.total, 1 if board.is_covered else frame / _FRAMES)
            )
            face = _Face(
                each.player,
                self.notes[seat],
                each.dice,
                each.is_rolling,
                each.is_due,
                total,
                board.turned[seat],
                frame,
            )
            with canvas.moved(lerp(old.x, cell.x, way) - home.x, lerp(old.y, cell.y, way) - home.y):
                canvas.one_of_a_crowd(_draw_card, home, face, name=seat)

    def _shown(self, order: list[int]) -> list[int]:
        shown = order[: self.most]
        return shown if self.own is None or self.own in shown else [*shown[:-1], self.own]

    def _columns(self, width: float) -> int:
        count = len(self._order)
        wanted = 3 if self.most else 1 if count < 3 else 2 if count <= 8 else 3 if count <= 15 else 4
        return max(1, min(wanted, count, int(width / _NARROWEST)))


def _draw_card(canvas: Canvas, area: Area, face: _Face) -> None:
    theme = canvas.theme
    is_turned = face.frame == _FRAMES or not face.turned
    radius = min(ROUND, area.h / 3)
    canvas.panel(area, theme.panel, radius)
    if is_turned and face.is_rolling and is_yacht(face.dice):
        canvas.ring(area, theme.gold, radius, 3)
    else:
        canvas.ring(area, theme.text if face.is_due else theme.outline, radius, 2 if face.is_due else 1)
    is_tall = area.h >= _TWO_LINES
    is_wide = area.w >= _WIDE
    style = HEADING if is_tall and is_wide else LABEL
    size = min(area.h - TIGHT, area.w / 7, 56)
    inside = inset(area, TIGHT + SLIM if is_wide else TIGHT)
    badge, words, total = columns(inside, size, FILL, style.size * 1.9, gap=TIGHT if is_wide else SLIM + 2)
    draw_badge(canvas, face.player, centred(badge, size))
    if not face.is_due and is_turned:
        _draw_tick(canvas, centred(badge, size))
    canvas.figure(str(face.total), total, style, theme.text, RIGHT)
    dice = None
    if is_wide or not is_tall:
        words, dice = columns(words, FILL, min(words.w * 0.5, (area.h - TIGHT) * 5, 220), gap=SLIM)
    name_style = (LABEL if is_wide else STRONG).for_names()
    if is_tall:
        words, lower = rows(words, name_style.line - 2, NOTE.line + 3, align=CENTRE)
        if dice or not (face.is_rolling or face.turned):
            canvas.text(face.note, lower, NOTE, theme.text if face.is_due else theme.mint)
        else:
            dice = lower.move_to(w=min(lower.w, lower.h * 5.5))
    canvas.text(player_name(face.player), words, name_style, theme.text)
    if dice:
        _draw_dice(canvas, dice, face)


def _draw_tick(canvas: Canvas, badge: Area) -> None:
    spot = centred(badge, SMALL_ICON + SLIM).move_to(right=badge.right + 2, bottom=badge.bottom + 2)
    canvas.panel(spot, canvas.theme.mint, spot.w / 2)
    canvas.art(icons.tick, centred(spot, SMALL_ICON - 2), icons.NAVY)


def _draw_dice(canvas: Canvas, area: Area, face: _Face) -> None:
    """Draw five dice. Those of the latest throw lie face down, narrow to an edge, and come up face up."""
    half = _FRAMES // 2
    for place, cell in zip(PLACES, even_columns(area, len(PLACES), 2 + area.w // 40), strict=True):
        square = centred(cell, min(cell.w, cell.h))
        if place in face.turned and face.frame < half:
            canvas.panel(
                centred(square, square.w * (1 - face.frame / half), square.h), canvas.theme.felt, square.w / 5
            )
        elif face.dice:
            lift = (_FRAMES - face.frame) * square.h / 12 if place in face.turned else 0
            opacity = 1 if face.is_rolling else 0.55
            draw_flat_die(canvas, square.move(0, -lift), face.dice[place - 1], opacity=opacity)
            if face.is_rolling and face.turned and place not in face.turned and square.h > NOTE.line + SLIM:
                canvas.ring(inset(square, -3, -4), canvas.theme.gold, square.w / 4, 2)  # it was held
