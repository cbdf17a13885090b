"""The rule sets that come with the game, read from the files in ``rule_files``."""

import json
from pkgutil import get_data

from engine.errors import YachtError, bad_argument, quote
from engine.ids import slug
from engine.rules import Rules
from engine.rules_json import rules_from_json

_IDS = "yacht", "yacht-dice", "yatzy", "club-yacht", "plain-thirteen", "generala", "colours", "forced-yatzy"
RULES = {
    name: rules_from_json(json.loads(get_data("engine", f"rule_files/{name}.json") or b"")) for name in _IDS
}
YACHT, YACHT_DICE = RULES["yacht"], RULES["yacht-dice"]


def is_built_in(rules: Rules) -> bool:
    """A file from elsewhere may have a built-in id and other rules."""
    return RULES.get(rules.id) is rules


def rules_named(name: str) -> Rules:
    """Find a built-in rule set by its id, in any letter case."""
    if isinstance(name, str) and slug(name) in RULES:
        return RULES[slug(name)]
    raise YachtError(
        f"unknown rules {quote(name)}; choose from {', '.join(RULES)}", code="unknown-rules", rules=name
    )


def as_rules(rules: Rules | str) -> Rules:
    """Take a rule set as it is, or by its id."""
    if isinstance(rules, Rules):
        return rules
    if isinstance(rules, str):
        return rules_named(rules)
    raise bad_argument("rules", "a rule set or its id", rules)
