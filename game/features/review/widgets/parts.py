"""The widgets that more than one of the review's screens use."""

from ai import Choice
from engine import Move
from game.board.figures import MoveDice
from game.platform.drawing.styles import SMALL_LABEL, STRONG
from game.platform.drawing.units import LEFT
from game.session.text.reviews import describe
from game.ui.containers import Row
from game.ui.layout import GAP, SLIM, SMALL_BUTTON
from game.ui.phrase import Run
from game.ui.text import Phrase
from game.ui.tones import Tone
from game.ui.widget import Widget

_DICE_WIDTH = 206


def move_row(label: str, choice: Choice, move: Move, tone: Tone) -> Widget:
    """Return a row for a move: its dice with the kept ones marked, a label like "Best", and its name."""
    words = Phrase([Run(label, SMALL_LABEL, tone), Run(describe(choice), STRONG)], LEFT)
    dice = MoveDice(choice.dice, move, tone, width=_DICE_WIDTH)
    return Row([dice, words], gap=GAP, height=SMALL_BUTTON + SLIM)
