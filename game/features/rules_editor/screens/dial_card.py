"""The parts that the editor's dialogs share."""

from collections.abc import Callable, Sequence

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


def dial_card(
    dialog: Dialog,
    title: str,
    rows: Sequence[Widget | None],
    hand_over: Callable[[], object],
    remove: Button | None = None,
) -> Widget:
    """Return a column of dials over Cancel and Done. Done closes the dialog, and then calls ``hand_over``."""

    def done() -> None:
        dialog.back()
        hand_over()

    buttons = [
        Button("cancel", _("Cancel"), dialog.back, command=Command.BACK, order=2),
        remove,
        Button("done", _("Done"), done, command=Command.SAVE, gold=True),
    ]
    return OverFooter(Card(title, Column(rows, gap=TIGHT), buttons, _WIDTH))


def dial_prompts(can_type: bool = False) -> list[Prompt]:
    """Return the footer's prompts, given whether the focused dial's number can be typed."""
    select = _("type a number") if can_type else _("select")
    return [Prompt(Command.UP, _("change")), Prompt(Command.SELECT, select)]


def with_dice_for_patterns(patterns: Sequence[Pattern], theme: Theme) -> Theme:
    """Return a theme whose dice have colours if one of the patterns asks for them."""
    return with_dice_for(Rules("", tuple(Box.of("", pattern) for pattern in patterns)), theme)


def explanation(text: str) -> Widget:
    """Return the line that explains the focused dial. It keeps room for two, so that the card stays still."""
    return Text(text, BODY, Tone.MUTED, CENTRE, min_height=2 * BODY.line)
