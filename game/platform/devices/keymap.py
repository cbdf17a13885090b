"""Keys that the player has moved. A key takes all its work along, and trades with any key in its way."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

FIXED = ("escape", "backspace")
"""These stay, so that there is always a way back."""


class Keymap(NamedTuple):
    moves: tuple[tuple[str, str], ...] = ()
    """The id of a usual key, and that of the key which now does its work."""

    @classmethod
    def of(cls, stored: Mapping[str, object], usual: Collection[str]) -> "Keymap":
        """Whatever is stored, no key ends up with the work of two, and no work without a key."""
        keymap = cls()
        for key, chosen in stored.items():
            if key in usual and isinstance(chosen, str) and chosen and {key, chosen}.isdisjoint(FIXED):
                keymap = keymap.moved(key, chosen, usual)
        return keymap

    def key_of(self, usual_key: str) -> str:
        return dict(self.moves).get(usual_key, usual_key)

    def usual_key(self, key: str) -> str | None:
        """Say whose work a key does. One that has lost its own, and got no other, does none."""
        own = None if key in dict(self.moves) else key
        return next((usual for usual, chosen in self.moves if chosen == key), own)

    def moved(self, usual_key: str, key: str, usual: Collection[str]) -> "Keymap":
        moves = dict(self.moves)
        displaced = self.usual_key(key)
        if displaced and displaced in usual:
            moves[displaced] = self.key_of(usual_key)
        moves[usual_key] = key
        return Keymap(tuple(sorted(move for move in moves.items() if move[0] != move[1])))
