"""The page of Stats that compares each daily score with par, the solver's score on the same dice."""

from collections.abc import Sequence
from datetime import date
from statistics import fmean

from game.context import Context
from game.features.stats.routes import Page
from game.features.stats.widgets.charts import ParChart
from game.features.stats.widgets.panels import captioned, placeholder, tile_row
from game.platform.drawing.styles import NOTE
from game.platform.drawing.units import CENTRE
from game.platform.language import _, ngettext, numbers
from game.platform.language.dates import short_date
from game.ui.containers import BestFit, Column
from game.ui.layout import FILL, ICON
from game.ui.screen import Controller, Screen
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_DAYS = 28
_DAYS_IF_NARROW = 18


class ParPage(Controller, Page):
    """The Stats page that compares the player's daily games with par, the solver's score on the same dice.

    It counts the games above, at and below par, and has a bar chart of score minus par for the latest ones.
    """

    def __init__(self, context: Context, screen: Screen) -> None:
        self._stats = context.store.stats

    def enter(self) -> None:
        self._days = self._stats.against_par()

    def build(self) -> Widget:
        leads = [lead for _day, lead in self._days]
        statistics = [
            (numbers.whole(sum(lead > 0 for lead in leads)), _("above par"), Tone.GOOD),
            (numbers.whole(leads.count(0)), _("level with par"), Tone.PLAIN),
            (numbers.whole(sum(lead < 0 for lead in leads)), _("below par"), Tone.BAD),
            (numbers.signed(fmean(leads)) if leads else numbers.NOTHING, _("on average"), Tone.PLAIN),
            (numbers.signed(max(leads), 0) if leads else numbers.NOTHING, _("best day"), Tone.BEST),
        ]
        wide = _chart(self._days[-_DAYS:])
        wide.min_width = 1100
        chart = BestFit([wide, _chart(self._days[-_DAYS_IF_NARROW:])], height=FILL)
        return Column([tile_row(statistics), chart], gap=ICON)


def _chart(days: Sequence[tuple[str, int]]) -> Widget:
    """Return a panel with a bar chart of daily games, each given as its date and its score minus par."""
    several = ngettext(
        "Points against par in your last {count} daily",
        "Points against par in your last {count} dailies",
        len(days),
    )
    caption = several if len(days) > 1 else _("Points against par")
    if not days:
        return captioned(
            caption,
            [placeholder(_("Finish a daily to see how you did against par, the score of perfect play."))],
        )
    first, last = (short_date(date.fromisoformat(day)) for day, _lead in (days[0], days[-1]))
    dates = first if first == last else _("{first} to {last}", first=first, last=last)
    return captioned(
        caption, [ParChart([lead for _day, lead in days]), Text(dates, NOTE, Tone.MUTED, CENTRE)]
    )
