"""Benchmarks for importing and listing thousands of games, against ``yacht history`` with none."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from build_scripts.bench import Figure, milliseconds
from build_scripts.driver import NOON
from build_scripts.gallery.games import SIX, play
from engine import YACHT_DICE, Mode, Record, record_to_json
from game.session.analysis import grade
from game.session.modes import VERSUS_PIP
from game.session.results import Grades
from game.session.store.grades import put_grades
from game.session.store.kinds import GAME
from game.session.store.merging import merge
from game.session.store.store import Store

IMPORTED = 3000
AMONG_FRIENDS = 3000
LISTED = 30_000


def store_copies(store: Store, records: Sequence[Record], count: int) -> None:
    """Store so many finished games, by copying a few under new ids and times."""
    grades = [_grades(record) for record in records]
    checked = [GAME.checked(replace(record)) for record in records]
    numbers = range(first := store.stats.of(None).count(), first + count)
    copies = [
        checked[n % len(checked)].amended(id=f"copy-{n}", finished=NOON - timedelta(hours=n)) for n in numbers
    ]
    store.database.write(lambda connection: merge(connection, GAME, copies))
    by_id = {f"copy-{number}": grades[number % len(grades)] for number in numbers}
    store.database.write(lambda connection: put_grades(connection, by_id))


def _grades(record: Record) -> Grades:
    grading = grade(record)
    while True:
        try:
            next(grading)
        except StopIteration as end:
            grades: Grades = end.value
            return grades


def _seconds(home: Path, *args: str | Path, status: int = 0) -> float:
    def run() -> None:
        command = [sys.executable, "-m", "game", *args]
        done = subprocess.run(command, env=os.environ | {"YACHT_HOME": str(home)}, capture_output=True)
        assert done.returncode == status, done.stderr

    return min(milliseconds(run) for _ in range(3)) / 1000


def _importing(folder: Path, records: Sequence[Record]) -> Iterator[Figure]:
    full = folder / "full"
    empty = folder / "empty"
    export = folder / "export.json"
    with closing(Store(full)) as store:
        store_copies(store, records, IMPORTED)
    bare = _seconds(empty, "history")
    yield Figure(f"export: {IMPORTED:,} games", _seconds(full, "export", export), "s", bare)
    yield Figure(f"import: {IMPORTED:,} known games", _seconds(full, "import", export), "s", bare, most=1)
    games = json.loads(export.read_bytes())["games"][:-1]
    last = record_to_json(records[0])
    for what, fault, most in (
        ("a bad name", {"players": [{"name": 7}]}, 1.5),
        ("an illegal move", {"moves": ["roll 1"]}, None),
    ):
        export.write_text(json.dumps({"format": 1, "games": [*games, last | fault]}))
        seconds = _seconds(empty, "import", export, status=2)
        yield Figure(f"import: refused for {what} in the last", seconds, "s", bare, most=most)


def figures() -> Iterator[Figure]:
    versus = [play(YACHT_DICE, str(number), VERSUS_PIP.players) for number in range(20)]
    friends = [replace(play(YACHT_DICE, str(number), SIX[:3]), mode=Mode.FRIENDS) for number in range(20)]
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        yield from _importing(folder, versus)
        for name, shared in (("plain", 0), ("mixed", AMONG_FRIENDS)):
            with closing(Store(folder / name)) as store:
                store_copies(store, versus, LISTED - shared)
                store_copies(store, friends, shared)
        plain = _seconds(folder / "plain", "history")
        mixed = _seconds(folder / "mixed", "history")
        what = f"history: {AMONG_FRIENDS:,} of {LISTED:,} among friends, against none"
        yield Figure(what, mixed, "s", plain, most_ratio=1.25)
