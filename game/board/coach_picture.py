"""The picture on the coach's card: the dice to hope for and their chance, or what a box does."""

from ai import Aim, Reason
from engine import PLACES, Box, Option, Sheet
from game.platform.drawing import cube, pen
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.dice import draw_flat_die
from game.platform.drawing.styles import LABEL, NOTE, SMALL_LABEL
from game.platform.drawing.theme import Colour, faded
from game.platform.drawing.units import CENTRE, RIGHT, Area
from game.platform.language import _
from game.session.text.coach import SMALL_CHANCE, odds, spoken_aim
from game.session.text.names import box_name
from game.ui.layout import FILL, SLIM, TIGHT, centred, columns, even_columns, left_of, right_of
from game.ui.shapes import draw_bar

_DOTS = 10
_DOT = 11
_BAR = 10
_LARGEST_DIE = 34
_ANY_FACE = 0


def draw_picture(canvas: Canvas, reason: Reason, dice: Area, caption: Area) -> None:
    """Draw a reason's row of dice, and the caption that goes with it."""
    sheet = reason.position.sheet
    if option := reason.best.option:
        _draw_score(canvas, reason, option, dice)
        if option.box.face and sheet.upper_bonus_possible and not sheet.upper_bonus and option.points:
            _draw_bonus_bar(canvas, sheet, option.points, caption)
        elif saved := _saved_box(reason):
            canvas.text(_("{box} stays open", box=box_name(saved)), caption, NOTE, canvas.theme.mint)
    else:
        _draw_keep(canvas, reason, dice)
        if reason.aim:
            _draw_odds(canvas, reason.aim.chance, caption)


def picture_words(reason: Reason) -> str:
    return spoken_aim(reason.aim) if reason.aim else ""


def _saved_box(reason: Reason) -> Box | None:
    option = reason.other.option if reason.other else None
    return option.box if option and option.box in reason.gaps.values() else None


def _die_places(row: Area, count: int, spare: float = 0) -> list[Area]:
    """Return a square for each of some dice from the left of a row, leaving ``spare`` units at its right."""
    size = min(_LARGEST_DIE, row.h - 2, (row.w - spare) / count - SLIM)
    return [centred(place, size) for place in columns(row, *[size] * count, gap=SLIM)]


def _draw_score(canvas: Canvas, reason: Reason, option: Option, row: Area) -> None:
    """Draw the five dice, faint where they don't count, and the points that they make."""
    points = f"+{option.gain}" if option.gain else "0"
    places = _die_places(row, len(PLACES), canvas.measure(points, LABEL) + TIGHT)
    own = option.box.face
    for face, place in zip(sorted(reason.position.dice), places, strict=True):
        draw_flat_die(canvas, place, face, opacity=1 if option.points and own in (0, face) else 0.35)
    canvas.text(points, right_of(places[-1], row), LABEL, canvas.theme.text)


def _draw_keep(canvas: Canvas, reason: Reason, row: Area) -> None:
    """Draw the held dice, and after them in outline those that are hoped for."""
    keep = reason.best.keep
    aim = reason.aim
    hoped = aim.ways[0] if aim and aim.ways else (_ANY_FACE,) * (len(PLACES) - len(keep))
    second = _second_way(aim)
    word = _("or") if second else ""
    room = canvas.measure(word, NOTE) + TIGHT if second else 0
    places = _die_places(row, len(keep) + len(hoped) + bool(second), room)
    for face, place in zip(keep, places, strict=False):
        draw_flat_die(canvas, place, face)
    for face, place in zip((second,) if second else hoped, places[len(keep) :], strict=False):
        canvas.art(_outline_die, place, face, canvas.theme.mint)
    if second:
        last = places[-1]
        canvas.text(word, last.move_to(x=last.x - SLIM / 2, w=room + SLIM), NOTE, canvas.theme.muted, CENTRE)
        canvas.art(_outline_die, last.move(room, 0), hoped[0], canvas.theme.mint)


def _second_way(aim: Aim | None) -> int:
    """Return the lower face if either of just two would make the aim, and otherwise 0."""
    return aim.ways[1][0] if aim and [len(way) for way in aim.ways] == [1, 1] else 0


def _outline_die(die_pen: pen.Pen, face: int, colour: Colour) -> None:
    """Draw a die in a broken line, in a picture 100 units square."""
    for near, far in ((4, 30), (96, 70)):
        for top, low in ((4, 30), (96, 70)):
            die_pen.stroke(colour, pen.curve((near, low), (near, top), (far, top)), 6)
        die_pen.stroke(colour, [(near, 44), (near, 56)], 6)
        die_pen.stroke(colour, [(44, near), (56, near)], 6)
    for across, up in cube.PIPS[face] if face else ():
        die_pen.circle(colour, 50 + 22 * across, 50 - 22 * up, 8.5)


def _draw_odds(canvas: Canvas, chance: float, row: Area) -> None:
    """Draw a chance as so many filled dots in ten, and in words."""
    theme = canvas.theme
    text = odds(chance)
    width = min(_DOTS * (_DOT + 2), row.w - canvas.measure(text, SMALL_LABEL) - TIGHT)
    dots, words = columns(row, max(width, row.w / 3), FILL, gap=TIGHT)
    filled = _DOTS * chance if chance < SMALL_CHANCE else round(_DOTS * chance)
    for number, place in enumerate(even_columns(dots, _DOTS, 2)):
        size = min(_DOT, place.w)
        canvas.panel(centred(place, size), faded(theme.muted, 0.3), size / 2)
        if filled > number:
            size *= max(0.4, min(1, filled - number) ** 0.5)
            canvas.panel(centred(place, size), theme.mint, size / 2)
    canvas.text(text, words, SMALL_LABEL, theme.text)


def _draw_bonus_bar(canvas: Canvas, sheet: Sheet, points: int, row: Area) -> None:
    """Draw the way to the upper bonus, with the part that some points add in a brighter colour."""
    theme = canvas.theme
    target = sheet.rules.upper_target
    after = sheet.upper_total + points
    label = canvas.text(_("Bonus"), row, NOTE, theme.muted)
    figure = canvas.text(f"{after}/{target}", row, SMALL_LABEL, theme.text, RIGHT)
    room = left_of(figure, right_of(label, row))
    track = centred(room, room.w, _BAR)
    canvas.panel(track, faded(theme.muted, 0.3), _BAR / 2)
    draw_bar(canvas, track, after / target, theme.mint)
    if sheet.upper_total:
        draw_bar(canvas, track, sheet.upper_total / target, theme.teal)
