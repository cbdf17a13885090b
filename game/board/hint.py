"""The hint controller, which shows the best move and its reason, and then opens the figures."""

from collections.abc import Callable
from typing import NamedTuple

import ai
from engine import Move, Roll
from game.board.advice import Advisor, MoveWarning
from game.board.board import Board
from game.board.coach_card import CoachCard
from game.board.coach_picture import picture_words
from game.board.coach_tags import with_tags
from game.board.holding import Holding
from game.board.routes import PositionAnalysis
from game.board.sheet import SheetView, Tag
from game.board.status_panel import StatusPanel
from game.platform.devices.actions import Command
from game.platform.devices.audio import Sound
from game.platform.drawing.styles import BODY, STRONG
from game.platform.language import _, pgettext
from game.platform.solver.requests import SolverRequest
from game.session.events import Event, Held, Jumped, Rolled, Scored
from game.session.players.people import Help
from game.session.session import keep_held
from game.session.text.coach import instruct, plain
from game.session.text.players import hints_off_message
from game.ui.buttons import Button
from game.ui.phrase import Run, cap
from game.ui.routes import Answer, Question
from game.ui.screen import Controller
from game.ui.tones import Tone


class Hint(NamedTuple):
    """A hint's data: the best move, any other move that the player was about to make, and the reason."""

    best: ai.Choice
    against: Move | None = None
    """The move that the player has lined up."""
    reason: ai.Reason | None = None
    """The reason, which is None while the solver is still at work on it."""
    held: frozenset[int] = frozenset()
    """The places of the dice to prefer, where the move keeps only some of a face."""

    @property
    def keep(self) -> frozenset[int]:
        """The positions (1 to 5) of the dice that the best move holds. It is empty if that move scores."""
        move = keep_held(self.best.move, self.best.dice, self.held)
        return move.held if isinstance(move, Roll) else frozenset()

    @property
    def box(self) -> str | None:
        """The id of the box to score in, if the best move is to score."""
        return self.best.option.box.id if self.best.option else None

    @property
    def tag(self) -> Tag | None:
        """The "best" label for the box that the hint says to score in, or None if the hint is to roll."""
        return Tag(self.box, _("best")) if self.box else None


class HintController(Controller):
    """The controller for the Hint button. One press shows the best move, and a second the figures."""

    def __init__(
        self, board: Board, advisor: Advisor, allowed: Callable[[], Help], holding: Holding | None = None
    ) -> None:
        """Add the controller to a board's screen.

        ``allowed`` returns the current player's help setting, such as no hints or the coach. If a `Holding`
        controller is given, showing a hint also holds the dice that the hint says to keep.
        """
        self.advisor = advisor
        self.allowed = allowed
        self.hint: Hint | None = None
        self.no_dice_text: Callable[[], str] = lambda: _("Roll first, and then ask for a hint.")
        """Says why a hint cannot be given before there are dice to look at."""
        self.warning: Callable[[], MoveWarning | None] = lambda: None
        """Gives anything that the player should know before taking a first hint."""
        self.keeps_held = True
        """Whether a held die stays in place of its twin. A daily's par holds the leftmost instead."""
        self._board = board
        self._screen = board.screen
        self._holding = holding
        self._is_waiting = False
        """Whether a hint has been asked for, and the solver is not ready."""
        self._owes_reason = False
        """Whether speech has yet to say the reason. It does not say those that follow later holds."""
        board.screen.parts.append(self)
        board.advise = self._mark
        board.session.subscribe(self._hear)

    @property
    def keep(self) -> frozenset[int]:
        return self.hint.keep if self.hint else frozenset()

    @property
    def is_on_hinted_box(self) -> bool:
        return self.hint is not None and self.hint.box is not None and self._board.chosen == self.hint.box

    def ask(self) -> None:
        """Handle the Hint button: show the best move or, if it is already shown, open its figures.

        The figures open on any move that the player has lined up, unless it only repeats the last hold.
        If hints are off or there are no dice, tell the player so. If the solver is busy, show the hint later.
        """
        board = self._board
        if self.hint:
            board.context.audio.play(Sound.PRESS)
            is_left_held = self.hint.against == board.session.game.moves[-1]
            self.compare(None if is_left_held else self.hint.against)
        elif self.allowed() is Help.NONE:
            board.refuse(hints_off_message())
        elif not board.most_points:
            board.refuse(board.wait_reason() or self.no_dice_text())
        elif warning := self.warning():
            answers = (
                Answer("think-again", _("Think again")),
                Answer("hint", _("Hint"), self._accept, Command.HINT),
            )
            self._screen.go.open(Question(warning.title, warning.text, answers, board.below_tray))
        elif self.advisor.wait_text():
            self._is_waiting = True
            board.context.solver.try_again()
        elif board.session.take_hint(board.state.seat):
            held = board.session.held if self.keeps_held else frozenset()
            self._show(Hint(self.advisor.rank(board.position)[0], held=held))

    def compare(self, move: Move | None) -> None:
        """Open the screen that compares a move with the best move.

        The player can play either move from that screen, unless the game uses real dice.
        """
        board = self._board
        play = board.play if self._holding else None
        players = board.session.game.players
        self._screen.go.open(PositionAnalysis(players, board.state, move, play, self.advisor.target))

    def clear(self) -> None:
        self.hint = None
        self._is_waiting = False

    def solver_requests(self) -> list[SolverRequest]:
        return self.advisor.solver_requests()

    def update(self, seconds: float) -> None:
        if self._is_waiting and not self.advisor.wait_text():
            self._is_waiting = False
            self.ask()
            self._screen.refresh()
        if self.hint and (hint := self._explained(self.hint)) != self.hint:
            self.hint = hint
            self._screen.refresh()
        if self._owes_reason and self.hint and (reason := self.hint.reason):
            self._owes_reason = False
            self._board.context.speech.say(plain(reason), picture_words(reason))

    def button(self, enabled: bool, note: str = "") -> Button:
        """Return the Hint button. While a hint is showing, it reads "Figures" and opens those."""
        return Button(
            "get hint",
            _("Figures") if self.hint else _("Hint"),
            self.ask,
            command=Command.HINT,
            enabled=enabled and self.allowed() is not Help.NONE,
            note=note,
            focusable=False,
            quiet=True,
            explains=True,
        )

    def status(self, usual: StatusPanel, aside: str = "") -> StatusPanel:
        """Return the status panel to show: one with the hint and its reason, or ``usual`` if there is none.

        While a requested hint waits for the solver, the panel says so. An ``aside`` tells of something
        better that the hint does not count on, and takes the place of its reason.
        """
        hint = self.hint
        if self._is_waiting:
            return StatusPanel([Run(self.advisor.wait_text(), BODY, Tone.GOOD)], usual.more)
        if not hint:
            return usual
        key = cap(self._screen.keys.key_for(Command.SELECT) if self.is_on_hinted_box else "", Tone.BEST)
        if hint.reason and not (aside or self._board.refusal):
            return StatusPanel([key], card=CoachCard(hint.reason), is_routine=True)
        line = [key, Run(instruct(hint.best), STRONG, Tone.BEST)]
        return StatusPanel(line, aside or self.advisor.reason_wait_text(), is_routine=True)

    def _accept(self) -> None:
        if self._board.session.mark_hinted(self._board.state.seat):
            self.ask()

    def _mark(self, view: SheetView) -> SheetView:
        """Add the hint's tags to the sheet, in place of "most points".

        With the coach on, that tag is never shown, since the coach might object to the box.
        """
        hint = self.hint
        if not hint:
            return view._replace(faint=frozenset()) if self.allowed() is Help.COACH else view
        if not hint.reason:
            return view._replace(faint=frozenset(), gold=hint.tag)
        return with_tags(view, hint.reason)

    def _hear(self, event: Event) -> None:
        if isinstance(event, Rolled | Scored | Jumped):
            self.clear()
        elif isinstance(event, Held) and self.is_on_hinted_box:
            self._board.set_focus(None)

    def _show(self, hint: Hint) -> None:
        """Show a new hint, and hold its dice or focus its box, so that the next press does what it says."""
        speech = self._board.context.speech
        self.hint = self._explained(hint)
        self._owes_reason = True
        self._board.set_focus(hint.box)
        speech.say(instruct(hint.best))
        if self._holding and not hint.box and hint.keep != self._board.session.held:
            if hint.keep:
                speech.say_once(pgettext("spoken", "The hint has done the holding."))
            with speech.hushed():
                self._board.session.hold(hint.keep)

    def _explained(self, hint: Hint) -> Hint:
        """Return the hint with its reason, once the solver can supply that.

        If the player has focused a different box or held different dice, the reason answers that move.
        """
        chosen = self._holding.lined_up if self._holding else None
        if chosen and chosen != hint.against and not hint.best.matches(chosen):
            hint = hint._replace(against=chosen, reason=None)
        if hint.reason or self.advisor.reason_wait_text():
            return hint
        position = self._board.position
        choices = self.advisor.rank(position) if hint.against else []
        in_mind = next((each for each in choices if hint.against and each.matches(hint.against)), hint.best)
        reason = ai.reason_for(position, in_mind, self.advisor.target)
        if reason.best != hint.best:  # the player's move is just as good, and the hint stays as it was
            reason = ai.reason_for(position, hint.best, self.advisor.target)
        return hint._replace(reason=reason)
