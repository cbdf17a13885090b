"""The choice of rules and seats."""

from collections.abc import Iterator

from build_scripts.driver import Driver
from build_scripts.gallery.games import EXTREME, FOUR, SIX, line_up, play, settle_in
from engine import YACHT_DICE
from game.session.modes import VERSUS_PIP
from game.ui import toast


def tour(game: Driver) -> Iterator[str]:
    game.click("more-games")
    yield "more-games-empty"
    settle_in(game.store)
    for record in (
        play(YACHT_DICE, "harbour", VERSUS_PIP.players, "pip", 5),
        play(YACHT_DICE, "crew", SIX, "pip", 7),
    ):
        game.resume(record)
        game.key("r")
    game.home()
    game.click("more-games")
    yield "more-games"
    game.click("seat 1", "new player")
    yield "dialog-name"
    line_up(game.store, YACHT_DICE, FOUR)
    game.home()
    game.click("more-games", "help 2")
    game.wait(toast.SECONDS)
    yield "more-games-family"
    line_up(game.store, game.store.rule_sets.add(EXTREME), SIX)
    game.home()
    game.click("more-games")
    yield "more-games-other-rules"
