"""The button for one of several choices, each of which has a name and a line about it."""

from collections.abc import Callable

from game.platform.drawing import icons
from game.platform.drawing.styles import BODY, LABEL
from game.platform.drawing.units import CENTRE, LEFT, TOP
from game.ui.buttons import Tile
from game.ui.containers import Column, Row, Space
from game.ui.layout import GAP, ICON, TIGHT
from game.ui.pictures import Icon
from game.ui.text import Paragraph, Text
from game.ui.tones import Tone
from game.ui.widget import Widget


def choice_tile(
    control_id: str,
    name: str,
    line: str,
    press: Callable[[], object],
    chosen: bool = False,
    picture: Widget | None = None,
    upright: bool = False,
) -> Tile:
    """Return a button with a name over a line of detail, and a tick if it is the chosen one.

    Any picture is at the left of the words, or above them if the button is ``upright``.
    """
    align = CENTRE if upright else LEFT
    words = [
        Text(name, LABEL, align=align, lines=1),
        Paragraph(line, BODY.tight_leading(), Tone.MUTED, align),
    ]
    tick = Icon(icons.tick, Tone.GOOD, width=ICON, height=LABEL.line) if chosen else Space(width=ICON)
    if upright:
        contents = [Space(width=ICON), Column([picture, Space(height=TIGHT), *words], align=CENTRE), tick]
    else:
        contents = [Row([picture, Column(words, align=CENTRE)], gap=GAP), tick]
    row = Row(contents, down=TOP)
    return Tile(control_id, name, press, [row], chosen=chosen, padding=(GAP, GAP if upright else TIGHT))
