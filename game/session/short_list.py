"""The few rule sets that a player is offered first."""

from itertools import islice

from engine import RULES, YACHT, YACHT_DICE, Rules
from game.platform.language import language
from game.session.store.store import Store

_LONGEST = 5
_USUAL = {
    **dict.fromkeys(("es", "pt_BR"), "generala"),
    **dict.fromkeys(("de", "fr"), "plain-thirteen"),
    **dict.fromkeys(("ja", "ko"), "club-yacht"),
    "sv": "yatzy",
}
"""The id of the game that each language's players grew up with, where that is not a main game."""
_UNFINISHED_READ = 10
"""How many unfinished games are looked at, since each must be replayed."""


def main_rules() -> list[Rules]:
    """List the two main games, and the one that is usual in the player's language, if it has one."""
    usual = _USUAL.get(language().code)
    return [YACHT_DICE, YACHT, RULES[usual]] if usual else [YACHT_DICE, YACHT]


def short_list(store: Store, chosen: Rules) -> list[Rules]:
    """List the `main_rules`, and then those last played by anyone here.

    The chosen rules are always among them. House rules are listed as they are saved now, and not at all once
    they are deleted.
    """
    main = main_rules()
    offered = {rules.id: rules for rules in (*store.rule_sets.offered(), chosen)}
    ids = (store.rule_sets.current(rules).id for rules in _last_played(store))
    played = [offered[each] for each in ids if each in offered]
    kept = list(dict.fromkeys((*main, chosen, *played)))[:_LONGEST]
    return [rules for rules in dict.fromkeys((*main, *played, chosen)) if rules in kept]


def _last_played(store: Store) -> list[Rules]:
    """List the rule sets of recent games, finished or not, the latest first."""
    times = store.stats.latest_rules()
    for record, _held in islice(store.games.unfinished(), _UNFINISHED_READ):
        begun = record.started.timestamp() if record.started else 0
        times[record.rules] = max(begun, times.get(record.rules, 0))
    return sorted(times, key=lambda rules: -times[rules])
