"""The cache of solved tables."""

import os

import pytest

import ai
from ai import table
from game.platform.solver import cache as table_cache
from game.platform.solver.cache import read_table, write_table
from game.platform.solver.requests import SolverRequest
from game.platform.solver.tables import solve_now
from tests.rule_sets import odd

RULES = odd("only-upper-boxes")


@pytest.fixture
def solves(monkeypatch):
    """The tables that have been worked out."""
    keys = []

    def work_out(key, watch):
        keys.append(key)
        return table.work_out(key, watch)

    monkeypatch.setattr("game.platform.solver.tables.work_out", work_out)
    return keys


def average_in_a_new_run():
    table._solved.clear()
    solve_now(SolverRequest(RULES))
    return ai.perfect_average(RULES)


def test_rules_are_solved_once(unsolved, solves):
    assert average_in_a_new_run() == average_in_a_new_run()
    assert len(solves) == 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(path.read_bytes()[:-9]),
        lambda path: path.write_bytes(b"\x01" + path.read_bytes()[1:]),
        lambda path: write_table(path.stem, bytes(8)),
    ],
    ids=["missing", "empty", "cut", "one-byte", "wrong-size"],
)
def test_a_damaged_table_is_solved_again(unsolved, solves, damage):
    right = average_in_a_new_run()
    (path,) = unsolved.iterdir()
    damage(path)
    assert [average_in_a_new_run(), average_in_a_new_run()] == [right, right]
    assert len(solves) == 2


def test_one_table_cannot_pass_for_another(unsolved):
    write_table("one", b"12345678")
    (path,) = unsolved.iterdir()
    path.rename(path.with_stem("other"))
    assert read_table("other") is None


def test_with_nowhere_to_cache_the_rules_are_solved_all_the_same(unsolved, solves):
    unsolved.write_text("a file where the folder should be")
    assert average_in_a_new_run() == average_in_a_new_run() > 0
    assert len(solves) == 2


def test_the_tables_unused_for_longest_make_room(unsolved, monkeypatch):
    monkeypatch.setattr(table_cache, "MOST_BYTES", 3500)
    for age, name in enumerate("abc"):
        write_table(name, bytes(1000))
        os.utime(next(unsolved.glob(f"{name}.*")), (1e9 + age, 1e9 + age))
    (unsolved / "notes.txt").write_bytes(bytes(9000))
    assert read_table("a")
    write_table("d", bytes(1000))
    assert sorted(path.stem for path in unsolved.iterdir()) == ["a", "c", "d", "notes"]
