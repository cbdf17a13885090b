"""The widgets of a port beside its sheet: the header, the weather, the dice's tags and the outcome."""

from collections.abc import Sequence

from game.board.confetti import Confetti
from game.board.tray import RIM, Tray
from game.features.voyage.art import felt
from game.features.voyage.model.chart import Port
from game.features.voyage.model.stage import Stage
from game.features.voyage.text.voyage import port_name, score_text, where
from game.features.voyage.widgets.counting import DieTag
from game.features.voyage.widgets.pictures import draw_coins, draw_port, draw_port_within
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.dice import draw_flat_die
from game.platform.drawing.motion import clamp, ease_out
from game.platform.drawing.styles import BODY, HEADING, HEADLINE, LABEL, TAG
from game.platform.drawing.units import CENTRE, RIGHT, Area, around
from game.session.text.charms import named_line
from game.ui.layout import (
    CHIP,
    FILL,
    GAP,
    ICON,
    LINK,
    MARGIN,
    PAD,
    ROUND,
    SLIM,
    TIGHT,
    centred,
    columns,
    inset,
    lines,
)
from game.ui.shapes import draw_pill
from game.ui.widget import Widget

_LANDMARK_WIDTH = 144
_LANDMARK_HEADER = 80
"""The height from which a header has room for the port's landmark."""
_LIFEBUOYS_WIDTH = 120
_PURSE_WIDTH = 60
_SCORE_WIDTH = 150
_RISING_SECONDS = 0.9
_TAG_DIE = 30
_BANNER = HEADLINE._replace(size=60)
_FADE_SECONDS = 0.2


class PortHeader(Widget):
    """The header of a port's screen: its picture and name, the port and turn numbers, and the lives left."""

    stage: Stage
    lifebuoys: Widget

    def children(self) -> Sequence[Widget]:
        return [self.lifebuoys]

    def arrange(self) -> None:
        has_landmark = self.area.h >= _LANDMARK_HEADER
        words = columns(self.area, _LANDMARK_WIDTH + PAD if has_landmark else 0, FILL)[1]
        title, self._where = lines(words, HEADING, BODY, gap=SLIM if has_landmark else -SLIM - 1)
        self._title, lifebuoys = columns(title, FILL, _LIFEBUOYS_WIDTH)
        self.lifebuoys.place(centred(lifebuoys, lifebuoys.w, CHIP + SLIM if has_landmark else CHIP))

    def paint_back(self, canvas: Canvas) -> None:
        draw_landmark(canvas, self.stage.port, self.area)

    def paint(self, canvas: Canvas) -> None:
        port = self.stage.port
        canvas.text(port_name(port), self._title, HEADING, canvas.theme.text)
        place = self._where
        if self.stage.chart.market and self.area.h >= _LANDMARK_HEADER:
            place, score, purse = columns(place, FILL, _SCORE_WIDTH, _PURSE_WIDTH, gap=TIGHT)
            with canvas.unspoken():
                canvas.text(score_text(self.stage.score), score, BODY, canvas.theme.text, RIGHT)
                draw_coins(canvas, self.stage.coins, purse, LABEL, canvas.theme.text)
        canvas.tell(named_line(port.weather) if port.weather else "")
        with canvas.spoken(said=Said.ONCE):
            canvas.text(where(self.stage), place, BODY, canvas.theme.muted)


def draw_landmark(canvas: Canvas, port: Port, header: Area) -> None:
    """Draw a port's picture at the left of a header, if the header is tall enough."""
    if header.h >= _LANDMARK_HEADER:
        draw_port(canvas, port, header.move_to(w=_LANDMARK_WIDTH).move(TIGHT, GAP - SLIM))


class FeltWeather(Widget):
    """The weather or the creature of a port, on the felt beneath the dice."""

    port: Port
    since: float | None
    """When it began to rise into view, or None if it is simply there."""
    beaten_at: float | None
    """When the port was made, from which it fades away."""

    animated = True

    def paint(self, canvas: Canvas) -> None:
        if not (weather := self.port.weather):
            return
        risen = 1 if self.since is None else ease_out((canvas.time - self.since) / _RISING_SECONDS)
        if self.beaten_at is not None:
            risen *= 1 - clamp((canvas.time - self.beaten_at) / _RISING_SECONDS)
        area = inset(self.area, RIM, RIM)
        if self.port.has_creature:
            draw_port_within(canvas, self.port, inset(area, TIGHT, TIGHT).move(0, TIGHT), 0.5 * risen)
        elif weather.id in felt.PICTURES:
            canvas.art(felt.PICTURES[weather.id], area, opacity=risen)


class RulePlate(Widget):
    """A plate on the tray's rim with the rule of the port's weather or creature."""

    tray: Tray
    port: Port
    is_lit: bool
    """Whether the rule is changing the score on show."""

    def paint(self, canvas: Canvas) -> None:
        if weather := self.port.weather:
            theme = canvas.theme
            text = named_line(weather)
            room = inset(self.area, PAD)
            height = CHIP if canvas.measure(text, TAG) + CHIP <= room.w else LINK + 2
            above = SLIM + 1 if self.tray.is_shallow else height / 2 - SLIM - 1
            room = room.move_to(y=self.area.y - above, h=height)
            plate = draw_pill(canvas, text, room, TAG, (theme.coral, theme.on_gold), CENTRE, floating=True)
            if self.is_lit:
                canvas.ring(inset(plate, -3, -3), theme.text, height / 2 + 3, 3)


class DieTags(Widget):
    """Small labels above the dice: the face that a charm makes a die count as, and any extra points."""

    tray: Tray
    tags: Sequence[DieTag]
    has_plate: bool
    """Whether a `RulePlate` lies on the rim, which the labels keep clear of."""

    animated = True

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        tray = self.tray
        aside = tray.size * 0.3
        above = tray.size * 0.46 + (TIGHT if tray.is_shallow else ICON + SLIM)
        highest = tray.area.y + (MARGIN + TIGHT if self.has_plate else 0)
        for place, (counts_as, adds) in enumerate(self.tags, 1):
            x, y = tray.centre(place, canvas.time)
            y = max(y, highest + above)
            badge = around((x - aside, y - above), _TAG_DIE + GAP, _TAG_DIE + GAP)
            if counts_as:
                canvas.panel(badge, theme.mint, ROUND)
                draw_flat_die(canvas, centred(badge, _TAG_DIE), counts_as)
            elif counts_as == 0:
                canvas.panel(badge, theme.red, badge.h / 2)
                canvas.art(icons.cross, centred(badge, ICON + SLIM), theme.paper)
            if adds:
                room = around((x + aside, y - above), tray.size, CHIP + SLIM)
                draw_pill(canvas, adds, room, LABEL, (theme.mint, icons.NAVY), CENTRE, floating=True)


class OutcomeBanner(Widget):
    """Large text across the dice tray with a try's result, such as "Gull Rock made!", and any confetti."""

    tray: Tray
    text: str
    is_made: bool
    since: float
    """When the words began to fade in."""
    confetti: Confetti | None

    animated = True

    def paint(self, canvas: Canvas) -> None:
        if not self.text:
            return
        theme = canvas.theme
        tray = self.tray
        opacity = clamp((canvas.time - self.since) / _FADE_SECONDS)
        row = inset(tray.area, MARGIN).move_to(h=_BANNER.line, centery=tray.shelf)
        size = min(
            _BANNER.size, tray.area.h / 4, _BANNER.size * row.w / canvas.measure(self.text, _BANNER) - 1
        )
        if tray.is_shallow:  # the dice lie beneath the words
            canvas.panel(centred(row, row.w + PAD, size * 1.6), theme.felt_deep, PAD, opacity=0.9 * opacity)
        style = _BANNER._replace(size=size, raised=self.is_made)
        canvas.text(self.text, row, style, theme.gold if self.is_made else theme.text, CENTRE, opacity)

    def paint_over(self, canvas: Canvas) -> None:
        if self.confetti:
            area = self.tray.area
            self.confetti.draw(canvas, around((area.centerx, self.tray.shelf), area.w * 0.6, MARGIN))
