"""The picture on the coach's card: the dice to hope for and their chance, or what a box does."""

from collections import Counter
from functools import reduce
from itertools import combinations
from operator import and_

from ai import Aim, Reason
from engine import FACES, PLACES, Dice, Family, Option, Rules, Sheet
from game.board.coach_tags import ruled_out
from game.platform.drawing import cube, pen
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.dice import draw_flat_die
from game.platform.drawing.pips import look_of
from game.platform.drawing.styles import LABEL, NOTE, SMALL_LABEL, STRONG
from game.platform.drawing.theme import Colour, DieStyle, faded
from game.platform.drawing.units import CENTRE, RIGHT, Area
from game.platform.language import _
from game.session.text.coach import SMALL_CHANCE, odds, spoken_aim
from game.session.text.names import box_name
from game.ui.layout import FILL, SLIM, TIGHT, centred, columns, even_columns, left_of, right_of
from game.ui.shapes import draw_bar

_DOTS = 10
_DOT = 11
_BAR = 10
_ODDS = STRONG._replace(size=STRONG.size - 2)
_LARGEST_DIE = 34
_ANY_FACE = 0


def draw_picture(canvas: Canvas, reason: Reason, dice: Area, caption: Area) -> None:
    """Draw a reason's row of dice, and the caption that goes with it."""
    sheet = reason.position.sheet
    if option := reason.best.option:
        _draw_score(canvas, reason, option, dice)
        if option.box.face and sheet.next_step and option.points:
            _draw_bonus_bar(canvas, sheet, option.points, caption)
        elif saved := ruled_out(reason):
            canvas.text(_("{box} stays open", box=box_name(saved)), caption, NOTE, canvas.theme.mint)
    else:
        _draw_keep(canvas, reason, dice)
        if reason.aim:
            _draw_odds(canvas, reason.aim.chance, caption)


def picture_words(reason: Reason) -> str:
    return spoken_aim(reason.aim) if reason.aim else ""


def _die_places(row: Area, count: int, spare: float = 0) -> list[Area]:
    """Return a square for each of some dice from the left of a row, leaving ``spare`` units at its right."""
    size = min(_LARGEST_DIE, row.h - 2, (row.w - spare) / count - SLIM)
    return [centred(place, size) for place in columns(row, *[size] * count, gap=SLIM)]


def _draw_score(canvas: Canvas, reason: Reason, option: Option, row: Area) -> None:
    """Draw the five dice, faint where they don't count, and the points that they make."""
    points = f"+{option.gain}" if option.gain else "0"
    places = _die_places(row, len(PLACES), canvas.measure(points, LABEL) + TIGHT)
    dice = tuple(sorted(reason.position.dice))
    counting = Counter(_dice_that_count(dice, option))
    for face, place in zip(dice, places, strict=True):
        draw_flat_die(canvas, place, face, opacity=1 if counting[face] > 0 else 0.35)
        counting[face] -= 1
    canvas.text(points, right_of(places[-1], row), LABEL, canvas.theme.text)


def _dice_that_count(dice: Dice, option: Option) -> Dice:
    """Return the fewest of the dice that score as much as all five do in an option's box."""
    if not option.points:
        return ()
    score = option.box.score
    if not option.box.pattern or not score(dice):  # a joker or a charm has made the points
        return dice
    some = (each for size in PLACES for each in combinations(dice, size))
    return next(each for each in some if score(each) == score(dice))


def _draw_keep(canvas: Canvas, reason: Reason, row: Area) -> None:
    """Draw the held dice, and after them in outline those that are hoped for."""
    keep = reason.best.keep
    aim = reason.aim
    second = _second_way(aim)
    hoped = (_ANY_FACE,) * (len(PLACES) - len(keep))
    if aim:
        hoped = aim.ways[0] if second else _hoped_for(aim, set(reason.position.dice) - set(keep))
    word = _("or") if second else ""
    room = canvas.measure(word, NOTE) + TIGHT if second else 0
    prize = _prize(reason.position.sheet.rules, keep, aim) if aim else ""
    places = _die_places(
        row, len(keep) + len(hoped) + bool(second), room + canvas.measure(prize, LABEL) + TIGHT
    )
    canvas.text(prize, right_of(places[-1].move(room, 0), row), LABEL, canvas.theme.mint)
    shown = [(face, True) for face in keep] + [(face, False) for face in ((second,) if second else hoped)]
    if aim and aim.box.family is Family.STRAIGHT and not second:
        shown.sort(key=lambda die: die[0] or len(FACES) + 1)
    for (face, is_held), place in zip(shown, places, strict=False):
        if is_held:
            draw_flat_die(canvas, place, face)
        else:
            canvas.art(_outline_die, place, face, canvas.theme.mint, canvas.theme.die)
    if second:
        last = places[-1]
        canvas.text(word, last.move_to(x=last.x - SLIM / 2, w=room + SLIM), NOTE, canvas.theme.muted, CENTRE)
        canvas.art(_outline_die, last.move(room, 0), hoped[0], canvas.theme.mint, canvas.theme.die)


def _prize(rules: Rules, keep: Dice, aim: Aim) -> str:
    """Return what an aim scores, as in "+40", or an empty string if that depends on how it is made."""
    box = aim.box
    ways = [keep + way for way in aim.ways]
    points = {box.score(dice) for dice in ways}
    is_set = len(ways[0]) == len(PLACES) or (box.pattern and (box.face or box.pattern.scores != "all"))
    return f"+{points.pop()}" if is_set and len(points) == 1 and not rules.bends else ""


def _hoped_for(aim: Aim, thrown: set[int]) -> Dice:
    """Return the further faces that an aim is sure to need, and a blank for each die that may vary.

    For a straight, return one way to finish it instead, if there is one without a face that is being thrown.
    For five of a colour, return the way that shows both its faces most evenly.
    """
    if aim.box.family is Family.COLOUR:
        return aim.ways[len(aim.ways) // 2]
    if aim.box.family is Family.STRAIGHT and (ways := [way for way in aim.ways if not thrown & set(way)]):
        return ways[0]
    sure = sorted(reduce(and_, map(Counter, aim.ways)).elements())
    return (*sure, *[_ANY_FACE] * (len(aim.ways[0]) - len(sure)))


def _second_way(aim: Aim | None) -> int:
    """Return the lower face if either of just two would make the aim, and otherwise 0."""
    return aim.ways[1][0] if aim and [len(way) for way in aim.ways] == [1, 1] else 0


def _outline_die(die_pen: pen.Pen, face: int, colour: Colour, style: DieStyle) -> None:
    """Draw a die in a broken line, with its pips or a question mark, in a picture 100 units square."""
    for near, far in ((4, 30), (96, 70)):
        for top, low in ((4, 30), (96, 70)):
            die_pen.stroke(colour, pen.curve((near, low), (near, top), (far, top)), 6)
        die_pen.stroke(colour, [(near, 44), (near, 56)], 6)
        die_pen.stroke(colour, [(44, near), (56, near)], 6)
    if face == _ANY_FACE:
        hook = [*pen.curve((37, 38), (38, 24), (51, 25)), *pen.curve((51, 25), (72, 30), (57, 46)), (50, 52)]
        die_pen.stroke(colour, [*hook, (50, 59)], 7)
        die_pen.circle(colour, 50, 74, 5)
        return
    look = look_of(face, style)
    radius = 8.5 * look.size if look.corners else 8.5
    for across, up in cube.PIPS[face]:
        look.draw(die_pen, colour, 50 + 22 * across, 50 - 22 * up, radius)


def _draw_odds(canvas: Canvas, chance: float, row: Area) -> None:
    """Draw a chance in words, after a row of dots that shows it if ten or fewer can."""
    theme = canvas.theme
    text = odds(chance)
    filled, count = (1, round(1 / chance)) if chance < SMALL_CHANCE else (round(_DOTS * chance), _DOTS)
    if count <= _DOTS:
        width = min(count * (_DOT + 2), row.w - canvas.measure(text, _ODDS) - TIGHT)
        dots, row = columns(row, max(width, row.w / 4), FILL, gap=TIGHT)
        for number, place in enumerate(even_columns(dots, count, 2)):
            size = min(_DOT, place.w)
            canvas.panel(
                centred(place, size), theme.mint if number < filled else faded(theme.muted, 0.3), size / 2
            )
    canvas.text(text, row, _ODDS, theme.text)


def _draw_bonus_bar(canvas: Canvas, sheet: Sheet, points: int, row: Area) -> None:
    """Draw the way to the upper bonus or its next step, with the part that some points add made brighter."""
    theme = canvas.theme
    assert sheet.next_step
    after = sheet.upper_total + points
    target = max(
        [sheet.next_step.target, *(step.target for step in sheet.rules.bonus_steps if step.target <= after)]
    )
    label = canvas.text(_("Bonus"), row, NOTE, theme.muted)
    figure = canvas.text(f"{after}/{target}", row, SMALL_LABEL, theme.text, RIGHT)
    room = left_of(figure, right_of(label, row))
    track = centred(room, room.w, _BAR)
    canvas.panel(track, faded(theme.muted, 0.3), _BAR / 2)
    draw_bar(canvas, track, after / target, theme.mint)
    if sheet.upper_total:
        draw_bar(canvas, track, sheet.upper_total / target, theme.teal)
