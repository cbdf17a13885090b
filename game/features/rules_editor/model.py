"""The rule set that is being edited, with the logic for naming, saving and solving it."""

from ai.effort import solve_seconds
from engine import Rules
from engine.ids import slug
from game.platform.language import _
from game.platform.solver.requests import SolverRequest
from game.platform.solver.tables import cached_table, missing_for
from game.session.house_rules import changed, numbered, renamed
from game.session.store.rule_sets import RuleSets

_QUICK_SOLVE = 3
"""The most seconds that a solve may take for the editor to start it unasked."""


def long_solve(rules: Rules) -> float:
    """Estimate the seconds that solving some rules takes. Return 0 if it is quick, or has been done."""
    seconds = solve_seconds(rules)
    if seconds <= _QUICK_SOLVE:
        return 0
    return seconds if any(cached_table(key) is None for key in missing_for(SolverRequest(rules))) else 0


class Draft:
    """A rule set in the editor: the rules that it started from, and the rules as they are now."""

    def __init__(self, rule_sets: RuleSets, start: Rules) -> None:
        self._rule_sets = rule_sets
        self.start = start
        self.rules = start
        self.is_own = start in rule_sets.saved()
        """Whether the draft began as the player's own rules, which can be changed in place or deleted."""
        taken = {slug(rules.name) for rules in rule_sets.offered()}
        free = next(name for name in numbered(_("Our rules"), " ") if slug(name) not in taken)
        self._default_name = start.name if self.is_own else free
        self._typed_name = ""

    @property
    def unsaved(self) -> bool:
        return self.rules is not self.start

    @property
    def has_a_name(self) -> bool:
        """Whether the player has named the rules, now or when they were first saved."""
        return self.is_own or bool(self._typed_name)

    def change_to(self, rules: Rules) -> None:
        """Replace the draft's rules with an edited version, renaming them where needed.

        A name that the player typed, now or for an earlier save, is kept. Edited built-in rules get an unused
        name such as "Our rules", and get their original name back if the edits are undone.
        """
        name = self._typed_name or (self.start.name if self._plays_as_start(rules) else self._default_name)
        self.rules = self._with_start_name(rules) if name == self.start.name else renamed(rules, name)

    def rename(self, name: str) -> None:
        self._typed_name = "" if name == self.start.name else name
        self.change_to(self.rules)

    def clash(self) -> Rules | None:
        """Return a saved rule set that has the draft's name and is not the one being edited, or None."""
        namesake = self._rule_sets.namesake(self.rules)
        return None if namesake is self.start else namesake

    def save(self, replacing: Rules | None = None) -> Rules:
        """Save the draft's rules, as a new rule set or over an existing one, and return the saved rules.

        If ``replacing`` is given, that rule set is overwritten. Otherwise a draft made from built-in rules is
        saved as new, and one made from the player's own rules overwrites them. There are two exceptions, both
        saved as new: own rules that were renamed as well as edited, and own rules renamed to a name in use.
        """
        in_place = self.is_own and (
            not self._typed_name or (self._plays_as_start(self.rules) and not self.clash())
        )
        if old := replacing or (self.start if in_place else None):
            return self._rule_sets.replace(old, self.rules)
        return self._rule_sets.add(self.rules)

    def _plays_as_start(self, rules: Rules) -> bool:
        """Return whether the given rules equal those that the draft began with, ignoring the name."""
        return self._with_start_name(rules) is self.start

    def _with_start_name(self, rules: Rules) -> Rules:
        return changed(rules, name=self.start.name, own_id=self.start.own_id)
