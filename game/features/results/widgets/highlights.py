"""The highlights of one person's game: a summary, their best moment, and how a daily went."""

from collections.abc import Sequence

from engine import Player, Score
from game.board.figures import Badge, Marks, MarksLegend, MoveDice
from game.features.results.model import Moment
from game.features.results.text import moment_text
from game.platform.drawing.canvas import Said
from game.platform.drawing.styles import LABEL, LEAD, NOTE, SMALL_LABEL, SUBHEADING
from game.platform.drawing.units import CENTRE, LEFT
from game.platform.language import _, ngettext
from game.platform.language.spoken import named
from game.session.dailies import DailyResult
from game.session.text import charts
from game.session.text.names import player_name
from game.ui.containers import Column, Grid, Row
from game.ui.layout import CARD, CHIP, FILL, FIT, GAP, PAD, SLIM, TIGHT
from game.ui.panels import Panel
from game.ui.text import Figure, Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_SUMMARY_HEIGHT = 55
_DICE_WIDTH = 226
_MARK_SIZE = 22
_SCORE_WIDTH = 38
_MOST_HOUSEMATES = 4


def summary(first: str, second: Widget | None) -> Widget:
    """Return a widget with two lines of text, a large one over a smaller, to go under the headline."""
    return Grid([Text(first, LEAD), second], columns=1, gap=0, height=_SUMMARY_HEIGHT)


def moment_panel(moment: Moment) -> Widget:
    """Return the panel that shows the player's best scoring move, with its dice."""
    words = [
        _caption(_("Your best moment"), _("turn {turn}", turn=moment.turn)),
        Text(moment_text(moment), SUBHEADING, lines=1),
    ]
    dice = MoveDice(
        moment.dice, Score(moment.option.box.id if moment.option else ""), width=_DICE_WIDTH, spoken=""
    )
    return _highlight([Row([Column(words), dice if moment.dice else None], gap=GAP)], Said.ASKED)


def household_panel(scores: Sequence[tuple[Player, int]]) -> Widget:
    """Return a panel with the scores that other people on this computer made in the same daily game.

    If they do not all fit, the last cell counts the rest, as in "and 2 more".
    """
    shown = scores if len(scores) <= _MOST_HOUSEMATES else scores[: _MOST_HOUSEMATES - 1]
    cells = [_housemate(player, score) for player, score in shown]
    if more := len(scores) - len(shown):
        cells.append(Text(ngettext("and {count} more", "and {count} more", more), lines=1))
    row = Grid(cells, columns=_MOST_HOUSEMATES, cells=_MOST_HOUSEMATES)
    return _highlight([_caption(_("On the same dice")), row], Said.LIVE)


def daily_marks(daily: DailyResult) -> Widget:
    """Return a row of coloured symbols that grade each turn of a daily, with their legend below."""
    return Column([Marks(daily.marks, _MARK_SIZE), MarksLegend()], gap=SLIM, spoken=charts.marks(daily.marks))


def _highlight(parts: Sequence[Widget], said: Said) -> Widget:
    return Panel(parts, gap=SLIM, padding=(PAD, SLIM), align=CENTRE, height=FILL, max_height=CARD, said=said)


def _caption(title: str, about: str = "") -> Widget:
    parts = [Text(title, SMALL_LABEL, Tone.GOOD, lines=1, width=FIT), Text(about, NOTE, Tone.MUTED, lines=1)]
    return Row(parts, gap=GAP)


def _housemate(player: Player, score: int) -> Widget:
    """Return a row with a person's badge, name and score. Only the name shrinks if room is short."""
    name = Text(player_name(player), lines=1)
    name.max_width = name.content_width()
    parts = [Badge(player, width=CHIP), name, Figure(str(score), LABEL, align=LEFT, width=_SCORE_WIDTH)]
    return Row(parts, gap=TIGHT, align=LEFT, spoken=named(name.text, score))
