"""The frame of the harbour, the finds and the log."""

from dataclasses import field

from game.platform.drawing.units import NORMAL
from game.ui.containers import Children
from game.ui.inputs import InputState
from game.ui.page import Sea
from game.ui.tones import Ground


class VoyagePage(Sea):
    """A whole screen over the sea, whose items need 1280×720 units. With fewer it has others, and scrolls."""

    scrolling: Children = field(kw_only=True)
    """The items for a page that scrolls, with what can be pressed near the top."""

    def attach(self, inputs: InputState, ground: Ground) -> None:
        if not inputs.viewport.area.contains(NORMAL.area):
            self.items = self.scrolling
        super().attach(inputs, ground)
