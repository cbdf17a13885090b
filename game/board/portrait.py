"""The rivals' portraits. Each is a die with a face and a hat."""

from enum import Enum, auto
from functools import lru_cache

from pygame import Surface

from game.platform.drawing.canvas import Canvas
from game.platform.drawing.icons import BRASS, NAVY
from game.platform.drawing.pen import Pen, curve, render
from game.platform.drawing.theme import BLACK, WHITE, mix
from game.platform.drawing.units import Area, Size
from game.session.players.rivals import Rival
from game.session.text.rivals import Cue


class Mood(Enum):
    """The expression on a rival's face."""

    CALM = auto()
    THINKING = auto()
    HAPPY = auto()
    AMAZED = auto()
    SAD = auto()


_MOODS = {
    Mood.THINKING: (Cue.MY_TURN,),
    Mood.HAPPY: (Cue.MY_GOOD, Cue.MY_YACHT, Cue.MY_BONUS, Cue.AHEAD, Cue.WON),
    Mood.SAD: (Cue.MY_ZERO, Cue.BEHIND, Cue.LOST),
    Mood.AMAZED: (Cue.YOUR_YACHT, Cue.YOUR_BONUS, Cue.DREW),
}


def mood_for(cue: Cue) -> Mood:
    return next((mood for mood, cues in _MOODS.items() if cue in cues), Mood.CALM)


def draw_portrait(canvas: Canvas, rival: Rival, area: Area, mood: Mood = Mood.CALM) -> None:
    """Draw a rival's portrait, centred in an area and as wide as it."""
    size = canvas.px(area.w), canvas.px(area.w * 1.2)
    canvas.place(canvas.cached(_sprite, size, rival, mood), area.center)


@lru_cache(maxsize=24)
def _sprite(size: Size, rival: Rival, mood: Mood) -> Surface:
    """Render and return the image of a rival's face in a mood.

    It has its own cache, since rendering is slow and the canvas's cache would evict rarely used moods.
    """
    tilt = {Mood.THINKING: -4, Mood.SAD: -6, Mood.HAPPY: 9}.get(mood, 5)
    return render(_portrait, size, tilt, rival, mood)


def _portrait(pen: Pen, rival: Rival, mood: Mood) -> None:
    skin = rival.light
    pen.box(mix(skin, BLACK, 0.26), 4, 30, 92, 88, 22)
    pen.box(skin, 4, 20, 92, 90, 22)
    for x in (19, 81):
        pen.ellipse(mix(skin, WHITE, 0.3), x, 79, 8, 5)
    _eyes(pen, mood, 9.5 if rival.wide_eyed else 8)
    _mouth(pen, mood)
    {"bobble": _bobble_hat, "sailor": _sailor_cap, "captain": _captains_cap}[rival.hat](pen)


def _eyes(pen: Pen, mood: Mood, radius: float) -> None:
    for x, side in ((32, -1), (68, 1)):
        if mood is Mood.HAPPY:
            pen.stroke(NAVY, curve((x - 8, 65), (x, 51), (x + 8, 65), 6), 5)
            continue
        gaze_x, gaze_y = {Mood.THINKING: (-3, 3), Mood.SAD: (0, 2)}.get(mood, (0, 0))
        if mood is Mood.AMAZED:
            pen.circle(WHITE, x, 61, radius + 4)
        pen.circle(NAVY, x + gaze_x, 61 + gaze_y, radius - 2 if mood is Mood.AMAZED else radius)
        pen.circle(WHITE, x + gaze_x + 2.5, 58 + gaze_y, 2.7)
        if mood is Mood.SAD:
            pen.stroke(NAVY, [(x - 6 * side, 46), (x + 9 * side, 52)], 3.5)


def _mouth(pen: Pen, mood: Mood) -> None:
    if mood is Mood.HAPPY:
        pen.polygon(NAVY, curve((33, 78), (50, 114), (67, 78)))
        pen.ellipse((255, 110, 120), 50, 90.5, 7, 4)
    elif mood is Mood.AMAZED:
        pen.ellipse(NAVY, 50, 89, 8, 10)
    elif mood is Mood.THINKING:
        pen.stroke(NAVY, [(41, 87), (57, 84)], 5)
    else:
        corners, middle = (91, 77) if mood is Mood.SAD else (81, 98)
        pen.stroke(NAVY, curve((37, corners), (50, middle), (63, corners), 8), 5)


def _sailor_cap(pen: Pen) -> None:
    pen.ellipse(WHITE, 50, 19, 27, 15)
    pen.box((214, 226, 244), 16, 19, 68, 15, 7)


def _bobble_hat(pen: Pen) -> None:
    pen.polygon((255, 206, 84), curve((16, 32), (50, -12), (84, 32)))
    pen.box((240, 168, 48), 12, 25, 76, 13, 6)
    pen.circle(WHITE, 50, 8, 7.5)


def _captains_cap(pen: Pen) -> None:
    pen.ellipse(NAVY, 50, 35, 38, 9)
    pen.ellipse(WHITE, 50, 15, 46, 13)
    pen.box(NAVY, 13, 20, 74, 13, 3)
    pen.box(BRASS, 13, 30, 74, 3.5, 1)
    pen.circle(BRASS, 50, 20, 7)
