"""The contents of the help pages that name keys. The names come from the player's bindings."""

from engine import FACES
from game.features.help.text import pages
from game.platform.devices.actions import Command, Device
from game.platform.devices.bindings import KeySet
from game.platform.language import _
from game.platform.language.keys import either, key_name
from game.session.text.examples import Entry

_ACCESS_KEYS = {
    "speech": Command.SPEECH,
    "dice": Command.SAY_DICE,
    "boxes": Command.SAY_BOXES,
    "totals": Command.SAY_TOTALS,
    "again": Command.SAY_AGAIN,
    "whole": Command.SAY_ALL,
    "up": Command.PAN_UP,
    "down": Command.PAN_DOWN,
}


def access_entries(keys: KeySet) -> list[Entry]:
    """Return the questions and answers of the "Speech and large text" page, naming the player's own keys."""
    keyboard = keys._replace(device=Device.KEYBOARD)
    return pages.access({gap: key_name(keyboard.key_for(command)) for gap, command in _ACCESS_KEYS.items()})


def key_rows(keys: KeySet) -> list[tuple[str, str, str]]:
    """Return the rows of the "Keys" page, each with an action's name, its keys and its gamepad buttons."""
    keyboard = keys._replace(device=Device.KEYBOARD)
    gamepad = keys._replace(device=Device.GAMEPAD)

    def row(action: str, command: Command, no_button: str = "") -> tuple[str, str, str]:
        buttons = gamepad.keys_for(command)
        return action, either(keyboard.keys_for(command)), either(buttons) if buttons else no_button

    select = key_name(gamepad.key_for(Command.SELECT))
    tab = key_name(keyboard.key_for(Command.NEXT))
    return [
        row(_("Roll"), Command.ROLL),
        (
            _("Hold or release a die"),
            key_name(keyboard.key_for(Command.HOLD)),
            _("Left or right, then {key}", key=select),
        ),
        (
            _("Hold every die of a face"),
            _("{first} to {last}", first=key_name(keyboard.key_for(Command.HOLD_ONES)), last=FACES[-1]),
            _("{key} on a die", key=key_name(gamepad.key_for(Command.HOLD_ALIKE))),
        ),
        (_("Choose a box"), _("{key}, or up or down", key=tab), _("Up or down")),
        (
            _("Ones to Sixes"),
            _("{keys}, with no rolls left", keys=key_name(keyboard.key_for(Command.FACE))),
            _("Up or down"),
        ),
        (_("Score it"), key_name(keyboard.key_for(Command.SELECT)), select),
        row(_("Skip a rival’s turn"), Command.ROLL),
        row(_("Hint; again for the figures"), Command.HINT),
        row(_("Take back the last box"), Command.UNDO),
        row(_("Switch between Pip and solo"), Command.SWITCH),
        row(_("Back, or to the menu"), Command.BACK),
        row(_("Help"), Command.HELP),
        row(_("Mute"), Command.MUTE, _("in Settings")),
        row(_("Fullscreen"), Command.FULLSCREEN, _("in Settings")),
        row(_("Quit"), Command.QUIT, _("on the menu")),
    ]
