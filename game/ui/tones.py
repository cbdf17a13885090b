"""Text colours named by purpose, such as muted or bad, and their actual colours on each background."""

from enum import IntEnum, auto

from game.platform.drawing.theme import Colour, Theme, mix


class Tone(IntEnum):
    """A text colour named by its purpose: plain, muted, best, good or bad."""

    PLAIN = auto()
    MUTED = auto()
    BEST = auto()
    """Gold, for the best move and for values that stand out."""
    GOOD = auto()
    BAD = auto()


class Ground(IntEnum):
    """The kind of background behind a widget (dark, paper, gold or disabled), which decides text colours."""

    DARK = auto()
    PAPER = auto()
    GOLD = auto()
    DISABLED = auto()


Ink = Tone | Colour
"""A colour by its meaning, or an exact one such as a player's."""


def colour_of(ink: Ink, theme: Theme, ground: Ground = Ground.DARK) -> Colour:
    """Return the actual colour of a `Tone` in a theme and on a background. An exact colour is unchanged."""
    if not isinstance(ink, Tone):
        return ink
    if ground is Ground.DARK:
        return (theme.text, theme.muted, theme.gold, theme.mint, theme.coral)[ink - 1]
    if ground is Ground.PAPER:
        return (theme.ink, theme.ink_soft, theme.ink, theme.teal, theme.red)[ink - 1]
    return theme.on_gold if ground is Ground.GOLD else mix(theme.muted, theme.button, 0.3)
