"""The picture of a way to play."""

from game.board.figures import FlatDice, Portrait
from game.platform.drawing.units import CENTRE
from game.session.modes import GameMode
from game.ui.widget import Widget


def mode_picture(mode: GameMode, size: float = 62) -> Widget:
    """Return the face of a mode's rival, or for solo a die with one pip."""
    if mode.rival:
        return Portrait(mode.rival, width=size, height=size)
    return FlatDice([1], size * 0.9, CENTRE, angle=-6, width=size, height=size, spoken="")
