"""Every page of Stats."""

from collections.abc import Iterator
from dataclasses import replace

from build_scripts.driver import NOON, Driver
from build_scripts.gallery.games import (
    EXTREME,
    family_pad,
    other_rules,
    play,
    settle_in,
    store_evenings,
    store_games,
)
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
    store_games(game.store, [family_pad(), replace(family_pad(), id="aside", set_aside=NOON)])
    game.open(Standings(game.store.games.get("family-pad") or family_pad()))
    game.key("down", "left")
    yield "standings-head-starts"
    game.click("games", "set aside")
    yield "stats-set-aside"
