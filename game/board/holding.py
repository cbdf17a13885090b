"""Holding dice and rolling them, for every screen on which the game throws the dice."""

from collections.abc import Sequence
from functools import partial

from engine import PLACES, IllegalMoveError, Move, Roll, Score
from game.board.board import Board
from game.board.felt import Dice, Felt
from game.board.next_step import has_upper_choice
from game.board.tray_view import DiceView
from game.platform.devices.actions import FACES_TYPED, HOLDS, HOLDS_OF_FACE, Action, Command, Device, Press
from game.platform.drawing.canvas import Said
from game.platform.language import _, ngettext, pgettext
from game.session.events import Event, Jumped, Revealed, Rolled, Scored
from game.session.text import spoken_play
from game.session.text.errors import refusal
from game.ui.buttons import Button
from game.ui.control import Pressable
from game.ui.footer import Prompt
from game.ui.screen import Controller
from game.ui.widget import Shortcuts, Widget

DICE = {f"die {place}": place for place in PLACES}
"""The place of each die, by the id of its control. Only a box's control has no space in its id."""


class Holding(Controller):
    """The controller that lets the player hold and release dice, and supplies the Roll button.

    It clears the focus for each new roll, or gives it to a lone box. Once no rolls are left, the digits stop
    holding dice, and focus the upper boxes instead.
    """

    def __init__(self, board: Board) -> None:
        self._board = board
        self._screen = board.screen
        self._session = board.session
        board.screen.parts.insert(0, self)  # before the board, so that Left and Right come here first
        board.session.subscribe(self._hear)

    @property
    def lined_up(self) -> Move | None:
        """The move that the player seems about to make, for a hint to compare with the best move.

        If they have chosen a box, it is scoring that box. Otherwise, if one to four dice are held and a roll
        is left, it is rolling the rest. In any other case it is None.
        """
        chosen = self._board.chosen
        if chosen and chosen not in DICE:
            return Score(chosen)
        held = self._session.held
        return Roll(held) if self._board.state.rolls_left and 0 < len(held) < len(PLACES) else None

    def roll(self) -> None:
        self._board.attempt(Roll(self._session.held))

    def enter(self) -> None:
        if not self._screen.focus:
            self._board.set_focus(None)

    def shortcuts(self) -> Shortcuts:
        by_face: Shortcuts = {
            command: partial(self._hold_face, face) for face, command in HOLDS_OF_FACE.items()
        }
        if self._must_score:
            by_face |= {command: partial(self._focus_face, face) for face, command in FACES_TYPED.items()}
        return by_face | {Command.HOLD_ALIKE: self._hold_like_the_focus}

    def take(self, action: Action) -> bool:
        """Handle Left and Right by cycling the focus through the dice and the highest-scoring box.

        Return whether the action was handled. It is handled only while the player can hold dice.
        """
        across = action.direction[0] if isinstance(action, Press) and action.direction else 0
        best = self._board.most_points
        if not (across and best and self._board.state.rolls_left):
            return False
        ring = [*DICE, best.box.id]
        here = ring.index(self._screen.focus) if self._screen.focus in DICE else len(DICE)
        self._board.focus_on(ring[(here + across) % len(ring)])
        return True

    def tray(
        self,
        keep: frozenset[int] = frozenset(),
        faint: bool = False,
        over: Sequence[Widget | None] = (),
        under: Widget | None = None,
    ) -> Felt:
        """Return the tray widget, with five dice that can be pressed to hold them.

        The dice in ``keep`` get a hint's "Keep" label. The widgets in ``over`` are laid on top of them, and
        ``under`` lies on the felt beneath them.
        """
        board = self._board
        holds = {} if self._must_score else HOLDS
        view = DiceView(
            keys=tuple(self._screen.keys.key_for(command) for command in holds.values()),
            can_hold=board.most_points is not None and board.state.rolls_left > 0,
            focus=DICE.get(self._screen.focus or ""),
            keep=keep,
            faint=faint,
        )
        controls = {
            place: Pressable(
                name,
                _("Die {place}", place=place),
                partial(self._toggle, place),
                command=holds.get(place),
                long_press=partial(self._hold_like, place),
                focusable=False,
                quiet=True,
                spoken=partial(self._die_words, place),
            )
            for name, place in DICE.items()
        }
        words = (
            partial(spoken_play.dice_in_play, board.position, self._session.held) if board.state.dice else ""
        )
        dice = Dice(board.tray, view, controls, spoken=words, said=Said.ONCE)
        return Felt([under, dice, *over], tray=board.tray)

    def roll_button(self, enabled: bool = True) -> Button:
        left = self._board.state.rolls_left
        can_roll = left > 0 and len(self._session.held) < len(PLACES) and not self._board.wait_reason()
        return Button(
            "roll dice",
            _("Roll"),
            self.roll,
            command=Command.ROLL,
            gold=True,
            enabled=enabled and can_roll,
            note=ngettext("{count} left", "{count} left", left),
            focusable=False,
            quiet=True,
            commits=True,
            explains=True,
        )

    def prompts(self) -> list[Prompt]:
        """Return the footer's key prompts for holding dice, choosing a box, scoring and paging the sheet."""
        if self._screen.keys.device is Device.GAMEPAD:
            moves = [Prompt(Command.NEXT, _("move")), Prompt(Command.SELECT, _("hold or score"))]
        else:
            select = _("hold") if self._screen.focus in DICE else pgettext("verb", "score")
            moves = [*self._digit_prompts(), Prompt(Command.NEXT, _("box")), Prompt(Command.SELECT, select)]
        return [*moves, *self._board.turning_prompts()]

    @property
    def _must_score(self) -> bool:
        """Whether a person is looking at dice that are at rest, with no rolls left."""
        return self._board.most_points is not None and not self._board.state.rolls_left

    def _digit_prompts(self) -> list[Prompt]:
        if self._board.state.rolls_left:
            return [Prompt(Command.HOLD, _("hold"))]
        is_of_use = self._must_score and has_upper_choice(self._board.position)
        return [Prompt(Command.FACE, _("Ones to Sixes"))] if is_of_use else []

    def _hear(self, event: Event) -> None:
        if isinstance(event, Rolled | Scored | Jumped):
            self._board.set_focus(None)
        elif isinstance(event, Revealed):
            self.enter()

    def _focus_face(self, face: int) -> None:
        """Focus the upper box of a face, or say why the dice cannot go there."""
        board = self._board
        rules = board.state.rules
        box = next((box for box in rules.boxes if box.face == face), None)
        if not box:
            board.refuse(_("This sheet has no box for {face}s.", face=face))
            return
        try:
            board.position.option(box.id)
        except IllegalMoveError as error:
            board.refuse(refusal(error, rules))
        else:
            board.focus_on(box.id)

    def _die_words(self, place: int) -> list[str]:
        dice = self._board.state.dice
        state = spoken_play.die_state(dice[place - 1], place in self._session.held) if dice else ""
        return [_("Die {place}", place=place), state]

    def _toggle(self, place: int) -> None:
        self._hold(self._session.held ^ {place})

    def _hold_face(self, face: int) -> None:
        """Hold every die that shows a given number. If all those dice are already held, release them."""
        held = self._session.held
        places = {
            place for place, shown in zip(PLACES, self._board.state.dice, strict=False) if shown == face
        }
        if places or not self._board.most_points:
            self._hold(held - places if places <= held else held | places)
        else:
            self._board.refuse(_("No die shows {face}.", face=face))

    def _hold_like(self, place: int) -> bool:
        """Hold or release all the dice that show the same number as a given die.

        Return False, and do nothing, if the player has no rolled dice to choose from.
        """
        if self._board.most_points:
            self._board.before_press()
            self._hold_face(self._board.state.dice[place - 1])
        return self._board.most_points is not None

    def _hold_like_the_focus(self) -> None:
        focus = self._screen.focus
        if focus not in DICE or not self._hold_like(DICE[focus]):
            self._board.refuse(self._board.wait_reason() or _("Move to a die first, to hold all like it."))

    def _hold(self, held: frozenset[int]) -> None:
        board = self._board
        if board.wait_reason() or not board.state.dice:
            board.refuse(board.wait_reason() or _("Roll first, then hold the dice you like."))
        elif not board.state.rolls_left:
            board.refuse(_("No rolls are left, so there is no need to hold. Choose a box."))
        else:
            self._session.hold(held)
