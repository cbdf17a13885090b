"""New awards, and their page of Stats."""

from collections.abc import Iterator

from build_scripts.driver import Driver
from build_scripts.gallery.games import play, store_games
from engine import YACHT_DICE
from game.features.awards.screens.notifier import PAUSE
from game.features.results.routes import GameOver
from game.features.stats.routes import Stats
from game.session.players.seats import YOU


def tour(game: Driver) -> Iterator[str]:
    store_games(game.store, [three_yachts := play(YACHT_DICE, "a0", [YOU], "perfect")])
    game.open(GameOver(three_yachts))
    game.wait(PAUSE + 0.3)
    yield "results-award"
    game.home()
    game.open(Stats())
    game.click("awards")
    game.frame()
    game.click("award beat-orca")
    yield "stats-awards"
    game.click("dice jet")
    yield "stats-awards-dice"
