"""The large button on the main menu that opens the More games screen."""

from game.board.figures import FlatDice
from game.context import Context
from game.features.menu.routes import DoorFace
from game.features.more_games.routes import MoreGames
from game.platform.drawing.units import CENTRE
from game.platform.language import _, ngettext


def describe(context: Context) -> DoorFace:
    """Return the picture, the text and the route of the menu's "More games" button.

    Its status counts the unfinished games, as in "2 unfinished".
    """
    count = context.lobby.count_unfinished()
    status = ngettext("{count} unfinished", "{count} unfinished", count) if count else ""
    die = FlatDice([6], 58, CENTRE, angle=-6)
    return DoorFace(die, _("More games"), _("Solo, family, real dice, your own rules"), MoreGames(), status)
