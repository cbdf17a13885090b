"""The turn that is being entered on a score pad, or put right. It is what the board shows."""

from collections.abc import Sequence
from dataclasses import replace

from engine import PLACES, Dice, State
from game.features.score_pad.model.score_pad import ScorePad
from game.session.events import Listener
from game.session.real_dice import state_before


class TurnEntry:
    held: frozenset[int] = frozenset()

    def __init__(self, pad: ScorePad) -> None:
        self.pad = pad
        self.go_to(len(pad.turns), pad.state.dice)

    def go_to(self, number: int, faces: Dice = ()) -> None:
        self.number = number
        self.correcting = number < len(self.pad.turns)
        self.show(faces)

    def show(self, faces: Dice, rolls_left: int = 0) -> None:
        """``rolls_left`` matters only to a hint."""
        before = state_before(self.pad.record, self.number)
        self.faces = faces
        self.complete = len(faces) == len(PLACES)
        self.state: State = replace(before, dice=faces if self.complete else (), rolls_left=rolls_left)

    def hold(self, held: frozenset[int]) -> None:
        """Real dice are held on the real table."""

    def announce_to(self, listeners: Sequence[Listener]) -> None:
        self.pad.announce_to(listeners)
