"""The menu's widgets: its doors, the offer of a rival, and the picture of a boat under the moon."""

from collections.abc import Callable, Sequence
from dataclasses import field
from math import sin

from game import TITLE
from game.board.figures import Portrait
from game.board.portrait import Mood
from game.features.menu.routes import DoorFace, RivalOffer
from game.platform.devices.actions import Command
from game.platform.drawing import cube, icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.dice import SMALL_DIE, draw_die, draw_shadow
from game.platform.drawing.motion import arc, clamp
from game.platform.drawing.shapes import radial_gradient
from game.platform.drawing.styles import BODY, HEADING, LABEL, LOGO, SMALL_LABEL, SUBHEADING
from game.platform.drawing.theme import faded
from game.platform.drawing.units import CENTRE, RIGHT, Area, Point, around
from game.session.text.names import play_rival_label
from game.ui.backdrop import draw_sea
from game.ui.buttons import DEPTH, Button, Tile
from game.ui.containers import BestFit, Column, Layers, Row
from game.ui.inputs import ControlState
from game.ui.layout import FILL, FIT, GAP, PAD, SLIM, TIGHT, Extent, inset
from game.ui.phrase import draw_phrase, phrase_width
from game.ui.shapes import button_radius
from game.ui.text import Paragraph, Text
from game.ui.tones import Tone
from game.ui.widget import Widget

HOP_EVERY = 3.2
_WHOLE_WIDTH = 540
"""The width that the whole picture needs. In less there is only a small title over the boat."""
_MOON = 194, 258
"""How far the moon is to the right of the middle, and above the foot of the screen."""
_DICE = ((8, 6), (-6, -4), (0, 2), (-6, -8), (8, 4))
"""How far each die is turned, and how far it is lowered."""
_STARS = ((-266, 624), (276, 650), (-240, 268), (288, 348), (-158, 324), (134, 676))
_PICTURE = 62
_CHIP_TINTS = {ControlState.HOVERED: 0.2, ControlState.PRESSED: 0.28}


def door_tile(
    door_id: str, face: DoorFace, press: Callable[[], object], buttons: Sequence["DoorChip"], gold: bool
) -> Widget:
    """Return a door: a large button with a picture and words, and with any small buttons lying on it."""
    status = Text(face.status, LABEL, Tone.BEST, RIGHT, lines=1, width=FIT, max_width=170)
    heading = Row([Text(face.title, HEADING, lines=1, order=1), status], gap=TIGHT, height=HEADING.size)
    words = Column([heading, Text(face.detail, BODY, Tone.MUTED, lines=2)], align=CENTRE)
    picture = _PictureRoom([face.picture], width=_PICTURE, padding=(0, SLIM), align=CENTRE, spoken="")
    face.picture.height = FILL
    face.picture.max_height = _PICTURE
    for button in buttons:
        button.gold = gold
    beside = Column(buttons, gap=SLIM, padding=(0, SLIM, 0, SLIM + DEPTH), align=CENTRE, width=FIT)
    contents = [picture, words, _RoomFor(beside, width=FIT)]
    door = Tile(door_id, face.title, press, contents, gold=gold, gap=PAD, padding=(PAD, 0, 0, 0))
    return Layers([door, Row([beside], padding=(GAP, 0), align=RIGHT)], height=FILL, max_height=104)


class _PictureRoom(Column):
    """Holds a door's picture, which shrinks to the door's height so that the doors stay alike."""

    def content_height(self, width: float) -> float:
        return 0


class _RoomFor(Widget):
    """An empty space as wide as a widget that is laid over it."""

    other: Widget

    def content_width(self) -> float:
        return self.other.needed_width()


class DoorChip(Button):
    """A small, flat button that lies on a door. It is ``gold`` if the door is."""

    height: Extent | None = field(default=FILL, kw_only=True)
    min_height: float = field(default=28, kw_only=True)
    max_height: float = field(default=38, kw_only=True)

    @property
    def face(self) -> Area:
        return self.area

    def content_width(self) -> float:
        return phrase_width(self._runs(SMALL_LABEL)) + 2 * GAP

    def content_height(self, width: float) -> float:
        return 0

    def paint(self, canvas: Canvas) -> None:
        ink = self.colour(canvas, Tone.PLAIN)
        radius = button_radius(self.area)
        canvas.panel(self.area, faded(ink, _CHIP_TINTS.get(self.state, 0.12)), radius)
        canvas.ring(self.area, faded(ink, 0.3), radius)
        runs = [run._replace(ink=ink) for run in self._runs(SMALL_LABEL)]
        draw_phrase(canvas, runs, inset(self.area, TIGHT))

    def paint_focus(self, canvas: Canvas) -> None:
        canvas.ring(self.area, self.colour(canvas, Tone.PLAIN), button_radius(self.area), 3)


def offer_tile(offer: RivalOffer, press: Callable[[], object]) -> Widget:
    """Return the button with which a rival asks for a game."""
    label = play_rival_label(offer.rival)
    words = Column(
        [Text(label, SUBHEADING, lines=2), Paragraph(offer.reason, BODY.tight_leading(), Tone.MUTED)],
        align=CENTRE,
    )
    portrait = Portrait(offer.rival, Mood.HAPPY, width=_PICTURE)
    contents = BestFit([Row([portrait, words], gap=GAP, min_width=300), words])
    return Tile("offer", label, press, [contents], command=Command.OTHER, padding=(GAP, TIGHT), max_width=540)


class Tide:
    """The animation clock of the menu's picture, which slows to a stop while the player is idle."""

    time = 0.0
    energy = 0.0
    """How lively the picture is, from 1 down to 0 as it comes to rest."""

    def update(self, seconds: float, is_lively: bool) -> None:
        self.energy = clamp(self.energy + (2 * seconds if is_lively else -seconds / 1.5))
        self.time += seconds * self.energy


class Harbour(Widget):
    """The menu's animated picture: the game's title, five hopping dice, and a boat on a moonlit sea."""

    tide: Tide
    is_covered: bool
    """Whether something lies over the lower part, so that a small title has less room."""

    animated = True

    def paint_back(self, canvas: Canvas) -> None:
        theme = canvas.theme
        if self.area.w < _WHOLE_WIDTH:
            style = LOGO._replace(size=self.area.w * (0.26 if self.is_covered else 0.33))
            canvas.text(TITLE, self.area.move_to(h=style.line), style, theme.gold, CENTRE)
            return
        moon = self._at(*_MOON)
        glow = faded(theme.text, 0.24), faded(theme.text, 0)
        canvas.fill(around(moon, 230, 230), radial_gradient, (0.5, 0.5), *glow, 0.5)
        canvas.panel(around(moon, 70, 70), theme.text, 35)
        canvas.text(TITLE, around(self._at(0, 586), 600, LOGO.line), LOGO, theme.gold, CENTRE)

    def paint(self, canvas: Canvas) -> None:
        time = self.tide.time
        if self.area.w < _WHOLE_WIDTH:
            width = min(240, self.area.w * 0.75)
            self._draw_boat(canvas, around(self._at(0, 48 + width / 2), width, width * 1.08))
            draw_sea(canvas, drift=time)
            return
        for index, at in enumerate(_STARS):
            glint = 0.45 + 0.4 * sin(time * 1.3 + index * 2.1)
            canvas.art(icons.star, around(self._at(*at), 11, 11), canvas.theme.text, opacity=round(glint, 1))
        for index, (yaw, drop) in enumerate(_DICE):
            height = 20 * self.tide.energy * arc((time % HOP_EVERY - 0.5 - index * 0.09) / 0.42)
            x, y = self._at((index - 2) * 102, 428 - drop)
            draw_shadow(canvas, (x, y), SMALL_DIE, height)
            draw_die(canvas, (x, y - height), SMALL_DIE, cube.resting(yaw), cube.showing(5))
        self._draw_boat(canvas, around(self._at(-36, 218), 240, 260))
        draw_sea(canvas, 116, time)
        for row, width in enumerate((74, 48, 60, 30)):
            gleam = around(self._at(_MOON[0] + 7 * sin(time * 1.2 + row * 1.9), 90 - 17 * row), width, 4)
            canvas.panel(gleam, faded(canvas.theme.text, 0.2 - 0.035 * row), 2)

    def _at(self, right: float, up: float) -> Point:
        """Convert a position in the menu's picture to an (x, y) point in the window.

        ``right`` is measured rightward from the widget's centre, and ``up`` upward from the window's bottom.
        """
        return self.area.centerx + right, self.viewport.height - up

    def _draw_boat(self, canvas: Canvas, hull: Area) -> None:
        time = self.tide.time
        canvas.art(icons.boat, hull.move(0, 4 * sin(time * 1.5)), angle=round(5 * sin(time * 1.1)) * 0.4)
