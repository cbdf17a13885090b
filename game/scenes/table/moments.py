"""The table's flourishes: points in flight, totals counting up, and celebrations."""

from collections.abc import Iterator
from math import exp, sin
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from engine import Option, Position, Sheet, State
from engine.scoring import is_yacht
from game.audio import Sound
from game.gfx.canvas import Canvas
from game.gfx.fonts import heading, title
from game.gfx.motion import Glide, arc, clamp, ease, ease_out, lerp
from game.gfx.pen import Pen
from game.gfx.theme import WHITE, Colour
from game.gfx.units import CENTRE, Point, around
from game.scenes.table.layout import Layout
from game.widgets import confetti
from game.widgets.confetti import Confetti
from game.widgets.sheet_layout import UPPER_BONUS
from game.widgets.tray import RIM, Tray

if TYPE_CHECKING:
    from game.app import App

FLIGHT = 0.36
COUNT = 0.45


class Banner(NamedTuple):
    text: str
    size: int
    seconds: float


YACHT = Banner("YACHT!", 116, 2.0)
STRAIGHT = Banner("Five in a row!", 54, 1.15)
BONUS = Banner("Bonus!", 72, 1.2)


class Chip(NamedTuple):
    """Points on their way to a box. ``sheets`` is what the sheet shows until they land."""

    text: str
    to: Point
    since: float
    until: float
    sheets: tuple[Sheet, ...]


def _light(pen: Pen, colour: Colour) -> None:
    pen.circle(colour, 50, 50, 50)
    pen.circle(WHITE, 50, 50, 32)


def _draw_lights(canvas: Canvas, tray: Tray, beat: int) -> None:
    """Light every third lamp along the tray's rim, so that they chase round it."""
    rim = tray.area.inflate(-RIM, -RIM)
    xs = [lerp(rim.left + 44, rim.right - 44, lamp / 17) for lamp in range(18)]
    ys = [lerp(rim.top + 44, rim.bottom - 44, lamp / 8) for lamp in range(9)]
    lamps = [(x, rim.top) for x in xs] + [(rim.right, y) for y in ys]
    lamps += [(x, rim.bottom) for x in xs[::-1]] + [(rim.left, y) for y in ys[::-1]]
    for at in lamps[beat::3]:
        if at[1] > rim.top or abs(at[0] - rim.centerx) > 90:  # clear of the name plate
            canvas.art(_light, around(at, 17, 17), canvas.theme.gold)


class Moments:
    def __init__(self, app: "App", layout: Layout, tray: Tray, state: State, rng: Random) -> None:
        self._app, self._layout, self._tray, self._rng = app, layout, tray, rng
        self.reset(state)

    def reset(self, state: State) -> None:
        self.totals = [Glide(sheet.total) for sheet in state.sheets]
        self.uppers = [Glide(sheet.upper_total) for sheet in state.sheets]
        self._chip: Chip | None = None
        self._confetti: Confetti | None = None
        self.banner: Banner | None = None
        self._banner_since = self._banner_line = 0.0

    @property
    def seconds_left(self) -> float:
        return max(0, self._banner_since + self.banner.seconds - self._app.now) if self.banner else 0

    def cut_short(self) -> None:
        """The player has moved on, so take down whatever could be in the way."""
        if self.banner:
            self.banner = None
            self._tray.end_parade(self._app.now)

    def sheets_shown(self, state: State, time: float) -> tuple[Sheet, ...]:
        return self._chip.sheets if self._chip and time < self._chip.until else state.sheets

    def see_roll(self, position: Position) -> bool:
        """Celebrate dice that deserve it. Returns True for a yacht."""
        sheet, dice, _ = position
        if is_yacht(dice):
            self._celebrate(YACHT, Sound.YACHT, 70, 560)
        elif sheet.fits_top_straight(dice):
            self._celebrate(STRAIGHT, Sound.STRAIGHT, 26, 320)
        return is_yacht(dice)

    def see_score(self, before: State, option: Option, after: State) -> None:
        app, layout, seat = self._app, self._layout.sheet, before.seat
        column = layout.seats_shown(len(before.sheets), seat).index(seat)
        flight = 0 if app.calm else FLIGHT * app.tempo
        cell = layout.cell(layout.rows[option.box.id], column)
        self._chip = Chip(
            f"+{option.gain}" if option.gain else "0", cell.center, app.now, app.now + flight, before.sheets
        )
        self.totals[seat].go(after.sheets[seat].total, app.now, COUNT * app.tempo, flight)
        self.uppers[seat].go(after.sheets[seat].upper_total, app.now, COUNT * app.tempo, flight)
        app.audio.play(Sound.BONUS if option.upper_bonus else Sound.SCORE if option.gain else Sound.ZERO)
        if option.upper_bonus:
            self.banner, self._banner_since, self._banner_line = BONUS, app.now, self._tray.shelf
        if (option.upper_bonus or option.gain >= 50) and not app.calm:
            source = layout.cell(layout.rows[UPPER_BONUS], column) if option.upper_bonus else cell
            self._confetti = Confetti(source, 30, 300, app.now + flight, self._rng)

    def _celebrate(self, banner: Banner, sound: Sound, pieces: int, power: float) -> None:
        app, tray = self._app, self._tray
        self.banner, self._banner_since, self._banner_line = banner, app.now, tray.lane
        app.audio.play(sound)
        tray.parade(app.now, banner.seconds, dancing=not app.calm)
        if not app.calm:
            source = around((tray.area.centerx, tray.lane), tray.area.w * 0.6, 40)
            self._confetti = Confetti(source, pieces, power, app.now, self._rng)

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        confetti.sprites(canvas.scale)
        yield
        for banner in (YACHT, STRAIGHT, BONUS):
            self._draw_banner(canvas, banner, banner.seconds / 2)
            yield

    def draw(self, canvas: Canvas) -> None:
        if self.banner and canvas.time < self._banner_since + self.banner.seconds:
            self._draw_banner(canvas, self.banner, canvas.time - self._banner_since)
        if self._confetti:
            self._confetti.draw(canvas)
        if self._chip and canvas.time < self._chip.until:
            text, (x, y), since, until, _ = self._chip
            way = ease((canvas.time - since) / (until - since))
            at = (
                lerp(self._tray.area.centerx, x, way),
                lerp(self._tray.area.centery - 10, y, way) - 70 * arc(way),
            )
            chip = around(at, 84, 44)
            canvas.shadow(chip.move(0, 5), 16, 10)
            canvas.panel(chip, canvas.theme.gold if text != "0" else canvas.theme.paper, 16)
            canvas.text(text, at, heading(28), canvas.theme.on_gold, CENTRE, 76)

    def _draw_banner(self, canvas: Canvas, banner: Banner, age: float) -> None:
        calm, style, tray = self._app.calm, title(banner.size), self._tray.area
        shown = clamp(min(age / 0.12, (banner.seconds - age) / 0.2))
        if banner is YACHT and not calm:
            canvas.group(_draw_lights, self._tray, int(age * 8) % 3)
        x = tray.centerx - sum(canvas.measure(letter, style) for letter in banner.text) / 2
        for index, letter in enumerate(banner.text):
            since = age - index * 0.25 / len(banner.text)
            spring = 0 if calm else 0.4 * banner.size * exp(-6 * since) * sin(16 * since + 1.6)
            at = x, self._banner_line - round(spring)
            canvas.text(letter, at, style, canvas.theme.gold, opacity=shown * ease_out(since / 0.1))
            x += canvas.measure(letter, style)
