"""The screen that lists the settings."""

from functools import partial
from typing import Any, NamedTuple

from game.context import Context
from game.features.backup.routes import Backups
from game.features.settings.routes import Keys, Languages, Settings
from game.platform.database import settings
from game.platform.database.settings import Setting
from game.platform.devices.actions import Command
from game.platform.devices.audio import Sound
from game.platform.language import N_, NC_, Message, _, language, numbers
from game.session.players.people import Help
from game.session.text.players import HELP_MEANINGS, HELP_NAMES
from game.ui.buttons import Button
from game.ui.choosers import Chooser, Switch, cycled
from game.ui.containers import Grid
from game.ui.footer import Prompt
from game.ui.layout import PAD, TIGHT
from game.ui.page import page
from game.ui.screen import Screen
from game.ui.widget import Widget


class _Row(NamedTuple):
    """A setting, with its label and the smaller line that explains it."""

    setting: Setting[Any]
    label: Message
    detail: Message


_HELP = Setting("help", Help.HINTS, tuple(Help))
"""The level of hints and coaching, which is stored with the current player and not among the settings."""
_ROWS = (
    _Row(settings.LANGUAGE, N_("Language"), N_("For all that is written and spoken")),
    _Row(settings.TEXT_SIZE, N_("Text size"), N_("Large text, to read from afar")),
    _Row(settings.SPEECH, N_("Speech"), N_("Automatic: on with a screen reader")),
    _Row(settings.HIGH_CONTRAST, N_("High contrast"), N_("Stronger colours and outlines")),
    _Row(settings.REDUCED_MOTION, N_("Reduced motion"), N_("No tumbling, flashes or confetti")),
    _Row(settings.ANIMATION, N_("Animation speed"), N_("How quickly dice and points move")),
    _Row(settings.FULLSCREEN, N_("Fullscreen"), N_("Fill the whole screen")),
    _Row(settings.VOLUME, N_("Volume"), N_("For the dice and the fanfares")),
    _Row(settings.MUSIC, N_("Music"), N_("For the music and the sea")),
    _Row(settings.MUTED, N_("Mute"), N_("No sound at all")),
    _Row(settings.RIVAL_PACE, N_("Pip’s pace"), N_("How long any rival takes over a turn")),
    _Row(settings.CONFIRM_ZERO, N_("Ask before a zero"), N_("When you could do better")),
    _Row(_HELP, N_("Hints and coach"), HELP_MEANINGS[Help.HINTS]),
    _Row(settings.WIN_METER, N_("Chance-to-win meter"), N_("On the sheet, in games for two")),
)
_VALUE_NAMES = {
    "relaxed": N_("Relaxed"),
    "normal": N_("Normal"),
    "quick": N_("Quick"),
    "instant": N_("Instant"),
    "large": NC_("text size", "Large"),
    "largest": NC_("text size", "Largest"),
    "auto": NC_("speech", "Automatic"),
    "on": N_("On"),
    "off": N_("Off"),
    "never": N_("Never"),
    "rolls-left": N_("If rolls left"),
    "always": N_("Always"),
    **{level.value: name for level, name in HELP_NAMES.items()},
}
_VOLUMES = settings.VOLUME, settings.MUSIC
"""The settings whose arrows stop at either end, and do not go round."""
_ROW_HEIGHT = 69
_NARROWEST_ROW = 560
_VALUE_WIDTH = 210
_BUTTON_WIDTH = 220


class SettingsScreen(Screen):
    """A switch or a chooser for each setting. A change is stored, and takes effect, at once."""

    def __init__(self, context: Context, route: Settings) -> None:
        super().__init__(context)
        self._settings = context.settings
        self._display = context.display
        self._people = context.store.people
        self.focus = _ROWS[0].setting.key

    def enter(self) -> None:
        self._person = self._people.current

    def build(self) -> Widget:
        controls = [self._control(row) for row in _ROWS]
        grid = Grid(controls, columns=2, cell_width=_NARROWEST_ROW, gap=TIGHT, across_gap=PAD, downwards=True)
        keys = partial(self.go.open, Keys())
        backups = partial(self.go.open, Backups())
        buttons = [
            Button("keys", _("Keys"), keys, width=_BUTTON_WIDTH, order=1),
            Button("backups", _("Backups"), backups, command=Command.BACKUPS, width=_BUTTON_WIDTH, order=1),
        ]
        return page(_("Settings"), grid, buttons)

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.UP, _("choose")), Prompt(Command.SELECT, _("change")), self.back_prompt()]

    def _control(self, row: _Row) -> Widget:
        setting = row.setting
        value = self._value(setting)
        label = row.label()
        select = partial(self._select, setting)
        shared: dict[str, Any] = {
            "detail": HELP_MEANINGS[value]() if setting is _HELP else row.detail(),
            "detail_is_value": setting is _HELP,
            "value_width": _VALUE_WIDTH,
            "height": _ROW_HEIGHT,
        }
        if setting is settings.LANGUAGE:
            choose = partial(self.go.open, Languages())
            return Chooser(setting.key, label, language().name, None, select=choose, **shared)
        if isinstance(value, bool):
            return Switch(setting.key, label, select, value, quiet=True, **shared)
        name = numbers.percent(value) if isinstance(value, int) else _VALUE_NAMES[value]()
        turn = partial(self._change, setting)
        return Chooser(setting.key, label, name, turn, select=select, quiet=True, **shared)

    def _value(self, setting: Setting[Any]) -> Any:
        if setting is _HELP:
            return self._person.help
        return self._display.fullscreen if setting is settings.FULLSCREEN else self._settings[setting]

    def _select(self, setting: Setting[Any]) -> None:
        """Step a setting to its next value when its control is pressed.

        Pressing a volume that is at its maximum sets it to 0 from a keyboard or gamepad. A mouse click leaves
        it at the maximum.
        """
        self._change(setting, 1, wraps=not self.keys.device.points)

    def _change(self, setting: Setting[Any], by: int, wraps: bool = False) -> None:
        """Move a setting to its previous value (-1) or its next (1)."""
        before = self._value(setting)
        value = cycled(setting.choices, before, by)
        if setting is settings.FULLSCREEN:
            self._display.set_fullscreen(value)
        elif setting is _HELP:
            self._person = self._people.change(self._people.current._replace(help=value))
        elif setting not in _VOLUMES or wraps or (value - before) * by > 0:
            self._settings[setting] = value
        if setting is settings.SPEECH:
            self.ui.speech.try_again()
        self.ui.audio.play(Sound.HOLD)
