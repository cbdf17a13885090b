"""Choosing the language. Each is named in its own script, so that anyone can find theirs."""

from functools import partial

from game.platform.database.settings import LANGUAGE, Settings
from game.platform.devices.actions import Command
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import NOTE
from game.platform.drawing.units import CENTRE
from game.platform.language import _
from game.platform.language.languages import LANGUAGES
from game.ui.context import Ui
from game.ui.layout import BUTTON, FILL, SMALL_BUTTON, TIGHT, rows
from game.ui.old.controls import Control, Look
from game.ui.old.dialog import Card
from game.ui.old.frame import grid

_WIDTH, _ACROSS = 820, 3
_CODES = "", *LANGUAGES
"""The first follows the system."""


class LanguageDialog(Card):
    def __init__(self, ui: Ui, settings: Settings) -> None:
        down = -(-len(_CODES) // _ACROSS)
        super().__init__(ui, _("Language"), _WIDTH, down * (BUTTON + TIGHT + 2) + SMALL_BUTTON)
        self._settings, self._now = settings, settings[LANGUAGE] if settings[LANGUAGE] in _CODES else ""
        self._list, self._note = rows(self.body, FILL, SMALL_BUTTON, gap=TIGHT)
        self.focus = f"language {self._now}"

    def controls(self) -> list[Control]:
        choices = [
            Control(
                f"language {code}",
                LANGUAGES[code].name if code else _("As the system"),
                area,
                partial(self._choose, code),
                look=Look.of_tab(code == self._now),
            )
            for code, area in zip(_CODES, grid(self._list, _ACROSS, len(_CODES), gap=TIGHT), strict=True)
        ]
        return [*choices, Control("close", _("Close"), self.button_areas(1)[0], self.back, Command.BACK)]

    def _choose(self, code: str) -> None:
        self._settings[LANGUAGE] = code
        self.back()

    def paint(self, canvas: Canvas) -> None:
        note = _("All but English are model-translated. The manual says how to correct them.")
        canvas.paragraph(note, self._note, NOTE, canvas.theme.muted, CENTRE, CENTRE)
