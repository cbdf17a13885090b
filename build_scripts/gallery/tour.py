"""The way through the scenes."""

from collections.abc import Iterator
from dataclasses import replace

import ai
from build_scripts.driver import NOON, Driver
from build_scripts.gallery import household, voyages
from build_scripts.gallery.games import (
    EXTREME,
    FAMILY,
    LONG_NAMES,
    LONG_PATH,
    LUCKY_SEED,
    SIX,
    history,
    line_up,
    play,
    store_games,
    with_huge_scores,
)
from engine import RULES, YACHT, YACHT_DICE, Mode, Roll, Rules, rules_from_json
from game.devices.bindings import PadMake
from game.devices.voice import Fault
from game.matches.needs import Need
from game.matches.tables import solve_now
from game.play.house_rules import ready_starts
from game.play.lesson import STEPS
from game.play.modes import VERSUS_PIP
from game.play.people import Help
from game.play.puzzles import SET_SIZE, Theme
from game.play.seats import YOU
from game.scenes.help.scene import HelpScene
from game.storage import settings
from game.storage.notices import Notice
from game.ui import toast


def _tables(game: Driver) -> Iterator[str]:
    app = game.app
    app.go.table(app.lobby.new(YACHT_DICE, VERSUS_PIP.players, seed="harbour"))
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
    app.go.table(app.lobby.new(YACHT_DICE, (YOU,), seed=LUCKY_SEED))
    game.key("r")
    game.wait(1.2)
    yield "table-yacht"
    game.key("tab", "return", "r", "space")
    game.wait(2.2)
    yield "table-joker"
    app.go.daily(NOON.date())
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
    household.set_help(app.store, Help.COACH)
    app.go.table(app.lobby.new(YACHT, (YOU,), seed="coach"))
    game.key("r", "space")
    game.click("yacht")
    yield "dialog-coach"


def _second_looks(game: Driver) -> Iterator[str]:
    app = game.app
    app.go.table(app.lobby.new(YACHT_DICE, (YOU,), seed=LUCKY_SEED))
    game.key("r", "tab", "r")
    game.pause()
    game.key("r")
    yield "dialog-made-hand"
    app.go.table(app.lobby.new(YACHT_DICE, (YOU,), seed="harbour"))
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


def _endings(game: Driver) -> Iterator[str]:
    app, versus = game.app, play(YACHT_DICE, "review", VERSUS_PIP.players)
    endings = {
        "solo": play(YACHT_DICE, "solo", [YOU], "pip"),
        "six": with_huge_scores(replace(play(YACHT_DICE, "crew", SIX, "pip"), mode=Mode.FRIENDS)),
        "two": with_huge_scores(replace(play(YACHT_DICE, "pair", (SIX[1], SIX[5])), mode=Mode.FRIENDS)),
        "daily": replace(play(YACHT, NOON.date().isoformat(), [YOU], "pip"), mode=Mode.DAILY),
        "pip": versus,
    }
    for name, record in endings.items():
        app.go.ending(record)
        yield f"results-{name}"
        game.key("d")
        yield f"results-{name}-details"
        game.key("d")
        if name == "daily":
            game.key("p", "right")
            yield "par"
            game.key("escape")
            game.key("c")
            yield "dialog-share"
    game.key("v")
    yield "review-first"
    game.key("n", "n")
    yield "review-mistake"
    game.key("t")
    yield "puzzle"
    game.click("ones")
    yield "puzzle-second-try"
    game.click("twos")
    yield "puzzle-answered"
    app.go.open_game("review", play(YACHT_DICE, "crew", SIX[1:] + SIX[:1]))
    game.key("n")
    yield "review-six"


def _lists(game: Driver, suffix: str) -> Iterator[str]:
    game.app.go.menu()
    yield f"menu{suffix}"
    game.click("daily")
    game.key("left")
    yield f"calendar{suffix}"
    game.key("escape")
    game.click("stats")
    for page in ("scores", "progress", "games", "par"):
        yield f"stats-{page}{suffix}"
        game.key("pagedown")
    game.key("escape")
    game.click("more-games")
    yield f"more-games{suffix}"


def _help(game: Driver, rules: Rules) -> Iterator[str]:
    game.app.go.help(rules)
    assert isinstance(game.app.scene, HelpScene)
    for topic in game.app.scene.topics:
        game.app.scene.turn_to(topic.id)
        yield f"help-{rules.id[:12]}-{topic.id.replace(' ', '-')}"


def _access(game: Driver) -> Iterator[str]:
    app = game.app
    game.click("keys", "H")
    yield "dialog-key"
    game.key("space")
    yield "keys"
    game.key("backspace")
    game.wait(toast.SECONDS)
    app.go.menu()
    game.click("language")
    yield "dialog-language"
    app.go.menu()
    app.speech.fault = Fault.NO_VOICE
    game.frame()
    app.speech.fault = None
    yield "dialog-no-voice"
    app.go.menu()


def _learning(game: Driver) -> Iterator[str]:
    app = game.app
    app.go.menu()
    game.click("learn")
    yield "learn-empty"
    game.click("lesson")
    for step in STEPS:
        yield f"lesson-{step.id.replace(' ', '-')}"
        game.key(*game.keys_for(step.move) if step.move else ["space"])
        game.app.step(1)
    yield "lesson-over"
    game.key("escape")
    app.go.puzzles(Theme.BONUS)
    yield "puzzle-of-a-set"
    for number in range(SET_SIZE):
        choices = ai.rank(game.board.position)
        for choice in (choices[:1], choices[1::-1], choices[:1], choices[1:3])[number % 4]:
            game.board.attempt(choice.move)
        game.pause()
        game.key("space")
    yield "dialog-set-over"
    game.key("escape")
    yield "learn"
    game.click("set-up")
    game.click("yacht", "sixes", "chance")
    game.key("4", "4", "4", "6", "6")
    yield "set-up"
    game.key("space")
    yield "why-keep"


def _editor(game: Driver) -> Iterator[str]:
    app = game.app
    app.go.menu()
    app.go.open("our-rules")
    yield "our-rules"
    game.key("down", "down", "return")
    game.type("1001")
    yield "dialog-number"
    game.key("escape", "right")
    game.click("solve")
    yield "our-rules-stopped"
    game.click("add")
    yield "dialog-box"
    game.key("escape", "escape")
    yield "dialog-unsaved"
    game.click("drop")
    app.go.transfers.take_rules(
        lambda: rules_from_json({"name": "Faulty", "boxes": [{"name": LONG_NAMES[0], "run": 6}]})
    )
    yield "dialog-faulty-rules"
    game.key("escape")
    solve_now(Need(EXTREME, chances=True, reasons=True))
    app.go.transfers.take_rules(lambda: EXTREME)
    game.wait(toast.SECONDS)
    yield "our-rules-extreme"
    game.click("box 2")
    yield "dialog-box-extreme"


def _other_rules(game: Driver) -> Iterator[str]:
    app, yatzy, short = game.app, RULES["yatzy"], ready_starts()[0]
    for rules in (yatzy, short):
        solve_now(Need(rules, chances=True, reasons=True))
    for name, rules, players in (
        ("yatzy", yatzy, VERSUS_PIP.players),
        ("short", short, VERSUS_PIP.players),
        ("extreme", EXTREME, SIX),
    ):
        game.resume(play(rules, "harbour", players, "pip", len(rules.boxes) - 3))
        game.key("r", "space", "h")
        yield f"table-{name}"
        game.key("h", "tab")
        yield f"why-{name}"
        app.go.table(app.lobby.new(rules, players, seed="harbour"))
        yield f"table-{name}-first"
        game.key("tab", "up")
        yield f"table-{name}-box"
        store_games(app.store, [record := play(rules, "ended", players, "pip")])
        app.go.ending(record)
        yield f"results-{name}"
        game.key("v", "n")
        yield f"review-{name}"
    for rules in (yatzy, EXTREME):
        yield from _help(game, rules)
    app.go.menu()
    game.click("stats")
    game.key("tab", "tab", "tab", "left", "left")
    yield "stats-other-rules"
    app.go.menu()
    game.click("more-games")
    yield "more-games-other-rules"


def scenes(game: Driver) -> Iterator[str]:
    """Set up each scene in turn, and yield its name."""
    app = game.app
    yield from _lists(game, "-empty")
    yield from _learning(game)
    store_games(app.store, history())
    line_up(app.store, YACHT_DICE, SIX)
    yield from _tables(game)
    yield from _endings(game)
    yield from _lists(game, "")
    game.click("seat 1", "new player")
    yield "dialog-name"
    app.go.menu()
    game.click("new game")
    yield "dialog-replace"
    app.go.tell(Notice("disk-full", {"path": LONG_PATH}))
    yield "dialog-notice"
    app.go.menu()
    app.go.open("settings")
    yield "settings"
    yield from _access(game)
    for rules in (YACHT_DICE, YACHT):
        yield from _help(game, rules)
    app.settings[settings.HIGH_CONTRAST] = True
    app.go.table(app.lobby.at(VERSUS_PIP))
    game.key("space")
    game.wait(0.4)
    game.key("r", "1", "tab")
    yield "table-high-contrast"
    app.settings[settings.HIGH_CONTRAST] = False
    household.set_help(app.store, Help.HINTS)
    yield from _second_looks(game)
    yield from _editor(game)
    yield from _other_rules(game)
    yield from voyages.scenes(game)
    yield from household.scenes(game)
