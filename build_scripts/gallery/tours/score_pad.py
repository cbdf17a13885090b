"""The score pad for real dice."""

from collections.abc import Iterator
from dataclasses import replace

from build_scripts.driver import Driver
from build_scripts.gallery.games import FAMILY, FOUR, SIX, family_pad, line_up, play, with_real_dice
from engine import RULES, YACHT, YACHT_DICE
from game.session.players.seats import YOU


def tour(game: Driver) -> Iterator[str]:
    line_up(game.store, YACHT_DICE, FOUR, real_dice=True)
    game.click("together")
    game.pause()
    game.click("play")
    yield "pad-new"
    game.key(*"223")
    yield "pad-typing"
    game.key(*"56", "h", "r")
    yield "pad-hint"
    game.resume(with_real_dice(play(YACHT_DICE, "pad", SIX[:4] + FAMILY[:2], "pip", 6)))
    game.key("c", "left")
    yield "pad-choosing"
    game.key("return")
    yield "dialog-pad-correcting"
    family = family_pad()
    game.resume(replace(family, moves=family.moves[:-12], finished=None))
    game.key("down")
    yield "pad-family"
    game.resume(with_real_dice(play(RULES["yatzy"], "pad", FOUR[:2], "gentle", 1)).with_head_starts((120, 0)))
    game.click("cell chance 0")
    yield "dialog-pad-points"
    game.resume(with_real_dice(play(YACHT, "pad", [YOU], "pip", 6)))
    game.pad("a", "dpad_right", "a", "a")
    yield "pad-gamepad"
