"""Memory at 1920×1080, through 200 games with their results and reviews, and then 200 resizes."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from build_scripts.bench import Figure, megabytes
from build_scripts.driver import Driver
from game.features.table.routes import Play
from game.session.modes import VERSUS_PIP

SIZE = 1920, 1080


def _play(game: Driver, games: int) -> float:
    for _ in range(games):
        game.open(Play(game.app.lobby.at(VERSUS_PIP)))
        game.do_chores()
        game.play_out()
        game.key("v", "right", "escape", "escape")
    return megabytes()


def _resize(game: Driver, times: int, rng: Random) -> float:
    for _ in range(times):
        game.resize((rng.randrange(640, SIZE[0]), rng.randrange(360, SIZE[1])))
    game.resize(SIZE)
    return _play(game, 10)


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as home:
        game, rng = Driver(Path(home), SIZE, fps=10), Random(1)
        early = _play(game, 20)
        late = _play(game, 180)
        yield Figure("memory: after 200 games, against after 20", late, "MB", early, most_ratio=1.1)
        game.open(Play(game.app.lobby.at(VERSUS_PIP)))
        yield Figure(
            "memory: after 200 resizes, against before", _resize(game, 200, rng), "MB", late, most_ratio=1.1
        )
        yield Figure("memory: the peak of all that", megabytes("VmHWM"), "MB", most=200)
        game.close()
