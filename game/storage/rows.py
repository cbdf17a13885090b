"""A record as table rows. All but the record itself are derived from it, to make look-ups quick."""

import json
import sqlite3
from dataclasses import replace
from datetime import datetime
from hashlib import sha256
from typing import NamedTuple

from engine import Mode, Record, daily_date, record_to_json
from game.play.clock import local_time
from game.play.lineups import DAILY, board_of, own_seat, people, slot_of

SMALLEST_MISTAKE = 0.05


class Result(NamedTuple):
    """A finished game's line in the ``results`` table."""

    id: str
    finished: float | None
    rules: str
    mode: str
    seed: str
    board: str | None
    total: int
    hinted: bool
    par: int | None
    on_time: bool
    rival: str | None
    outcome: int | None
    accuracy: float | None

    @property
    def finished_locally(self) -> datetime | None:
        return None if self.finished is None else local_time(self.finished)


class Rows(NamedTuple):
    id: str
    slot: str | None
    held: str
    record: str
    result: Result | None = None
    mistakes: tuple[tuple[int, str, float], ...] = ()


def dump(record: Record) -> str:
    return json.dumps(record_to_json(record), ensure_ascii=False, separators=(",", ":"))


def rows_of(record: Record, held: frozenset[int] = frozenset()) -> Rows:
    """A record with no id gets one from its content, so that importing it twice adds nothing."""
    game_id = record.id or sha256(dump(record).encode()).hexdigest()[:32]
    text = dump(replace(record, id=game_id))
    if not record.state.finished:
        return Rows(game_id, slot_of(record), "".join(map(str, sorted(held))), text)
    return Rows(game_id, None, "", text, *_judge(game_id, record))


def _judge(game_id: str, record: Record) -> tuple[Result, tuple[tuple[int, str, float], ...]]:
    # Imported here so that the menu can open without numpy.
    import ai
    from game.play.computer import par

    seat, state, day = own_seat(record), record.state, daily_date(record)
    accuracy = rival = outcome = None
    mistakes = []
    if seat is not None:
        steps = (step for step in record.steps() if step.seat == seat)
        review = ai.review_game(record.rules, len(record.players), steps)[seat]
        accuracy = review.accuracy
        for step, grade, _ in review.decisions:
            if grade.lost >= SMALLEST_MISTAKE:
                mistakes.append((step.ply, str(grade.slip), grade.lost))
        if len(record.players) == 2 and record.mode in (Mode.FREE, Mode.FRIENDS):
            rival, outcome = record.players[1 - seat].kind, state.ranks[1 - seat] - state.ranks[seat]
    result = Result(
        id=game_id,
        finished=record.finished.timestamp() if record.finished else None,
        rules=record.rules.id,
        mode=record.mode.value,
        seed=record.seed,
        board=board_of(record),
        total=state.sheets[min(people(record), default=0)].total,
        hinted=record.hinted,
        par=par(record.seed) if day else None,
        on_time=record.started is not None and record.started.date() == day,
        rival=rival,
        outcome=outcome,
        accuracy=accuracy,
    )
    return result, tuple(mistakes)


def put(connection: sqlite3.Connection, rows: Rows) -> None:
    """Write a game. Its result must not be there yet."""
    connection.execute(
        "INSERT OR REPLACE INTO games VALUES"
        " (?, ?, (SELECT ifnull(max(touched), 0) + 1 FROM games WHERE slot IS NOT NULL), ?, ?)",
        rows[:4],
    )
    if rows.result:
        connection.execute(f"INSERT INTO results VALUES ({', '.join('?' * len(rows.result))})", rows.result)
        connection.executemany(
            "INSERT INTO mistakes (game, ply, slip, lost) VALUES (?, ?, ?, ?)",
            [(rows.id, *mistake) for mistake in rows.mistakes],
        )
        if rows.result.board == DAILY:
            _keep_first_daily(connection, rows.result.seed)


def _keep_first_daily(connection: sqlite3.Connection, day: str) -> None:
    """Of a day's finished dailies the earliest is its score, and any other becomes practice."""
    later = connection.execute(
        "SELECT id FROM results WHERE mode = 'daily' AND seed = ?"
        " ORDER BY finished IS NULL, finished, rowid LIMIT -1 OFFSET 1",
        (day,),
    ).fetchall()
    connection.executemany("UPDATE results SET mode = 'practice', board = NULL WHERE id = ?", later)
    for (game_id,) in later:
        (text,) = connection.execute("SELECT record FROM games WHERE id = ?", (game_id,)).fetchone()
        practice = json.dumps(json.loads(text) | {"mode": Mode.PRACTICE}, ensure_ascii=False)
        connection.execute("UPDATE games SET record = ? WHERE id = ?", (practice, game_id))
