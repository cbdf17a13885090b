"""The prompts along the bottom of a scene."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.actions import Command
from game.gfx.canvas import Canvas
from game.gfx.fonts import body
from game.gfx.theme import WHITE, Colour, mix
from game.gfx.units import Area
from game.widgets.controls import Control, Feel, Look
from game.widgets.phrase import Run, cap, draw_phrase, phrase_width

LINE = 686
GAP = 8
_GLOW = {Feel.HOVERED: 0.12, Feel.PRESSED: 0.22}


class Prompt(NamedTuple):
    """What a key does. With ``press`` it is a button too."""

    command: Command
    label: str
    press: Callable[[], object] | None = None


def lay_out(
    canvas: Canvas, prompts: Sequence[Prompt], key_for: Callable[[Command], str], centre: float
) -> list[Control]:
    """Place the prompts that make sense on this device in a row. Those that are buttons are enabled."""
    links, x = [], 0.0
    for command, label, press in prompts:
        if press or key_for(command):
            width = max(64, phrase_width(canvas, _runs(key_for(command), label, WHITE)) + 16)
            area = Area(x, LINE - 18, width, 36)
            links.append(
                Control(
                    label, area, press or _nothing, label, command, Look.OWN, bool(press), focusable=False
                )
            )
            x += width + GAP
    for link in links:
        link.area.x += centre - (x - GAP) / 2
    return links


def draw(canvas: Canvas, links: Sequence[tuple[Control, str, Feel]]) -> None:
    theme = canvas.theme
    for link, key, feel in links:
        if link.enabled:
            canvas.panel(link.area, mix(theme.button, WHITE, _GLOW.get(feel, 0)), 10)
            canvas.ring(link.area, theme.outline, 10)
        draw_phrase(
            canvas, _runs(key, link.label, theme.text if link.enabled else theme.muted), link.area.center
        )


def _runs(key: str, label: str, colour: Colour) -> list[Run]:
    return [cap(key, colour), Run(label, body(15), colour)]


def _nothing() -> None:
    pass
