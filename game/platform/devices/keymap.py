"""The player's remapped keys.

Remapping moves all of a key's commands to another key. If that one is in use, the two swap.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

FIXED = ("escape", "backspace")
"""The keys that cannot be remapped, so that there is always a way back."""


class Keymap(NamedTuple):
    """The player's remapped keys, as pairs of a default key and the key that replaces it.

    The code calls a default key a "usual" key.
    """

    moves: tuple[tuple[str, str], ...] = ()
    """The remappings, each the id of a default key and the id of the key that replaces it."""

    @classmethod
    def of(cls, stored: Mapping[str, object], usual: Collection[str]) -> "Keymap":
        """Build a `Keymap` from a stored mapping of default keys to chosen keys, skipping invalid entries.

        Entries that clash are applied as swaps, so every command still has a key.
        """
        keymap = cls()
        for key, chosen in stored.items():
            if key in usual and isinstance(chosen, str) and chosen and {key, chosen}.isdisjoint(FIXED):
                keymap = keymap.moved(key, chosen, usual)
        return keymap

    def key_of(self, usual_key: str) -> str:
        """Return the id of the key that replaces a default key, or the same id if it is not remapped."""
        return dict(self.moves).get(usual_key, usual_key)

    def usual_key(self, key: str) -> str | None:
        """Return the id of the default key whose commands a pressed key now gives: its own, if not remapped.

        Returns None if the pressed key's commands were moved to another key, and it was given no others.
        """
        own = None if key in dict(self.moves) else key
        return next((usual for usual, chosen in self.moves if chosen == key), own)

    def moved(self, usual_key: str, key: str, usual: Collection[str]) -> "Keymap":
        """Return a copy of the keymap in which ``key`` gives the commands of the default key ``usual_key``.

        Any commands that ``key`` gave before move to the key that this frees.
        """
        moves = dict(self.moves)
        displaced = self.usual_key(key)
        if displaced and displaced in usual:
            moves[displaced] = self.key_of(usual_key)
        moves[usual_key] = key
        return Keymap(tuple(sorted(move for move in moves.items() if move[0] != move[1])))
