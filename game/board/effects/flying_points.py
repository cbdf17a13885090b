"""The effect that flies points from the tray to their box, and then counts the totals up."""

from typing import NamedTuple

from engine import Sheet, State
from game.board.effects.effect import BoardParts, Effect
from game.board.sheet import SheetView
from game.platform.database.settings import REDUCED_MOTION, Settings
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.motion import Glide, arc, ease, lerp
from game.platform.drawing.styles import SUBHEADING
from game.platform.drawing.units import Point, around
from game.session.events import Event, Jumped, Scored
from game.ui.layout import ROUND, SLIM, TIGHT, inset

_FLIGHT = 0.36
_COUNT = 0.45
_CHIP = (84, 44)
_RISE = 70


class _Chip(NamedTuple):
    """The data for one label, such as "+25", that flies from the tray to the box just scored.

    ``sheets`` holds the score sheets from before the move, which are shown until the label lands.
    """

    points: int
    to: Point
    since: float
    until: float
    sheets: tuple[Sheet, ...]


def flight_seconds(settings: Settings) -> float:
    return 0 if settings[REDUCED_MOTION] else _FLIGHT * settings.tempo


class FlyingPoints(Effect):
    """Flies each score from the tray to its box, and then counts the totals up."""

    def __init__(self, parts: BoardParts, state: State) -> None:
        self._parts = parts
        self._settings = parts.settings
        self._timer = parts.timer
        self._reset(state)

    def _reset(self, state: State) -> None:
        self._totals = [Glide(sheet.final) for sheet in state.sheets]
        self._uppers = [Glide(sheet.upper_total) for sheet in state.sheets]
        self._chip: _Chip | None = None

    def hear(self, event: Event) -> None:
        if isinstance(event, Jumped):
            self._reset(event.state)
        elif isinstance(event, Scored):
            before = event.before
            now = self._timer.now
            flight = flight_seconds(self._settings)
            cell = self._parts.sheet.cell_of(event.option.box.id, before.seat, len(before.sheets))
            self._chip = _Chip(event.option.gain, cell.center, now, now + flight, before.sheets)
            sheet = event.after.sheets[before.seat]
            seconds = _COUNT * self._settings.tempo
            self._totals[before.seat].go(sheet.final, now, seconds, flight)
            self._uppers[before.seat].go(sheet.upper_total, now, seconds, flight)

    def adjust_sheet(self, view: SheetView, time: float) -> SheetView:
        people = [seat for seat, player in enumerate(view.players) if player.is_person]
        followed = people[0] if len(people) == 1 else view.seat or 0
        return view._replace(
            sheets=self._chip.sheets if self._chip and time < self._chip.until else view.sheets,
            totals=tuple(total.at(time) for total in self._totals),
            upper_total=self._uppers[followed].at(time),
        )

    def draw(self, canvas: Canvas) -> None:
        if self._chip and canvas.time < self._chip.until:
            points, to, since, until, _sheets = self._chip
            draw_chip(
                canvas,
                points,
                self._parts.tray.area.center,
                to,
                ease((canvas.time - since) / (until - since)),
            )


def draw_chip(canvas: Canvas, points: int, start: Point, end: Point, way: float) -> None:
    """Draw a label such as "+25" on an arc from ``start`` to ``end``. ``way`` is its progress, 0 to 1."""
    theme = canvas.theme
    chip = around((lerp(start[0], end[0], way), lerp(start[1], end[1], way) - _RISE * arc(way)), *_CHIP)
    canvas.shadow(chip.move(0, SLIM), ROUND, TIGHT)
    canvas.panel(chip, theme.gold if points else theme.paper, ROUND)
    with canvas.unspoken():
        canvas.figure(f"+{points}" if points else "0", inset(chip, SLIM), SUBHEADING, theme.on_gold)
