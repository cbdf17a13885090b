"""Kill the game at random moments in play, and check that every move it had shown is in the save file.

``python -m build_scripts.kills 200``. Half the kills are in games against Pip, and half in voyages.
"""

import os
import subprocess
import sys
import time
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.session.match import Match

from build_scripts.driver import Driver
from build_scripts.gallery.tours.voyage import hoarding
from game.features.table.routes import Play
from game.features.voyage.routes import Embark
from game.features.voyage.screens.finds import FindsScene
from game.features.voyage.screens.harbour import HarbourScene
from game.features.voyage.screens.port import PortScene
from game.features.voyage.store import Voyages
from game.session.modes import VERSUS_PIP
from game.session.store.store import Store


def play_for_ever(folder: Path) -> None:
    """Play against Pip by keys, and after each frame print the game that it showed."""
    game = Driver(folder, (160, 90), fps=10)
    match: Match
    game.on_frame = lambda: print(match.record.id, len(match.record.moves), flush=True)
    while True:
        match = game.app.lobby.at(VERSUS_PIP)
        game.open(Play(match))
        game.play_out()


def sail_for_ever(folder: Path) -> None:
    game = Driver(folder, (160, 90), fps=10)

    def show() -> None:
        if isinstance(scene := game.screen, PortScene | FindsScene):
            print(scene.passage.voyage.id, len(scene.passage.voyage.moves), flush=True)

    game.on_frame = show
    while True:
        game.open(Embark())
        if isinstance(game.screen, HarbourScene):
            game.key("return")
        game.sail_out(hoarding)


VICTIMS = {"game": play_for_ever, "voyage": sail_for_ever}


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
    shown = {game_id: int(moves) for game_id, moves in map(str.split, lines)}
    with closing(Store(folder)) as store:
        for game_id, moves in shown.items():
            record = store.games.get(game_id) or store.part(Voyages).get(game_id)
            assert (len(record.moves) if record else 0) >= moves, f"game {game_id} has lost a move"
        assert store.database.read("PRAGMA integrity_check") == [("ok",)]
        finished = store.database.read("SELECT count(*) FROM games WHERE slot IS NULL AND kind = 'game'")
        assert finished == [(store.stats.count(),)], "a finished game has no result"
        assert not store.database.notices, store.database.notices
    return sum(shown.values())


def main() -> None:
    if sys.argv[1] == "--victim":
        VICTIMS[sys.argv[2]](Path(sys.argv[3]))
    kills, rng = int(sys.argv[1]), Random(200)
    with TemporaryDirectory() as folder:
        moves = sum(kill_once(Path(folder), rng, kind) for kind in islice(cycle(VICTIMS), kills))
    print(f"{kills} kills; all {moves:,} moves on show were in the save file.")


if __name__ == "__main__":
    main()
