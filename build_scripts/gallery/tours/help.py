"""Every page of the help, in several rule sets."""

from collections.abc import Iterator

from build_scripts.driver import Driver
from build_scripts.gallery.games import (
    EXTREME,
    other_rules,
)
from engine import RULES, YACHT, YACHT_DICE, Rules
from game.features.help.screens.help import HelpScene


def _help(game: Driver, rules: Rules) -> Iterator[str]:
    game.app.go.help(rules)
    assert isinstance(game.app.scene, HelpScene)
    for topic in game.app.scene.topics:
        game.app.scene.turn_to(topic.id)
        yield f"help-{rules.id[:12]}-{topic.id.replace(' ', '-')}"


def tour(game: Driver) -> Iterator[str]:
    other_rules()
    for rules in (YACHT_DICE, YACHT, RULES["yatzy"], EXTREME):
        yield from _help(game, rules)
