"""The prompts along the bottom of a scene."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.platform.devices.actions import Command
from game.platform.devices.bindings import KeySet
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import NOTE
from game.platform.drawing.theme import WHITE, Colour, mix
from game.platform.drawing.units import CENTRE, Area
from game.platform.language import language
from game.platform.language.languages import Language
from game.ui.controls import Control, ControlState, Look
from game.ui.layout import SHARP, SLIM, TIGHT, Share, columns, inset
from game.ui.phrase import Run, cap, draw_phrase, phrase_width

_NARROWEST = 64
_GLOW = {ControlState.HOVERED: 0.12, ControlState.PRESSED: 0.22}


class Prompt(NamedTuple):
    """What a key does. With ``press`` it is a button too."""

    command: Command
    label: str
    press: Callable[[], object] | None = None


def lay_out(prompts: Sequence[Prompt], keys: KeySet, row: Area) -> list[Control]:
    """Place the prompts that make sense on this device in a row. Those that are buttons are enabled."""
    shown = [p for p in prompts if p.press or (keys.key_for(p.command) and not keys.device.points)]
    areas = _areas(
        tuple((keys.key_for(p.command), p.label, bool(p.press)) for p in shown), tuple(row), language()
    )
    return [
        Control(
            f"link {command.name.lower()}",
            label,
            area,
            press or _nothing,
            command,
            Look.LINK,
            enabled=press is not None,
            focusable=False,
            quiet=not keys.device.points,
        )
        for (command, label, press), area in zip(shown, areas, strict=True)
        if area
    ]


@lru_cache(maxsize=16)
def _areas(
    prompts: tuple[tuple[str, str, bool], ...], row: tuple[float, ...], _language: Language
) -> list[Area | None]:
    """Each prompt is a key, a label, and whether it is a button. The others make way if they must."""
    area = Area(*row)
    widths = {
        index: max(_NARROWEST, phrase_width(_runs(key, label, WHITE)) + 2 * TIGHT)
        for index, (key, label, _is_button) in enumerate(prompts)
    }

    def fits() -> bool:
        return sum(widths.values()) + TIGHT * (len(widths) - 1) <= area.w

    for index, (_key, _label, is_button) in enumerate(prompts):
        if not is_button and not fits():
            del widths[index]
    places = columns(
        area, *(widths.values() if fits() else map(Share, widths.values())), gap=TIGHT, align=CENTRE
    )
    return list(map(dict(zip(widths, places, strict=True)).get, range(len(prompts))))


def draw(canvas: Canvas, links: Sequence[tuple[Control, str, ControlState]]) -> None:
    theme = canvas.theme
    for link, key, state in links:
        if link.enabled:
            canvas.panel(link.area, mix(theme.button, WHITE, _GLOW.get(state, 0)), SHARP)
            canvas.ring(link.area, theme.outline, SHARP)
        runs = _runs(key, link.label, theme.text if link.enabled else theme.muted)
        draw_phrase(canvas, runs, inset(link.area, SLIM))


def _runs(key: str, label: str, colour: Colour) -> list[Run]:
    return [cap(key, colour), Run(label, NOTE, colour)]


def _nothing() -> None:
    pass
