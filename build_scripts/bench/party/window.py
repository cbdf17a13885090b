"""``window PLAYERS GAMES``: the real loop with a table open, which starts each game and times its frames.

It prints the table's address and code, and after the last podium the milliseconds of each frame of the games.
"""

import json
import sys
from collections.abc import Iterable
from functools import partial
from unittest.mock import patch

from pygame import Event

from build_scripts.bench import milliseconds
from build_scripts.bench.frames import bare_frame
from build_scripts.driver import Driver, key_event
from engine import YACHT_DICE
from game.app import loop
from game.features.party.model.hosting import Hosting
from game.features.party.routes import WithPhones
from game.features.party.screens.podium import PodiumScreen
from game.platform.folders import data_folder

_IN_THE_LOBBY = 2.0
_AT_THE_PODIUM = 4.0


class _Show:
    """Stands in for the person at the big screen, who starts a game whenever everyone is there."""

    def __init__(self, game: Driver, hosting: Hosting, players: int, games: int) -> None:
        self.frames: list[float] = []
        self._game = game
        self._hosting = hosting
        self._players = players
        self._games = games
        self._waiting_since = 0.0
        self._frame = loop.Loop.frame

    def frame(self, running: loop.Loop, elapsed: float, events: Iterable[Event] = ()) -> None:
        app = self._game.app
        table = self._hosting.table
        is_at_podium = isinstance(app.screen, PodiumScreen)
        if len(table.occupants) < self._players or (table.game and not is_at_podium):
            self._waiting_since = app.timer.now
        if app.timer.now > self._waiting_since + (_AT_THE_PODIUM if is_at_podium else _IN_THE_LOBBY):
            app.go.running = table.games_begun < self._games
            events = [key_event("p")] if app.go.running else []
        time = milliseconds(partial(self._frame, running, elapsed, events))
        if table.game:
            self.frames.append(time)


def main() -> None:
    game = Driver(data_folder(), (1920, 1080))
    game.do_chores()
    bare = [milliseconds(frame) for frame in [bare_frame(game)] * 120]
    hosting = game.open(WithPhones(YACHT_DICE)).hosting
    players, games = map(int, sys.argv[1:])
    show = _Show(game, hosting, players, games)
    print(json.dumps({"url": hosting.url, "code": hosting.code}), flush=True)
    with (
        patch.object(loop.Loop, "frame", lambda *args: show.frame(*args)),
        patch.object(game.app, "finish_starting"),
    ):
        loop.run(game.app)
    if hosting.table.games_begun == games:  # or else it was stopped, and nobody is reading
        print(json.dumps({"frames": show.frames, "bare": bare}), flush=True)
    game.close()


if __name__ == "__main__":
    main()
