"""Measuring a player's feats from what is stored, a slice of each table at a time so that no frame waits."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any

from engine import RULES, YACHT, YACHT_DICE, RecordError
from game.play.awards import GOOD_SET, Feat, longest_run
from game.play.puzzles import SET_SIZE, Theme
from game.play.standings import seat_results
from game.storage.database import Database
from game.storage.rows import load

SLICE = 400
"""How many rows of a table are looked at between two pauses."""

Feats = Counter[Feat]
_Rows = Generator[None, None, list[Any]]

_IN_SLICE = "{0}.rowid BETWEEN :first AND :last AND +{0}.player = :player"
_MY_SEATS = _IN_SLICE.format("seats")
_MY_GAMES = f"seats CROSS JOIN results ON id = game WHERE {_MY_SEATS} AND NOT seats.hinted"
_BUILT_IN = tuple(rules.fingerprint for rules in RULES.values())
_FOR_A_BEST = f"{_MY_GAMES} AND board NOT NULL AND fingerprint IN {_BUILT_IN!r}"
"""The games that count for skill: those that can set a best without hints, by rules that nobody has eased."""
_ACCURACY = (
    "CASE WHEN seats.accuracy ISNULL THEN 0"
    " WHEN EXISTS (SELECT 1 FROM mistakes WHERE mistakes.game = seats.game AND mistakes.seat = seats.seat)"
    " THEN min(99, round(seats.accuracy)) ELSE 100 END"
)
"""As it is shown: only a game with no mistake has 100."""
_WINS = {"gentle": Feat.BEAT_MINNOW, "pip": Feat.BEAT_PIP, "champion": Feat.BEAT_ORCA}
_SCORES = {YACHT_DICE.fingerprint: Feat.YACHT_DICE_SCORE, YACHT.fingerprint: Feat.YACHT_SCORE}


def measure(database: Database, player: str) -> Generator[None, None, Feats]:
    """Pause often. Games that are still to be graded have no accuracy or par to count."""
    feats, scan = Feats(), partial(_scan, database, player)
    old = yield from scan("seats", f"SELECT game, seat FROM {_FOR_A_BEST} AND yachts ISNULL")
    yield from _count_yachts(database, old)
    bests = f"max(outcome), max(seats.total), max(yachts), max({_ACCURACY})"
    sql = f"SELECT fingerprint, rival, {bests} FROM {_FOR_A_BEST} GROUP BY 1, 2"
    feats |= _in_games((yield from scan("seats", sql)))
    sql = f"SELECT seed, seats.total - par FROM {_FOR_A_BEST} AND seats.total >= par"
    feats |= _in_dailies((yield from scan("seats", sql)))
    sql = f"SELECT 1 FROM {_MY_GAMES} AND company NOT NULL AND rank = 1 AND NOT seats.real_dice LIMIT 1"
    feats[Feat.BEAT_FRIENDS] = min(1, len((yield from scan("seats", sql))))
    sql = f"SELECT 1 FROM seats CROSS JOIN mistakes USING (game, seat) WHERE {_MY_SEATS} AND solved LIMIT 1"
    feats[Feat.PUT_RIGHT] = min(1, len((yield from scan("seats", sql))))
    sql = "SELECT round, theme, count(*), sum(points), max(rating) FROM answers"
    feats |= _in_puzzles(
        (yield from scan("answers", f"{sql} WHERE {_IN_SLICE.format('answers')} GROUP BY 1"))
    )
    return feats


def _scan(database: Database, player: str, table: str, sql: str) -> _Rows:
    """Put a query to each slice of a table, and gather the answers."""
    rows: list[Any] = []
    first = 0
    while (
        first := database.read(f"SELECT min(rowid) FROM {table} WHERE rowid >= ?", first)[0][0]
    ) is not None:
        rows += database.look(
            partial(_ask, sql, {"player": player, "first": first, "last": first + SLICE - 1})
        )
        first += SLICE
        yield
    return rows


def _ask(sql: str, values: dict[str, object], connection: sqlite3.Connection) -> list[Any]:
    return connection.execute(sql, values).fetchall()


def _count_yachts(database: Database, seats: Sequence[tuple[str, int]]) -> Iterator[None]:
    """A solo game from before format 5 has no count of its yachts. Each is replayed once, to store one."""
    for game, seat in seats:
        yachts = 0
        for (data,) in database.read("SELECT CAST(record AS BLOB) FROM games WHERE id = ?", game):
            with suppress(RecordError, IndexError):  # a sound copy of a damaged game brings its own count
                yachts = seat_results(load(data))[seat].yachts
        sql = "UPDATE seats SET yachts = :yachts WHERE game = :game AND seat = :seat AND yachts ISNULL"
        database.write(partial(_ask, sql, {"yachts": yachts, "game": game, "seat": seat}))
        yield


def _in_games(rows: Sequence[Any]) -> Feats:
    feats, won = Feats(), set()
    for fingerprint, rival, outcome, total, yachts, accuracy in rows:
        feats |= Feats({Feat.YACHTS: yachts or 0, Feat.ACCURACY: int(accuracy)})
        if fingerprint in _SCORES:
            feats |= Feats({_SCORES[fingerprint]: total})
        if outcome == 1 and rival in _WINS:
            feats[_WINS[rival]] = 1
            if _WINS[rival] is not Feat.BEAT_MINNOW:
                won.add(fingerprint)
    feats[Feat.RULES_WON] = len(won)
    return feats


def _in_dailies(rows: Sequence[tuple[str, int]]) -> Feats:
    """Each is a day at par or better, with its lead."""
    days = []
    for seed, _lead in rows:
        with suppress(ValueError, TypeError):
            days.append(date.fromisoformat(seed))
    return Feats({Feat.BEAT_PAR: int(any(lead for _seed, lead in rows)), Feat.DAYS_AT_PAR: longest_run(days)})


def _in_puzzles(rows: Sequence[Any]) -> Feats:
    """A set may lie in several slices."""
    sets: dict[tuple[str, str], list[int]] = defaultdict(lambda: [0, 0])
    for round_id, theme, answered, points, _rating in rows:
        sets[round_id, theme][0] += answered
        sets[round_id, theme][1] += points
    whole = [(theme, points) for (_id, theme), (answered, points) in sets.items() if answered == SET_SIZE]
    return Feats(
        {
            Feat.SET_SCORE: max((points for _theme, points in whole), default=0),
            Feat.THEMES: len({theme for theme, points in whole if points >= GOOD_SET} & set(Theme)),
            Feat.RATING: max((row[-1] for row in rows), default=0),
        }
    )
