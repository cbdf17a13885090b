"""The two parts of the score pad's screen that take input: entering dice, and correcting earlier turns."""

from functools import partial

from engine import FACES, PLACES, Dice, IllegalMoveError
from game.board.board import Board
from game.board.hint import HintController
from game.board.sheet import SheetView
from game.features.score_pad.model import ScorePad
from game.features.score_pad.text import turn_summary
from game.features.score_pad.widgets import EnteredDice, FaceKeys
from game.platform.devices.actions import FACES_TYPED, Action, Device, Press
from game.platform.devices.audio import Sound
from game.platform.language import _, pgettext, sentences, series
from game.session.events import Event, Scored, Undone
from game.session.real_dice import Turn
from game.session.text.errors import refusal
from game.session.text.names import player_name
from game.session.text.spoken_play import die_state
from game.ui.choosers import cycled
from game.ui.control import Pressable
from game.ui.dispatch import move_focus
from game.ui.screen import Controller
from game.ui.widget import Widget

_KEY_IDS = {face: f"face {face}" for face in FACES}
_LONGEST_NAME = 12


class Keypad(Controller):
    """The score pad's controller for typing in and erasing the numbers that the real dice show."""

    def __init__(self, board: Board, pad: ScorePad, hints: HintController) -> None:
        self._board = board
        self._screen = board.screen
        self._pad = pad
        self._hints = hints
        self._face = FACES[0]
        """The face whose key the focus comes back to."""
        board.screen.parts.insert(0, self)  # before the board, which would take every arrow
        pad.session.subscribe(self._hear)
        self.show_entry()

    def show_entry(self) -> None:
        """Show the dice entered so far in the tray, and clear any hint.

        Once all five are entered, the focus moves to a box that they can be scored in.
        """
        self._board.tray.lay((*self._pad.entry.faces, *PLACES)[: len(PLACES)], frozenset(PLACES))
        self._hints.clear()
        self._board.enter()
        self._screen.focus = self._next_focus()

    def erase_last(self) -> None:
        if faces := self._pad.entry.faces:
            self._erase(len(faces))

    def take(self, action: Action) -> bool:
        """Handle arrow keys by moving the focus among the on-screen keys 1 to 6. Return whether handled.

        Once five dice are entered, only Left and Right are handled, so that Up and Down can choose a box.
        """
        if self._pad.is_choosing or not isinstance(action, Press) or not (action.direction or action.step):
            return False
        across = action.direction[0] if action.direction else 0
        if self._pad.entry.is_complete and not across:
            return False
        if not self._board.state.finished:
            self._face = cycled(FACES, self._face, (across or action.step) if self._has_focus else 0)
            self._screen.focus_on(_KEY_IDS[self._face])
        return True

    def widgets(self) -> list[Widget]:
        """Return the tray's two widgets: the row of entered dice, and the on-screen keys 1 to 6."""
        entry = self._pad.entry
        tray = self._board.tray
        control = partial(Pressable, focusable=False, quiet=True)
        keys = {
            face: control(key_id, str(face), partial(self._type, face), command=FACES_TYPED[face])
            for face, key_id in _KEY_IDS.items()
            if not self._pad.is_choosing
        }
        erasers = {
            place: control(
                f"die {place}",
                _("Die {place}", place=place),
                partial(self._erase, place),
                spoken=partial(self._die_words, place),
            )
            for place in PLACES[: len(entry.faces)]
        }
        awaits_face = not (entry.is_complete or self._pad.is_choosing or entry.state.finished)
        return [
            EnteredDice(
                tray, entry.faces, self._hints.keep, awaits_face, erasers, spoken=series(entry.faces)
            ),
            FaceKeys(tray, not awaits_face, keys, spoken=""),
        ]

    @property
    def _has_focus(self) -> bool:
        return self._screen.focus in _KEY_IDS.values()

    def _die_words(self, place: int) -> list[str]:
        dice = self._board.state.dice
        return [_("Die {place}", place=place), die_state(dice[place - 1], False) if dice else ""]

    def _next_focus(self) -> str | None:
        """Return the id of the control to focus after a die is entered or erased, or None for no focus.

        With five dice it is the highest-scoring box, except that a turn being corrected keeps its old box if
        that is still legal. With fewer dice it is the last-used of the on-screen keys 1 to 6, but only if the
        player was already on those keys or is using a gamepad.
        """
        entry = self._pad.entry
        if not (most_points := self._board.most_points):
            return (
                _KEY_IDS[self._face]
                if self._has_focus or self._screen.keys.device is Device.GAMEPAD
                else None
            )
        old_box = self._pad.turns[entry.number].box if entry.is_correction else None
        is_legal = any(option.box.id == old_box for option in self._board.position.options())
        return old_box if is_legal else most_points.box.id

    def _type(self, face: int) -> None:
        """Add a die with this number to those entered. If five are already in, start again with this one."""
        if reason := self._board.wait_reason():
            self._board.refuse(reason)
            return
        pad = self._pad
        self._face = face
        self._set_faces((face,) if pad.entry.is_complete else (*pad.entry.faces, face), Sound.HOLD)
        if pad.entry.is_complete and not pad.entry.is_correction:
            pad.session.reveal(pad.entry.state)

    def _erase(self, place: int) -> None:
        faces = self._pad.entry.faces
        self._set_faces(faces[: place - 1] + faces[place:], Sound.RELEASE)

    def _set_faces(self, faces: Dice, sound: Sound) -> None:
        self._pad.set_faces(faces)
        self.show_entry()
        self._board.context.audio.play(sound)

    def _hear(self, event: Event) -> None:
        if isinstance(event, Scored | Undone):
            self.show_entry()


class Corrector(Controller):
    """The score pad's controller for correcting an earlier turn's dice or box, and undoing the last turn."""

    def __init__(self, board: Board, pad: ScorePad, keypad: Keypad) -> None:
        self._board = board
        self._screen = board.screen
        self._pad = pad
        self._keypad = keypad
        board.screen.parts.insert(0, self)  # before the board, which would take every arrow

    @property
    def is_active(self) -> bool:
        """Whether the player is picking an earlier score to correct, or is editing that turn."""
        return self._pad.is_choosing or self._pad.entry.is_correction

    def choose(self) -> None:
        """Enter the mode in which the player picks a score on the sheet to correct, focusing the latest."""
        pad = self._pad
        self._screen.tree  # noqa: B018 - laying the sheet out settles which seats it shows
        seats = self._board.seats_shown
        shown = [number for number in range(len(pad.turns)) if number % len(pad.record.players) in seats]
        if not shown:
            self._board.refuse(_("There is nothing to correct yet."))
            return
        pad.start_choosing()
        self._keypad.show_entry()
        self._screen.focus = _cell_id(shown[-1])

    def cancel(self) -> None:
        self._pad.return_to_next_turn()
        self._keypad.show_entry()

    def submit(self, turn: Turn) -> None:
        """Save the corrected turn. If it would make a later turn illegal, refuse it and name that turn."""
        pad = self._pad
        seat = pad.entry.state.seat
        try:
            if pad.correct(pad.entry.number, turn):
                name = player_name(pad.record.players[seat], _LONGEST_NAME)
                total = pad.state.sheets[seat].total
                self._screen.go.say(_("Corrected. {name}: {total}", name=name, total=total))
        except IllegalMoveError as error:
            clash = _("That would break turn {turn}.", turn=error.facts["turn"])
            self._board.refuse(sentences(clash, refusal(error, pad.record.rules)))

    def undo(self) -> None:
        if self._pad.turns:
            self._board.context.speech.say(pgettext("spoken", "Taken back"))
            self._pad.take_back()
        else:
            self._board.refuse(_("There is nothing to take back yet."))

    def take(self, action: Action) -> bool:
        """Handle arrow keys while the player picks a score to correct, by moving the focus among scores.

        Return whether the action was handled.
        """
        if self._pad.is_choosing and isinstance(action, Press) and (action.direction or action.step):
            move_focus(self._screen, action)
            return True
        return False

    def cells(self) -> dict[tuple[str, int], Widget]:
        """Return a mapping from (box id, seat) to a control laid over each score that is on the sheet.

        Pressing one starts correcting that turn. The mapping is empty if the player has entered five dice or
        is already editing a turn, because a click on the sheet must then choose the box for those dice.
        """
        pad = self._pad
        if pad.entry.is_complete or pad.entry.is_correction:
            return {}
        cells: dict[tuple[str, int], Widget] = {}
        for number, turn in enumerate(pad.turns):
            round_index, seat = divmod(number, len(pad.record.players))
            label = _("Correct turn {turn}", turn=round_index + 1)
            cells[turn.box, seat] = Pressable(
                _cell_id(number),
                label,
                partial(self._start, number),
                focusable=pad.is_choosing,
                spoken=partial(self._cell_words, label, number),
            )
        return cells

    def rewound(self, view: SheetView) -> SheetView:
        """Return the `SheetView` to show while an earlier turn is being corrected.

        The column of the player who took that turn is shown as it was before the turn. Boxes that they filled
        later still show their points, but the corrected turn may be scored in one of them.
        """
        pad = self._pad
        state = pad.entry.state
        sheets = list(pad.state.sheets)
        points = sheets[state.seat].points
        later_turns = pad.turns[pad.entry.number :: len(sheets)][1:]
        sheets[state.seat] = state.sheet
        return view._replace(
            sheets=tuple(sheets),
            later=tuple((turn.box, points[state.rules.index(turn.box)]) for turn in later_turns),
            totals=tuple(sheet.total for sheet in pad.state.sheets),
            faint=frozenset(),
        )

    def _cell_words(self, label: str, number: int) -> list[str]:
        return [label, turn_summary(self._pad, number)]

    def _start(self, number: int) -> None:
        self._pad.start_correcting(number)
        self._keypad.show_entry()


def _cell_id(number: int) -> str:
    return f"turn {number}"
