"""The base class of the editor's dialogs."""

from collections.abc import Sequence

from engine import Box, Pattern, Rules
from game.features.rules_editor.widgets import OverFooter
from game.platform.devices.actions import Command
from game.platform.drawing.pips import with_dice_for
from game.platform.drawing.styles import BODY
from game.platform.drawing.theme import Theme
from game.platform.drawing.units import CENTRE
from game.platform.language import _
from game.ui.buttons import Button
from game.ui.containers import Column
from game.ui.dialogs.dialog import Card, Dialog
from game.ui.footer import Prompt
from game.ui.layout import TIGHT
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_WIDTH = 860


class DialDialog(Dialog):
    """A column of dials over Cancel and Done. Nothing that they change counts until Done is pressed."""

    typed: tuple[str, ...] = ()
    """The ids of the dials whose number can be typed."""

    def patterns(self) -> Sequence[Pattern]:
        """Return the patterns that are being edited."""
        return ()

    def tint(self, theme: Theme) -> Theme:
        return with_dice_for(Rules("", tuple(Box.of("", pattern) for pattern in self.patterns())), theme)

    def hand_over(self) -> None:
        """Give the result to whoever opened the dialog, which has just closed."""
        raise NotImplementedError

    def card(self, title: str, rows: Sequence[Widget | None], remove: Button | None = None) -> Widget:
        buttons = [
            Button("cancel", _("Cancel"), self.back, command=Command.BACK, order=2),
            remove,
            Button("done", _("Done"), self._done, command=Command.SAVE, gold=True),
        ]
        return OverFooter(Card(title, Column(rows, gap=TIGHT), buttons, _WIDTH))

    def prompts(self) -> list[Prompt]:
        select = _("type a number") if self.focus in self.typed else _("select")
        return [Prompt(Command.UP, _("change")), Prompt(Command.SELECT, select)]

    def _done(self) -> None:
        self.back()
        self.hand_over()


def explanation(text: str) -> Widget:
    """Return the line that explains the focused dial. It keeps room for two, so that the card stays still."""
    return Text(text, BODY, Tone.MUTED, CENTRE, min_height=2 * BODY.line)
