"""The player's remapped keys.

Remapping moves all of a key's commands to another key. If that one is in use, the two swap.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

FIXED = ("escape", "backspace")
"""The keys that cannot be remapped, so that there is always a way back."""


class Keymap(NamedTuple):
    """The keys that the player has chosen in place of the default ones, which are called the usual keys."""

    moves: tuple[tuple[str, str], ...] = ()
    """The remappings, each the id of a default key and the id of the key that replaces it."""

    @classmethod
    def of(cls, stored: Mapping[str, object], usual: Collection[str]) -> "Keymap":
        """Build a keymap from stored settings, skipping any entry that is invalid.

        Whatever is stored, no key replaces two default keys, and no default key's commands are left without a
        key.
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
        """Return the default key that a pressed key acts as, or None if remapping has left it unused."""
        own = None if key in dict(self.moves) else key
        return next((usual for usual, chosen in self.moves if chosen == key), own)

    def moved(self, usual_key: str, key: str, usual: Collection[str]) -> "Keymap":
        """Return a keymap in which ``key`` replaces a default key. If ``key`` was in use, the two swap."""
        moves = dict(self.moves)
        displaced = self.usual_key(key)
        if displaced and displaced in usual:
            moves[displaced] = self.key_of(usual_key)
        moves[usual_key] = key
        return Keymap(tuple(sorted(move for move in moves.items() if move[0] != move[1])))
