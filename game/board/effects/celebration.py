"""Banners, confetti and dancing dice, for a yacht, five in a row, and the bonus."""

from collections.abc import Callable, Iterator
from math import exp, sin
from typing import NamedTuple

from engine import Rules
from engine.scoring import is_yacht
from game.board import confetti
from game.board.confetti import Confetti
from game.board.effects.effect import BoardParts, Effect
from game.board.effects.flying_points import flight_seconds
from game.board.sheet_layout import UPPER_BONUS
from game.board.tray import RIM
from game.platform.database.settings import REDUCED_MOTION
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.motion import clamp, ease_out, lerp
from game.platform.drawing.pen import Pen
from game.platform.drawing.styles import HEADLINE, POSTER, Style
from game.platform.drawing.theme import WHITE, Colour
from game.platform.drawing.units import CENTRE, Area, around
from game.platform.language import N_, _
from game.session.events import Event, Jumped, Revealed, Scored
from game.session.first_roll import best_served
from game.session.text.names import box_name
from game.ui.layout import ICON, MARGIN, SLIM, columns, inset

_BIG_SCORE = 50
_LAMPS_ACROSS = 18
_LAMPS_DOWN = 9
_NAME_PLATE = 180


class Banner(NamedTuple):
    """The settings of one celebration: its text, such as "YACHT!", how long it shows, and its confetti."""

    words: Callable[[], str]
    style: Style
    seconds: float
    pieces: int
    """The number of pieces of confetti."""
    power: float
    has_lights: bool = False


YACHT = Banner(N_("YACHT!"), POSTER.with_raised_letters(), 2.0, 70, 560, has_lights=True)
STRAIGHT = Banner(N_("Five in a row!"), HEADLINE, 1.15, 26, 320)
SERVED = Banner(N_("In one roll!"), HEADLINE, 1.15, 26, 320)
BONUS = Banner(N_("Bonus!"), HEADLINE, 1.2, 30, 300)


def yacht_banner(rules: Rules) -> Banner:
    """Return the banner for five alike, which calls them as the rules' box does, such as "GENERALA!"."""
    box = rules.yacht_box
    if not box or box.name == "Yacht":
        return YACHT
    return YACHT._replace(words=lambda: _("{name}!", name=box_name(box).upper()))


class Celebration(Effect):
    """Shows a banner and confetti for a yacht, five in a row, the bonus and a large score."""

    def __init__(self, parts: BoardParts, of_scores: bool = True) -> None:
        """Set up the effect. If ``of_scores`` is False, it celebrates rolls but not the scoring of a box."""
        self._parts = parts
        self._tray = parts.tray
        self._settings = parts.settings
        self._timer = parts.timer
        self._of_scores = of_scores
        self._banner: Banner | None = None
        self._since = 0.0
        self._line = 0.0
        self._confetti: Confetti | None = None

    @property
    def holds_up_play(self) -> bool:
        return self._banner is not None

    def hear(self, event: Event) -> None:
        match event:
            case Revealed(state) if is_yacht(state.dice):
                self.celebrate_dice(yacht_banner(state.rules))
            case Revealed(state) if best_served(state.position):
                self.celebrate_dice(SERVED)
            case Revealed(state) if state.sheet.fits_top_straight(state.dice):
                self.celebrate_dice(STRAIGHT)
            case Scored(before, option=option) if self._of_scores and (
                option.upper_bonus or option.gain >= _BIG_SCORE
            ):
                if option.upper_bonus:
                    self._banner = BONUS
                    self._since = self._timer.now
                    self._line = self._tray.shelf
                line = UPPER_BONUS if option.upper_bonus else option.box.id
                cell = self._parts.sheet.cell_of(line, before.seat, len(before.sheets))
                self._burst(cell, BONUS, flight_seconds(self._settings))
            case Jumped():
                self._banner = None
                self._confetti = None

    def update(self) -> None:
        if self._banner and self._timer.now >= self._since + self._banner.seconds:
            self.cut_short()

    def cut_short(self) -> None:
        self._banner = None
        self._tray.end_parade(self._timer.now)

    def celebrate_dice(self, banner: Banner) -> None:
        """Line up the dice, and show a banner with its confetti."""
        tray = self._tray
        now = self._timer.now
        self._banner = banner
        self._since = now
        self._line = tray.area.bottom - MARGIN if tray.is_shallow else tray.lane
        tray.parade(now, banner.seconds, dancing=not self._settings[REDUCED_MOTION])
        self._burst(around((tray.area.centerx, tray.lane), tray.area.w * 0.6, MARGIN), banner)

    def _burst(self, source: Area, banner: Banner, delay: float = 0) -> None:
        if not self._settings[REDUCED_MOTION]:
            self._source = source
            self._confetti = Confetti(banner.pieces, banner.power, self._timer.now + delay, self._tray.rng)

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        confetti.sprites(canvas.scale)
        yield
        for banner in (YACHT, STRAIGHT, BONUS):
            self._draw_banner(canvas, banner, banner.seconds / 2)
            yield

    def draw(self, canvas: Canvas) -> None:
        if self._banner:
            with canvas.unspoken():
                self._draw_banner(canvas, self._banner, canvas.time - self._since)
        if self._confetti:
            self._confetti.draw(canvas, self._source)

    def _draw_banner(self, canvas: Canvas, banner: Banner, age: float) -> None:
        calm = self._settings[REDUCED_MOTION]
        words = banner.words()
        style = banner.style
        row = inset(self._tray.area, MARGIN).move_to(h=style.line, centery=self._line)
        shown = clamp(min(age / 0.12, (banner.seconds - age) / 0.2))
        if banner.has_lights and not calm:
            canvas.group(_draw_lights, self._tray.area, int(age * 8) % 3)
        style = style._replace(
            size=style.size * min(1, row.w / canvas.measure(words, style), self._tray.area.h / 3 / style.size)
        )
        places = columns(row, *(canvas.measure(letter, style) for letter in words), align=CENTRE)
        for index, (letter, place) in enumerate(zip(words, places, strict=True)):
            since = age - index * 0.25 / len(words)
            spring = 0 if calm else round(0.4 * style.size * exp(-6 * since) * sin(16 * since + 1.6))
            opacity = shown * ease_out(since / 0.1)
            canvas.text(letter, place.move(0, -spring), style, canvas.theme.gold, opacity=opacity)


def _light(pen: Pen, colour: Colour) -> None:
    pen.circle(colour, 50, 50, 50)
    pen.circle(WHITE, 50, 50, 32)


def _draw_lights(canvas: Canvas, tray: Area, beat: int) -> None:
    """Draw one frame of the lights that run round the tray's rim when a yacht is rolled."""
    rim = inset(tray, RIM / 2, RIM / 2)
    ends = inset(rim, MARGIN + SLIM, MARGIN + SLIM)
    xs = [lerp(ends.left, ends.right, lamp / (_LAMPS_ACROSS - 1)) for lamp in range(_LAMPS_ACROSS)]
    ys = [lerp(ends.top, ends.bottom, lamp / (_LAMPS_DOWN - 1)) for lamp in range(_LAMPS_DOWN)]
    lamps = [(x, rim.top) for x in xs] + [(rim.right, y) for y in ys]
    lamps += [(x, rim.bottom) for x in xs[::-1]] + [(rim.left, y) for y in ys[::-1]]
    for at in lamps[beat::3]:
        if at[1] > rim.top or abs(at[0] - rim.centerx) > _NAME_PLATE / 2:
            canvas.art(_light, around(at, ICON, ICON), canvas.theme.gold)
