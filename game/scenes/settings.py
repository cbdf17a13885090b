"""The settings."""

from functools import partial
from typing import Any, NamedTuple

from game.devices.actions import Command
from game.devices.audio import Sound
from game.devices.display import Display
from game.gfx.canvas import Canvas
from game.gfx.styles import NOTE, SUBHEADING
from game.gfx.units import RIGHT, Area
from game.play.people import Help
from game.storage import settings
from game.storage.people import People
from game.storage.settings import Setting, Settings
from game.text import N_, Message, _, numbers
from game.text.players import HELP_MEANINGS, HELP_NAMES
from game.ui.button import draw_slab
from game.ui.chooser import cycled, draw_chooser, draw_switch
from game.ui.controls import Control, Look
from game.ui.footer import Prompt
from game.ui.layout import (
    BODY_AREA,
    FILL,
    GAP,
    HEADER,
    PAD,
    SLIM,
    TIGHT,
    columns,
    even_columns,
    even_rows,
    lines,
    rows,
)
from game.ui.scene import Scene, Ui


class Row(NamedTuple):
    setting: Setting[Any]
    label: Message
    detail: Message


HELP = Setting("help", Help.HINTS, tuple(Help))
"""It is kept with the current player, and not among the settings."""
ROWS = (
    Row(settings.VOLUME, N_("Volume"), N_("For the dice and the fanfares")),
    Row(settings.MUSIC, N_("Music"), N_("For the music and the sea")),
    Row(settings.FULLSCREEN, N_("Fullscreen"), N_("Fill the whole screen")),
    Row(settings.ANIMATION, N_("Animation speed"), N_("How quickly dice and points move")),
    Row(settings.REDUCED_MOTION, N_("Reduced motion"), N_("No tumbling, flashes or confetti")),
    Row(settings.HIGH_CONTRAST, N_("High contrast"), N_("Stronger colours and outlines")),
    Row(settings.MUTED, N_("Mute"), N_("No sound at all")),
    Row(settings.RIVAL_PACE, N_("Pip’s pace"), N_("How long any rival takes over a turn")),
    Row(settings.CONFIRM_ZERO, N_("Ask before a zero"), N_("When you could do better")),
    Row(HELP, N_("Hints and coach"), HELP_MEANINGS[Help.HINTS]),
    Row(settings.WIN_METER, N_("Chance-to-win meter"), N_("On the sheet, in games for two")),
)
_CHOICES = {
    "relaxed": N_("Relaxed"),
    "normal": N_("Normal"),
    "quick": N_("Quick"),
    "instant": N_("Instant"),
    "never": N_("Never"),
    "rolls-left": N_("If rolls left"),
    "always": N_("Always"),
    **{aid.value: name for aid, name in HELP_NAMES.items()},
}
_LEVELS = settings.VOLUME, settings.MUSIC
"""Their arrows stop at either end."""
_VALUE_WIDTH = 176
(_BACKUPS,) = columns(HEADER, 220, align=RIGHT)
_AREAS = [
    area
    for half in even_columns(rows(BODY_AREA, FILL, GAP)[0], 2, PAD)
    for area in even_rows(half, -(-len(ROWS) // 2), GAP)
]


def _words_and_value(row: Area) -> list[Area]:
    return columns(row, PAD, FILL, TIGHT, _VALUE_WIDTH, TIGHT)[1::2]


class SettingsScene(Scene):
    def __init__(self, ui: Ui, stored: Settings, people: People, display: Display) -> None:
        super().__init__(ui, _("Settings"))
        self._settings, self._display, self.focus = stored, display, ROWS[0].setting.key
        self._people, self._person = people, people.current

    def controls(self) -> list[Control]:
        controls = [
            Control(
                setting.key,
                label(),
                area,
                partial(self._press, setting, area),
                look=Look.CUSTOM,
                adjust=None if isinstance(setting.default, bool) else partial(self._change, setting),
                quiet=True,
            )
            for (setting, label, _detail), area in zip(ROWS, _AREAS, strict=False)
        ]
        return [
            *controls,
            Control("backups", _("Backups"), _BACKUPS, partial(self.go.open, "backups"), Command.BACKUPS),
        ]

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.UP, _("choose")), Prompt(Command.SELECT, _("change")), self.back_prompt()]

    def _value(self, setting: Setting[Any]) -> Any:
        if setting is HELP:
            return self._person.help
        return self._display.fullscreen if setting is settings.FULLSCREEN else self._settings[setting]

    def _press(self, setting: Setting[Any], area: Area) -> None:
        value, pointing = _words_and_value(area)[1], self.keys.device.points
        back = pointing and value.left - TIGHT < self.pointer[0] < value.centerx - PAD
        self._change(setting, -1 if back else 1, wrap=not pointing)

    def _change(self, setting: Setting[Any], by: int, wrap: bool = False) -> None:
        value = cycled(setting.choices, self._value(setting), by)
        if setting is settings.FULLSCREEN:
            self._display.set_fullscreen(value)
        elif setting is HELP:
            self._person = self._people.change(self._people.current._replace(help=value))
        elif setting not in _LEVELS or wrap or (value - self._value(setting)) * by > 0:
            self._settings[setting] = value
        self.audio.play(Sound.HOLD)

    def paint(self, canvas: Canvas) -> None:
        for (setting, label, detail), area in zip(ROWS, _AREAS, strict=False):
            face, ink = draw_slab(canvas, area, Look.PLAIN, self.state_of(setting.key))
            (words, place), value = _words_and_value(face), self._value(setting)
            upper, lower = lines(words, SUBHEADING, NOTE, gap=SLIM)
            canvas.text(label(), upper, SUBHEADING, ink)
            canvas.text(
                HELP_MEANINGS[value]() if setting is HELP else detail(), lower, NOTE, canvas.theme.muted
            )
            if isinstance(value, bool):
                draw_switch(canvas, place, value)
            else:
                draw_chooser(
                    canvas, place, numbers.percent(value) if isinstance(value, int) else _CHOICES[value]()
                )
