"""Voyage's page in the help."""

from engine import Rules
from game.features.voyage.model.build import MOST_BOXES
from game.features.voyage.text.voyage import stakes_text
from game.platform.language import _
from game.session.text.examples import Entry


def how_to_sail(rules: Rules) -> list[Entry]:
    """Return the help entries for Voyage, which are the same for any rules."""
    return [
        Entry(_("Seven ports"), stakes_text()),
        Entry(
            _("Finds"),
            _(
                "After each port, take a new box, which is one more turn, a better box or a charm. With"
                " {boxes} boxes or three charms aboard, one must make room. Charms add before anything"
                " multiplies.",
                boxes=MOST_BOXES,
            ),
        ),
        Entry(
            _("Coins and score"),
            _(
                "A port pays more for turns to spare and points over the goal. Spend coins at the market, on"
                " charms, boxes and items. An item is used once, during a port."
            ),
        ),
        Entry(
            _("Forks and creatures"),
            _(
                "The rich way has bad weather, and pays more. Creatures hold the fourth port and the"
                " seventh. Win, and you may sail on for a higher score."
            ),
        ),
        Entry(
            _("The odds"),
            _(
                "The sheet shows your exact chance with best play and no items. After a hint or an undo,"
                " a voyage sets no best and earns no award."
            ),
        ),
    ]
