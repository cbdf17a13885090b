"""Challenges: handing out a game's code, and taking in a friend's."""

from collections.abc import Callable
from textwrap import wrap

from engine import Record, YachtError
from game.devices import clipboard
from game.devices.actions import Action, Change, Command, Edit, Typed
from game.devices.audio import Sound
from game.gfx.canvas import Canvas
from game.gfx.styles import BODY, LEAD, STRONG
from game.gfx.units import CENTRE, Area
from game.matches.lobby import Lobby
from game.play.challenges import PREFIX, challenge_in, code_for
from game.text import _
from game.text.challenges import challenge_fault, invitation, offer
from game.text.names import printable
from game.ui.controls import Control, Look
from game.ui.dialog import Card
from game.ui.layout import BUTTON, FILL, GAP, PAD, ROUND, TIGHT, inset, rows
from game.ui.scene import Ui

_WIDTH, _PAPER, _GROUP, _LINE, _MOST_LINES = 760, 116, 5, 9, 3


def _draw_code(canvas: Canvas, paper: Area, text: str) -> None:
    canvas.panel(paper, canvas.theme.paper, ROUND)
    canvas.paragraph(text, inset(paper, PAD, TIGHT), STRONG, canvas.theme.ink, CENTRE, CENTRE)


def _in_groups(code: str) -> str:
    """A code that is too long to be typed shows only its start."""
    groups, most = [PREFIX.rstrip("-"), *wrap(code.removeprefix(PREFIX), _GROUP)], _LINE * _MOST_LINES
    return " ".join(groups if len(groups) <= most else [*groups[: most - _LINE], "…"])


class SendDialog(Card):
    def __init__(self, ui: Ui, record: Record) -> None:
        self.code = code_for(record)
        if clipboard.copy(invitation(record, self.code)):
            title = _("Copied")
            self._text = _("Send it to a friend, who chooses Challenge under More games.")
        else:
            title, self._text = (
                _("No clipboard here"),
                _("A friend can type this under More games, Challenge."),
            )
        super().__init__(ui, title, _WIDTH, BUTTON + _PAPER + 2 * GAP)
        self.focus = "ok"

    def controls(self) -> list[Control]:
        return [Control("ok", _("OK"), self.button_areas(1)[0], self.back, Command.BACK, Look.GOLD)]

    def paint(self, canvas: Canvas) -> None:
        words, paper = rows(self.body, BUTTON, _PAPER, gap=GAP)
        canvas.paragraph(self._text, words, BODY, canvas.theme.text, CENTRE, CENTRE)
        _draw_code(canvas, paper, _in_groups(self.code))


class TakeDialog(Card):
    typing = True

    def __init__(self, ui: Ui, lobby: Lobby) -> None:
        super().__init__(ui, _("A friend’s challenge"), _WIDTH, BUTTON + _PAPER + 2 * GAP)
        self._lobby, self._text, self._fault = lobby, "", ""
        self.sent: Record | None = None
        self._paste(quietly=True)

    def controls(self) -> list[Control]:
        cancel, paste, play = self.button_areas(3)
        return [
            Control("cancel", _("Cancel"), cancel, self.back, Command.BACK),
            Control("paste", _("Paste"), paste, self._paste),
            Control("play", _("Play"), play, self._play, look=Look.GOLD, enabled=bool(self._text)),
        ]

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        return {Command.ERASE: lambda: self._read(self._text[:-1])}

    def handle(self, action: Action) -> Control | None:
        if isinstance(action, Typed):
            self._read((self._text + action.text.upper()).lstrip())
        elif not isinstance(action, Edit):
            return super().handle(action)
        elif action.change is Change.PASTE:
            self._paste()
        elif action.change in (Change.ERASE_WORD, Change.SELECT_ALL, Change.DELETE):
            self._read("")
        return None

    def _paste(self, quietly: bool = False) -> None:
        """Whatever else was in the clipboard is not shown."""
        text = clipboard.paste()
        error = self._read(text)
        if self.sent:
            self._text = _in_groups(code_for(self.sent))
        elif error and error.code != "bad-checksum":
            self._read("")
        if error and (self._text or not quietly):
            self._fault, self.focus = challenge_fault(error, PREFIX), "paste"

    def _read(self, text: str) -> YachtError | None:
        self._text, self._fault, self.sent, self.focus = text, "", None, "play" if text else "paste"
        try:
            self.sent = challenge_in(text)
        except YachtError as error:
            return error
        return None

    def _play(self) -> None:
        if error := self._read(self._text):
            self._fault = challenge_fault(error, PREFIX)
            self.audio.play(Sound.REFUSE)
        elif self.sent:
            match = self._lobby.challenge(self.sent)
            self.back()
            if match.state.finished:
                self.go.open_game("side-by-side", match.record)
            else:
                self.go.table(match)

    def paint(self, canvas: Canvas) -> None:
        theme, (paper, words) = canvas.theme, rows(self.body, _PAPER, FILL, gap=GAP)
        tail = self._text[-(_GROUP + 1) * _LINE * _MOST_LINES :]
        _draw_code(canvas, paper, printable(tail) if self.sent else f"{printable(tail)}|")
        text = self._fault or (
            offer(self.sent) if self.sent else _("Paste your friend’s message, or type its code.")
        )
        colour = theme.coral if self._fault else theme.mint if self.sent else theme.text
        canvas.paragraph(text, words, LEAD, colour, CENTRE, CENTRE)
