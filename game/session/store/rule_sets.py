"""The rule sets that the player has saved. A game holds its own rules, so nothing here can change one."""

import re
import sqlite3
import time
from collections.abc import Iterable
from itertools import islice, takewhile

from engine import RULES, Rules
from engine.built_in import is_built_in
from engine.ids import slug
from game.platform.database.database import Database
from game.platform.database.notices import Notice
from game.session.house_rules import beside, changed, numbered, preset_rules
from game.session.store.rows import dump_rules, load_rules

_NAME_THAT_COUNTS = 190
"""How many leading characters of two rule sets' names are compared.

A very long name may have had its end cut off to make room for a number.
"""


class RuleSets:
    """The saved rule sets."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._reported: set[str] = set()

    def saved(self) -> list[Rules]:
        """List the saved rule sets, sorted by name. A damaged one is skipped, and a warning is queued."""
        rows = self._database.with_connection(stored_rules)
        for damaged in {rules_id for rules_id, rules in rows.items() if not rules} - self._reported:
            self._reported.add(damaged)
            facts = {"rules": damaged, "path": self._database.path}
            self._database.notices.append(Notice("damaged-rules", facts))
        return sorted(filter(None, rows.values()), key=lambda rules: slug(rules.name))

    def offered(self) -> list[Rules]:
        """List the rule sets that a player can choose: built-in ones, saved ones, and then presets.

        A preset is left out if one of the others has its id or its name.
        """
        known = [*RULES.values(), *self.saved()]
        taken = {name for rules in known for name in (rules.id, slug(rules.name))}
        return [*known, *(rules for rules in preset_rules() if rules.id not in taken)]

    def current(self, rules: Rules) -> Rules:
        """Return a game's rules as they are saved now, with any later edits or number, or else as given."""
        saved = {each.id: each for each in self.saved()}
        if rules.id in saved:
            own = saved[rules.id]
        elif rules.id in RULES and not is_built_in(rules):  # so they were given the next free number
            ids = list(takewhile(saved.__contains__, islice(numbered(rules.id, "-"), 1, None)))
            own = saved[ids[-1]] if ids else rules
        else:
            return rules
        return is_among(rules, [own, *saved.values()]) or own

    def namesake(self, rules: Rules) -> Rules | None:
        """Return the saved rule set that has the same name as these rules, if there is one."""
        return next((other for other in self.saved() if slug(other.name) == slug(rules.name)), None)

    def add(self, rules: Rules) -> Rules:
        """Save a rule set and return it as saved, with a number added to its name or id if that is taken.

        If the same rule set is already there, that one is returned and nothing is saved.
        """
        now = time.time()
        return self._database.write(lambda connection: _add(connection, rules, now))

    def replace(self, old: Rules, new: Rules) -> Rules:
        """Save new rules in place of old ones, under the old id, and return them."""
        new = changed(new, own_id=old.id)
        now = time.time()
        self._database.write(lambda connection: _put(connection, new, now))
        return new

    def delete(self, rules: Rules) -> None:
        self._database.write(
            lambda connection: connection.execute("DELETE FROM rule_sets WHERE id = ?", (rules.id,))
        )


def add_all(connection: sqlite3.Connection, rule_sets: Iterable[Rules]) -> dict[str, str]:
    """Save those of a backup's rule sets that are new, and map each one's id there to its id here.

    One that is called as a built-in game is goes last, so that its number is not taken from another.
    """
    return {rules.id: _add(connection, rules, 0).id for rules in sorted(rule_sets, key=_looks_built_in)}


def apart_from_built_in(database: Database, rules: Rules) -> Rules:
    """Return a game's rules for a list: as saved, with their number, if they would pass for built-in ones."""
    if is_built_in(rules) or not _looks_built_in(rules):
        return rules
    saved = filter(None, database.with_connection(stored_rules).values())
    alike = [each for each in saved if each.fingerprint == rules.fingerprint]
    return is_among(rules, alike) or next(iter(alike), rules)


def _looks_built_in(rules: Rules) -> bool:
    return rules.id in RULES or slug(rules.name) in RULES


def is_among(rules: Rules, others: Iterable[Rules]) -> Rules | None:
    """Return the rule set in ``others`` that is the same as ``rules``, or None.

    A number appended to a name is ignored, so "Pairs 2" can match "Pairs".
    """
    return next((other for other in others if _identity(other) == _identity(rules)), None)


def _identity(rules: Rules) -> tuple[object, ...]:
    name = re.sub(r"( \d+)+\Z", "", rules.name)[:_NAME_THAT_COUNTS]
    return rules.fingerprint, name, [(box.name, box.id) for box in rules.boxes]


def stored_rules(connection: sqlite3.Connection) -> dict[str, Rules | None]:
    """Return every saved rule set by id, with None for one that is damaged."""
    rows = connection.execute("SELECT id, CAST(definition AS BLOB) FROM rule_sets")
    return {rules_id: load_rules(data) for rules_id, data in rows}


def _put(connection: sqlite3.Connection, rules: Rules, saved_here: float) -> None:
    connection.execute("REPLACE INTO rule_sets VALUES (?, ?, ?)", (rules.id, dump_rules(rules), saved_here))


def _add(connection: sqlite3.Connection, rules: Rules, saved_here: float) -> Rules:
    rows = stored_rules(connection)
    others = [*RULES.values(), *(stored or Rules(rules_id, ()) for rules_id, stored in rows.items())]
    if known := is_among(rules, others):
        return known
    _put(connection, rules := beside(rules, others), saved_here)
    return rules
