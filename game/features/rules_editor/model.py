"""Rules that are being changed, and what saving them would do."""

from engine import Rules
from engine.rules import slug
from game.platform.language import _
from game.session.house_rules import changed, numbered, renamed
from game.session.store.rule_sets import RuleSets


class Draft:
    def __init__(self, rule_sets: RuleSets, start: Rules) -> None:
        self._rule_sets = rule_sets
        self.start = start
        self.rules = start
        self.is_own = start in rule_sets.saved()
        """Whether it began as one of the player's own, which can be changed in place or deleted."""
        taken = {slug(rules.name) for rules in rule_sets.offered()}
        free = next(name for name in numbered(_("Our rules"), " ") if slug(name) not in taken)
        self._stand_in = start.name if self.is_own else free
        self._name = ""

    @property
    def unsaved(self) -> bool:
        return self.rules is not self.start

    @property
    def has_a_name(self) -> bool:
        return self.is_own or bool(self._name)

    def change_to(self, rules: Rules) -> None:
        """Rules that come with the game go by another name for as long as they are changed."""
        name = self._name or (self.start.name if self._is_as_it_was(rules) else self._stand_in)
        self.rules = self._as_started(rules) if name == self.start.name else renamed(rules, name)

    def rename(self, name: str) -> None:
        self._name = "" if name == self.start.name else name
        self.change_to(self.rules)

    def clash(self) -> Rules | None:
        """Return other saved rules that have the same name."""
        namesake = self._rule_sets.namesake(self.rules)
        return None if namesake is self.start else namesake

    def save(self, replacing: Rules | None = None) -> Rules:
        """One's own rules are changed in place, unless both they and their name are new."""
        in_place = self.is_own and (not self._name or (self._is_as_it_was(self.rules) and not self.clash()))
        if old := replacing or (self.start if in_place else None):
            return self._rule_sets.replace(old, self.rules)
        return self._rule_sets.add(self.rules)

    def _is_as_it_was(self, rules: Rules) -> bool:
        return self._as_started(rules) is self.start

    def _as_started(self, rules: Rules) -> Rules:
        return changed(rules, name=self.start.name, own_id=self.start.own_id)
