"""Computing the statistics (feats) that awards are judged by, with SQL on one batch of rows at a time."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Generator, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from itertools import chain
from typing import Any

from engine import RULES, YACHT, YACHT_DICE, Mode
from game.features.awards import built_in
from game.features.awards.model import award_groups, longest_run
from game.features.awards.routes import Feat, FeatQuery, highest
from game.platform.database.database import Database
from game.session.players.people import Person
from game.session.puzzles import SET_SIZE

SLICE = 400
"""How many rowids of a table one query covers before the generator yields."""

Feats = Counter[Feat]
_Rows = Generator[None, None, list[Any]]

_MY_SEATS = "seats.rowid BETWEEN :first AND :last AND +seats.player = :player AND NOT stood_in"
"""The SQL condition for a player's seats in a slice, but for those where Minnow made a move for them."""
_MY_ANSWERS = "rowid BETWEEN :first AND :last AND instr(:ids, ' ' || player || ' ')"
"""The SQL condition for a player's answers in a slice, under any of the player's ids."""
_BUILT_IN = tuple(rules.fingerprint for rules in RULES.values())
_UNSEEN_DICE = Mode.FREE.value, Mode.FRIENDS.value, Mode.DAILY.value
_MY_FAIR_GAMES = (
    f"seats CROSS JOIN results ON id = game WHERE {_MY_SEATS} AND NOT seats.hinted AND NOT seats.real_dice"
    f" AND mode IN {_UNSEEN_DICE} AND challenger ISNULL AND fingerprint IN {_BUILT_IN}"
)
"""The SQL for a player's games in a batch with built-in rules, and no hints, real dice or chosen seed."""
_ACCURACY = (
    "CASE WHEN seats.accuracy ISNULL THEN 0"
    " WHEN EXISTS (SELECT 1 FROM mistakes WHERE mistakes.game = seats.game AND mistakes.seat = seats.seat)"
    " THEN min(99, round(seats.accuracy)) ELSE 100 END"
)
"""The SQL for a seat's accuracy as a whole number, which is 100 only for a game with no mistake."""
_WINS = {"gentle": built_in.BEAT_MINNOW, "pip": built_in.BEAT_PIP, "champion": built_in.BEAT_ORCA}
_SCORES = {YACHT_DICE.fingerprint: built_in.YACHT_DICE_SCORE, YACHT.fingerprint: built_in.YACHT_SCORE}


def measure(database: Database, person: Person) -> Generator[None, None, Feats]:
    """Compute every statistic that awards are judged by for one player, and return the values by `Feat`.

    This is a generator that yields between batches of rows. Games that have not been graded yet count for
    nothing toward accuracy or par.
    """
    feats = Feats()
    for table, sql, sum_up in chain(_QUERIES, *(group.queries for group in award_groups())):
        feats |= Feats(sum_up((yield from _scan(database, person, table, sql))))
    return feats


def _scan(database: Database, person: Person, table: str, sql: str) -> _Rows:
    """Run a query on a table one range of rowids at a time, yielding after each, and return all the rows."""
    rows: list[Any] = []
    whose = {"player": person.id, "ids": f" {' '.join(person.ids)} "}
    first = 0
    while (
        first := database.read(f"SELECT min(rowid) FROM {table} WHERE rowid >= ?", first)[0][0]
    ) is not None:
        rows += database.with_connection(
            partial(_ask, sql, whose | {"first": first, "last": first + SLICE - 1})
        )
        first += SLICE
        yield
    return rows


def _ask(sql: str, values: dict[str, object], connection: sqlite3.Connection) -> list[Any]:
    return connection.execute(sql, values).fetchall()


def _in_fair_games(rows: Sequence[Any]) -> Feats:
    feats = Feats()
    won = set()
    for fingerprint, rival, outcome, total, yachts, accuracy in rows:
        feats |= Feats({built_in.YACHTS: yachts or 0, built_in.ACCURACY: int(accuracy)})
        if fingerprint in _SCORES:
            feats |= Feats({_SCORES[fingerprint]: total})
        if outcome == 1 and rival in _WINS:
            feats[_WINS[rival]] = 1
            if _WINS[rival] is not built_in.BEAT_MINNOW:
                won.add(fingerprint)
    feats[built_in.RULES_WON] = len(won)
    return feats


def _in_dailies(rows: Sequence[tuple[str, int]]) -> Feats:
    """Return two statistics by `Feat`: 1 if the player ever beat par in a daily (else 0), and best streak.

    Par is what perfect play scores on the same dice, and a streak is consecutive days at par or better. Each
    input row is the date of one such day, and the points by which the player beat par.
    """
    days = []
    for seed, _lead in rows:
        with suppress(ValueError, TypeError):
            days.append(date.fromisoformat(seed))
    return Feats(
        {built_in.BEAT_PAR: int(any(lead for _seed, lead in rows)), built_in.DAYS_AT_PAR: longest_run(days)}
    )


def _in_puzzles(rows: Sequence[Any]) -> Feats:
    """Return three puzzle statistics by `Feat`: best score in a full set, themes done well and top rating.

    A theme is done well by scoring at least `GOOD_SET` points in one set. The input is SQL rows of subtotals,
    and those of the same set are added together first.
    """
    sets: dict[tuple[str, str], list[int]] = defaultdict(lambda: [0, 0])
    for round_id, theme, answered, points, _rating in rows:
        sets[round_id, theme][0] += answered
        sets[round_id, theme][1] += points
    whole = [(theme, points) for (_id, theme), (answered, points) in sets.items() if answered == SET_SIZE]
    return Feats(
        {
            built_in.SET_SCORE: max((points for _theme, points in whole), default=0),
            built_in.THEMES: len({theme for theme, points in whole if points >= built_in.GOOD_SET}),
            built_in.RATING: max((row[-1] for row in rows), default=0),
        }
    )


_QUERIES = (
    FeatQuery(
        "results",
        "SELECT 1 FROM results CROSS JOIN games USING (id) WHERE results.rowid BETWEEN :first AND :last"
        " AND (+corrected OR +set_aside) AND EXISTS (SELECT 1 FROM people"
        " WHERE instr(:ids, ' ' || people.id || ' ') AND instr(games.people, people.id))",
        highest(built_in.CHANGED_RESULT),
    ),
    FeatQuery(
        "seats",
        f"SELECT max(yachts > 0), max(company NOT NULL AND rank = 1) FROM seats WHERE {_MY_SEATS}",
        highest(built_in.ANY_YACHT, built_in.BEAT_FRIENDS),
    ),
    FeatQuery(
        "seats",
        f"SELECT fingerprint, rival, max(outcome), max(seats.total), max(yachts), max({_ACCURACY})"
        f" FROM {_MY_FAIR_GAMES} GROUP BY 1, 2",
        _in_fair_games,
    ),
    FeatQuery(
        "seats", f"SELECT seed, seats.total - par FROM {_MY_FAIR_GAMES} AND seats.total >= par", _in_dailies
    ),
    FeatQuery(
        "seats",
        f"SELECT max(solved) FROM seats CROSS JOIN mistakes USING (game, seat) WHERE {_MY_SEATS}",
        highest(built_in.PUT_RIGHT),
    ),
    FeatQuery(
        "answers",
        "SELECT round, theme, count(*), sum(points), max(rating) FROM answers"
        f" WHERE {_MY_ANSWERS} GROUP BY 1",
        _in_puzzles,
    ),
)
"""The queries that measure the feats of the built-in awards."""
