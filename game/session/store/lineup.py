"""The rules and the seats that were last chosen."""

from engine import Rules
from game.platform.database.settings import LINEUP, Settings
from game.session.players.people import person_in
from game.session.seating import Seating
from game.session.store.people import People
from game.session.store.rule_sets import RuleSets


class Lineup:
    """Loads and saves the rule set and players last chosen for a new game.

    If the seating has just one person, loading puts the current player in that seat, and saving makes that
    person the current player.
    """

    def __init__(self, settings: Settings, rule_sets: RuleSets, people: People) -> None:
        self._settings = settings
        self._rule_sets = rule_sets
        self._people = people

    def load(self) -> Seating:
        seating = Seating.from_json(self._settings[LINEUP], self._rule_sets.offered(), self._people.household)
        if len(seating.people) == 1:
            return seating.with_seat(seating.seats.index(seating.people[0]), self._people.current.player)
        return seating

    def save(self, seating: Seating) -> None:
        self._settings[LINEUP] = seating.to_json()
        if len(seating.people) == 1 and (person := person_in(seating.people[0])):
            self._people.switch_to(person)

    def choose(self, rules: Rules) -> Seating:
        """Store a new choice of rules with the same seats, and return the seating."""
        self.save(seating := self.load()._replace(rules=rules))
        return seating
