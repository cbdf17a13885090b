"""The text about players: the names of colours, badges and levels of help, and warnings before changes."""

from game.platform.language import N_, NC_, _, sentences
from game.session.players.people import Help, Person
from game.session.text.names import player_name

COLOUR_NAMES = {
    "sun": NC_("colour", "Sun"),
    "sky": NC_("colour", "Sky"),
    "rose": NC_("colour", "Rose"),
    "leaf": NC_("colour", "Leaf"),
    "amber": NC_("colour", "Amber"),
    "silver": NC_("colour", "Silver"),
    "lagoon": NC_("colour", "Lagoon"),
    "heather": NC_("colour", "Heather"),
}
BADGE_NAMES = {
    "anchor": N_("Anchor"),
    "star": N_("Star"),
    "fish": N_("Fish"),
    "sail": N_("Sail"),
    "moon": N_("Moon"),
    "shell": N_("Shell"),
    "heart": N_("Heart"),
    "crown": N_("Crown"),
    "wheel": N_("Wheel"),
    "whale": N_("Whale"),
}
HELP_NAMES = {Help.NONE: N_("No help"), Help.HINTS: N_("Hints"), Help.COACH: N_("Coach")}
HELP_MEANINGS = {
    Help.NONE: N_("No hints, even by a slip of the hand"),
    Help.HINTS: N_("A hint when you ask for one"),
    Help.COACH: N_("Warns before a costly move; counts as hints"),
}
_NAME_LENGTH = 16


def hints_off_message() -> str:
    """Return the message "Hints are switched off for this player.", translated."""
    return _("Hints are switched off for this player.")


def name_of(person: Person) -> str:
    return player_name(person.player, _NAME_LENGTH)


def what_removal_does(person: Person) -> str:
    return _(
        "“{name}” and their own games will be hidden on this computer."
        " Nothing is deleted, and you can bring them back from the list of players.",
        name=name_of(person),
    )


def what_merging_does(other: Person, into: Person, together: bool) -> str:
    return sentences(
        _(
            "The games, bests and puzzles of “{other}” go to “{name}”, and only “{name}” stays.",
            other=name_of(other),
            name=name_of(into),
        ),
        _("These two have played against each other!") if together else "",
        _("You can separate them again at any time."),
    )
