"""One session runs every game, with no window."""

import json
import subprocess
import sys

import pytest

from build_scripts.driver import NOON
from engine import YACHT_DICE, IllegalMoveError, Record, Roll, Score
from game.session import events
from game.session.players.seats import YOU
from game.session.saving import saved_session
from game.session.session import RefusedError
from game.session.store.games import Saved
from tests.support import ROOT


@pytest.fixture
def session(store):
    return saved_session(store.games, Saved(Record(YACHT_DICE, "harbour", (YOU,), id="solo")), lambda: NOON)


def test_two_seats_play_through_submit_and_json_views_without_pygame():
    command = [sys.executable, "-m", "tests.game.session.two_seats"]
    outcome = json.loads(subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout)
    assert outcome["refusals"] == ["stale-step", "wrong-seat"]
    assert (outcome["has_seed"], outcome["pygame"], outcome["ended"]) == (False, [], "2026-12-25")
    for view in outcome["views"]:
        assert (view["totals"], view["to_move"], view["may_move"]) == (outcome["stored"], None, False)
        assert [None in sheet.values() for sheet in view["sheets"]] == [False, False]


def test_each_change_is_saved_before_it_is_announced(session, store):
    heard = []

    def listen(event):
        assert store.games.get("solo").moves == session.game.moves
        heard.append(type(event))

    session.subscribe(listen)
    session.submit(0, session.step, Roll())
    session.reveal()
    session.hold(frozenset({1}))
    session.take_hint(0)
    session.submit(0, session.step, Score("chance"))
    session.undo()
    assert heard == [events.Rolled, events.Revealed, events.Held, events.Hinted, events.Scored, events.Jumped]
    assert store.games.get("solo").hinted


def test_a_move_that_was_undone_cannot_be_sent_again(session):
    session.submit(0, session.step, Roll())
    step = session.step
    session.submit(0, step, Score("chance"))
    session.undo()
    with pytest.raises(RefusedError) as refused:
        session.submit(0, step, Score("chance"))
    assert refused.value.code == "stale-step"


def test_moves_that_belong_together_are_all_played_or_none(session, store):
    with pytest.raises(IllegalMoveError):
        session.submit(0, 0, Roll(), Score("no-such-box"))
    assert (session.game.moves, session.step, store.games.get("solo")) == ((), 0, None)
