"""The main menu's tile that opens the calendar of daily games."""

from game.context import Context
from game.features.daily.routes import Calendar
from game.features.menu.routes import DoorFace
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import HEADING
from game.platform.drawing.units import CENTRE
from game.platform.language import _, notes
from game.session.modes import DAILY
from game.session.text.dailies import streak_text
from game.session.text.modes import turn_of_game
from game.session.text.names import rules_name
from game.ui.layout import TIGHT, centred
from game.ui.widget import Widget


class _CalendarLeaf(Widget):
    """An icon of a calendar page with the day of the month written on it."""

    day: int

    def paint(self, canvas: Canvas) -> None:
        leaf = centred(self.area, min(self.area.size))
        canvas.art(icons.calendar, leaf)
        canvas.text(str(self.day), leaf.move(0, TIGHT + 1), HEADING, icons.NAVY, CENTRE)


def describe(context: Context) -> DoorFace:
    """Return the picture, text and route of the menu's Daily tile, with today's progress and the streak."""
    standing = context.lobby.standing(DAILY)
    detail = notes(rules_name(DAILY.rules), _("the same dice for everyone"))
    if standing.waiting:
        detail = notes(_("In progress"), turn_of_game(standing.waiting.state))
    elif result := standing.result:
        par = "" if result.par is None else _("perfect play {par}", par=result.par)
        detail = notes(_("Today you scored {score}", score=result.total), par)
    status = streak_text(standing.streak) or ("" if standing.waiting or standing.result else _("New"))
    leaf = _CalendarLeaf(standing.today.day)
    return DoorFace(leaf, _("Daily"), detail, Calendar(), status, continues=standing.waiting is not None)
