"""The prompts along the bottom of a scene."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.actions import Command
from game.gfx.canvas import Canvas
from game.gfx.theme import WHITE
from game.gfx.units import Area
from game.widgets.button import LINK_STYLE
from game.widgets.phrase import Run, cap, phrase_width

LINE = 686


class Prompt(NamedTuple):
    """What a key does. With ``press`` it is a button too."""

    command: Command
    label: str
    press: Callable[[], object] | None = None


def lay_out(
    canvas: Canvas, prompts: Sequence[Prompt], key_for: Callable[[Command], str], centre: float
) -> list[tuple[Prompt, Area]]:
    """Place the prompts that make sense on this device in a row."""
    shown = [prompt for prompt in prompts if prompt.press or key_for(prompt.command)]
    widths = [
        max(64, phrase_width(canvas, [cap(key_for(command), WHITE), Run(label, LINK_STYLE, WHITE)]) + 16)
        for command, label, _ in shown
    ]
    x = centre - (sum(widths) + 6 * (len(widths) - 1)) / 2
    return [
        (prompt, Area(x + sum(widths[:index]) + 6 * index, LINE - 18, widths[index], 36))
        for index, prompt in enumerate(shown)
    ]
