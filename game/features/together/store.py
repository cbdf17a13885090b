"""The stored plan of Together, and how well each player has been playing."""

import json
import time
from collections.abc import Sequence
from statistics import fmean

from engine import Player, Rules
from game.features.together.model.plan import Plan
from game.features.together.model.strength import (
    FEWEST_GAMES,
    LEVEL_ACCURACY,
    RECENT_GAMES,
    RIVAL_ACCURACY,
    Level,
    Strength,
    accuracy_in,
)
from game.platform.database.settings import Setting, put_setting
from game.session.players.people import Person, person_in
from game.session.players.rivals import rival_for
from game.session.store.player_settings import own_key, own_settings
from game.session.store.store import Store

PLAN: Setting[dict[str, object]] = Setting("lineup", {})
_LEVEL = "level"


def load_plan(store: Store) -> Plan:
    return Plan.from_json(store.settings[PLAN], store.rule_sets.offered(), store.people.household)


def save_plan(store: Store, plan: Plan) -> None:
    store.settings[PLAN] = plan.to_json()


def strengths_of(store: Store, players: Sequence[Player], rules: Rules) -> list[Strength]:
    return [_strength_of(store, player, rules) for player in players]


def _strength_of(store: Store, player: Player, rules: Rules) -> Strength:
    """Return how well a player plays: by recent games of these rules, or else of any, or else by a level."""
    if not player.is_person:
        return Strength(accuracy_in(rules, RIVAL_ACCURACY[rival_for(player).id]))
    level = Level.CASUAL
    if person := person_in(player):
        stats = store.stats.of(person)
        if len(accuracies := stats.accuracies(RECENT_GAMES, rules)) >= FEWEST_GAMES:
            return Strength(fmean(accuracies), len(accuracies))
        if len(accuracies := stats.accuracies(RECENT_GAMES, None)) >= FEWEST_GAMES:
            return Strength(accuracy_in(rules, fmean(accuracies)), len(accuracies))
        stored = store.database.with_connection(lambda connection: own_settings(connection, person))
        level = next((each for each in Level if stored.get(_LEVEL) == json.dumps(each)), level)
    return Strength(accuracy_in(rules, LEVEL_ACCURACY[level]), level=level)


def choose_level(store: Store, person: Person, level: Level) -> None:
    now = time.time()
    store.database.write(lambda connection: put_setting(connection, own_key(person.id, _LEVEL), level, now))
