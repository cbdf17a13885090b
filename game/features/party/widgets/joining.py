"""The widgets that show how to join a table: its QR code, address and code."""

from collections.abc import Callable
from functools import lru_cache

import pygame
from pygame import Surface

from game.features.party.text.screens import short_address
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, LABEL, NOTE, STRONG, TITLE
from game.platform.drawing.theme import BLACK, WHITE
from game.platform.drawing.units import CENTRE, RIGHT
from game.platform.language import _, series
from game.platform.language.spoken import named
from game.ui.buttons import Button
from game.ui.containers import Column, Row
from game.ui.layout import FILL, FIT, GAP, SHARP, SLIM, SMALL_BUTTON, TIGHT, centred
from game.ui.panels import Paper
from game.ui.text import Figure, Paragraph, Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_QUIET_ZONE = 3
"""The blank modules round a code that are counted in its size. The rest of its white square adds to them."""
_SMALLEST_CODE = 170
_CORNER_CODE = 116


@lru_cache(maxsize=4)
def _modules(link: str) -> Surface:
    """Return a link's QR code, with one pixel for each module."""
    import segno  # it is loaded only once a table is open

    matrix = segno.make_qr(link, error="m").matrix
    surface = Surface((len(matrix), len(matrix)))
    for y, row in enumerate(matrix):
        for x, is_dark in enumerate(row):
            surface.set_at((x, y), BLACK if is_dark else WHITE)
    return surface


def _qr_sprite(link: str, room: int) -> Surface:
    """Return a QR code as large as fits, with every module the same whole number of pixels."""
    modules = _modules(link)
    return pygame.transform.scale_by(modules, max(1, room // (modules.width + 2 * _QUIET_ZONE)))


class QrCode(Widget):
    """A link as a QR code, black on a white square."""

    link: str

    def paint(self, canvas: Canvas) -> None:
        square = centred(self.area, min(self.area.size))
        canvas.panel(square, WHITE, SHARP)
        canvas.place(canvas.cached(_qr_sprite, self.link, canvas.px(square.w)), square.center)


def link_to(url: str, code: str) -> str:
    return f"{url}#{code}"


def invitation(url: str, code: str, next_address: Callable[[], object] | None) -> Widget:
    """Return the sheet of paper that says how to join. ``next_address`` is for a computer with several."""
    if not url:
        words = _("This computer is on no network. Connect it to your Wi-Fi, then open the table again.")
        return Paper([Paragraph(words, LABEL, align=CENTRE)], align=CENTRE)
    other = next_address and Button("address", _("Try another address"), next_address, height=SMALL_BUTTON)
    parts = [
        Text(_("Scan with your phone’s camera"), LABEL, align=CENTRE),
        QrCode(link_to(url, code), height=FILL, min_height=_SMALLEST_CODE),
        Text(_("or open this in its browser:"), BODY, Tone.MUTED, CENTRE),
        Figure(short_address(url), STRONG._replace(size=LABEL.size)),
        Row(
            [
                Text(_("and type"), BODY, Tone.MUTED, lines=1, width=FIT),
                Figure(code, TITLE, Tone.GOOD, width=FIT, spoken=series(code)),
            ],
            gap=TIGHT,
        ),
        other,
    ]
    return Paper(parts, gap=SLIM, padding=GAP)


def corner_invitation(url: str, code: str) -> Widget:
    """Return the small invitation that stands in the corner of a game."""
    words = [
        Text(_("to join"), NOTE, Tone.MUTED, RIGHT, lines=1),
        Figure(code, LABEL, align=RIGHT),
    ]
    code_picture = QrCode(link_to(url, code), width=_CORNER_CODE, height=_CORNER_CODE) if url else None
    parts = [Column(words, align=CENTRE, width=FIT), code_picture]
    return Row(parts, gap=TIGHT, width=FIT, spoken=named(_("The table’s code"), series(code)))
