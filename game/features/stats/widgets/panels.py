"""The panels that several pages of Stats are made of."""

from collections.abc import Sequence

from game.platform.drawing.styles import BODY, LEAD
from game.platform.drawing.units import CENTRE
from game.ui.containers import Row
from game.ui.layout import FILL, GAP, LINK, PAD, TIGHT
from game.ui.panels import Panel, stat_tile
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Widget

Statistic = tuple[str, str, Tone]
"""A figure, its caption, and the figure's tone."""


def captioned(caption: str, body: Sequence[Widget], aside: Widget | None = None) -> Widget:
    """Return a panel with a caption above some widgets. Any ``aside`` goes to the right of the caption."""
    heading = Row([Text(caption, BODY, Tone.MUTED), aside], gap=TIGHT, min_height=LINK)
    return Panel([heading, *body], gap=TIGHT, padding=(PAD, TIGHT, PAD, GAP), height=FILL)


def placeholder(text: str) -> Widget:
    """Return a muted, centred message to show in place of a chart that has no data."""
    return Text(text, LEAD, Tone.MUTED, CENTRE, height=FILL, min_height=120)


def tile_row(statistics: Sequence[Statistic], height: float = 114) -> Widget:
    """Return a row of tiles, each of which shows one statistic's value and caption."""
    return Row([stat_tile(*each) for each in statistics], gap=GAP, min_height=height)
