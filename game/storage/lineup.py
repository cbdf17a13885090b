"""The rules and the seats that were last chosen."""

from engine import Rules
from game.play.seating import Seating
from game.storage.rule_sets import RuleSets
from game.storage.settings import LINEUP, Settings


class Lineup:
    def __init__(self, settings: Settings, rule_sets: RuleSets) -> None:
        self._settings, self._rule_sets = settings, rule_sets

    def load(self) -> Seating:
        return Seating.from_json(self._settings[LINEUP], self._rule_sets.offered())

    def save(self, seating: Seating) -> None:
        self._settings[LINEUP] = seating.to_json()

    def choose(self, rules: Rules) -> Seating:
        """Keep the seats."""
        self.save(seating := self.load()._replace(rules=rules))
        return seating
