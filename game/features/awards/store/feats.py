"""Measuring a player's feats from what is stored, a slice of each table at a time so that no frame waits."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any

from engine import RULES, YACHT, YACHT_DICE, Mode
from game.features.awards.model import GOOD_SET, Feat, longest_run
from game.platform.database.database import Database
from game.session.players.people import Person
from game.session.puzzles import SET_SIZE, Theme

SLICE = 400
"""How many rows of a table are looked at between two pauses."""

Feats = Counter[Feat]
_Rows = Generator[None, None, list[Any]]

_IN_SLICE = "{0}.rowid BETWEEN :first AND :last AND +{0}.player = :player"
_MY_SEATS = _IN_SLICE.format("seats")
_MY_ANSWERS = "rowid BETWEEN :first AND :last AND instr(:ids, ' ' || player || ' ')"
"""An answer stays under the id that gave it, which may be any of the player's."""
_MY_VOYAGES = f"voyages WHERE {_IN_SLICE.format('voyages')}"
_BUILT_IN = tuple(rules.fingerprint for rules in RULES.values())
_UNSEEN_DICE = Mode.FREE.value, Mode.FRIENDS.value, Mode.DAILY.value
_MY_FAIR_GAMES = (
    f"seats CROSS JOIN results ON id = game WHERE {_MY_SEATS} AND NOT seats.hinted AND NOT seats.real_dice"
    f" AND mode IN {_UNSEEN_DICE} AND challenger ISNULL AND fingerprint IN {_BUILT_IN}"
)
"""Those played without help, on dice that nobody could know, by rules that nobody has eased."""
_ACCURACY = (
    "CASE WHEN seats.accuracy ISNULL THEN 0"
    " WHEN EXISTS (SELECT 1 FROM mistakes WHERE mistakes.game = seats.game AND mistakes.seat = seats.seat)"
    " THEN min(99, round(seats.accuracy)) ELSE 100 END"
)
"""Only a game with no mistake has 100."""
_WINS = {"gentle": Feat.BEAT_MINNOW, "pip": Feat.BEAT_PIP, "champion": Feat.BEAT_ORCA}
_SCORES = {YACHT_DICE.fingerprint: Feat.YACHT_DICE_SCORE, YACHT.fingerprint: Feat.YACHT_SCORE}


def measure(database: Database, person: Person) -> Generator[None, None, Feats]:
    """Pause often. Games that are still to be graded have no accuracy or par to count."""
    feats = Feats()
    scan = partial(_scan, database, person)
    for sum_up, table, sql in _QUERIES:
        feats |= sum_up((yield from scan(table, sql)))
    return feats


def _scan(database: Database, person: Person, table: str, sql: str) -> _Rows:
    """Put a query to each slice of a table, and gather the answers."""
    rows: list[Any] = []
    whose = {"player": person.id, "ids": f" {' '.join(person.ids)} "}
    first = 0
    while (
        first := database.read(f"SELECT min(rowid) FROM {table} WHERE rowid >= ?", first)[0][0]
    ) is not None:
        rows += database.look(partial(_ask, sql, whose | {"first": first, "last": first + SLICE - 1}))
        first += SLICE
        yield
    return rows


def _ask(sql: str, values: dict[str, object], connection: sqlite3.Connection) -> list[Any]:
    return connection.execute(sql, values).fetchall()


def _greatest(*feats: Feat) -> Callable[[Sequence[Any]], Feats]:
    """Sum up rows that have a column for each of these feats."""
    return lambda rows: Feats(
        {feat: max((row[column] or 0 for row in rows), default=0) for column, feat in enumerate(feats)}
    )


def _in_fair_games(rows: Sequence[Any]) -> Feats:
    feats = Feats()
    won = set()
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


def _in_completed_voyages(rows: Sequence[Any]) -> Feats:
    return _greatest(Feat.LIFEBUOYS, Feat.SEA)(rows) | Feats({Feat.BOATS: len({row[-1] for row in rows})})


_QUERIES: tuple[tuple[Callable[[Sequence[Any]], Feats], str, str], ...] = (
    (
        _greatest(Feat.ANY_YACHT, Feat.BEAT_FRIENDS),
        "seats",
        f"SELECT max(yachts > 0), max(company NOT NULL AND rank = 1) FROM seats WHERE {_MY_SEATS}",
    ),
    (
        _in_fair_games,
        "seats",
        f"SELECT fingerprint, rival, max(outcome), max(seats.total), max(yachts), max({_ACCURACY})"
        f" FROM {_MY_FAIR_GAMES} GROUP BY 1, 2",
    ),
    (_in_dailies, "seats", f"SELECT seed, seats.total - par FROM {_MY_FAIR_GAMES} AND seats.total >= par"),
    (
        _greatest(Feat.PUT_RIGHT),
        "seats",
        f"SELECT max(solved) FROM seats CROSS JOIN mistakes USING (game, seat) WHERE {_MY_SEATS}",
    ),
    (
        _in_puzzles,
        "answers",
        "SELECT round, theme, count(*), sum(points), max(rating) FROM answers"
        f" WHERE {_MY_ANSWERS} GROUP BY 1",
    ),
    (_greatest(Feat.PORTS, Feat.BOX), "voyages", f"SELECT max(ports), max(best_box) FROM {_MY_VOYAGES}"),
    (
        _in_completed_voyages,
        "voyages",
        f"SELECT max(lifebuoys), max(sea), boat FROM {_MY_VOYAGES} AND completed GROUP BY boat",
    ),
)
"""What sums up the answers, the table that is sliced, and the query that is put to each slice."""
