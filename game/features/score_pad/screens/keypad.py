"""The part of the score pad's screen that takes the five dice."""

from functools import partial

from engine import FACES, PLACES, Dice
from game.board.board import Board
from game.board.hint import HintController
from game.features.score_pad.model import ScorePad
from game.features.score_pad.screens.first_roll import settle_first_roll
from game.features.score_pad.widgets import EnteredDice, FaceKeys
from game.platform.devices.actions import FACES_TYPED, Action, Device, Press
from game.platform.devices.audio import Sound
from game.platform.language import _, series
from game.session.events import Event, Jumped, Scored
from game.session.text.spoken_play import die_state
from game.ui.choosers import cycled
from game.ui.control import Pressable
from game.ui.screen import Controller
from game.ui.widget import Widget

_KEY_IDS = {face: f"face {face}" for face in FACES}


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
        self._board.tray.lay((*self._pad.faces, *PLACES)[: len(PLACES)], frozenset(PLACES))
        self._hints.clear()
        self._board.enter()
        self._screen.focus = self._next_focus()

    def erase_last(self) -> None:
        if faces := self._pad.faces:
            self._erase(len(faces))

    def take(self, action: Action) -> bool:
        """Move the focus along the keys 1 to 6 for Left and Right, if it is on them. Return whether it was.

        A gamepad's focus starts on those keys.
        """
        across = action.direction[0] if isinstance(action, Press) and action.direction else 0
        is_starting = not self._screen.focus and self._screen.keys.device is Device.GAMEPAD
        if not across or not (self.has_focus or is_starting) or self._board.state.finished:
            return False
        self._face = cycled(FACES, self._face, 0 if is_starting else across)
        self.take_focus()
        return True

    def take_focus(self) -> None:
        self._screen.focus_on(_KEY_IDS[self._face])

    def widgets(self) -> list[Widget]:
        """Return the tray's two widgets: the row of entered dice, and the on-screen keys 1 to 6."""
        pad = self._pad
        tray = self._board.tray
        control = partial(Pressable, focusable=False, quiet=True)
        keys = {
            face: control(key_id, str(face), partial(self._type, face), command=FACES_TYPED[face])
            for face, key_id in _KEY_IDS.items()
        }
        erasers = {
            place: control(
                f"die {place}",
                _("Die {place}", place=place),
                partial(self._erase, place),
                spoken=partial(self._die_words, place),
            )
            for place in PLACES[: len(pad.faces)]
        }
        awaits_face = not (pad.has_five_dice or pad.state.finished)
        return [
            EnteredDice(tray, pad.faces, self._hints.keep, awaits_face, erasers, spoken=series(pad.faces)),
            FaceKeys(tray, not awaits_face, keys, spoken=""),
        ]

    @property
    def has_focus(self) -> bool:
        return self._screen.focus in _KEY_IDS.values()

    def _die_words(self, place: int) -> list[str]:
        dice = self._board.state.dice
        return [_("Die {place}", place=place), die_state(dice[place - 1], False) if dice else ""]

    def _next_focus(self) -> str | None:
        """Return the id of the control to focus after a die is entered or erased, or None for no focus.

        With five dice it is the highest-scoring box. With fewer it is the last-used of the keys 1 to 6, but
        only if the player was already on those keys or is using a gamepad.
        """
        if most_points := self._board.most_points:
            return most_points.box.id
        wants_keys = self.has_focus or self._screen.keys.device is Device.GAMEPAD
        return _KEY_IDS[self._face] if wants_keys and not self._board.state.finished else None

    def _type(self, face: int) -> None:
        """Add a die with this number to those entered. If five are already in, start again with this one."""
        if reason := self._board.wait_reason():
            self._board.refuse(reason)
            return
        pad = self._pad
        self._face = face
        self._set_faces((face,) if pad.has_five_dice else (*pad.faces, face), Sound.HOLD)
        if pad.has_five_dice:
            settle_first_roll(self._board, pad, self._reveal)

    def _reveal(self) -> None:
        self.show_entry()
        self._pad.session.reveal(self._pad.state)

    def _erase(self, place: int) -> None:
        if reason := self._board.wait_reason():
            self._board.refuse(reason)
            return
        faces = self._pad.faces
        self._set_faces(faces[: place - 1] + faces[place:], Sound.RELEASE)

    def _set_faces(self, faces: Dice, sound: Sound) -> None:
        self._pad.set_faces(faces)
        self.show_entry()
        self._board.context.audio.play(sound)

    def _hear(self, event: Event) -> None:
        if isinstance(event, Scored | Jumped):
            self.show_entry()
