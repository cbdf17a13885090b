"""Entering a name: by typing, or on a keyboard drawn on the screen."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.actions import Action, Command, Device, Press, Typed
from game.gfx.canvas import Canvas
from game.gfx.fonts import bold
from game.gfx.theme import faded
from game.gfx.units import CENTRE, HEIGHT, WIDTH, Area, around, columns
from game.play.lineups import printable
from game.scenes.dialog import Dialog
from game.widgets.button import draw_slab
from game.widgets.controls import Control, Look

if TYPE_CHECKING:
    from game.app import App

LONGEST_NAME = 24
LETTERS = ("abcdefghijklm", "nopqrstuvwxyz", "áàâäãåçéèêëíï", "ñóôöõøúüßæœłš", "1234567890-’.")


class NamingDialog(Dialog):
    typing = True

    def __init__(self, app: "App", name: str, then: Callable[[str], None]) -> None:
        super().__init__(app, "Who sits here?", "")
        self.name, self._old, self._then = name, name, then
        self._selected = True
        """While the old name is selected, the first letter replaces it."""
        self.focus = "a" if app.input.device is Device.GAMEPAD else "done"

    @property
    def card(self) -> Area:
        return around((WIDTH / 2, HEIGHT / 2), 860, 584)

    @property
    def _capital(self) -> bool:
        return self._selected or self.name[-1:] in " -"

    def controls(self) -> list[Control]:
        card = self.card
        keys = [
            Control(letter, area, partial(self._tap, letter), look=Look.OWN)
            for line, letters in enumerate(LETTERS)
            for letter, area in zip(
                letters,
                columns(Area(card.x + 36, card.y + 176 + 60 * line, card.w - 72, 52), 13, 8),
                strict=True,
            )
        ]
        cancel, space, erase, done = columns(Area(card.x + 36, card.bottom - 94, card.w - 72, 62), 4, 16)
        return [
            *keys,
            Control("cancel", cancel, self.back, "Cancel", Command.BACK),
            Control("space", space, partial(self._write, " "), "Space"),
            Control("erase", erase, self._erase, "Erase", Command.ERASE),
            Control("done", done, self._done, "Done", look=Look.GOLD),
        ]

    def handle(self, action: Action) -> None:
        if isinstance(action, Typed):
            # The Space that opened this dialog arrives as text too.
            if action.text.strip() or not self._selected:
                self._write(action.text)
                self.focus = "done"
        elif not (isinstance(action, Press) and action.writes):
            super().handle(action)

    def _tap(self, letter: str) -> None:
        self._write(letter.upper() if self._capital and letter != "ß" else letter)

    def _write(self, text: str) -> None:
        self.name = printable(("" if self._selected else self.name) + text).lstrip()[:LONGEST_NAME]
        self._selected = False

    def _erase(self) -> None:
        self.name, self._selected = "" if self._selected else self.name[:-1], False

    def _done(self) -> None:
        self.back()
        self._then(self.name.strip() or self._old)

    def paint(self, canvas: Canvas) -> None:
        theme, field = canvas.theme, around((self.card.centerx, self.card.y + 122), 700, 60)
        canvas.panel(field, theme.paper, 14)
        width = canvas.measure(self.name, bold(30), field.w - 40) if self.name else 0
        if self._selected:
            canvas.panel(around(field.center, width + 14, 44), faded(theme.gold, 0.7), 6)
        else:
            canvas.panel(around((field.centerx + width / 2 + 4, field.centery), 3, 36), theme.ink)
        canvas.text(self.name, field.center, bold(30), theme.ink, CENTRE, field.w - 40)
        for key in self.controls()[:-4]:
            face, ink = draw_slab(canvas, key.area, Look.PLAIN, self.feel(key.id))
            letter = key.id.upper() if self._capital and key.id != "ß" else key.id
            canvas.text(letter, face.center, bold(22), ink, CENTRE)
