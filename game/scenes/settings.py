"""The settings."""

from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from game.actions import Command
from game.audio import Sound
from game.gfx.canvas import Canvas
from game.gfx.fonts import body, heading
from game.gfx.units import Area, around
from game.scenes.scene import Scene
from game.storage import settings
from game.storage.settings import Setting
from game.widgets.button import draw_slab
from game.widgets.chooser import cycled, draw_chooser
from game.widgets.controls import Control, Look
from game.widgets.footer import Prompt

if TYPE_CHECKING:
    from game.app import App


class Row(NamedTuple):
    setting: Setting[Any]
    label: str
    detail: str


ROWS = (
    Row(settings.VOLUME, "Volume", "For the dice and the fanfares"),
    Row(settings.FULLSCREEN, "Fullscreen", "Fill the whole screen"),
    Row(settings.ANIMATION, "Animation speed", "How quickly dice and points move"),
    Row(settings.REDUCED_MOTION, "Reduced motion", "No tumbling, flashes or confetti"),
    Row(settings.HIGH_CONTRAST, "High contrast", "Stronger colours and outlines"),
    Row(settings.MUTED, "Mute", "No sound at all"),
    Row(settings.RIVAL_PACE, "Pip’s pace", "How long any rival takes over a turn"),
    Row(settings.CONFIRM_ZERO, "Ask before a zero", "When another box would score"),
    Row(settings.COACH, "Coach", "Queries costly moves; counts as hints"),
    Row(settings.WIN_METER, "Chance-to-win meter", "On the sheet, in games for two"),
)
AREAS = [Area(x, 112 + 106 * line, 588, 92) for x in (40, 652) for line in range(5)]
VALUE_WIDTH = 176


def _value_area(row: Area) -> Area:
    return Area(row.right - VALUE_WIDTH - 10, row.y, VALUE_WIDTH, row.h - 5)


class SettingsScene(Scene):
    title = "Settings"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.focus = ROWS[0].label

    def controls(self) -> list[Control]:
        controls = []
        for row, area in zip(ROWS, AREAS, strict=True):
            adjust = None if isinstance(row.setting.default, bool) else partial(self._change, row.setting)
            controls.append(
                Control(
                    row.label, area, partial(self._press, row, area), look=Look.OWN, adjust=adjust, quiet=True
                )
            )
        return controls

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.UP, "choose"), Prompt(Command.PRESS, "change"), self.back_prompt()]

    def _value(self, setting: Setting[Any]) -> Any:
        return self.app.display.fullscreen if setting is settings.FULLSCREEN else self.app.settings[setting]

    def _press(self, row: Row, area: Area) -> None:
        value = _value_area(area)
        back = self.app.input.device.points and value.x - 10 < self.pointer[0] < value.centerx - 20
        self._change(row.setting, -1 if back else 1, wrap=not self.app.input.device.points)

    def _change(self, setting: Setting[Any], by: int, wrap: bool = False) -> None:
        value = cycled(setting.choices, self._value(setting), by)
        if setting is settings.FULLSCREEN:
            self.app.set_fullscreen(value)
        elif setting is not settings.VOLUME or wrap or (value - self._value(setting)) * by > 0:
            self.app.settings[setting] = value
        self.app.audio.play(Sound.HOLD)

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        for (setting, label, detail), area in zip(ROWS, AREAS, strict=True):
            face, ink = draw_slab(canvas, area, Look.PLAIN, self.feel(label))
            room, value, place = (
                face.w - VALUE_WIDTH - 44,
                self._value(setting),
                _value_area(area).move_to(y=face.y),
            )
            canvas.text(label, (face.x + 24, face.centery - 13), heading(24), ink, room=room)
            canvas.text(detail, (face.x + 24, face.centery + 17), body(16), theme.muted, room=room)
            if isinstance(value, bool):
                track = around((place.centerx + 26, place.centery), 64, 34)
                canvas.text(
                    "On" if value else "Off",
                    (track.x - 46, track.centery),
                    heading(20),
                    theme.gold if value else theme.muted,
                )
                canvas.panel(track, theme.gold if value else theme.button_edge, 17)
                canvas.ring(track, theme.gold if value else theme.outline, 17, 2)
                knob = around((track.centerx + (15 if value else -15), track.centery), 24, 24)
                canvas.panel(knob, theme.on_gold if value else theme.muted, 12)
            else:
                draw_chooser(
                    canvas, place, f"{value}%" if isinstance(value, int) else value.title(), theme.gold
                )
