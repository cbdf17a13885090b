"""Two seats play a whole game through `submit` and JSON views. `test_session` runs this with no pygame."""

import json
import sys
from contextlib import closing
from datetime import UTC, datetime

from engine import YACHT_DICE, Mode, Player, Record, Roll, Score
from game.app.features import register_features
from game.session.saving import saved_session
from game.session.session import RefusedError
from game.session.store.games import Saved
from game.session.store.store import Store

SEED = "a-secret-seed"


def choose(view):
    """Keep the sixes for as long as there are rolls, and then take the most points."""
    sixes = frozenset(place for place, face in enumerate(view["dice"], 1) if face == 6)
    if view["rolls_left"] and len(sixes) < 5:
        return Roll(sixes)
    return Score(max(view["options"], key=view["options"].get))


def refusal(session, seat, step, move):
    before = session.game, session.step
    try:
        session.submit(seat, step, move)
    except RefusedError as error:
        assert (session.game, session.step) == before
        return error.code
    return "accepted"


def play(store):
    record = Record(YACHT_DICE, SEED, (Player("Ana"), Player("Ben")), id="two", mode=Mode.FRIENDS)
    session = saved_session(store.games, Saved(record), lambda: datetime(2026, 12, 25, tzinfo=UTC))
    session.subscribe(lambda event: sent.append(repr([getattr(part, "seed", "") for part in event])))
    sent = []
    refusals = set()
    while True:
        sent += [json.dumps(session.view(seat)) for seat in (0, 1)]
        views = [json.loads(text) for text in sent[-2:]]
        if views[0]["finished"]:
            return {
                "views": views,
                "refusals": sorted(refusals),
                "has_seed": any(SEED in text for text in sent),
            }
        (view,) = (each for each in views if each["may_move"])
        seat = view["seat"]
        assert views[1 - seat]["options"] == {}
        move = choose(view)
        refusals.add(refusal(session, 1 - seat, view["step"], move))
        assert session.submit(seat, view["step"], move)
        refusals.add(refusal(session, session.state.seat, view["step"], move))


if __name__ == "__main__":
    sys.modules["pygame"] = None  # so that importing it fails
    register_features()
    with closing(Store(None)) as store:
        outcome = play(store)
        stored = store.games.get("two")
    totals = [sheet.total for sheet in stored.state.sheets]
    loaded = [name for name, module in sys.modules.items() if name.startswith("pygame") and module]
    print(json.dumps(outcome | {"stored": totals, "ended": str(stored.finished.date()), "pygame": loaded}))
