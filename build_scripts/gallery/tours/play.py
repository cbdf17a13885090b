"""The Play door, its Change screen, and the unfinished games."""

from collections.abc import Iterator
from dataclasses import replace

from build_scripts.driver import Driver
from build_scripts.gallery.games import EXTREME, FOUR, SIX, play, settle_in, store_games, with_real_dice
from engine import RULES, YACHT, YACHT_DICE, Mode
from game.features.play.routes import ChangeGame, Unfinished
from game.session.house_rules import preset_rules
from game.session.last_mode import LastMode
from game.session.modes import SOLO, VERSUS_PIP, GameMode
from game.session.players.rivals import MINNOW


def tour(game: Driver) -> Iterator[str]:
    store = game.store
    game.click("change")
    yield "change-empty"
    settle_in(store)
    store_games(store, [play(YACHT_DICE, "you", GameMode(YACHT_DICE, MINNOW).players, "pip")])
    game.home()
    yield "menu-offer"
    game.open(Unfinished())
    yield "unfinished-empty"
    store.part(LastMode).choose(GameMode(store.rule_sets.add(EXTREME), MINNOW))
    game.home()
    yield "menu-house-rules"
    begun = [
        *(
            play(rules, "begun", SOLO.players, turns=2)
            for rules in (RULES["yatzy"], preset_rules()[0], YACHT)
        ),
        play(EXTREME, "begun", GameMode(EXTREME, MINNOW).players, turns=2),
        play(YACHT_DICE, "harbour", VERSUS_PIP.players, "pip", 5),
        replace(play(YACHT_DICE, "crew", SIX, "pip", 7), mode=Mode.FRIENDS),
        with_real_dice(replace(play(YACHT, "pad", FOUR, turns=3), mode=Mode.FRIENDS)),
    ]
    store_games(store, begun)
    game.open(ChangeGame())
    yield "change"
    game.home()
    game.open(Unfinished())
    yield "unfinished"
