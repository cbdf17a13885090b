"""The rule set that a command is given."""

import os
from pathlib import Path

from engine import RULES, Rules, YachtError
from engine.errors import quote
from engine.rules import slug
from game.platform.folders import SAVE_NAME, data_folder
from game.session.store.rule_files import read_rules


def find_rules(text: str) -> Rules:
    """Take the id of a built-in rule set or of a saved one, or else the path of a rule file."""
    if slug(text) in RULES:
        return RULES[slug(text)]
    saved = {rules.id: rules for rules in saved_rules()}
    if slug(text) in saved:
        return saved[slug(text)]
    if not os.path.lexists(text):
        known = ", ".join([*RULES, *saved])
        raise YachtError(f"unknown rules {quote(text)}: there is no such file, and the ids are {known}")
    return read_rules(Path(text))


def saved_rules() -> list[Rules]:
    """Looking makes no save file where there is none."""
    if not os.path.lexists(data_folder() / SAVE_NAME):
        return []
    from game.features.backup.commands import open_store  # only here, so that the window starts without it

    with open_store() as store:
        return store.rule_sets.saved()
