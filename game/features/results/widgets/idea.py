"""The one thing to learn from a game: the idea that cost most, and the move where it cost most."""

from collections.abc import Sequence

from game.board.coach_card import CoachCard
from game.board.figures import MoveDice
from game.platform.drawing.canvas import Said
from game.platform.drawing.styles import BODY, LABEL, SMALL_LABEL
from game.platform.drawing.units import CENTRE
from game.platform.language import _
from game.session.analysis import CostliestIdea
from game.session.text.coach import idea_title
from game.session.text.reviews import move_played
from game.ui.containers import Column, Row
from game.ui.layout import FILL, GAP, PAD, SLIM, TIGHT
from game.ui.panels import Panel
from game.ui.pictures import Rule
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_DICE_WIDTH = 150


def idea_panel(
    idea: CostliestIdea | None, buttons: Sequence[Widget | None], said: Said, is_brief: bool = False
) -> Widget:
    """Return the panel with an idea's title, any buttons beside it, and an example from the game.

    ``said`` is when speech reads the example, and ``is_brief`` leaves the example out. With no idea to show,
    the panel praises the player.
    """
    if not idea:
        praise = _("Nothing to put right: no move cost more than half a point.")
        return Panel([Text(praise, LABEL, Tone.GOOD, CENTRE)], align=CENTRE, height=FILL)
    title = [
        Text(_("One thing to learn"), SMALL_LABEL, Tone.GOOD, lines=1),
        Text(idea_title(idea.reason.idea), LABEL, lines=1),
    ]
    head = Row([Column(title), *buttons], gap=TIGHT)
    parts = [head] if is_brief else [head, _example(idea, said)]
    return Panel(parts, gap=SLIM, padding=(PAD, TIGHT), align=CENTRE, height=FILL)


def _example(idea: CostliestIdea, said: Said) -> Widget:
    """Return the dice and the move that was played, above what the coach would have said."""
    step = idea.example.step
    played = [
        MoveDice(step.before.dice, step.move, Tone.MUTED, width=_DICE_WIDTH),
        Text(move_played(idea.example), BODY, Tone.MUTED, lines=2),
    ]
    return Column([Row(played, gap=GAP), Rule(), CoachCard(idea.reason)], gap=SLIM, said=said)
