"""The settings."""

from functools import partial
from typing import Any, NamedTuple

from game.features.backup.routes import Backups
from game.features.settings.routes import Keys, Languages
from game.platform.database import settings
from game.platform.database.settings import Setting, Settings
from game.platform.devices.actions import Command
from game.platform.devices.audio import Sound
from game.platform.devices.display import Display
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import LABEL, NOTE, SUBHEADING
from game.platform.drawing.units import CENTRE, RIGHT, Area
from game.platform.language import N_, NC_, Message, _, language, numbers
from game.platform.language.spoken import named
from game.session.players.people import Help
from game.session.store.people import People
from game.session.text.players import HELP_MEANINGS, HELP_NAMES
from game.ui.choosers import cycled
from game.ui.context import Ui
from game.ui.footer import Prompt
from game.ui.layout import FILL, GAP, PAD, SLIM, TIGHT, columns, even_columns, even_rows, lines, rows
from game.ui.old.button import draw_slab
from game.ui.old.chooser import draw_chooser, draw_switch
from game.ui.old.controls import Control, Look
from game.ui.old.scene import Scene


class Row(NamedTuple):
    setting: Setting[Any]
    label: Message
    detail: Message


HELP = Setting("help", Help.HINTS, tuple(Help))
"""It is kept with the current player, and not among the settings."""
ROWS = (
    Row(settings.LANGUAGE, N_("Language"), N_("For all that is written and spoken")),
    Row(settings.TEXT_SIZE, N_("Text size"), N_("Large text, to read from afar")),
    Row(settings.SPEECH, N_("Speech"), N_("Automatic: on with a screen reader")),
    Row(settings.HIGH_CONTRAST, N_("High contrast"), N_("Stronger colours and outlines")),
    Row(settings.REDUCED_MOTION, N_("Reduced motion"), N_("No tumbling, flashes or confetti")),
    Row(settings.ANIMATION, N_("Animation speed"), N_("How quickly dice and points move")),
    Row(settings.FULLSCREEN, N_("Fullscreen"), N_("Fill the whole screen")),
    Row(settings.VOLUME, N_("Volume"), N_("For the dice and the fanfares")),
    Row(settings.MUSIC, N_("Music"), N_("For the music and the sea")),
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
    "large": NC_("text size", "Large"),
    "largest": NC_("text size", "Largest"),
    "auto": NC_("speech", "Automatic"),
    "on": N_("On"),
    "off": N_("Off"),
    "never": N_("Never"),
    "rolls-left": N_("If rolls left"),
    "always": N_("Always"),
    **{aid.value: name for aid, name in HELP_NAMES.items()},
}
_LEVELS = settings.VOLUME, settings.MUSIC
"""Their arrows stop at either end."""
_VALUE_WIDTH, _BUTTON, _COMPACT_ROW = 210, 220, 70


def _words_and_value(row: Area) -> list[Area]:
    return columns(row, PAD, FILL, TIGHT, _VALUE_WIDTH, TIGHT)[1::2]


def _value_name(setting: Setting[Any], value: Any) -> str:
    if setting is settings.LANGUAGE:
        return language().name
    if isinstance(value, bool):
        return _CHOICES["on" if value else "off"]()
    return numbers.percent(value) if isinstance(value, int) else _CHOICES[value]()


class SettingsScene(Scene):
    reflows = True

    def __init__(self, ui: Ui, stored: Settings, people: People, display: Display) -> None:
        super().__init__(ui)
        self._settings, self._display, self.focus = stored, display, ROWS[0].setting.key
        self._people, self._person = people, people.current

    def enter(self) -> None:
        self.title, body = _("Settings"), self.frame.body
        if self.screen.compact:
            self._areas = rows(body, *[_COMPACT_ROW] * len(ROWS), gap=TIGHT)
        else:
            self._areas = [
                row
                for half in even_columns(body, 2, PAD)
                for row in even_rows(half, -(-len(ROWS) // 2), TIGHT)
            ]

    @property
    def bottom(self) -> float:
        return self._areas[-1].bottom

    @property
    def title_area(self) -> Area:
        return columns(self.frame.header, FILL, 2 * (_BUTTON + GAP))[0]

    def controls(self) -> list[Control]:
        controls = [
            Control(
                setting.key,
                label(),
                area,
                partial(self._press, setting, area),
                look=Look.CUSTOM,
                adjust=None
                if isinstance(setting.default, bool) or setting is settings.LANGUAGE
                else partial(self._change, setting),
                quiet=True,
            )
            for (setting, label, _detail), area in zip(ROWS, self._areas, strict=False)
        ]
        keys, backups = columns(self.frame.header, _BUTTON, _BUTTON, gap=GAP, align=RIGHT)
        return [
            *controls,
            Control("keys", _("Keys"), keys, partial(self.go.open, Keys())),
            Control("backups", _("Backups"), backups, partial(self.go.open, Backups()), Command.BACKUPS),
        ]

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.UP, _("choose")), Prompt(Command.SELECT, _("change")), self.back_prompt()]

    def _value(self, setting: Setting[Any]) -> Any:
        if setting is HELP:
            return self._person.help
        return self._display.fullscreen if setting is settings.FULLSCREEN else self._settings[setting]

    def _press(self, setting: Setting[Any], area: Area) -> None:
        if setting is settings.LANGUAGE:
            self.audio.play(Sound.PRESS)
            self.go.open(Languages())
            return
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
        if setting is settings.SPEECH:
            self.speech.try_again()
        self.audio.play(Sound.HOLD)

    def paint(self, canvas: Canvas) -> None:
        for (setting, label, detail), area in zip(ROWS, self._areas, strict=False):
            face, ink = draw_slab(canvas, area, Look.PLAIN, self.state_of(setting.key))
            (words, place), value = _words_and_value(face), self._value(setting)
            upper, lower = lines(words, SUBHEADING, NOTE, gap=-SLIM)
            canvas.text(label(), upper, SUBHEADING, ink)
            shown = _value_name(setting, value)
            if setting is settings.LANGUAGE:
                canvas.text(shown, place, LABEL, canvas.theme.gold, CENTRE)
            elif isinstance(value, bool):
                draw_switch(canvas, place, value)
            else:
                draw_chooser(canvas, place, shown)
            if setting is HELP:
                canvas.text(HELP_MEANINGS[value](), lower, NOTE, canvas.theme.muted)
            else:  # straight after the value, "No sound at all" would be taken for its meaning
                with canvas.spoken(partial(named, label(), detail()), Said.ASKED):
                    canvas.text(detail(), lower, NOTE, canvas.theme.muted)
