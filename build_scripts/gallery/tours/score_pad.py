"""The score pad for real dice."""

from collections.abc import Iterator

from build_scripts.driver import Driver
from build_scripts.gallery.games import FAMILY, FOUR, SIX, line_up, play, with_real_dice
from engine import YACHT, YACHT_DICE
from game.session.players.seats import YOU


def tour(game: Driver) -> Iterator[str]:
    line_up(game.store, YACHT_DICE, FOUR)
    game.click("more-games", "real-dice")
    yield "pad-new"
    game.key(*"223")
    yield "pad-typing"
    game.key(*"56", "h", "r")
    yield "pad-hint"
    game.resume(with_real_dice(play(YACHT_DICE, "pad", SIX[:4] + FAMILY[:2], "pip", 6)))
    game.key("c", "up", "left")
    yield "pad-choosing"
    game.key("return", "down")
    yield "pad-correcting"
    game.resume(with_real_dice(play(YACHT, "pad", [YOU], "pip", 6)))
    game.pad("a", "dpad_right", "a", "a")
    yield "pad-gamepad"
