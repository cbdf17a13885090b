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
    yield from _world_rules(game)


def _world_rules(game: Driver) -> Iterator[str]:
    game.resume(with_real_dice(play(RULES["generala"], "pad", FOUR[:2], "gentle", 1)))
    game.key(*"33355")
    yield "dialog-pad-first-roll"
    game.pause()
    game.click("yes")
    game.wait(2)
    yield "pad-first-roll"
    game.key("backspace")
    game.click("cell double-generala 0")
    yield "dialog-pad-locked"
    game.key("escape")
    game.key(*["backspace"] * 4)
    game.pause()
    game.click("cell straight 0")
    yield "dialog-pad-first-roll-points"
    game.key("escape")
    for control in "cell generala 0", "points 50", "yes":
        game.pause()
        game.click(control)
    yield "dialog-pad-served-face"
    game.key("escape", *"44444")
    yield "dialog-pad-served-win"
    game.pause()
    game.click("yes")
    game.wait(0.6)
    yield "pad-served-win"
    game.resume(with_real_dice(play(RULES["colours"], "pad", FOUR[:2], "gentle", 6)))
    game.key(*"1625")
    yield "pad-colours"
    game.resume(with_real_dice(play(RULES["forced-yatzy"], "pad", FOUR[:2], "gentle", 3)))
    game.click("cell chance 0")
    yield "pad-out-of-order"
