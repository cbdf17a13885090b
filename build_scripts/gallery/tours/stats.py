"""Every page of Stats."""

from collections.abc import Iterator

from build_scripts.driver import Driver
from build_scripts.gallery.games import EXTREME, other_rules, play, settle_in, store_evenings, store_games
from game.features.stats.routes import Standings


def _pages(game: Driver, suffix: str) -> Iterator[str]:
    game.home()
    game.click("stats")
    for page in ("scores", "progress", "games", "par"):
        yield f"stats-{page}{suffix}"
        game.key("pagedown")


def tour(game: Driver) -> Iterator[str]:
    yield from _pages(game, "-empty")
    settle_in(game.store)
    yield from _pages(game, "")
    game.store.rule_sets.add(EXTREME)
    store_games(game.store, [play(rules, "ended", players, "pip") for _name, rules, players in other_rules()])
    game.home()
    game.click("stats")
    game.key("tab", "tab", "tab", "left", "left")
    yield "stats-other-rules"
    for name, record in store_evenings(game.store).items():
        game.open(Standings(record))
        yield f"standings-{name}"
    game.key("down", "left", "left")
    yield "standings-other"
    game.click("games", "whose")
    yield "stats-everyone"
