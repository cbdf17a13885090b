"""Making one game in the standings out of the solo games that a party played on the same throws."""

import json
import sqlite3
from collections.abc import Iterable

from engine.state import ranks_of
from game.session.players.household import Household
from game.session.standings import group_of, is_rivals, player_for

SAME_GAME = "(other.game = one.game OR other.party = one.party)"
"""The SQL condition that two rows of ``seats``, called ``one`` and ``other``, played against each other."""


def parties_of(connection: sqlite3.Connection, ids: Iterable[str]) -> set[str]:
    """Return the ids of the parties that some finished games belong to."""
    sql = "SELECT party FROM results WHERE id = ? AND party NOT NULL"
    return {party for game_id in ids for (party,) in connection.execute(sql, (game_id,))}


def settle_party(connection: sqlite3.Connection, party: str, household: Household) -> None:
    """Give each stored game of a party its place among the others, their group, and their winners.

    If one person has several of the games, as after a merge of players, only their best counts in the group.
    """
    sql = "SELECT player, game, total, hidden FROM seats WHERE party = ? AND player NOT NULL ORDER BY total"
    seats = {player: rest for player, *rest in connection.execute(sql, (party,))}
    connection.execute("UPDATE seats SET company = NULL, rank = NULL WHERE party = ?", (party,))
    if not seats:
        return
    games, totals, hidden = zip(*seats.values(), strict=True)
    is_listed = any(not (is_hidden or is_rivals(key)) for key, is_hidden in zip(seats, hidden, strict=True))
    group = group_of(seats) if is_listed else None
    ranks = ranks_of(totals)
    connection.executemany(
        "UPDATE seats SET company = ?, rank = ? WHERE game = ?",
        [(group, rank, game) for game, rank in zip(games, ranks, strict=True)],
    )
    winners = sorted(key for key, rank in zip(seats, ranks, strict=True) if rank == 1)
    names = [player_for(key, household).name if is_rivals(key) else "" for key in winners]  # people go by id
    victory = json.dumps([names, max(totals), len(seats), winners]) if len(seats) > 1 else None
    connection.executemany("UPDATE results SET victory = ? WHERE id = ?", [(victory, game) for game in games])
