"""The widgets of the card at a voyage's end: the last port with the boat, and the score counting up."""

from game.features.voyage.model.chart import Port
from game.features.voyage.model.stage import Stage
from game.features.voyage.text.voyage import score_text
from game.features.voyage.widgets.pictures import PORT_SHAPE, draw_boat, draw_port
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.motion import ease_out
from game.platform.drawing.styles import HEADLINE
from game.platform.drawing.units import around
from game.platform.language.numbers import whole
from game.ui.layout import centred
from game.ui.widget import Widget

_PORT_SHARE = 0.8
_BOAT_SHARE = 0.36
_SINKING_ANGLE = 38
COUNTING_SECONDS = 1.2
_COUNTS = 24
"""How many figures the score passes through as it counts up."""


def port_to_picture(stage: Stage) -> Port:
    """Return an ended voyage's last port, which keeps any creature only if the boat has sunk there."""
    return stage.last_port._replace(has_creature=False) if stage.lifebuoys else stage.last_port


class LastPort(Widget):
    """The picture of a voyage's last port, with the boat afloat or sinking beside it."""

    stage: Stage

    def content_height(self, width: float) -> float:
        return width * _PORT_SHARE * PORT_SHAPE

    def paint_back(self, canvas: Canvas) -> None:
        stage = self.stage
        is_sunk = not stage.lifebuoys
        scene = centred(self.area, self.area.w, self.content_height(self.area.w))
        port = scene.move_to(w=scene.w * _PORT_SHARE)
        draw_port(canvas, port_to_picture(stage), port)
        boat = scene.w * _BOAT_SHARE
        hull = around((port.right, port.bottom - boat * (0.3 if is_sunk else 0.46)), boat, boat)
        draw_boat(canvas, stage.chart.boat, hull, angle=_SINKING_ANGLE * is_sunk)


class BigScore(Widget):
    """The run score in large figures."""

    score: int
    since: float | None
    """When it began to count up from 0, or None if it stands still."""

    animated = True

    def content_height(self, width: float) -> float:
        return HEADLINE.size + 10

    def paint(self, canvas: Canvas) -> None:
        share = 1 if self.since is None else ease_out((canvas.time - self.since) / COUNTING_SECONDS)
        with canvas.spoken(score_text(self.score)):
            shown = self.score * round(share * _COUNTS) // _COUNTS
            canvas.figure(whole(shown), self.area, HEADLINE, canvas.theme.gold)
