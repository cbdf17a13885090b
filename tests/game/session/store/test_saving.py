"""Saving games: through kills, from several windows, and whatever their text."""

import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from build_scripts.driver import NOON
from build_scripts.gallery.games import store_games
from build_scripts.kills import kill_once
from engine import YACHT, Mode, Player
from game.session.store.store import Store
from tests.support import anonymous, played


def test_a_kill_loses_no_move_that_was_shown(home):
    rng = Random(7)
    assert sum(kill_once(home, rng) for _ in range(5)) > 5


WRITER = """
import sys
from game.app.features import register_features
from game.platform.folders import data_folder
from game.session.store.store import Store
from game.session.lobby import Lobby
from game.session.saving import saved_session
from game.platform.clock import local_now
from game.session.computer import computer_move
from game.session.modes import SOLO
register_features()
store = Store(data_folder())
for _ in range(8):
    saved = Lobby(store.games, store.stats, store.people, local_now).new(SOLO.rules, SOLO.players)
    session = saved_session(store.games, saved, local_now)
    while not session.state.finished:
        session.submit(0, session.step, computer_move("gentle", session.state))
store.close()
sys.exit(bool(store.database.notices))
"""


def test_windows_that_start_and_play_at_once_lose_nothing(home):
    writers = [subprocess.Popen([sys.executable, "-c", WRITER]) for _ in range(3)]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    with closing(Store(home)) as store:
        assert store.stats.count() == 24


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_dailies_for_a_date_the_earlier_finished_is_the_score(store, order):
    early = played(YACHT, "2026-12-01", id="early", mode=Mode.DAILY, started=NOON, finished=NOON)
    late = replace(
        played(YACHT, "2026-12-01", "perfect", mode=Mode.DAILY), id="late", finished=NOON + timedelta(1)
    )
    for record in [early, late][::order]:
        store_games(store, [record])
    assert anonymous(store.games.daily(date(2026, 12, 1))) == early
    assert store.games.get("late").mode is Mode.PRACTICE
    assert store.stats.best("daily").score == early.state.sheet.total


def test_a_players_text_stays_text(store):
    name = "Robert'); DROP TABLE games; --"
    record = played(seed=name, players=(Player(name), Player("=1+1 %s {0}")), id=name)
    store_games(store, [record])
    assert anonymous(store.games.get(name)) == record
