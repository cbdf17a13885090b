"""Every page of the help, in several rule sets."""

from collections.abc import Iterator

from build_scripts.driver import Driver
from build_scripts.gallery.games import (
    EXTREME,
    other_rules,
)
from engine import RULES, YACHT, YACHT_DICE, Rules
from game.features.help.screens.help import HelpScene
from game.ui.routes import Help as HelpRoute


def _help(game: Driver, rules: Rules) -> Iterator[str]:
    game.open(HelpRoute(rules))
    assert isinstance(game.screen, HelpScene)
    for topic in game.screen.topics:
        game.screen.turn_to(topic.id)
        yield f"help-{rules.id[:12]}-{topic.id.replace(' ', '-')}"


def tour(game: Driver) -> Iterator[str]:
    other_rules()
    for rules in (YACHT_DICE, YACHT, RULES["yatzy"], EXTREME):
        yield from _help(game, rules)
