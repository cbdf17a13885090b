"""The frame of an ordinary screen: a title, a body and the footer, over the sea."""

from collections.abc import Sequence

from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import TITLE
from game.platform.drawing.units import HEIGHT, WIDTH
from game.ui.backdrop import draw_sea
from game.ui.containers import BestFit, Children, Column, Padding, Panes, Space
from game.ui.footer import Footer
from game.ui.layout import BUTTON, FILL, GAP, MARGIN, WIDE
from game.ui.text import Text
from game.ui.widget import Widget

_TITLE_ROOM = 220


class Sea(Column):
    """A column that fills the screen, with the sea behind it."""

    def paint_back(self, canvas: Canvas) -> None:
        draw_sea(canvas)


def page(title: str | Widget, body: Widget, actions: Sequence[Widget | None] = ()) -> Widget:
    """Return a whole screen: a title with any controls beside it, a body that fills the room, and the footer.

    If the controls cannot have their widths beside the title, they go below it.
    """
    if isinstance(title, str):
        title = Text(title, TITLE, lines=1, min_width=_TITLE_ROOM, min_height=BUTTON)
    header = Panes([title, *actions], gap=GAP, order=min((each.order for each in actions if each), default=0))
    title.order = min(title.order, header.order)
    body.height = FILL
    content = Column([header, body], gap=WIDE, height=FILL)
    return Sea([content, Space(height=0), Footer()], gap=12, padding=(MARGIN, 30, MARGIN, 16))


def whole_or_scrolling(whole: Children, scrolling: Children, gap: float, padding: Padding) -> Widget:
    """Return the root widget of a screen that has no title bar and two alternative layouts.

    It shows the column ``whole`` in a viewport of at least 1280×720 units. In a smaller one, as with large
    text, it shows the column ``scrolling``, which should have its controls near the top.
    """
    roomy = Sea(whole, gap=gap, padding=padding, min_width=WIDTH, min_height=HEIGHT)
    return BestFit([roomy, Sea(scrolling, gap=gap, padding=padding)])
