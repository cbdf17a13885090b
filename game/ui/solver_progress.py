"""The solver's progress bar, shown in the place of something that needs its tables."""

from game.platform.drawing.styles import BODY
from game.platform.drawing.units import CENTRE
from game.platform.solver.requests import SolverProgress
from game.platform.solver.text import at_work, stopped
from game.ui.containers import Column
from game.ui.layout import CARD, FILL, GAP
from game.ui.pictures import Bar
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_LONGEST_BAR = 420
_STEPS = 50
"""How many lengths the bar can have. Each is a new sprite."""


def solver_progress(progress: SolverProgress) -> Widget:
    """Return a widget with the solver's progress bar and a caption, or an error line if it failed."""
    lines: list[Widget]
    if progress.failed:
        lines = [Text(stopped(), BODY, Tone.BAD, CENTRE)]
    else:
        share = max(1, round(progress.done * _STEPS)) / _STEPS
        lines = [Text(at_work(progress.done), align=CENTRE), Bar(share, max_width=_LONGEST_BAR)]
    return Column(lines, gap=GAP, align=CENTRE, height=FILL, min_height=CARD)
