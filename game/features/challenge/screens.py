"""The dialogs for sending a game as a challenge, and for taking a friend's."""

from pathlib import Path
from textwrap import wrap

from engine import Record, YachtError
from game.context import Context
from game.features.challenge.routes import SendChallenge, TakeChallenge
from game.features.players.routes import NamePlayer
from game.features.review.routes import SideBySide
from game.features.table.routes import Play
from game.platform.codes import CHALLENGE_PREFIX, LONGEST_MESSAGE
from game.platform.devices import clipboard
from game.platform.devices.actions import Action, Change, Command, Edit
from game.platform.devices.audio import Sound
from game.platform.drawing.canvas import Said
from game.platform.drawing.styles import LEAD, STRONG
from game.platform.drawing.units import CENTRE
from game.platform.language import _, sentences
from game.session.challenges import challenge_in, code_for, mentions_challenge
from game.session.players.people import person_in
from game.session.players.seats import is_you
from game.session.store.games import Saved
from game.session.text.challenges import challenge_fault, invitation, offer, whose_challenge
from game.ui.buttons import Button
from game.ui.containers import Column
from game.ui.dialogs.dialog import Card, Dialog
from game.ui.layout import BUTTON, GAP, LARGE_BUTTON, TIGHT
from game.ui.panels import Paper
from game.ui.routes import Route
from game.ui.text import Paragraph
from game.ui.text_field import TextEditor, TextField
from game.ui.tones import Tone
from game.ui.widget import Widget

_WIDTH = 760
_PAPER_HEIGHT = 116
_GROUP_LENGTH = 5
_MOST_GROUPS = 126
"""How many groups of a code's letters the dialog for sending has room for."""


def send(context: Context, route: SendChallenge) -> "SendDialog | NamePlayer":
    """Return the dialog with a game's code, or first a prompt for the name of a sender who has none.

    A sender who leaves the name as it is sends a code with no name.
    """
    record = context.store.people.household.with_current_names(route.record)
    sender = person_in(record.players[0])
    if route.asks_name and sender and sender.unnamed:
        onward = SendChallenge(record, asks_name=False)
        return NamePlayer(_("Who is it from?"), sender, lambda named: context.go.open(onward))
    return SendDialog(context, record)


class SendDialog(Dialog):
    """A dialog that shows a game's challenge code, and copies an invitation with it to the clipboard."""

    def __init__(self, context: Context, record: Record) -> None:
        super().__init__(context)
        self._record = record
        self._code = code_for(record)
        self._is_copied = clipboard.copy(invitation(record, self._code))
        self.focus = "ok"

    def build(self) -> Widget:
        if self._record.challenge:
            text = _("With this, your friend sees the two games compared.")
        else:
            text = _("Send it to a friend, who pastes it under Together.")
        groups = _groups(self._code)
        if len(groups) > _MOST_GROUPS:
            groups[_MOST_GROUPS - 1 :] = ["…"]
        code = Paragraph(" ".join(groups), STRONG, align=CENTRE)
        paper = Paper([code], flat=True, align=CENTRE, min_height=_PAPER_HEIGHT, said=Said.ASKED)
        body = Column([Paragraph(text, align=CENTRE, down=CENTRE, min_height=BUTTON), paper], gap=TIGHT)
        ok = Button("ok", _("OK"), self.back, command=Command.BACK, gold=True)
        return Card(_("Copied") if self._is_copied else _("No clipboard here"), body, [ok], _WIDTH)


class TakeDialog(Dialog):
    """A dialog for pasting or typing a friend's challenge code, and then playing that game.

    Under the field it describes the challenge, or says why the code is invalid. It opens with any valid code
    from the clipboard filled in.
    """

    def __init__(self, context: Context, route: TakeChallenge) -> None:
        super().__init__(context)
        self._lobby = context.lobby
        self._person = context.store.people.current
        self._answer: Saved | None = None
        """The game to play or to compare on the code's dice, if the code is valid."""
        self._message = ""
        """What a valid code offers, or what is wrong with any other."""
        self._paste(is_asked_for=False)

    def update(self, seconds: float) -> None:
        self._read_if_edited()

    def take(self, action: Action) -> bool:
        """Move the focus out of the text field after the player pastes into it with the keyboard.

        The focus goes to Play if the pasted code is valid, and otherwise to Paste. Other actions are ignored,
        and the result is always False ("not handled").
        """
        if isinstance(action, Edit) and action.change is Change.PASTE:
            self._focus_next_button()
        return False

    def build(self) -> Widget:
        answer = self._answer
        typed = self.editor.composed or self.editor.text[-_GROUP_LENGTH:] or _("empty")
        field = TextField(
            "field",
            _("Type here"),
            self.editor,
            self._play,
            style=STRONG,
            paste=self._paste,
            spoken=[_("Type here"), "" if answer else typed],  # a whole code is too long to listen to
        )
        if answer or self._shows_fault:
            text = self._message
            tone = Tone.GOOD if answer else Tone.BAD
        else:
            how = _("To send one, finish a game alone or against a rival.")
            text = sentences(_("Paste your friend’s message, or type its code."), how)
            tone = Tone.PLAIN
        body = Column([field, Paragraph(text, LEAD, tone, CENTRE, CENTRE, min_height=LARGE_BUTTON)], gap=GAP)
        label = _("Compare") if answer and answer.record.state.finished else _("Play")
        buttons = [
            Button("cancel", _("Cancel"), self.back, command=Command.BACK),
            Button("paste", _("Paste"), self._paste),
            Button("play", label, self._play, gold=True, enabled=bool(self.editor.text)),
        ]
        return Card(_("A friend’s challenge"), body, buttons, _WIDTH)

    def _paste(self, is_asked_for: bool = True) -> None:
        """Replace the field's text with the challenge code found in the clipboard, or empty it if none.

        The code is left selected, so that typing replaces it.
        """
        pasted = clipboard.paste()
        self._text_read = " ".join(_groups(code)) if (code := self._read(pasted)) else ""
        self.editor = TextEditor(self._text_read, LONGEST_MESSAGE, clean=str.upper)
        self.editor.edit(Change.END)
        self.editor.edit(Change.HOME, selecting=True)  # so that a long code shows its start
        self._shows_fault = is_asked_for or mentions_challenge(pasted)
        self._focus_next_button()

    def _focus_next_button(self) -> None:
        self.focus = "play" if self._answer else "paste"

    def _read_if_edited(self) -> None:
        """Parse the text field as a challenge code, if its text has changed since it was last parsed.

        An edit also hides the error message for an invalid code, until the player next presses Play.
        """
        if self.editor.text != self._text_read:
            self._text_read = self.editor.text
            self._read(self._text_read)
            self._shows_fault = False
            self.refresh()

    def _read(self, text: str) -> str:
        """Find the challenge code in a text and return it, or an empty string if there is no valid one.

        It also stores the game to play, and the description or error message that the dialog shows.
        """
        try:
            sent = challenge_in(text)
            self._answer = self._lobby.challenge(sent)
            self._message = sentences(offer(sent), self._whose(self._answer.record))
            return code_for(sent)
        except YachtError as error:
            self._answer = None
            self._message = challenge_fault(error, CHALLENGE_PREFIX)
            return ""

    def _whose(self, record: Record) -> str:
        """Return a sentence that names a game's player, or "" if that is the current one or has no name."""
        player = record.players[0]
        is_anothers = self._person.ids.isdisjoint(record.player_ids)
        return whose_challenge(player) if is_anothers and not is_you(player) else ""

    def _play(self) -> None:
        self._read_if_edited()
        if answer := self._answer:
            self.back()
            self.go.open(SideBySide(answer.record) if answer.record.state.finished else Play(answer))
        else:
            self._shows_fault = True
            self.ui.audio.play(Sound.REFUSE)


def route_for(item: str | Path) -> Route | None:
    """Return `TakeChallenge` for pasted text that looks like a challenge, and None for anything else."""
    return TakeChallenge() if isinstance(item, str) and mentions_challenge(item) else None


def _groups(code: str) -> list[str]:
    """Split a challenge code into a list of its prefix and then groups of five characters, for display."""
    return [CHALLENGE_PREFIX.rstrip("-"), *wrap(code.removeprefix(CHALLENGE_PREFIX), _GROUP_LENGTH)]
