"""The translated names of rule sets, boxes and players."""

import re
from collections.abc import Sequence
from functools import lru_cache

from engine import Box, Player, Rules
from game.platform.language import N_, NC_, _, series
from game.platform.language.player_text import printable, shortened
from game.session.players.rivals import RIVALS, Rival
from game.session.players.seats import YOU

SHORT_NAME = 12
"""The most characters of a name that `short_name` shows."""
_DEFAULT_NAME = re.compile(rf"{YOU.name}( \d+)?")
_printable_name = lru_cache(maxsize=256)(printable)

_RULES = (
    *(NC_("game", "Yacht"), NC_("game", "Yacht Dice"), N_("Yatzy"), N_("Club Yacht"), N_("Plain Thirteen")),
    *(NC_("game", "Generala"), NC_("game", "Colours"), N_("Forced Yatzy")),
    *(N_("Five minutes"), N_("Free joker"), N_("Four rolls"), N_("Ones to Sixes")),
)
_BOXES = (
    *(N_("Ones"), N_("Twos"), N_("Threes"), N_("Fours"), N_("Fives"), N_("Sixes")),
    *(N_("Highest die"), N_("One pair"), N_("Two pairs"), N_("Three of a kind"), N_("Four of a kind")),
    *(N_("Full house"), N_("Three in a row"), N_("Little straight"), N_("Big straight"), N_("Lucky dice")),
    *(N_("Small straight"), N_("Large straight"), NC_("box", "Choice"), NC_("box", "Chance")),
    *(NC_("box", "Yacht"), N_("Yatzy")),
    *(NC_("box", "Straight"), NC_("box", "Generala"), N_("Double Generala")),
    *(N_("Colour pairs"), NC_("box", "Flush"), N_("Colour house")),
    *(N_("Cargo"), N_("Two oars"), N_("Twin masts"), N_("Three sheets"), N_("Shallows"), N_("High seas")),
    N_("Bow and stern"),
)
# These are keyed by name and not by id, since a box that is renamed keeps its id.
_RULES_NAMES = {name.english: name for name in _RULES}
_BOX_NAMES = {name.english: name for name in _BOXES}
_RIVALS = {"gentle": NC_("rival", "Minnow"), "pip": NC_("rival", "Pip"), "champion": NC_("rival", "Orca")}
_PLAY_RIVAL = {"gentle": N_("Play Minnow"), "pip": N_("Play Pip"), "champion": N_("Play Orca")}
"""The label for playing each rival. Each is a whole message, since Russian inflects the name."""


def full_rules_name(rules: Rules) -> str:
    """Return a rule set's name, translated if it is a standard one, and never shortened."""
    return _RULES_NAMES[rules.name]() if rules.name in _RULES_NAMES else rules.name


def full_box_name(box: Box) -> str:
    """Return a box's name, translated if it is a standard one, and never shortened."""
    return _BOX_NAMES[box.name]() if box.name in _BOX_NAMES else box.name


def rules_name(rules: Rules) -> str:
    """Return a rule set's name for display. A standard name is translated, and a long custom one is cut."""
    return _RULES_NAMES[rules.name]() if rules.name in _RULES_NAMES else shortened(rules.name)


def box_name(box: Box) -> str:
    """Return a box's name for display. A standard name is translated, and a long custom one is cut."""
    return _BOX_NAMES[box.name]() if box.name in _BOX_NAMES else shortened(box.name)


def rival_name(rival: Rival) -> str:
    return _RIVALS[rival.id]()


def play_rival_label(rival: Rival) -> str:
    """Return the label of a button that starts a game against a rival, such as "Play Pip"."""
    return _PLAY_RIVAL[rival.id]()


def player_name(player: Player, longest: int | None = None) -> str:
    """Return a player's name for display, cut to an optional length. "You" and rivals are translated."""
    if (rival := RIVALS.get(player.kind)) and rival.name == player.name:
        name = rival_name(rival)
    else:
        name = _person_name(player.name)
    return name if longest is None else shortened(name, longest)


def short_name(player: Player) -> str:
    """Return a player's name, cut short enough to stand in a sentence."""
    return player_name(player, SHORT_NAME)


def _person_name(name: str) -> str:
    """Return a person's name for display. The default "You" is translated, and keeps any number after it."""
    default = _DEFAULT_NAME.fullmatch(name)
    return _("You") + (default[1] or "") if default else _printable_name(name)


def listed(names: Sequence[str]) -> str:
    """Join names into a list, as in "Ana, Ben and Cy"."""
    *rest, last = map(_person_name, names)
    return _("{one} and {other}", one=series(rest), other=last) if rest else last
