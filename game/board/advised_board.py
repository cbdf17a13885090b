"""A board whose game is saved, and has hints, second looks and undo: the table, and a voyage's port."""

from abc import abstractmethod
from functools import partial

from engine import Move, Roll
from game.board import second_look
from game.board.board import DICE, Board, BoardParts
from game.board.hint import Hint, hint_runs
from game.board.second_look import MoveWarning
from game.board.sheet import SheetView
from game.board.tray_view import DiceView
from game.platform.database.settings import CONFIRM_ZERO, Settings
from game.platform.devices.actions import Command
from game.platform.drawing.theme import Theme
from game.platform.language import _, pgettext
from game.session.events import Event, Held, Rolled, Scored, Undone
from game.session.players.people import Help
from game.session.sitting import Session
from game.session.text.reviews import instruct
from game.ui.context import Ui
from game.ui.controls import Control
from game.ui.phrase import Run
from game.ui.router import Answer, Question


class AdvisedBoard(Board):
    def __init__(self, ui: Ui, sitting: Session, furniture: BoardParts, settings: Settings) -> None:
        super().__init__(ui, sitting, furniture)
        self._sitting, self._settings = sitting, settings
        self.hint: Hint | None = None

    @property
    @abstractmethod
    def _help(self) -> Help:
        """What the person to move may have."""

    @property
    @abstractmethod
    def _has_advice(self) -> bool:
        """Whether the solver is ready to judge a move."""

    @abstractmethod
    def _solvers_doubt(self, move: Move, coached: bool) -> MoveWarning | None: ...

    @property
    def _on_hinted_box(self) -> bool:
        return self.hint is not None and self.hint.box is not None and self.focus == self.hint.box

    def hear(self, event: Event) -> None:
        super().hear(event)
        match event:
            case Rolled() | Scored() | Undone():
                self.focus = self.hint = None
            case Held() if self._on_hinted_box:
                self.focus = None

    def back(self) -> None:
        self.go.menu()

    def land(self) -> None:
        super().land()
        self._sitting.reveal()

    def submit(self, move: Move) -> None:
        """Play a person's move, after any second look."""
        coached = self._help is Help.COACH and bool(self.state.dice) and self._has_advice
        if coached and not self._sitting.mark_hinted():  # the coach's silence is advice too
            return
        if doubt := self._doubt(move, coached):
            self.go.ask(Question(doubt.title, doubt.text, self._answers(move, doubt), over=self.layout.aside))
        else:
            self._sitting.play(move)

    def _doubt(self, move: Move, coached: bool) -> MoveWarning | None:
        if not self.state.dice or (self.hint and self.hint.best.matches(move)):
            return None
        hinted = self.hint.best if self.hint and self._on_hinted_box else None
        return (
            self._solvers_doubt(move, coached)
            or second_look.made_hand_doubt(self.position, move)
            or (second_look.hinted_box_doubt(hinted, move) if hinted else None)
            or second_look.zero_doubt(self.position, move, self._settings[CONFIRM_ZERO])
        )

    def _answers(self, move: Move, doubt: MoveWarning) -> tuple[Answer, ...]:
        onward = _("Roll anyway") if isinstance(move, Roll) else _("Play it")
        return Answer("think-again", _("Think again")), Answer(
            "play-it", onward, partial(self._sitting.play, move)
        )

    def _line_up(self, hint: Hint) -> None:
        """Hold a new hint's dice or focus its box, so that the next press does what it says."""
        self.focus = hint.box
        self.speech.say(instruct(hint.best))
        if not hint.box and hint.keep != self.held:
            if hint.keep:
                self.speech.say_once(pgettext("spoken", "The hint has done the holding."))
            with self.speech.hushed():
                self._sitting.hold(hint.keep)

    def _undo_button(self) -> Control:
        area, enabled = self.layout.right_button, self._sitting.can_undo
        return Control(
            "undo box",
            _("Undo"),
            area,
            self._undo,
            Command.UNDO,
            enabled=enabled,
            focusable=False,
            quiet=True,
        )

    def _undo(self) -> None:
        if self._sitting.can_undo:
            self.speech.say(pgettext("spoken", "Taken back"))
            self._sitting.undo()
        else:
            self.refuse(_("Undo takes back a box just scored, until the next roll."))

    def dice_view(self) -> DiceView:
        return super().dice_view()._replace(keep=self.hint.keep if self.hint else frozenset())

    def sheet_view(self) -> SheetView:
        return super().sheet_view()._replace(gold=self.hint.tag if self.hint else None)

    def _hint_line(self, theme: Theme) -> list[Run]:
        """It is empty with no hint, and while another box has the focus."""
        if self.hint and self._on_hinted_box:
            return hint_runs(self.hint, self.keys.key_for(Command.SELECT), theme)
        return hint_runs(self.hint, "", theme) if self.hint and (not self.focus or self.focus in DICE) else []
