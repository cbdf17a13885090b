"""The solver's process, and all that waits for it."""

import subprocess
import sys
from threading import Event

import pytest

import ai
from ai.table import TableKey, is_at_hand
from engine import RULES, Roll, Score
from game.platform.database import settings
from game.platform.solver.process import SolverJob
from game.session.computer import most_points
from game.session.modes import VERSUS_PIP
from tests.game.helpers import click_through, play_to_results, screen, screen_name, sit
from tests.rule_sets import odd

HOUSE = odd("only-upper-boxes")


@pytest.fixture
def go_on(game, unsolved, monkeypatch):
    """No solve begins until this is called, and then it waits for all of them."""
    gate, run = Event(), SolverJob.run
    monkeypatch.setattr(SolverJob, "run", lambda job: gate.wait() and run(job))
    yield lambda: (gate.set(), game.finish_solving())
    gate.set()


def test_another_process_solves_reports_and_leaves_the_table_in_the_cache(unsolved, monkeypatch, tmp_path):
    (tmp_path / "game.py").write_text("raise SystemExit('some other game')")
    monkeypatch.chdir(tmp_path)
    first, second = SolverJob(TableKey(HOUSE)), SolverJob(TableKey(HOUSE))
    for job in (first, second):
        job.run()
        assert job.result.tolist() == ai.solve(HOUSE).tolist()
    assert (first.process.returncode, first.done, second.process) == (0, 1, None)


def test_leaving_the_table_ends_the_solver_and_caches_nothing(game, unsolved):
    sit(game, rules=RULES["yatzy"])
    game.frame()
    job = game.app.solver.job
    while not job.done and job.is_alive():
        job.join(0.005)
    game.key("escape")
    game.frame()
    job.join()
    assert (job.result is None, game.app.solver.job, unsolved.exists()) == (True, None, False)
    assert job.done < 1
    assert job.process.returncode


def test_quitting_does_not_wait_for_ever_on_a_solve_that_is_stuck(game, go_on, monkeypatch):
    monkeypatch.setattr("game.platform.solver.solver._LAST_WAIT", 0.01)
    sit(game, rules=HOUSE)
    game.frame()
    game.app.solver.close()
    assert game.app.solver.job.is_alive()


def test_play_begins_at_once_and_a_hint_comes_when_it_can(game, go_on):
    table = sit(game, rules=HOUSE)
    assert "Hints are on their way." in screen(game)
    game.key("r", "space", "h")
    assert "Your hint is on its way… 0%" in screen(game)
    assert (table.hints.hint, table.session.game.hinted, is_at_hand(TableKey(HOUSE))) == (None, False, False)
    go_on()
    assert table.hints.hint.best.move == ai.best_move(table.board.position)
    assert table.session.game.hinted


def test_a_hint_that_was_overtaken_by_a_move_marks_no_game(game, go_on):
    table = sit(game, rules=HOUSE)
    game.key("r", "space", "h", "tab", "return")
    go_on()
    assert (table.hints.hint, table.session.game.hinted, table.session.state.turn) == (None, False, 2)


def test_pip_and_the_meter_wait_and_say_so(game, go_on):
    game.app.settings[settings.WIN_METER] = True
    table = sit(game, VERSUS_PIP.players, rules=HOUSE)
    game.key("r", "space", "tab", "return")
    game.wait(3)
    game.key("space")
    assert "Pip is learning these rules" in screen(game)
    assert (len(table.session.game.moves), is_at_hand(TableKey(HOUSE))) == (2, False)
    go_on()
    game.wait(8)
    assert (table.session.state.turn, table.session.state.seat) == (2, 0)
    assert "to win" in screen(game)


def test_the_review_waits_can_be_cancelled_and_then_opens(game, go_on):
    sit(game, rules=HOUSE)
    play_to_results(game, choose=lambda at: Score(most_points(at).box.id) if at.dice else Roll())
    assert game.store.games.ungraded()
    assert "Working out the best play" in screen(game)
    click_through(game, "review", "cancel")
    assert screen_name(game) == "ResultsScreen"
    click_through(game, "review")
    assert not is_at_hand(TableKey(HOUSE))
    go_on()
    assert screen_name(game) == "AnalysisScreen"
    assert game.store.games.ungraded() == []


def test_a_solver_that_dies_is_reported_and_can_be_tried_again(game, unsolved, monkeypatch):
    def start_and_die():
        return subprocess.Popen([sys.executable, "-c", ""], stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    with monkeypatch.context() as broken:
        broken.setattr("game.platform.jobs.job.start_process", start_and_die)
        table = sit(game, rules=HOUSE)
        game.key("r", "space", "h")
        game.finish_solving()
        assert "The solver stopped before it was done. Ask again" in screen(game)
    game.key("h")
    game.finish_solving()
    assert table.hints.hint


def test_rules_are_solved_from_when_they_are_chosen(game, go_on):
    click_through(game, "together", "rules", "more rules", "by club-yacht")
    game.frame()
    job = game.app.solver.job
    click_through(game, "play")
    game.wait(0.1)
    assert (job.key.rules.id, game.app.solver.job) == ("club-yacht", job)
