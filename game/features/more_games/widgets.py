"""The widgets of More games: its three sections, and what their rows show."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine import Player
from game.board.figures import Badge
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import LABEL, LEAD, NOTE, SUBHEADING
from game.platform.drawing.theme import Colour
from game.platform.drawing.units import CENTRE, LEFT
from game.platform.language import _
from game.session.players.rivals import rival_for
from game.session.text.names import player_name
from game.session.text.rivals import VOICES
from game.ui.buttons import Button
from game.ui.containers import BestFit, Column, Row, Space
from game.ui.layout import (
    CHIP,
    FILL,
    FIT,
    GAP,
    LARGE_BUTTON,
    LINK,
    ROUND,
    SLIM,
    SMALL_BUTTON,
    TIGHT,
    WIDE,
    Share,
)
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Widget

ROW_HEIGHT = 56
"""The least height of a row in any of the three lists."""
ROW_GAP = 6

_THREE_ABREAST = 1150
"""The least width in which the three sections stand side by side."""
_SEATS_SHARE = Share(1.15)


class Section(NamedTuple):
    """One of the three parts of More games: a heading, a list, and the buttons that go with the list."""

    heading: str
    body: Widget
    buttons: Sequence[Widget]
    buttons_order: int = 1
    """Whether Tab and speech reach the buttons after the list (1) or before it (-1), wherever they lie."""

    def with_buttons_below(self, width: Share = FILL) -> Widget:
        buttons = Row(self.buttons, gap=TIGHT, height=LARGE_BUTTON, order=self.buttons_order)
        return Column([self._heading(CHIP), self.body, buttons], gap=TIGHT, width=width)

    def with_buttons_above(self, width: Share = FILL) -> Widget:
        buttons = Row(self.buttons, gap=TIGHT, height=ROW_HEIGHT + 2, order=self.buttons_order)
        return Column([buttons, self._heading(LINK), self.body], gap=SLIM, width=width)

    def _heading(self, height: float) -> Widget:
        return Text(self.heading, SUBHEADING, Tone.MUTED, lines=1, height=height, spoken="")


class Outline(Column):
    """A faint frame that marks an empty seat or an empty list."""

    def paint_back(self, canvas: Canvas) -> None:
        canvas.ring(self.area, canvas.theme.outline, ROUND, opacity=0.5)


def lay_out(rules: Section, seats: Section, games: Section) -> Widget:
    """Return the screen's layout: the sections for rules, players and unfinished games, side by side.

    In a narrow window the unfinished games go below the other two. Each section's buttons then go above its
    list, so that Start is visible without scrolling.
    """
    wide = [rules.with_buttons_below(), seats.with_buttons_below(_SEATS_SHARE), games.with_buttons_below()]
    upper = Row([rules.with_buttons_above(), seats.with_buttons_above(_SEATS_SHARE)], gap=GAP)
    narrow = Column([upper, games.with_buttons_above()], gap=GAP)
    return BestFit([Row(wide, gap=WIDE, min_width=_THREE_ABREAST), narrow])


def two_lines(title: str, detail: str) -> Widget:
    """Return a row's title over a smaller line of detail."""
    lines = [Text(title, LABEL, lines=1), Text(detail, NOTE, Tone.MUTED, lines=1)]
    return Column(lines, gap=-2, align=CENTRE)


def cross_button(control_id: str, label: str, press: Callable[[], object], commits: bool = False) -> Widget:
    """Return the button at the end of a row that removes the row."""
    return Button(control_id, label, press, icon=icons.cross, width=SMALL_BUTTON, commits=commits)


def seat_contents(player: Player, colour: Colour) -> list[Widget]:
    """Return the widgets inside a seat's button: the player's badge, their name, and "change" if it fits."""
    name = player_name(player)
    if player.is_person:
        words: Widget = Text(name, LEAD.for_names(), lines=1)
    else:
        words = two_lines(name, VOICES[rival_for(player).id].character())
    change = Text(_("change"), NOTE, Tone.MUTED, lines=1, width=FIT, order=-1)
    with_change = Row([Column([words], width=FIT, align=CENTRE), Space(min_width=TIGHT), change], align=LEFT)
    return [Badge(player, colour, width=LINK), BestFit([with_change, words])]
