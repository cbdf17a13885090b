"""Who is here, head starts, the roll for who starts, and changing the table in a game."""

from collections.abc import Iterator

from build_scripts.driver import Driver
from build_scripts.gallery.games import EXTREME, FAMILY, FOUR, SIX, line_up, other_rules, store_evenings
from engine import YACHT_DICE
from game.ui import toast


def tour(game: Driver) -> Iterator[str]:
    game.click("together")
    yield "together-empty"
    game.pause()
    game.click("add")
    for name in ("Ana", "Ben"):
        game.type(name)
        game.pause()
        game.key("return")
    yield "dialog-names"
    store_evenings(game.store)
    line_up(game.store, YACHT_DICE, (*FOUR[:3], FAMILY[0]))
    game.home()
    game.click("together")
    yield "together"
    game.pause()
    game.click("head start")
    game.pause()
    game.click("level 3", "level 3", "level 3")
    yield "dialog-head-starts"
    game.click("use")
    game.pause()
    game.screen.focus = "first"
    game.key("left")
    yield "together-head-starts"
    game.click("play")
    game.wait(1)
    yield "dialog-roll-for-first"
    game.click("play")
    yield "table-head-starts"
    game.key("p")
    yield "dialog-change-players"
    game.click("arrive")
    game.pause()
    game.click("player 1")
    yield "dialog-newcomer"
    game.key("escape")
    game.wait(toast.SECONDS)
    game.home()
    game.click("together")
    yield "together-unfinished"
    other_rules()
    line_up(game.store, game.store.rule_sets.add(EXTREME), SIX)
    game.home()
    game.click("together")
    yield "together-other-rules"
    game.pause()
    game.click("head start")
    yield "dialog-head-starts-six"
