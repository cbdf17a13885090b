"""The animation of a score at a port: it is counted up over the dice, then flies to its box."""

from math import exp
from typing import NamedTuple

from engine import Box, Sheet, State, Tally
from engine.charms import Operation
from game.board.effects.effect import BoardParts, Effect
from game.board.effects.flying_points import draw_chip, flight_seconds
from game.board.sheet import SheetView
from game.features.voyage.widgets.counting import Breakdown, Count, counts_of, die_tags
from game.features.voyage.widgets.pictures import draw_charm
from game.platform.database.settings import REDUCED_MOTION
from game.platform.devices.audio import COUNT_NOTES, Sound
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.motion import Glide, ease, ease_out
from game.platform.drawing.styles import HEADING, HEADLINE, LABEL
from game.platform.drawing.units import CENTRE, LEFT, RIGHT, around
from game.session.events import Event, Jumped, Scored
from game.session.text.charms import charm_name, formula, step
from game.session.text.names import box_name
from game.ui.layout import BUTTON, FILL, GAP, LARGE_BUTTON, PAD, TIGHT, centred, columns, inset
from game.ui.shapes import draw_glass, draw_pill

STEP = 0.36
"""The seconds that each step of a count-up takes."""
_LAST_STEP = 0.5
_FILLING = 0.4
_PLATE_WIDTH = 600
_PLATE_HEIGHT = 104
_FIGURE = 170
_STEP_TAG = 150
_HOP = 12


class _Score(NamedTuple):
    """The data of one score's animation: its box, its steps, and when it starts, takes off and lands."""

    before: State
    box: Box
    tally: Tally
    counts: list[Count]
    """The steps to count. A plain score has none, and only flies."""
    since: float
    step: float
    leaves: float
    lands: float

    def step_at(self, time: float) -> int:
        """Return the index of the step that is showing at a moment."""
        return min(len(self.counts) - 1, int((time - self.since) / self.step))


class CountUp(Effect):
    """The effect that animates a score, adding one charm's points at a time, then flies it to its box."""

    def __init__(self, parts: BoardParts, sheet: Sheet) -> None:
        self._parts = parts
        self._tray = parts.tray
        self._settings = parts.settings
        self._audio = parts.audio
        self._timer = parts.timer
        self._total = Glide(sheet.total)
        self._score: _Score | None = None
        self._sounded = 0

    @property
    def holds_up_play(self) -> bool:
        return self._score is not None

    def hear(self, event: Event) -> None:
        if isinstance(event, Jumped):
            self._score = None
            self._total = Glide(event.state.sheet.total)
        elif isinstance(event, Scored):
            box = event.option.box
            now = self._timer.now
            tempo = self._settings.tempo
            tally = event.before.position.tally(box.id)
            counts = counts_of(tally, box.unmultiplied(event.before.dice))
            leaves = now + tempo * (STEP * (len(counts) - 1) + _LAST_STEP if counts else 0)
            lands = leaves + flight_seconds(self._settings)
            self._score = _Score(event.before, box, tally, counts, now, STEP * tempo, leaves, lands)
            self._sounded = 0

    def update(self) -> None:
        if score := self._score:
            if self._sounded <= (index := score.step_at(self._timer.now)):
                self._sound(score.counts, index)
            if self._timer.now >= score.lands:
                self.cut_short()

    def _sound(self, counts: list[Count], index: int) -> None:
        beat = counts[index].beat
        self._sounded = index + 1
        if beat and beat.operation in (Operation.HALVE, Operation.LIMIT):
            self._audio.play(Sound.ZERO)
            return
        self._audio.play(COUNT_NOTES[min(index, len(COUNT_NOTES) - 1)])
        if beat and beat.operation is Operation.MULTIPLY:
            self._audio.play(Sound.MULTIPLY)

    def cut_short(self) -> None:
        if score := self._score:
            self._score = None
            total = score.before.sheet.total + score.tally.points
            self._total.go(total, self._timer.now, _FILLING * self._settings.tempo)
            self._audio.play(Sound.SCORE if score.tally.points else Sound.ZERO)

    def breakdown(self, time: float) -> Breakdown | None:
        """Return the formula, active charms and dice tags for the steps of a score shown up to a given time.

        Return None if no score is being counted up.
        """
        if not (score := self._score) or not score.counts:
            return None
        counts = score.counts[: score.step_at(time) + 1]
        so_far = score.tally._replace(beats=tuple(count.beat for count in counts if count.beat))
        lit = frozenset(count.charm.id for count in counts[-1:] if count.charm)
        tags = (
            die_tags(score.before.dice, so_far.read, so_far.readers, so_far.beats)
            if counts[-1].charm or counts[1:]
            else ()
        )
        return Breakdown(formula(so_far), lit, tags)

    def adjust_sheet(self, view: SheetView, time: float) -> SheetView:
        if self._score:
            view = view._replace(sheets=self._score.before.sheets, hover=self._score.box.id)
        return view._replace(totals=(self._total.at(time),))

    def draw(self, canvas: Canvas) -> None:
        if not (score := self._score):
            return
        if canvas.time < score.leaves:
            with canvas.unspoken():
                self._draw_plate(canvas, score)
        elif canvas.time < score.lands:
            start = self._tray.area.centerx, self._tray.shelf
            end = self._parts.sheet.cell_of(score.box.id, 0, 1).center
            way = ease((canvas.time - score.leaves) / (score.lands - score.leaves))
            draw_chip(canvas, score.tally.points, start, end, way)

    def _draw_plate(self, canvas: Canvas, score: _Score) -> None:
        """Draw a panel over the dice for the current step of a score's counting animation.

        It shows the name of the charm or box, any change such as "+10" or "×2", and the points so far.
        """
        theme = canvas.theme
        index = score.step_at(canvas.time)
        points, charm, beat = score.counts[index]
        age = canvas.time - score.since - index * score.step
        share = min(1, self._tray.area.w / _PLATE_WIDTH)
        plate = around(
            (self._tray.area.centerx, self._tray.shelf - TIGHT), _PLATE_WIDTH * share, _PLATE_HEIGHT
        )
        canvas.shadow(plate.move(0, TIGHT), PAD, GAP)
        draw_glass(canvas, plate)
        cause, change, figure = columns(
            inset(plate, GAP), FILL, _STEP_TAG * share, _FIGURE * share, gap=TIGHT
        )
        if charm:
            medal, cause = columns(cause, (LARGE_BUTTON + GAP) * share**2, FILL, gap=TIGHT)
            draw_charm(canvas, charm, medal)
        canvas.label(charm_name(charm) if charm else box_name(score.box), cause, LABEL, theme.text, LEFT)
        is_calm = self._settings[REDUCED_MOTION]
        if beat:
            fill = theme.mint if beat.operation is Operation.ADD else theme.coral
            room = centred(change, change.w, BUTTON).move(
                0 if is_calm else PAD * (ease_out(age / 0.15) - 1), 0
            )
            draw_pill(canvas, step(beat.operation, beat.amount), room, HEADING, (fill, theme.on_gold), CENTRE)
        hop = 0 if is_calm else round(_HOP * exp(-12 * age))
        canvas.figure(str(points), figure.move(-TIGHT, -hop), HEADLINE, theme.gold, RIGHT)
