"""The screen that lists the settings, in groups."""

from functools import partial
from typing import Any, NamedTuple

from game.context import Context
from game.features.backup.routes import Backups
from game.features.settings.routes import Keys, Languages, Settings
from game.platform.database import settings
from game.platform.database.settings import Setting
from game.platform.devices.actions import Command
from game.platform.devices.audio import Sound
from game.platform.drawing.canvas import Said
from game.platform.drawing.styles import NOTE, SUBHEADING
from game.platform.drawing.units import LEFT, RIGHT
from game.platform.language import N_, NC_, Message, _, language, numbers
from game.platform.language.spoken import named
from game.session.players.people import Help
from game.session.text.players import HELP_MEANINGS, HELP_NAMES
from game.ui.buttons import Button
from game.ui.choosers import Chooser, Switch, cycled
from game.ui.containers import Column, Panes, Row
from game.ui.footer import Prompt
from game.ui.layout import BUTTON, FIT, GAP, LINK, MARGIN, SLIM, TIGHT
from game.ui.page import page
from game.ui.screen import Screen
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Widget


class _Row(NamedTuple):
    """A setting, with its label and the note that explains it."""

    setting: Setting[Any]
    label: Message
    note: Message


class _Group(NamedTuple):
    """The settings under one heading."""

    heading: Message
    rows: tuple[_Row, ...]


_HELP = Setting("help", Help.HINTS, tuple(Help))
"""The level of hints and coaching, which is stored with the current player and not among the settings."""
_READING = _Group(
    NC_("settings", "Reading"),
    (
        _Row(settings.LANGUAGE, N_("Language"), N_("For all that is written and spoken")),
        _Row(settings.TEXT_SIZE, N_("Text size"), N_("Large text, to read from afar")),
        _Row(settings.HIGH_CONTRAST, N_("High contrast"), N_("Stronger colours and outlines")),
    ),
)
_SCREEN = _Group(
    NC_("settings", "Screen"),
    (
        _Row(settings.FULLSCREEN, N_("Fullscreen"), N_("Fill the whole screen")),
        _Row(settings.REDUCED_MOTION, N_("Reduced motion"), N_("No tumbling, flashes or confetti")),
        _Row(settings.ANIMATION, N_("Animation speed"), N_("How quickly dice and points move")),
    ),
)
_SOUND = _Group(
    NC_("settings", "Sound"),
    (
        _Row(settings.VOLUME, N_("Volume"), N_("For the dice and the fanfares")),
        _Row(settings.MUSIC, N_("Music"), N_("For the music and the sea")),
        _Row(settings.SPEECH, N_("Speech"), N_("Automatic: on with a screen reader")),
    ),
)
_GAME = _Group(
    NC_("settings", "Game"),
    (
        _Row(_HELP, N_("Hints and coach"), HELP_MEANINGS[Help.HINTS]),
        _Row(settings.CONFIRM_ZERO, N_("Ask before a zero"), N_("When you could do better")),
        _Row(settings.RIVAL_PACE, N_("Rivals’ pace"), N_("How long any rival takes over a turn")),
        _Row(settings.WIN_METER, N_("Chance-to-win meter"), N_("On the sheet, in games for two")),
    ),
)
_COLUMNS = (_READING, _SCREEN), (_SOUND, _GAME)
_GROUP_OF = {row.setting.key: group for column in _COLUMNS for group in column for row in group.rows}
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
"""The settings that the mute key silences. Their arrows stop at either end, and do not go round."""
_ROW_HEIGHT = BUTTON + 2
_NARROWEST_COLUMN = 385
_VALUE_WIDTH = 190
_BUTTON_WIDTH = 220


class SettingsScreen(Screen):
    """A switch or a chooser for each setting. A change is stored, and takes effect, at once.

    Only the setting at the focus or under the pointer is explained, in a note beside its group's heading.
    """

    def __init__(self, context: Context, route: Settings) -> None:
        super().__init__(context)
        self._settings = context.settings
        self._display = context.display
        self._people = context.store.people
        self.focus = settings.LANGUAGE.key
        self._entered_at: str | None = self.focus
        """The id of the focused control if the focus has just come into its group, and otherwise None."""

    def enter(self) -> None:
        self._person = self._people.current

    def build(self) -> Widget:
        columns = [
            Column([self._group(group) for group in groups], gap=GAP, min_width=_NARROWEST_COLUMN)
            for groups in _COLUMNS
        ]
        keys = partial(self.go.open, Keys())
        backups = partial(self.go.open, Backups())
        buttons = [
            Button("keys", _("Keys"), keys, width=_BUTTON_WIDTH, order=1),
            Button("backups", _("Backups"), backups, command=Command.BACKUPS, width=_BUTTON_WIDTH, order=1),
        ]
        return page(_("Settings"), Panes(columns, gap=MARGIN), buttons)

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.UP, _("choose")), Prompt(Command.SELECT, _("change")), self.back_prompt()]

    def focus_on(self, control_id: str) -> None:
        """Move the focus. If it comes into a group, scroll all of that into view, with its heading."""
        group = _GROUP_OF.get(control_id)
        is_entering = group is not _GROUP_OF.get(self.focus or "")
        self._entered_at = control_id if is_entering else None
        if group and is_entering:
            keys = [row.setting.key for row in group.rows]
            first, *others = (each.area for each in self.tree.controls if each.id in keys)
            self.scroll.reveal(first.move(0, -LINK).unionall(others))
        super().focus_on(control_id)

    def _group(self, group: _Group) -> Widget:
        notes = [named(row.label(), self._note_on(row)) for row in group.rows]
        heading = Text(
            group.heading(), SUBHEADING, lines=1, width=FIT, spoken=[group.heading(), *notes], said=Said.ASKED
        )
        top = Row([heading, self._note(group)], gap=GAP, padding=(SLIM, 0), align=LEFT, height=LINK)
        return Column([top, *map(self._control, group.rows)], gap=TIGHT - 2)

    def _note(self, group: _Group) -> Widget | None:
        """Return the note beside a heading: how to end a mute, or else what the attended setting does."""
        row = next((row for row in group.rows if row.setting.key == self.inputs.attention), None)
        if group is _SOUND and self._settings[settings.MUTED]:
            return Text(_("Turn the volume to bring the sound back."), NOTE, Tone.PLAIN, RIGHT, lines=2)
        if not row:
            return None
        spoken = None if row.setting is _HELP else ""  # only this note changes with the value
        return Text(self._note_on(row), NOTE, Tone.MUTED, RIGHT, lines=2, spoken=spoken)

    def _note_on(self, row: _Row) -> str:
        return HELP_MEANINGS[self._person.help]() if row.setting is _HELP else row.note()

    def _control(self, row: _Row) -> Widget:
        setting = row.setting
        value = self._value(setting)
        label = row.label()
        name = self._value_name(setting)
        select = partial(self._select, setting)
        heading = _GROUP_OF[setting.key].heading() if setting.key == self._entered_at else ""
        shared: dict[str, Any] = {
            "value_width": _VALUE_WIDTH,
            "height": _ROW_HEIGHT,
            "spoken": [heading, label, name],
        }
        if setting is settings.LANGUAGE:
            choose = partial(self.go.open, Languages())
            return Chooser(setting.key, label, name, None, select=choose, **shared)
        if isinstance(value, bool):
            return Switch(setting.key, label, select, value, quiet=True, **shared)
        turn = partial(self._change, setting)
        return Chooser(setting.key, label, name, turn, select=select, quiet=True, **shared)

    def _value_name(self, setting: Setting[Any]) -> str:
        value = self._value(setting)
        if setting is settings.LANGUAGE:
            return language().name
        if setting in _VOLUMES:
            return _("Sound off") if self._settings[settings.MUTED] else numbers.percent(value)
        if isinstance(value, bool):
            return _("On") if value else _("Off")
        return _VALUE_NAMES[value]()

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
        """Move a setting to its previous value (-1) or its next (1).

        While the game is muted, turning a volume either way brings the sound back as loud as it was, or if
        that volume was 0, at its lowest step.
        """
        before = self._value(setting)
        value = cycled(setting.choices, before, by)
        if setting is settings.FULLSCREEN:
            self._display.set_fullscreen(value)
        elif setting is _HELP:
            self._person = self._people.change(self._people.current._replace(help=value))
        elif setting in _VOLUMES and self._settings[settings.MUTED]:
            self._settings[settings.MUTED] = False
            self._settings[setting] = before or setting.choices[1]
        elif setting not in _VOLUMES or wraps or (value - before) * by > 0:
            self._settings[setting] = value
        if setting is settings.SPEECH:
            self.ui.speech.try_again()
        self.ui.audio.play(Sound.HOLD)
