"""Queries about the games that people have played together."""

import sqlite3
from collections import Counter
from contextlib import ExitStack, closing
from datetime import datetime
from heapq import merge
from operator import itemgetter

from engine import Player, Record
from game.platform.database.database import Database
from game.session.standings import (
    BREAK,
    Duel,
    Evening,
    Group,
    Line,
    Played,
    group_of,
    is_rivals,
    keys_of,
    player_for,
)
from game.session.store.household import read_household
from game.session.store.parties import SAME_GAME
from game.session.store.rows import rules_in_column
from game.session.store.rule_sets import apart_from_built_in

_PLACE = "coalesce(final_rank, rank)"
"""The SQL for a seat's place in its game, with any head starts."""
_GAMES = "count(DISTINCT coalesce(party, game))"
"""The SQL that counts the games of some seats. A party's solo games are one."""
_SCORE = "iif(fingerprint = ? AND NOT served_win, total, NULL)"
"""The SQL for a seat's total, if its game was by some rules and was played to its last box."""
_TABLE = f"seats AS one CROSS JOIN seats AS other ON {SAME_GAME}"
"""The SQL that pairs a seat, ``one``, with every seat of its game."""


class Standings:
    """Queries for the league tables of groups of people who play together.

    A method's ``group`` picks one group and its ``fingerprint`` one rule set; None means all of them.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._read = database.read

    def groups(self, player: str | None = None) -> list[Group]:
        """List the groups that a player is in, or all groups, the one that played last first."""
        games = "count(*)" if player else _GAMES
        mine = "player = ?" if player else "? ISNULL"
        sql = (
            f"SELECT company, {games}, max(finished) FROM seats WHERE {mine} AND company NOT NULL GROUP BY 1"
        )
        return list(map(Group._make, self._read(f"{sql} ORDER BY 3 DESC, 1", player)))

    def has_any(self) -> bool:
        """Return whether any game has been finished by two or more people."""
        return bool(self._read("SELECT 1 FROM seats WHERE company NOT NULL LIMIT 1"))

    def group_of(self, record: Record) -> str | None:
        """Return the id of the group that played a game, or None if it was not a shared game."""
        return group_of(self._keys_in(record))

    def members(self, group: str) -> list[Player]:
        """List a group's people, in the household's order."""
        first = "SELECT rowid FROM seats WHERE company = ? LIMIT 1"
        table = f"SELECT other.player FROM {_TABLE} WHERE one.rowid = ({first})"
        keys = {key for (key,) in self._read(table, group)}
        return [
            each.player for each in self._database.with_connection(read_household).everyone if each.id in keys
        ]

    def played(self, group: str | None) -> list[Played]:
        """List the rule sets that a group has played by, the most played first."""
        where, values = _among(group, None)
        sql = f"SELECT {_GAMES}, max(game) FROM seats WHERE {where} GROUP BY fingerprint"
        found = [
            (rules_in_column(column), games)
            for games, game in self._read(f"{sql} ORDER BY 1 DESC, fingerprint", *values)
            for (column,) in self._read("SELECT rules FROM results WHERE id = ?", game)
        ]
        return [Played(apart_from_built_in(self._database, rules), games) for rules, games in found if rules]

    def lines(self, group: str | None, fingerprint: str | None, scored_by: str) -> list[Line]:
        """Return a group's league table: a `Line` of figures for each player, the most wins first.

        The best and average scores count only whole games by the rules whose fingerprint is ``scored_by``.
        """
        household = self._database.with_connection(read_household)
        where, values = _among(group, fingerprint)
        rows = self._read(
            f"SELECT player, count(*), sum({_PLACE} = 1),"
            " iif(max(count(final_rank)) OVER (), sum(rank = 1), NULL),"
            " sum(yachts), avg(iif(real_dice, NULL, accuracy)),"
            f" avg(iif(real_dice, accuracy, NULL)), max({_SCORE}), avg({_SCORE})"
            f" FROM seats WHERE {where} GROUP BY +player",
            scored_by,
            scored_by,
            *values,
        )
        lines = [Line(key, player_for(key, household), *figures) for key, *figures in rows]
        return sorted(lines, key=lambda line: (-line.wins, line.games, -(line.average or 0), line.player))

    def duels(self, group: str | None, fingerprint: str | None, key: str) -> dict[str, Duel]:
        """Return one player's wins, draws and losses against each of the others."""
        where, values = _among(group, fingerprint)
        rows = self._read(
            f"SELECT player, sum(mine < {_PLACE}), sum(mine = {_PLACE}), sum(mine > {_PLACE}) FROM"
            f" (SELECT game, party, {_PLACE} AS mine FROM seats WHERE player = ? AND {where}) AS one"
            f" CROSS JOIN seats AS other ON {SAME_GAME} WHERE player != ? GROUP BY +player",
            key,
            *values,
            key,
        )
        return {other: Duel(*counts) for other, *counts in rows}

    def evening(self, record: Record) -> Evening | None:
        """Return the number of games and each player's wins in the evening that led up to a finished game.

        An evening is the shared games of any of that game's people, with no gap over five hours, so it goes
        on when someone arrives or leaves. Returns None if the game had no group.
        """
        if not self.group_of(record) or not record.finished:
            return None
        household = self._database.with_connection(read_household)
        ids = {person.id for person in household.seated(record).values()}
        if record.party:
            ids |= {key for key in self._keys_in(record) if not is_rivals(key)}
        return self.evening_of(ids, record.finished)

    def evening_of(self, players: set[str], until: datetime) -> Evening:
        """Return the evening of the people with these ids, up to a time. It may have no games."""
        return self._database.with_connection(
            lambda connection: _evening(connection, players, until.timestamp())
        )

    def _keys_in(self, record: Record) -> list[str]:
        """List today's key for each player of a game, or of the party that it belongs to."""
        if record.party:
            sql = "SELECT player FROM seats WHERE party = ? AND player NOT NULL"
            return [key for (key,) in self._read(sql, record.party)]
        return list(map(self._database.with_connection(read_household).lead_id, keys_of(record).values()))


def _evening(connection: sqlite3.Connection, players: set[str], ended: float) -> Evening:
    sql = "SELECT finished, coalesce(party, game), company FROM seats WHERE player = ? AND finished <= ?"
    games = set()
    with ExitStack() as stack:
        histories = [
            stack.enter_context(closing(connection.execute(f"{sql} ORDER BY 1 DESC", (player, ended))))
            for player in players
        ]
        for finished, game, company in merge(*histories, key=itemgetter(0), reverse=True):
            if ended - finished > BREAK.total_seconds():
                break
            if company:
                ended = finished
                games.add(game)
    winners = f"SELECT player FROM seats WHERE (game = ?1 OR party = ?1) AND {_PLACE} = 1"
    return Evening(
        len(games), Counter(key for game in games for (key,) in connection.execute(winners, (game,)))
    )


def _among(group: str | None, fingerprint: str | None) -> tuple[str, list[str]]:
    """Return (SQL condition, parameters) to select the rows of ``seats`` for a group and a rule set.

    None for the group selects every group, and None for the fingerprint every rule set.
    """
    where = "company = ?" if group else "company NOT NULL"
    return f"{where} AND fingerprint = ?" if fingerprint else where, list(filter(None, (group, fingerprint)))
