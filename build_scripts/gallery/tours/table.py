"""The table, with its hints and second looks."""

from collections.abc import Iterator
from dataclasses import replace

from build_scripts.driver import NOON, Driver
from build_scripts.gallery.games import (
    FAMILY,
    LUCKY_SEED,
    SERVED_SEED,
    SIX,
    other_rules,
    play,
    set_help,
    settle_in,
    with_huge_scores,
)
from engine import RULES, YACHT, YACHT_DICE, Mode, Roll
from game.features.daily.routes import Daily
from game.features.table.routes import Play
from game.platform.database import settings
from game.platform.devices.bindings import PadMake
from game.session.modes import VERSUS_PIP
from game.session.players.people import Help
from game.session.players.seats import YOU


def _tables(game: Driver) -> Iterator[str]:
    app = game.app
    game.open(Play(app.lobby.new(YACHT_DICE, VERSUS_PIP.players, seed="harbour")))
    yield "table-new"
    app.settings[settings.WIN_METER] = True
    game.resume(play(YACHT_DICE, "harbour", VERSUS_PIP.players, "pip", 5))
    game.key("r", "2", "3", "h")
    yield "table-hint"
    game.key("h")
    yield "why"
    game.key("escape", "return")
    game.wait(2.6)
    yield "table-rival"
    game.open(Play(app.lobby.new(YACHT_DICE, (YOU,), seed=LUCKY_SEED)))
    game.key("r")
    game.wait(1.2)
    yield "table-yacht"
    game.key("tab", "return", "r", "space")
    game.wait(2.2)
    yield "table-joker"
    game.open(Daily(NOON.date()))
    game.pad("x", "dpad_right", "a", "dpad_right")
    yield "table-daily-gamepad"
    for name, players in (("six", SIX), ("two", SIX[1:3]), ("three", SIX[1:2] + SIX[4:])):
        record = replace(play(YACHT_DICE, "crew", players, "pip", 7), mode=Mode.FRIENDS).play(Roll())
        game.resume(with_huge_scores(record) if name != "three" else record, frozenset({1, 4}))
        game.key("tab")
        yield f"table-{name}"
    game.key("h")
    yield "table-three-hint"
    game.key("h")
    yield "why-three"
    set_help(game.store, Help.COACH)
    game.open(Play(app.lobby.new(YACHT, (YOU,), seed="coach")))
    game.key("r", "space")
    game.click("yacht")
    yield "dialog-coach"


def _second_looks(game: Driver) -> Iterator[str]:
    app = game.app
    game.open(Play(app.lobby.new(YACHT_DICE, (YOU,), seed=LUCKY_SEED)))
    game.key("r", "tab", "r")
    game.pause()
    game.key("r")
    yield "dialog-made-hand"
    game.open(Play(app.lobby.new(YACHT_DICE, (YOU,), seed="harbour")))
    game.key("r", "space")
    game.click("yacht")
    yield "dialog-zero"
    game.key("escape", "h", "right")
    yield "table-hint-keep"
    app.input.gamepads.makes[0] = PadMake.PLAYSTATION
    game.pad("dpad_right")
    yield "table-playstation"
    app.input.gamepads.makes.clear()
    game.resume(play(YACHT_DICE, "family", FAMILY, turns=2))
    game.key("r", "space")
    yield "table-family"


def _choosing_a_box(game: Driver) -> Iterator[str]:
    game.resume(play(YACHT_DICE, "digits", [YOU], "pip", 2).play(Roll()).play(Roll()))
    game.key("r", "space")
    yield "table-no-rolls"
    game.resume(play(YACHT_DICE, "last", [YOU], "pip", 12))
    game.key("r", "space")
    yield "table-last-box"
    game.key("h", "return")
    yield "dialog-last-box"


def _other_rules(game: Driver) -> Iterator[str]:
    app = game.app
    for name, rules, players in other_rules():
        game.resume(play(rules, "harbour", players, "pip", len(rules.boxes) - 3))
        game.key("r", "space", "h")
        yield f"table-{name}"
        game.key("h", "tab")
        yield f"why-{name}"
        game.open(Play(app.lobby.new(rules, players, seed="harbour")))
        yield f"table-{name}-first"
        game.key("tab", "up")
        yield f"table-{name}-box"


def _world_rules(game: Driver) -> Iterator[str]:
    for rules_id in ("generala", "colours", "forced-yatzy"):
        game.resume(play(RULES[rules_id], SERVED_SEED, VERSUS_PIP.players, turns=0))
        game.key("r", "space")
        yield f"table-{rules_id}-first"
        game.resume(play(RULES[rules_id], "harbour", VERSUS_PIP.players, "pip", 9))
        game.key("r", "space", "h")
        game.finish_solving()
        yield f"table-{rules_id}"
    game.resume(replace(play(RULES["generala"], SERVED_SEED, VERSUS_PIP.players, turns=2), id="served"))
    game.key("r")
    game.wait(1.4)
    yield "table-served-win"


def tour(game: Driver) -> Iterator[str]:
    app = game.app
    settle_in(game.store)
    yield from _tables(game)
    set_help(game.store, Help.HINTS)
    app.settings[settings.HIGH_CONTRAST] = True
    game.open(Play(app.lobby.at(VERSUS_PIP)))
    game.key("space")
    game.wait(0.4)
    game.key("r", "1", "tab")
    yield "table-high-contrast"
    app.settings[settings.HIGH_CONTRAST] = False
    yield from _second_looks(game)
    yield from _choosing_a_box(game)
    yield from _other_rules(game)
    yield from _world_rules(game)
