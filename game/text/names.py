"""What rule sets, boxes and players are called."""

import unicodedata
from collections.abc import Sequence

from engine import Box, Player, Rules
from game.play.seats import YOU, is_you
from game.text import N_, NC_, _

_RULES = {"yacht": NC_("game", "Yacht"), "yacht-dice": NC_("game", "Yacht Dice")}
_BOXES = {
    "ones": N_("Ones"),
    "twos": N_("Twos"),
    "threes": N_("Threes"),
    "fours": N_("Fours"),
    "fives": N_("Fives"),
    "sixes": N_("Sixes"),
    "three-of-a-kind": N_("Three of a kind"),
    "four-of-a-kind": N_("Four of a kind"),
    "full-house": N_("Full house"),
    "little-straight": N_("Little straight"),
    "big-straight": N_("Big straight"),
    "small-straight": N_("Small straight"),
    "large-straight": N_("Large straight"),
    "choice": NC_("box", "Choice"),
    "chance": NC_("box", "Chance"),
    "yacht": NC_("box", "Yacht"),
}
_DIRECTION_MARKS = {chr(code) for code in (*range(0x202A, 0x202F), *range(0x2066, 0x206A))}


def rules_name(rules: Rules) -> str:
    return _RULES[rules.id]() if rules.id in _RULES else printable(rules.name)


def box_name(box: Box) -> str:
    return _BOXES[box.id]() if box.id in _BOXES else printable(box.name)


def player_name(player: Player, longest: int | None = None) -> str:
    """A name that goes into a sentence is cut to ``longest``, so that the sentence need not be."""
    name = _("You") if is_you(player) else printable(player.name)
    return name if longest is None or len(name) <= longest else f"{name[: longest - 1].rstrip()}…"


def numbered_name(number: int) -> str:
    return _("Player {number}", number=number)


def listed(names: Sequence[str]) -> str:
    """Join the names that records have for some players."""
    first, *rest = (_("You") if name == YOU.name else printable(name) for name in names)
    return _("{one} and {other}", one=first, other=listed(names[1:])) if rest else first


def printable(text: str) -> str:
    """Make a player's text safe for one line of a screen or terminal."""
    hidden = ("Cc", "Cs", "Zl", "Zp")
    shown = (" " if unicodedata.category(c) in hidden or c in _DIRECTION_MARKS else c for c in text)
    return unicodedata.normalize("NFC", "".join(shown))
