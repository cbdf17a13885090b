"""The dialog for choosing the language."""

from functools import partial

from game.context import Context
from game.features.settings.routes import Languages
from game.platform.database.settings import LANGUAGE
from game.platform.devices.actions import Command
from game.platform.drawing.styles import NOTE
from game.platform.drawing.units import CENTRE
from game.platform.language import _
from game.platform.language.languages import LANGUAGES
from game.ui.buttons import Button
from game.ui.containers import Column, Grid
from game.ui.dialogs.dialog import Card, Dialog
from game.ui.layout import BUTTON, SMALL_BUTTON, TIGHT
from game.ui.text import Paragraph
from game.ui.tones import Tone
from game.ui.widget import Widget

_WIDTH = 820
_AS_THE_SYSTEM = ""
"""The stored code that makes the game follow the system's language."""


class LanguageDialog(Dialog):
    """A button for each language, named in its own script so that anyone can find theirs."""

    def __init__(self, context: Context, route: Languages) -> None:
        super().__init__(context)
        self._settings = context.settings
        stored = self._settings[LANGUAGE]
        self._chosen = stored if stored in LANGUAGES else _AS_THE_SYSTEM
        self.focus = f"language {self._chosen}"

    def build(self) -> Widget:
        names = {_AS_THE_SYSTEM: _("As the system")} | {code: each.name for code, each in LANGUAGES.items()}
        buttons = [
            Button(
                f"language {code}",
                name,
                partial(self._choose, code),
                chosen=code == self._chosen,
                height=BUTTON + 2,
            )
            for code, name in names.items()
        ]
        words = _("All but English are model-translated. The manual says how to correct them.")
        note = Paragraph(words, NOTE, Tone.MUTED, CENTRE, CENTRE, min_height=SMALL_BUTTON)
        body = Column([Grid(buttons, columns=3, gap=TIGHT), note], gap=TIGHT)
        close = Button("close", _("Close"), self.back, command=Command.BACK)
        return Card(_("Language"), body, [close], _WIDTH)

    def _choose(self, code: str) -> None:
        self._settings[LANGUAGE] = code
        self.back()
