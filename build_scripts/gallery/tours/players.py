"""Choosing, changing, merging and removing players."""

from collections.abc import Iterator

from build_scripts.driver import Driver
from build_scripts.gallery.games import settle_in, store_evenings
from game.ui import toast


def tour(game: Driver) -> Iterator[str]:
    settle_in(game.store)
    store_evenings(game.store)
    game.home()
    game.key("p")
    yield "dialog-players"
    game.click("edit 1")
    yield "dialog-player"
    game.click("remove")
    yield "dialog-remove"
    game.click("keep", "merge", "player 2")
    yield "dialog-merge"
    game.click("merge")
    game.wait(toast.SECONDS)
    game.click("edit 1")
    yield "dialog-player-merged"
    game.click("separate")
    yield "dialog-separate"
    game.click("player 0", "remove", "remove")
    game.wait(toast.SECONDS)
    yield "dialog-players-removed"
    game.click("removed")
    yield "dialog-bring-back"
    game.click("player 0")
    game.wait(toast.SECONDS)
    game.home()
    game.store.people.switch_to(game.store.people.household.named("Ana") or game.store.people.current)
    game.home()
    yield "menu-ana"
