"""Finding the rule set that a command is given."""

import os
from argparse import ArgumentParser
from pathlib import Path

from engine import RULES, YACHT_DICE, Rules, YachtError
from engine.errors import quote
from engine.ids import slug
from game.platform.folders import SAVE_NAME, data_folder
from game.session.store.rule_files import read_rules

RULES_HELP = f"{', '.join(RULES)}, the id of a saved rule set, or a rule file"


def add_rules_flag(parser: ArgumentParser) -> None:
    """Add ``--rules``, whose value `find_rules` reads."""
    parser.add_argument(
        "--rules", default=YACHT_DICE.id, metavar="R", help=f"{RULES_HELP}; default: %(default)s"
    )


def find_rules(text: str) -> Rules:
    """Return the rules for the id of a built-in or saved rule set, or for the path of a rule file."""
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
    """List the saved rule sets, without making a save file where there is none."""
    if not os.path.lexists(data_folder() / SAVE_NAME):
        return []
    from game.session.commands.opening import open_store  # kept out of the launch of `yacht play`

    with open_store() as store:
        return store.rule_sets.saved()
