"""The offer of a lesson, which floats on the sea and leaves every door one press away."""

from game.board.portrait import Mood, draw_portrait
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, SUBHEADING
from game.platform.drawing.units import CENTRE, Area
from game.platform.language import _
from game.session.players.rivals import MINNOW
from game.ui.layout import BUTTON, FILL, GAP, PAD, SMALL_BUTTON, TIGHT, Share, columns, even_rows, inset, rows
from game.ui.panels import draw_paper

_PORTRAIT = 96


def _parts(card: Area) -> tuple[Area, Area, Area, list[Area]]:
    """Give Minnow, the title, the text and the buttons. On a narrow card they stand one above another."""
    if card.w < card.h * 2:
        head, text, buttons = rows(inset(card, GAP, TIGHT), 2 * SUBHEADING.line, FILL, 2 * BUTTON + TIGHT)
        face, title = columns(head, SMALL_BUTTON, FILL, gap=TIGHT)
        return face, title, text, even_rows(buttons, 2, TIGHT)
    face, right = columns(inset(card, PAD, GAP), _PORTRAIT, FILL, gap=PAD)
    title, text, buttons = rows(right, SUBHEADING.line, FILL, BUTTON)
    return face, title, text, columns(buttons, Share(1.7), FILL, gap=GAP)


def buttons_on(card: Area) -> list[Area]:
    return _parts(card)[-1]


def draw_offer(canvas: Canvas, card: Area) -> None:
    theme, (face, title, text, _buttons) = canvas.theme, _parts(card)
    draw_paper(canvas, card)
    draw_portrait(canvas, MINNOW, face, Mood.HAPPY)
    canvas.label(_("New to Yacht?"), title, SUBHEADING, theme.ink)
    canvas.paragraph(
        _("Minnow shows you how, in two minutes."), text, BODY.close_set(), theme.ink, down=CENTRE
    )
