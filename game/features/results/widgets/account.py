"""The second page of the results: how luck and choices add up to the score."""

from collections.abc import Sequence

from ai import Review
from engine import Record
from game.board.chart import MISTAKE, StoryChart, story_caption
from game.features.results.text import SHORT_NAME
from game.features.results.widgets.highlights import summary
from game.platform.drawing.styles import NOTE
from game.platform.drawing.units import CENTRE
from game.platform.language import _, numbers
from game.session.text.names import player_name
from game.session.text.reviews import SLIP_NAMES, account, verdict
from game.ui.containers import Row, Space
from game.ui.layout import FILL, GAP, LINK, PAD
from game.ui.panels import Panel, stat_tile
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_TILE_HEIGHT = 116


def verdicts(record: Record, reviews: Sequence[Review], seat: int) -> Widget:
    """Return a two-line widget that rates the player's moves and accuracy, and then the opponent's.

    In a solo game the second line is "The first three figures add up to your score."
    """
    first = _(
        "{verdict}: {accuracy} accuracy.",
        verdict=_("Your choice of boxes") if record.has_real_dice else verdict(reviews[seat]),
        accuracy=numbers.accuracy(reviews[seat].accuracy),
    )
    if len(reviews) == 1:
        return summary(first, _("The first three figures add up to your score."))
    second = _(
        "{name}: {verdict}, {accuracy} accuracy.",
        name=player_name(record.players[1 - seat], SHORT_NAME),
        verdict=verdict(reviews[1 - seat]),
        accuracy=numbers.accuracy(reviews[1 - seat].accuracy),
    )
    return summary(first, second)


def account_tiles(record: Record, reviews: Sequence[Review], seat: int) -> Widget:
    """Return a row of four figures: perfect play's average, luck, the cost of choices, and the score.

    The first three add up to the score. Any opponent's figures are shown with the player's.
    """
    mine = reviews[seat]
    if record.has_real_dice:
        captions = _("perfect play"), _("dice and holds"), _("your boxes"), _("your score")
    else:
        captions = _("perfect play"), _("your luck"), _("your choices"), _("your score")
    asides = ["", "", ""]
    if len(reviews) == 2:
        name = player_name(record.players[1 - seat], SHORT_NAME)
        asides = [_("{name} {figure}", name=name, figure=figure) for figure in account(reviews[1 - seat])[1:]]
    tones = (
        Tone.PLAIN,
        Tone.BAD if mine.luck < 0 else Tone.GOOD,
        Tone.BAD if mine.lost else Tone.GOOD,
        Tone.BEST,
    )
    tiles = map(stat_tile, account(mine), captions, tones, [_("on average"), *asides])
    return Row(list(tiles), gap=GAP, height=_TILE_HEIGHT)


def story_panel(review: Review) -> Widget:
    """Return the panel with the chart of the expected score, over a line about the costliest move."""
    worst = max(review.decisions, key=lambda decision: decision.grade.lost)
    if worst.grade.lost >= MISTAKE and worst.grade.slip:
        slip = SLIP_NAMES[worst.grade.slip]()
        lost = numbers.decimal(worst.grade.lost)
        text = _("Costliest: turn {turn}. {slip} lost {points}.", turn=worst.turn, slip=slip, points=lost)
        tone = Tone.BAD
    else:
        text = _("No move cost more than half a point.")
        tone = Tone.GOOD
    foot = Text(text, NOTE, tone, CENTRE, height=LINK)
    parts = [story_caption(), StoryChart(review, height=FILL), Space(height=PAD), foot]
    return Panel(parts, padding=(PAD, 0), height=FILL)
