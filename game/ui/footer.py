"""The row of prompts at the foot of a screen, which say what the keys do."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.platform.devices.actions import Command
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import NOTE
from game.platform.drawing.theme import WHITE, mix
from game.platform.drawing.units import CENTRE, Area
from game.ui.control import Pressable
from game.ui.inputs import ControlState, InputState
from game.ui.layout import LINK, SHARP, SLIM, TIGHT, Share, columns, inset
from game.ui.phrase import Run, cap, draw_phrase, phrase_width
from game.ui.tones import Ground, Tone
from game.ui.widget import Widget

_NARROWEST = 64
_GLOW = {ControlState.HOVERED: 0.12, ControlState.PRESSED: 0.22}


class Prompt(NamedTuple):
    """A hint in the footer that names a key and its use, such as "Esc back". ``press`` makes it clickable."""

    command: Command
    label: str
    press: Callable[[], object] | None = None


class Footer(Widget):
    """An empty widget that reserves the row in which the screen's key prompts are drawn.

    If the page scrolls, the prompts are drawn at the bottom of the window instead.
    """

    def content_height(self, width: float) -> float:
        return LINK


class Link(Pressable):
    """The widget that draws one `Prompt` in the footer. It is a button if the prompt has a ``press``."""

    def content_width(self) -> float:
        return max(_NARROWEST, phrase_width(self._runs()) + 2 * TIGHT)

    def look(self) -> object:
        return self.label

    def paint(self, canvas: Canvas) -> None:
        if self.enabled:
            canvas.panel(self.area, mix(canvas.theme.button, WHITE, _GLOW.get(self.state, 0)), SHARP)
            canvas.ring(self.area, canvas.theme.outline, SHARP)
        draw_phrase(canvas, self._runs(), inset(self.area, SLIM))

    def _runs(self) -> list[Run]:
        tone = Tone.PLAIN if self.enabled else Tone.MUTED
        return [cap(self.key, tone), Run(self.label, NOTE, tone)]


def place_links(prompts: Sequence[Prompt], inputs: InputState, row: Area) -> list[Link]:
    """Return a `Link` for each prompt to show, laid out in the footer's row.

    A prompt that cannot be clicked is left out if the player is using a pointer, if the device has no key for
    it, or if the row is too narrow.
    """
    keys = inputs.keys
    widths: dict[Link, float] = {}
    for command, label, press in prompts:
        if press or (keys.key_for(command) and not keys.device.points):
            link = Link(
                f"link {command.name.lower()}",
                label,
                press or (lambda: None),
                command=command,
                enabled=press is not None,
                focusable=False,
                quiet=not keys.device.points,
            )
            link.attach(inputs, Ground.DARK)
            widths[link] = link.content_width()

    def fits() -> bool:
        return sum(widths.values()) + TIGHT * (len(widths) - 1) <= row.w

    for link in list(widths):
        if not link.enabled and not fits():
            del widths[link]
    extents = widths.values() if fits() else map(Share, widths.values())
    for link, area in zip(widths, columns(row, *extents, gap=TIGHT, align=CENTRE), strict=True):
        link.place(area)
    return list(widths)
