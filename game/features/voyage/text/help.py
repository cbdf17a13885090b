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
            _("Weather"),
            _("It hampers two ports, and the map shows which. A gale halves the box that can score most."),
        ),
        Entry(
            _("The odds"),
            _(
                "The sheet shows your exact chance with best play from here. The hint plays for the goal,"
                " not for the most points."
            ),
        ),
    ]
