"""The offer of a lesson, which floats on the sea and leaves every door one press away."""

from game.gfx.canvas import Canvas
from game.gfx.styles import BODY, SUBHEADING
from game.gfx.units import Area
from game.play.rivals import MINNOW
from game.text import _
from game.ui.layout import BUTTON, FILL, GAP, PAD, TIGHT, Share, columns, inset, lines, rows
from game.ui.panels import draw_paper
from game.widgets.portrait import Mood, draw_portrait

_CARD, _PORTRAIT = Area(76, 528, 520, 168), 96
_FACE, _RIGHT = columns(inset(_CARD, PAD, GAP), _PORTRAIT, FILL, gap=PAD)
_WORDS, _BUTTONS = rows(_RIGHT, FILL, BUTTON, gap=TIGHT)
TAKE, SKIP = columns(_BUTTONS, Share(1.7), FILL, gap=GAP)


def draw_offer(canvas: Canvas) -> None:
    theme, (title, text) = canvas.theme, lines(_WORDS, SUBHEADING, BODY)
    draw_paper(canvas, _CARD)
    draw_portrait(canvas, MINNOW, _FACE, Mood.HAPPY)
    canvas.text(_("New to Yacht?"), title, SUBHEADING, theme.ink)
    canvas.text(_("Minnow shows you how, in two minutes."), text, BODY, theme.ink)
