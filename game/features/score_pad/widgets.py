"""The tray of a score pad: the faces that have been entered, over the six that can be."""

from collections.abc import Collection

from engine import FACES, PLACES, Dice
from game.board.tray import RIM, Tray
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.dice import draw_die, draw_flat_die, draw_shadow
from game.platform.drawing.styles import SMALL_LABEL
from game.platform.drawing.theme import WHITE, faded
from game.platform.drawing.units import CENTRE, Area, around
from game.platform.language import pgettext
from game.ui.layout import (
    CHIP,
    FILL,
    GAP,
    LINK,
    MARGIN,
    PAD,
    SLIM,
    SOFT,
    TIGHT,
    centred,
    columns,
    even_columns,
    inset,
    rows,
)
from game.ui.phrase import cap, draw_phrase
from game.ui.shapes import draw_focus

_KEYS, _KEY = 132, 66


def key_places(tray: Tray) -> dict[int, Area]:
    row = rows(inset(tray.area, MARGIN - TIGHT), FILL, _KEYS, RIM + GAP)[1]
    if tray.is_shallow:
        row = row.move_to(y=die_place(tray, PLACES[0]).bottom + 2)
        row.h = tray.area.bottom - RIM - 2 - row.y
    return dict(zip(FACES, even_columns(row, len(FACES), TIGHT), strict=True))


def die_place(tray: Tray, place: int) -> Area:
    return inset(around((tray.x(place), tray.shelf), tray.size, tray.size * 1.16), -SLIM, -SLIM)


def draw_entered(canvas: Canvas, tray: Tray, faces: Dice, kept: Collection[int], waiting: bool) -> None:
    """``kept`` is the places that a hint says to keep, and ``waiting`` that another face is awaited."""
    theme = canvas.theme
    for place in PLACES[: len(faces)]:
        (x, y), height, pose, facing = tray.placing(place, canvas.time)
        draw_shadow(canvas, (x, y), tray.size, height)
        draw_die(canvas, (x, y - height), tray.size, pose, facing)
        if place in kept:
            canvas.ring(area := die_place(tray, place), theme.gold, SOFT, SLIM)
            canvas.text(
                "" if tray.is_shallow else pgettext("tag on a die", "Keep"),
                area.move_to(y=area.bottom, h=CHIP),
                SMALL_LABEL,
                theme.gold,
                CENTRE,
            )
    if waiting:
        canvas.ring(die_place(tray, PLACES[len(faces)]), faded(theme.text, 0.55), PAD, 2)


def draw_keys(
    canvas: Canvas,
    tray: Tray,
    keys: tuple[str, ...],
    touched: Collection[int],
    focus: int | None,
    faint: bool,
) -> None:
    opacity = 0.4 if faint else 1
    for (face, area), key in zip(key_places(tray).items(), keys, strict=True):
        die, foot = rows(inset(area, 0, TIGHT), FILL, LINK if key else 0)
        if tray.is_shallow:
            die, foot = columns(inset(area, 2, SLIM), FILL, CHIP - 2 if key else 0)
        canvas.panel(area, faded(WHITE, 0.2) if face in touched else (0, 16, 20, 70), SOFT)
        draw_flat_die(canvas, centred(die, min(_KEY, *die.size)), face, opacity=opacity)
        draw_phrase(canvas, [cap(key, canvas.theme.text)], foot, opacity=opacity)
        if face == focus:
            draw_focus(canvas, inset(area, SLIM, SLIM))
