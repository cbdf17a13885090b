"""The colours of text by what they mean, so that a widget reads well on whatever it lies on."""

from enum import IntEnum, auto

from game.platform.drawing.theme import Colour, Theme, mix


class Tone(IntEnum):
    """What a colour of text means."""

    PLAIN = auto()
    MUTED = auto()
    BEST = auto()
    """Gold, for the best move and for values that stand out."""
    GOOD = auto()
    BAD = auto()


class Ground(IntEnum):
    """What a widget lies on."""

    DARK = auto()
    PAPER = auto()
    GOLD = auto()
    DISABLED = auto()


Ink = Tone | Colour
"""A colour by its meaning, or an exact one such as a player's."""


def colour_of(ink: Ink, theme: Theme, ground: Ground = Ground.DARK) -> Colour:
    """Return the colour that an ink has in a theme, on one kind of ground."""
    if not isinstance(ink, Tone):
        return ink
    if ground is Ground.DARK:
        return (theme.text, theme.muted, theme.gold, theme.mint, theme.coral)[ink - 1]
    if ground is Ground.PAPER:
        return (theme.ink, theme.ink_soft, theme.ink, theme.teal, theme.red)[ink - 1]
    return theme.on_gold if ground is Ground.GOLD else mix(theme.muted, theme.button, 0.3)
