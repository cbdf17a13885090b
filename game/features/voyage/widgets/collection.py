"""The tile for one entry of the collection."""

from dataclasses import field

from game.features.voyage.model.build import Thing
from game.features.voyage.model.chart import Port
from game.features.voyage.widgets.pictures import draw_port_within, draw_thing
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.theme import WHITE, mix
from game.ui.control import Control
from game.ui.inputs import ControlState
from game.ui.layout import ICON, ROUND, SLIM, centred, inset

_HEIGHT = 84


class CollectionTile(Control):
    """The picture of a charm, an item or a creature, which is faint until it has been collected."""

    subject: Thing | Port
    is_collected: bool
    quiet: bool = field(default=True, kw_only=True)

    def activate(self) -> None:
        """Ignore a press, since the tile only shows information."""

    def content_height(self, width: float) -> float:
        return _HEIGHT

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        fill = theme.button if self.is_collected else theme.panel
        canvas.panel(self.area, mix(fill, WHITE, 0.1 * (self.state is not ControlState.RESTING)), ROUND)
        picture = inset(self.area, SLIM + 1, SLIM + 1)
        with canvas.faded(1 if self.is_collected else 0.14):
            if isinstance(self.subject, Port):
                draw_port_within(canvas, self.subject, picture)
            else:
                draw_thing(canvas, self.subject, picture)
        if not self.is_collected:
            canvas.art(icons.lock, centred(self.area, ICON + SLIM), theme.muted)
