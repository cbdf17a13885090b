"""The screen for remapping keys, and the dialog that waits for a new key."""

from functools import partial

from game.context import Context
from game.features.settings.routes import AskForKey, Keys
from game.features.settings.text import KEY_LABELS
from game.platform.database import settings
from game.platform.devices.actions import Action, AnyKey, Command
from game.platform.devices.bindings import KEYS
from game.platform.drawing.styles import LEAD, SMALL_LABEL
from game.platform.drawing.units import CENTRE
from game.platform.language import _, sentences
from game.platform.language.keys import key_name
from game.platform.language.spoken import named, spoken_key_name
from game.ui.buttons import Button, Tile
from game.ui.containers import Grid
from game.ui.dialogs.dialog import Card, Dialog
from game.ui.footer import Prompt
from game.ui.layout import BUTTON, FIT, GAP, SLIM, TIGHT
from game.ui.page import page
from game.ui.phrase import cap
from game.ui.screen import Screen
from game.ui.text import Paragraph, Phrase, Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_ROW_HEIGHT = 47
_NARROWEST_ROW = 280
_RESET_WIDTH = 340
_DIALOG_WIDTH = 700


class KeysScreen(Screen):
    """The screen for remapping keys: a button for each action, such as Roll, that shows its current key."""

    def __init__(self, context: Context, route: Keys) -> None:
        super().__init__(context)
        self._settings = context.settings
        self.focus = next(iter(KEY_LABELS))

    def build(self) -> Widget:
        rows = [self._row(usual) for usual in KEY_LABELS]
        grid = Grid(rows, columns=4, cell_width=_NARROWEST_ROW, gap=SLIM + 2, across_gap=GAP, downwards=True)
        reset = Button(
            "usual keys",
            _("Back to the usual keys"),
            self._reset,
            command=Command.ERASE,
            enabled=bool(self.keys.keymap.moves),
            width=_RESET_WIDTH,
            order=1,
        )
        return page(_("Keys"), grid, [reset])

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.UP, _("choose")), Prompt(Command.SELECT, _("change")), self.back_prompt()]

    def _row(self, usual: str) -> Widget:
        label = KEY_LABELS[usual]()
        key = self.keys.keymap.key_of(usual)
        key_cap = Phrase([cap(key, Tone.PLAIN if key == usual else Tone.GOOD)], width=FIT)
        return Tile(
            usual,
            label,
            partial(self.go.open, AskForKey(label, partial(self._remap, usual))),
            [Text(label, SMALL_LABEL, lines=2), key_cap],
            padding=(TIGHT + 2, 0),
            height=_ROW_HEIGHT,
            max_height=BUTTON,
            spoken=named(label, spoken_key_name(key)),
        )

    def _remap(self, usual: str, key: str) -> None:
        """Bind ``key`` to the action whose default key is ``usual``, and store the new key map.

        If another action had that key, the two actions swap keys and a message says so.
        """
        displaced = self.keys.keymap.usual_key(key)
        keymap = self.keys.keymap.moved(usual, key, KEYS)
        self._settings[settings.KEYS] = dict[str, object](keymap.moves)
        if displaced in KEY_LABELS and displaced != usual:
            swapped = named(KEY_LABELS[displaced](), key_name(keymap.key_of(displaced)))
            self.go.say(sentences(_("The two keys have changed places."), swapped))

    def _reset(self) -> None:
        self._settings[settings.KEYS] = {}
        self.go.say(_("The keys are the usual ones again."))


class KeyDialog(Dialog):
    """A dialog that waits for a key press, then closes and passes the key's id to the route's ``then``."""

    takes_any_key = True

    def __init__(self, context: Context, route: AskForKey) -> None:
        super().__init__(context)
        self._route = route

    def build(self) -> Widget:
        escape = key_name(self.keys.key_for(Command.BACK) or "escape")
        words = _("Press the new key, or {key} to keep the old one.", key=escape)
        text = Paragraph(words, LEAD, align=CENTRE, down=CENTRE, min_height=3 * LEAD.line)
        cancel = Button("cancel", _("Cancel"), self.back, command=Command.BACK)
        return Card(self._route.title, text, [cancel], _DIALOG_WIDTH)

    def take(self, action: Action) -> bool:
        if not isinstance(action, AnyKey):
            return False
        self.back()
        self._route.then(action.key)
        return True
