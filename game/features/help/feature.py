"""The entries that the help adds to the game."""

from game.features.help.routes import HelpTopic
from game.platform.language import N_
from game.platform.registry import LazyImports
from game.ui.routes import Help, Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(Help, lazy("screens:HelpScreen")),
    HelpTopic("basics", N_("The rules"), lazy("text.pages:basics"), order=10),
    HelpTopic("boxes", N_("The boxes"), lazy("text.pages:boxes"), order=20),
    HelpTopic("more boxes", N_("More boxes"), lazy("text.pages:more_boxes"), order=21),
    HelpTopic("special", N_("Bonuses and jokers"), lazy("text.pages:bonuses_and_jokers"), order=30),
    HelpTopic("special", N_("Bonuses"), lazy("text.pages:bonuses_alone"), order=30),
    HelpTopic("special rules", N_("Special rules"), lazy("text.pages:special"), order=35),
    HelpTopic("charms", N_("Charms and weather"), lazy("text.pages:charms"), order=40),
    HelpTopic("special", N_("The daily and par"), lazy("text.pages:daily"), order=50),
    HelpTopic("questions", N_("Questions"), lazy("text.tips:questions"), order=60),
    HelpTopic("advice", N_("Hints and Pip"), lazy("text.pages:advice"), order=70),
    HelpTopic("together", N_("Playing together"), lazy("text.pages:together"), order=80),
    HelpTopic("tips", N_("Tips"), lazy("text.tips:tips"), order=100, needs_solver=True),
]
