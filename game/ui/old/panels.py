"""What scenes lay things out on."""

from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, LEAD, TAG, TITLE
from game.platform.drawing.theme import Colour
from game.platform.drawing.units import CENTRE, Area
from game.platform.language.spoken import clause, named
from game.ui.layout import FILL, PAD, SOFT, TIGHT, inset, lines, rows

CAPTION = 52
"""The height of a panel's caption."""


def captioned(panel: Area) -> list[Area]:
    """Cut a panel into its caption and what lies below, both clear of its sides."""
    return rows(inset(panel, PAD), CAPTION, FILL)


def draw_glass(canvas: Canvas, area: Area, caption: str = "") -> Area:
    """Draw a dark panel, for writing in light colours. Returns the part that its caption takes."""
    radius = min(SOFT, area.h * 0.32)
    canvas.panel(area, canvas.theme.panel, radius)
    canvas.ring(area, canvas.theme.outline, radius)
    return canvas.text(caption, captioned(area)[0], BODY, canvas.theme.muted)


def draw_tile(canvas: Canvas, area: Area, figure: str, caption: str, colour: Colour, aside: str = "") -> None:
    """Draw a large figure over its caption, with perhaps a smaller line below."""
    draw_glass(canvas, area)
    theme = canvas.theme
    texts = [(figure, TITLE, colour), (caption, BODY, theme.muted), (aside, TAG, theme.text)][
        : 3 if aside else 2
    ]
    parts = lines(inset(area, TIGHT).move(0, -TIGHT / 2), *(style for _, style, _ in texts))
    with canvas.spoken(lambda: clause((named(caption, figure), aside))):
        for (text, style, ink), line in zip(texts, parts, strict=True):
            canvas.text(text, line, style, ink, CENTRE)


def draw_nothing_yet(canvas: Canvas, panel: Area, text: str) -> None:
    canvas.label(text, inset(panel, PAD), LEAD, canvas.theme.muted, CENTRE)
