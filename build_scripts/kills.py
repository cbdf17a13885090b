"""Kill the game at random moments in play, and check that every move it had shown is in the save file.

``python -m build_scripts.kills 200``. The kills are in games against Pip, in voyages and on score pads.
"""

import json
import os
import subprocess
import sys
import time
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from build_scripts.driver import NOON, Driver
from build_scripts.pad_play import act_at_random
from engine import YACHT, record_from_json
from game.app.features import register_features
from game.features.score_pad.model import ScorePad
from game.features.table.routes import PlayMode
from game.session.lobby import Lobby
from game.session.modes import VERSUS_PIP
from game.session.real_dice import entries_of
from game.session.store.kinds import GAME
from game.session.store.store import Store


def _reporting_driver(folder: Path) -> Driver:
    """Return a driver that prints, after each frame, the game that the frame showed."""
    game = Driver(folder, (160, 90), fps=10)

    def report() -> None:
        if session := getattr(game.screen, "session", None):
            print(session.game.id, len(session.game.moves), flush=True)

    game.on_frame = report
    return game


def play_for_ever(folder: Path) -> None:
    game = _reporting_driver(folder)
    while True:
        game.open(PlayMode(VERSUS_PIP))
        game.play_out()


def sail_for_ever(folder: Path) -> None:
    from build_scripts.gallery.tours.voyage import hoarding, sail_out
    from game.features.voyage.routes import Embark

    game = _reporting_driver(folder)
    while True:
        if not hasattr(game.open(Embark()), "session"):  # the harbour
            game.key("return")
        sail_out(game, hoarding)


def keep_score_for_ever(folder: Path) -> None:
    """Do all that can be done to a pad. Print each game as it is about to be changed again."""
    store = Store(folder)
    rng = Random()
    players = tuple(store.people.add(f"Player {rng.random()}").player for _seat in range(2))
    lobby = Lobby(store.games, store.stats, store.people, lambda: NOON)
    while True:
        pad = ScorePad(store, lambda: NOON, lobby.new_pad(YACHT, players))
        while not pad.state.finished:
            act_at_random(pad, store, rng)
            print(GAME.dump(pad.record), flush=True)
        print(GAME.dump(store.games.set_aside(pad.record, True, NOON)), flush=True)


VICTIMS = {"game": play_for_ever, "voyage": sail_for_ever, "pad": keep_score_for_ever}


def kill_once(folder: Path, rng: Random, kind: str = "game") -> int:
    """Return how many moves the killed game had shown. Raises `AssertionError` if one is lost."""
    command = [sys.executable, "-m", "build_scripts.kills", "--victim", kind, str(folder)]
    quiet = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=quiet) as victim:
        assert victim.stdout
        first = victim.stdout.readline()
        time.sleep(rng.uniform(0, 0.4))
        assert victim.poll() is None, "the game ended before it could be killed"
        victim.kill()
        lines = (first + victim.stdout.read()).split("\n")[:-1]
    with closing(Store(folder)) as store:
        moves = _check_pads(store, lines) if kind == "pad" else _check_moves(store, lines)
        assert store.database.read("PRAGMA integrity_check") == [("ok",)]
        finished = store.database.read("SELECT count(*) FROM games WHERE slot IS NULL AND kind = 'game'")
        assert finished == store.database.read("SELECT count(*) FROM results"), (
            "a finished game has no result"
        )
        assert not store.database.notices, store.database.notices
    return moves


def _check_moves(store: Store, lines: list[str]) -> int:
    shown = {game_id: int(moves) for game_id, moves in map(str.split, lines)}
    for game_id, moves in shown.items():
        rows = store.database.read("SELECT CAST(record AS BLOB) FROM games WHERE id = ?", game_id)
        assert sum(len(json.loads(data)["moves"]) for (data,) in rows) >= moves, f"{game_id} has lost a move"
    return sum(shown.values())


def _check_pads(store: Store, lines: list[str]) -> int:
    """Check that each pad is stored just as it was last shown. The last may have had one more change."""
    shown = {record.id or "": record for record in map(record_from_json, map(json.loads, lines))}
    *earlier, last = shown
    for game_id in earlier:
        assert store.games.get(game_id) == shown[game_id], f"{game_id} has lost a change"
    if len(entries_of(shown[last])) > 1:
        stored = store.games.get(last)
        assert stored and len(set(entries_of(shown[last])) - set(entries_of(stored))) <= 1, (
            f"{last} has lost turns"
        )
    return sum(len(record.moves) for record in shown.values())


def main() -> None:
    register_features()
    if sys.argv[1] == "--victim":
        VICTIMS[sys.argv[2]](Path(sys.argv[3]))
    kills, rng = int(sys.argv[1]), Random(200)
    with TemporaryDirectory() as folder:
        moves = sum(kill_once(Path(folder), rng, kind) for kind in islice(cycle(VICTIMS), kills))
    print(f"{kills} kills; all {moves:,} moves on show were in the save file.")


if __name__ == "__main__":
    main()
