"""The large button (a door) on the main menu that opens Voyage."""

from game.context import Context
from game.features.menu.routes import DoorButton, DoorFace
from game.features.voyage.routes import Embark, Harbour
from game.features.voyage.store import Voyages
from game.platform.devices.actions import Command
from game.platform.drawing import icons
from game.platform.language import _, notes
from game.ui.pictures import Icon


def describe(context: Context) -> DoorFace:
    """Return the icon, text and route for Voyage's button on the menu.

    If a voyage is unfinished, the button reads "Bound for port 3" or the like, and offers a new voyage too.
    """
    door = DoorFace(Icon(icons.boat), _("Voyage"), _("Seven ports, and a sheet that you build"), Embark())
    if port := context.store.part(Voyages).port_ahead():
        anew = DoorButton("new voyage", _("New voyage"), Harbour(), Command.NEW)
        return door._replace(
            detail=notes(_("Continue"), _("Bound for port {port}", port=port)), buttons=[anew]
        )
    return door
