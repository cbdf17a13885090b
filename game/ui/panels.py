"""What scenes lay things out on."""

from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, LEAD, TAG, TITLE, Style
from game.platform.drawing.theme import Colour
from game.platform.drawing.units import CENTRE, LEFT, Area
from game.platform.language.spoken import clause, named
from game.ui.layout import FILL, PAD, SOFT, TIGHT, centred, columns, inset, lines, rows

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


def draw_paper(canvas: Canvas, area: Area) -> None:
    """Draw a cream sheet, for writing in ink."""
    canvas.shadow(area.move(0, TIGHT), SOFT, PAD)
    canvas.panel(area, canvas.theme.paper, SOFT, canvas.theme.paper_deep)


def draw_rule(canvas: Canvas, above: Area, colour: Colour, thickness: float = 1) -> None:
    """Draw a line along the top of an area."""
    canvas.panel(above.move_to(h=thickness), colour)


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


def draw_pill(
    canvas: Canvas,
    text: str,
    room: Area,
    style: Style,
    colours: tuple[Colour, Colour],
    align: float = LEFT,
    opacity: float = 1,
    floating: bool = False,
) -> Area:
    """Write on a rounded tag as tall as ``room`` and as wide as the text. ``colours`` is its fill and ink."""
    padding = room.h * 0.45
    (pill,) = columns(room, canvas.measure(text, style, room.w - 2 * padding) + 2 * padding, align=align)
    if floating:
        canvas.shadow(pill.move(0, TIGHT / 2), room.h / 2, TIGHT, opacity=opacity)
    canvas.panel(pill, colours[0], room.h / 2, opacity=opacity)
    canvas.label(text, centred(pill, room.w - 2 * padding, room.h), style, colours[1], CENTRE, opacity)
    return pill


def draw_bar(canvas: Canvas, track: Area, share: float, colour: Colour) -> None:
    """Fill a share of a track from its left, never so little that it can't be seen."""
    canvas.panel(track.move_to(w=max(track.h, track.w * min(1, share))), colour, track.h / 2)


def draw_nothing_yet(canvas: Canvas, panel: Area, text: str) -> None:
    canvas.label(text, inset(panel, PAD), LEAD, canvas.theme.muted, CENTRE)
