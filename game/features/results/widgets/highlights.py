"""The first page of the results: a best moment, one thing to learn, and how a daily went."""

from collections.abc import Callable, Sequence

from ai import Decision
from engine import Player, Record
from game.board.figures import Badge, Marks, MarksLegend, MoveDice
from game.features.results.text import SHORT_NAME, Lesson, better_move, moment_text
from game.platform.devices.actions import Command
from game.platform.drawing.canvas import Said
from game.platform.drawing.styles import BODY, LABEL, LEAD, NOTE, SMALL_LABEL, STRONG, SUBHEADING
from game.platform.drawing.units import CENTRE, LEFT
from game.platform.language import _, ngettext, notes
from game.platform.language.spoken import named
from game.session.dailies import DailyResult
from game.session.players.seats import people
from game.session.text.names import player_name
from game.ui.buttons import Button
from game.ui.containers import Column, Grid, Row
from game.ui.layout import CARD, CHIP, FILL, FIT, GAP, LINK, PAD, SLIM, TIGHT
from game.ui.panels import Panel
from game.ui.text import Figure, Paragraph, Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_SUMMARY_HEIGHT = 55
_DICE_WIDTH = 226
_SMALL_DICE_WIDTH = 150
_WHY_WIDTH = 124
_SCORE_WIDTH = 38
_MOST_HOUSEMATES = 4


def summary(first: str, second: str | Widget) -> Widget:
    """Return a widget with two lines of text, a large one over a smaller, to go under the headline."""
    if isinstance(second, str):
        second = Text(second, BODY, Tone.MUTED)
    return Grid([Text(first, LEAD), second], columns=1, gap=0, height=_SUMMARY_HEIGHT)


def moment_panel(moment: Decision) -> Widget:
    """Return the panel that shows the player's best scoring move, with its dice."""
    words = [
        _caption(_("Your best moment"), _("turn {turn}", turn=moment.turn)),
        Text(moment_text(moment), SUBHEADING, lines=1),
    ]
    dice = MoveDice(moment.step.before.dice, moment.step.move, width=_DICE_WIDTH, spoken="")
    return Panel([Row([Column(words), dice], gap=GAP)], align=CENTRE, height=CARD, said=Said.ASKED)


def household_panel(scores: Sequence[tuple[Player, int]]) -> Widget:
    """Return a panel with the scores that other people on this computer made in the same daily game.

    If they do not all fit, the last cell counts the rest, as in "and 2 more".
    """
    shown = scores if len(scores) <= _MOST_HOUSEMATES else scores[: _MOST_HOUSEMATES - 1]
    cells = [_housemate(player, score) for player, score in shown]
    if more := len(scores) - len(shown):
        cells.append(Text(ngettext("and {count} more", "and {count} more", more), lines=1))
    row = Grid(cells, columns=_MOST_HOUSEMATES, cells=_MOST_HOUSEMATES)
    return Panel([_caption(_("On the same dice")), row], gap=SLIM, align=CENTRE, height=CARD)


def lesson_panel(record: Record, lesson: Lesson | None, why: Callable[[], object], is_brief: bool) -> Widget:
    """Return the "One thing to learn" panel: the costliest mistake, the better move and the reason.

    ``is_brief`` leaves out the reason. With no mistake to show, the panel praises the player.
    """
    if not lesson:
        praise = _("Nothing to put right: no move cost more than half a point.")
        return Panel([Text(praise, LABEL, Tone.GOOD, CENTRE)], align=CENTRE, height=FILL)
    decision = lesson.decision
    step = decision.step
    title = _("One thing to learn")
    name = player_name(record.players[step.seat], SHORT_NAME) if len(people(record)) > 1 else ""
    head = [
        _caption(title, notes(name, _("turn {turn}", turn=decision.turn))),
        MoveDice(
            step.before.dice, decision.grade.best.move, Tone.BEST, width=_SMALL_DICE_WIDTH, said=Said.ASKED
        ),
    ]
    reason = Paragraph(
        lesson.reason, BODY.tight_leading(), Tone.MUTED, down=CENTRE, height=FILL, said=Said.ASKED
    )
    words = [
        Row(head, gap=TIGHT, padding=(0, 0, 0, SLIM)),
        Text(better_move(decision), STRONG, lines=2),
        None if is_brief else reason,
    ]
    button = Button(
        "why",
        _("Why?"),
        why,
        command=Command.WHY,
        width=_WHY_WIDTH,
        height=LINK + TIGHT,
        spoken=[_("Why?"), title, better_move(decision)],
    )
    row = Row([Column(words, align=CENTRE), button], gap=TIGHT, height=FILL)
    return Panel([row], padding=(PAD, TIGHT, GAP, TIGHT), height=FILL)


def daily_marks(daily: DailyResult) -> Widget:
    """Return a row of coloured symbols that grade each turn of a daily, with their legend below."""
    return Column([Marks(daily.marks), MarksLegend()], gap=TIGHT, align=CENTRE)


def _caption(title: str, about: str = "") -> Widget:
    parts = [Text(title, SMALL_LABEL, Tone.GOOD, lines=1, width=FIT), Text(about, NOTE, Tone.MUTED, lines=1)]
    return Row(parts, gap=GAP)


def _housemate(player: Player, score: int) -> Widget:
    """Return a row with a person's badge, name and score. Only the name shrinks if room is short."""
    name = Text(player_name(player), lines=1)
    name.max_width = name.content_width()
    parts = [Badge(player, width=CHIP), name, Figure(str(score), LABEL, align=LEFT, width=_SCORE_WIDTH)]
    return Row(parts, gap=TIGHT, align=LEFT, spoken=named(name.text, score))
