"""Moving keys: the list of what they do, and the wait for a new one."""

from collections.abc import Callable
from functools import partial

from game.features.settings.routes import AskForKey
from game.features.settings.text import KEY_WORK
from game.platform.database import settings
from game.platform.database.settings import Settings
from game.platform.devices.actions import Action, AnyKey, Command
from game.platform.devices.bindings import KEYS
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import LEAD, SMALL_LABEL
from game.platform.drawing.units import CENTRE, RIGHT, Area
from game.platform.language import _, sentences
from game.platform.language.keys import key_name
from game.platform.language.spoken import named, said_key
from game.ui.context import Ui
from game.ui.footer import Prompt
from game.ui.layout import FILL, GAP, SMALL_BUTTON, TIGHT, columns, even_columns, inset, rows
from game.ui.old.button import draw_slab
from game.ui.old.controls import Control, Look
from game.ui.old.dialog import Card
from game.ui.old.scene import Scene
from game.ui.phrase import cap, draw_phrase, phrase_width

_RESET, _GAP, _DIALOG = 340, 6, 700


class KeysScene(Scene):
    def __init__(self, ui: Ui, stored: Settings) -> None:
        super().__init__(ui, _("Keys"))
        self._settings, self.focus = stored, next(iter(KEY_WORK))
        across = 2 if self.screen.compact else 4
        heights = [SMALL_BUTTON] * -(-len(KEY_WORK) // across)
        cells = (
            c for part in even_columns(self.frame.body, across, GAP) for c in rows(part, *heights, gap=_GAP)
        )
        self._places = dict(zip(KEY_WORK, cells, strict=False))

    @property
    def bottom(self) -> float:
        return max(area.bottom for area in self._places.values())

    @property
    def title_area(self) -> Area:
        return columns(self.frame.header, FILL, _RESET)[0]

    def controls(self) -> list[Control]:
        (reset,) = columns(self.frame.header, _RESET, align=RIGHT)
        return [
            *(
                Control(
                    usual,
                    KEY_WORK[usual](),
                    area,
                    partial(self.go.open, AskForKey(KEY_WORK[usual](), partial(self._move, usual))),
                    look=Look.CUSTOM,
                )
                for usual, area in self._places.items()
            ),
            Control(
                "usual keys",
                _("Back to the usual keys"),
                reset,
                self._reset,
                Command.ERASE,
                enabled=bool(self.keys.keymap.moves),
            ),
        ]

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.UP, _("choose")), Prompt(Command.SELECT, _("change")), self.back_prompt()]

    def tell(self, control: Control) -> list[str]:
        return (
            [named(control.label, said_key(self.keys.keymap.key_of(control.id)))]
            if control.id in KEY_WORK
            else []
        )

    def _move(self, usual: str, key: str) -> None:
        displaced, keymap = self.keys.keymap.usual_key(key), self.keys.keymap.moved(usual, key, KEYS)
        self._settings[settings.KEYS] = dict[str, object](keymap.moves)
        if displaced in KEY_WORK and displaced != usual:
            traded = named(KEY_WORK[displaced](), key_name(keymap.key_of(displaced)))
            self.go.say(sentences(_("The two keys have changed places."), traded))

    def _reset(self) -> None:
        self._settings[settings.KEYS] = {}
        self.go.say(_("The keys are the usual ones again."))

    def paint(self, canvas: Canvas) -> None:
        keymap = self.keys.keymap
        for usual, area in self._places.items():
            face, ink = draw_slab(canvas, area, Look.PLAIN, self.state_of(usual))
            key = [cap(keymap.key_of(usual), ink if keymap.key_of(usual) == usual else canvas.theme.mint)]
            words, place = columns(inset(face, TIGHT + 2), FILL, phrase_width(key) + 2, gap=TIGHT)
            canvas.label(KEY_WORK[usual](), words, SMALL_LABEL, ink)
            draw_phrase(canvas, key, place, RIGHT)


class KeyDialog(Card):
    takes_any_key = True

    def __init__(self, ui: Ui, work: str, then: Callable[[str], object]) -> None:
        super().__init__(ui, work, _DIALOG, 3 * LEAD.line)
        self._then = then

    def controls(self) -> list[Control]:
        return [Control("cancel", _("Cancel"), self.button_areas(1)[0], self.back, Command.BACK)]

    def handle(self, action: Action) -> Control | None:
        if not isinstance(action, AnyKey):
            return super().handle(action)
        self.back()
        self._then(action.key)
        return None

    def paint(self, canvas: Canvas) -> None:
        words = _(
            "Press the new key, or {key} to keep the old one.",
            key=key_name(self.keys.key_for(Command.BACK) or "escape"),
        )
        canvas.paragraph(words, self.body, LEAD, canvas.theme.text, CENTRE, CENTRE)
