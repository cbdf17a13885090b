"""The rival and the rules that each player last played or chose, which the menu's Play door starts."""

import json
import time
from contextlib import suppress

from engine import Record, Rules
from game.platform.database.settings import put_setting
from game.session.lobby import is_for_real_dice
from game.session.modes import VERSUS_PIP, GameMode, modes_of, slot_of
from game.session.players.people import Person, person_in
from game.session.players.rivals import RIVALS
from game.session.store.player_settings import own_key, own_settings
from game.session.store.rows import column_for, rules_in_column
from game.session.store.store import Store

_NAME = "last-mode"


def mode_of(record: Record) -> GameMode | None:
    """Return the mode of a game played solo or against one rival, and None for any other kind of game."""
    if is_for_real_dice(record):
        return None
    return next((mode for mode in modes_of(record.rules) if mode.id == slot_of(record)), None)


class LastMode:
    """Loads and saves a player's last mode. It is one of their own settings, so a backup carries it."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def load(self) -> GameMode:
        """Return the current player's last mode, or Yacht Dice against Pip for a new player.

        House rules that were edited since are given as they are now, unless a game by the old ones waits.
        """
        store = self._store
        mode = self._stored(store.people.current) or self._last_played() or VERSUS_PIP
        current = mode._replace(rules=store.rule_sets.current(mode.rules))
        return mode if current.id != mode.id and store.games.waiting(mode.id) else current

    def choose(self, mode: GameMode, person: Person | None = None) -> None:
        """Store a mode as a person's last, by default as the current player's."""
        person = person or self._store.people.current
        if mode != self._stored(person):
            key = own_key(person.id, _NAME)
            value = {"rules": column_for(mode.rules), "rival": mode.rival and mode.rival.id}
            now = time.time()
            self._store.database.write(lambda connection: put_setting(connection, key, value, now))

    def choose_rules(self, rules: Rules) -> None:
        """Change the current player's rules, and keep their rival."""
        self.choose(self.load()._replace(rules=rules))

    def follow(self, record: Record) -> None:
        """Store the mode of a game that is being opened as its player's last, if it has one."""
        if mode := mode_of(record):
            self.choose(mode, person_in(record.players[0]))

    def _stored(self, person: Person) -> GameMode | None:
        own = self._store.database.with_connection(lambda connection: own_settings(connection, person))
        with suppress(KeyError, TypeError, ValueError):
            match json.loads(own[_NAME]):
                case {"rules": str(column), "rival": rival} if rules := rules_in_column(column):
                    return GameMode(rules, None if rival is None else RIVALS[rival])
        return None

    def _last_played(self) -> GameMode | None:
        """Return the mode of the latest finished game, or of an unfinished one that was begun after it."""
        latest = self._store.stats.latest_own_game()
        record = next((each.record for each in self._store.games.unfinished() if mode_of(each.record)), None)
        begun = record.started.timestamp() if record and record.started else 0
        if latest and (not record or (latest.finished or 0) > begun):
            return GameMode(latest.rules, RIVALS.get(latest.rival or ""))
        return mode_of(record) if record else None
