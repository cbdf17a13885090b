"""Challenges: handing out a game's code, and taking in a friend's."""

from collections.abc import Callable
from textwrap import wrap

from engine import Record, YachtError
from game.features.review.routes import SideBySide
from game.features.table.routes import Play
from game.platform.codes import CHALLENGE_PREFIX
from game.platform.devices import clipboard
from game.platform.devices.actions import Action, Change, Command, Edit, Typed
from game.platform.devices.audio import Sound
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import BODY, LEAD, STRONG
from game.platform.drawing.units import CENTRE, Area
from game.platform.language import _, sentences
from game.platform.language.player_text import printable
from game.session.challenges import challenge_in, code_for, mentions_challenge
from game.session.lobby import Lobby
from game.session.store.games import Saved as Match
from game.session.text.challenges import challenge_fault, invitation, offer
from game.ui.context import Ui
from game.ui.layout import BUTTON, FILL, GAP, PAD, ROUND, TIGHT, inset, rows
from game.ui.old.controls import Control, Look
from game.ui.old.dialog import Card

_WIDTH, _PAPER, _GROUP, _LINE, _MOST_LINES, _MOST_LINES_SENT = 760, 116, 5, 9, 3, 14


def _draw_code(canvas: Canvas, paper: Area, text: str) -> None:
    canvas.panel(paper, canvas.theme.paper, ROUND)
    canvas.paragraph(text, inset(paper, PAD, TIGHT), STRONG, canvas.theme.ink, CENTRE, CENTRE)


def _in_groups(code: str, most_lines: int) -> str:
    """A code that is too long for its place shows only its start."""
    groups, most = (
        [CHALLENGE_PREFIX.rstrip("-"), *wrap(code.removeprefix(CHALLENGE_PREFIX), _GROUP)],
        _LINE * most_lines,
    )
    return " ".join(groups if len(groups) <= most else [*groups[: most - 1], "…"])


class SendDialog(Card):
    def __init__(self, ui: Ui, record: Record) -> None:
        self.code = code_for(record)
        self._shown = _in_groups(self.code, _MOST_LINES_SENT)
        copied = clipboard.copy(invitation(record, self.code))
        if record.challenge:
            self._text = _("With this, your friend sees the two games compared.")
        else:
            self._text = _("Send it to a friend, who chooses Challenge under More games.")
        lines = max(_MOST_LINES, -(-len(self._shown.split()) // _LINE))
        height = BUTTON + _PAPER + STRONG.line * (lines - _MOST_LINES) + 2 * GAP
        super().__init__(ui, _("Copied") if copied else _("No clipboard here"), _WIDTH, height)
        self.focus = "ok"

    def controls(self) -> list[Control]:
        return [Control("ok", _("OK"), self.button_areas(1)[0], self.back, Command.BACK, Look.GOLD)]

    def paint(self, canvas: Canvas) -> None:
        words, paper, _space = rows(self.body, BUTTON, FILL, 0, gap=GAP)
        canvas.paragraph(self._text, words, BODY, canvas.theme.text, CENTRE, CENTRE)
        with canvas.spoken(said=Said.ASKED):
            _draw_code(canvas, paper, self._shown)


class TakeDialog(Card):
    def __init__(self, ui: Ui, lobby: Lobby) -> None:
        super().__init__(ui, _("A friend’s challenge"), _WIDTH, BUTTON + _PAPER + 2 * GAP + TIGHT)
        self._lobby, self._typed = lobby, ""
        self._paste(quietly=True)

    @property
    def text_field(self) -> Area:
        return rows(self.body, _PAPER)[0]

    def controls(self) -> list[Control]:
        cancel, paste, play = self.button_areas(3)
        label = _("Compare") if self._answer and self._answer.record.state.finished else _("Play")
        return [
            Control("cancel", _("Cancel"), cancel, self.back, Command.BACK),
            Control("paste", _("Paste"), paste, self._paste),
            Control(
                "play", label, play, self._play, look=Look.GOLD, enabled=bool(self._typed or self._answer)
            ),
        ]

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        return {Command.ERASE: lambda: self._type(self._typed[:-1])}

    def handle(self, action: Action) -> Control | None:
        if isinstance(action, Typed):
            self._type((self._typed + action.text.upper()).lstrip())
        elif not isinstance(action, Edit):
            return super().handle(action)
        elif action.change is Change.PASTE:
            self._paste()
        elif action.change in (Change.ERASE_WORD, Change.SELECT_ALL, Change.DELETE):
            self._type("")
        return None

    def _type(self, text: str) -> None:
        """Typing starts afresh after a paste, and is not called wrong until it is tried."""
        self._typed, self._complains = text, False
        self._read(text)

    def _paste(self, quietly: bool = False) -> None:
        """Whatever else was in the clipboard is not shown."""
        self._typed = ""
        self._read(text := clipboard.paste())
        self._complains = not quietly or mentions_challenge(text)

    def _read(self, text: str) -> None:
        self._answer: Match | None = None
        try:
            self._answer, self._fault = self._lobby.challenge(sent := challenge_in(text)), ""
            self._offer, self._code = offer(sent), _in_groups(code_for(sent), _MOST_LINES)
        except YachtError as error:
            self._fault = challenge_fault(error, CHALLENGE_PREFIX)
        self.focus = "play" if self._typed or self._answer else "paste"

    def _play(self) -> None:
        if not (match := self._answer):
            self._complains = True
            self.audio.play(Sound.REFUSE)
            return
        self.back()
        if match.record.state.finished:
            self.go.open(SideBySide(match.record))
        else:
            self.go.open(Play(match))

    def paint(self, canvas: Canvas) -> None:
        theme, (paper, words) = canvas.theme, rows(self.body, _PAPER, FILL, gap=GAP)
        tail = printable(self._typed[-_GROUP * _LINE * _MOST_LINES :])
        with canvas.spoken("" if self._answer else tail[-_GROUP:]):
            _draw_code(canvas, paper, self._code if self._answer else f"{tail}|")
        if self._answer:
            text, colour = self._offer, theme.mint
        elif self._complains:
            text, colour = self._fault, theme.coral
        else:
            how = _("To send one, finish a game alone or against a rival.")
            text, colour = sentences(_("Paste your friend’s message, or type its code."), how), theme.text
        canvas.paragraph(text, words, LEAD, colour, CENTRE, CENTRE)
