"""Every page of the help, in several rule sets."""

from collections.abc import Iterator, Sequence

from build_scripts.driver import Driver
from build_scripts.gallery.games import EXTREME, other_rules
from engine import RULES, YACHT, YACHT_DICE, Rules
from game.ui.routes import Help

_ABOUT_THE_RULES = "basics", "boxes", "special rules"


def _help(game: Driver, rules: Rules, only: Sequence[str] = ()) -> Iterator[str]:
    game.open(Help(rules))
    for topic in only or game.screen.titles:
        game.screen.turn_to(topic)
        yield f"help-{rules.id[:12]}-{topic.replace(' ', '-')}"


def tour(game: Driver) -> Iterator[str]:
    other_rules()
    for rules in (YACHT_DICE, YACHT, RULES["yatzy"], EXTREME):
        yield from _help(game, rules)
    for rules_id in ("generala", "colours", "forced-yatzy"):
        yield from _help(game, RULES[rules_id], _ABOUT_THE_RULES)
