"""Every scene, set up with ordinary data and with the longest names and largest scores.

``python -m build_scripts.gallery FOLDER 1280x720 ...`` saves a picture of each, to be looked at.
"""

import os
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from build_scripts.driver import NOON, Driver
from engine import YACHT, YACHT_DICE, Mode, Player, Record, Roll, Rules, Sheet
from game.play.computer import computer_move
from game.play.lineups import RIVALS, VERSUS_PIP, YOU
from game.play.seating import Seating
from game.scenes.help.scene import topics
from game.scenes.naming import LONGEST_NAME
from game.storage import settings
from game.storage.database import Notice
from game.storage.games import Saved
from game.storage.rows import rows_of

LONG_NAMES = ("W" * LONGEST_NAME, "Zoë Åkesson-Nguyễn", "Bartholomew")
SIX = (Player("Ana"), *map(Player, LONG_NAMES), RIVALS["gentle"], RIVALS["champion"])
LUCKY_SEED = "lucky-6466702"
"""Its first two turns each open with five alike."""


def play(rules: Rules, seed: str, players: Sequence[Player], by: str = "gentle", turns: int = 99) -> Record:
    """Play a game, with ``by`` moving for the people, to its end or until seat 1 has had so many turns."""
    record = Record(rules, seed, tuple(players), id=f"{rules.id}-{seed}-{len(players)}", started=NOON)
    while not (state := record.state).finished and (state.seat or state.sheet.turns_played < turns):
        player = record.players[state.seat]
        record = record.play(computer_move(by if player.is_person else player.kind, state))
    return replace(record, finished=NOON) if record.state.finished else record


def with_huge_scores(record: Record) -> Record:
    """Add eleven Yacht bonuses to every sheet of the last state. No seed that can be found rolls so well."""
    sheets = tuple(Sheet(sheet.rules, sheet.points, 1100) for sheet in record.state.sheets)
    record.__dict__["states"] = (*record.states[:-1], replace(record.state, sheets=sheets))
    return record


def history() -> list[Record]:
    games = []
    for back in (*range(1, 7), 8, 9, 12, 13, 14, 18, 21):
        when = NOON - timedelta(back)
        daily = play(YACHT, when.date().isoformat(), [YOU], "pip")
        versus = play(YACHT_DICE, f"history-{back}", VERSUS_PIP.players, "pip" if back < 13 else "gentle")
        games.append(replace(daily, mode=Mode.DAILY, started=when, finished=when, hinted=back == 3))
        games.append(replace(versus, started=when, finished=when + timedelta(hours=1)))
    return games


def _tables(game: Driver) -> Iterator[str]:
    app = game.app
    app.go.table(app.matches.new(YACHT_DICE, VERSUS_PIP.players, seed="harbour"))
    yield "table-new"
    app.settings[settings.WIN_METER] = True
    app.go.resume(Saved(play(YACHT_DICE, "harbour", VERSUS_PIP.players, "pip", 5)))
    game.key("r", "2", "3", "h")
    yield "table-hint"
    game.key("h")
    yield "table-hint-details"
    game.key("escape", "tab", "return")
    game.wait(2.6)
    yield "table-rival"
    app.go.table(app.matches.new(YACHT_DICE, (YOU,), seed=LUCKY_SEED))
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
        app.go.resume(Saved(with_huge_scores(record) if name != "three" else record, frozenset({1, 4})))
        game.key("tab")
        yield f"table-{name}"
    game.key("h", "h")
    yield "table-three-hint"
    app.go.table(app.matches.new(YACHT, (YOU,), seed="coach"))
    app.settings[settings.COACH] = True
    game.key("r")
    game.click("yacht")
    yield "dialog-coach"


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
        app.go.results(record, fresh=True)
        yield f"results-{name}"
        if name == "daily":
            game.key("c")
            yield "dialog-share"
    game.key("v")
    yield "review-first"
    game.key("n", "n")
    yield "review-mistake"
    game.key("t")
    yield "puzzle"
    game.key("tab", "return")
    yield "puzzle-answered"
    app.go.review(play(YACHT_DICE, "crew", SIX[1:] + SIX[:1]))
    game.key("n")
    yield "review-six"


def _lists(game: Driver, suffix: str) -> Iterator[str]:
    game.app.go.menu()
    yield f"menu{suffix}"
    game.click("Past dailies")
    game.key("left")
    yield f"calendar{suffix}"
    game.key("escape")
    game.click("Stats")
    for page in ("scores", "progress", "games"):
        yield f"stats-{page}{suffix}"
        game.key("pagedown")
    game.key("escape")
    game.click("Friends & rivals")
    yield f"lineup{suffix}"


def scenes(game: Driver) -> Iterator[str]:
    """Set up each scene in turn, and yield its name."""
    app = game.app
    yield from _lists(game, "-empty")
    app.store.games.merge([rows_of(record) for record in history()])
    app.settings[settings.LINEUP] = Seating(YACHT_DICE, list(SIX)).to_json()
    yield from _tables(game)
    yield from _endings(game)
    yield from _lists(game, "")
    game.click("name 1")
    yield "dialog-name"
    app.go.menu()
    game.click("new Play Pip")
    yield "dialog-replace"
    app.go.notice(Notice("A fresh start", "The old file is kept at", Path("/folder" * 20, "yacht.sqlite3")))
    yield "dialog-notice"
    app.go.menu()
    app.go.settings()
    yield "settings"
    for rules in (YACHT_DICE, YACHT):
        app.go.help(rules)
        for topic in range(len(topics(rules))):
            yield f"help-{rules.id}-{topic}"
            game.key("down")
    app.settings[settings.HIGH_CONTRAST] = True
    app.go.table(app.matches.at(VERSUS_PIP))
    game.key("space")
    game.wait(0.4)
    game.key("r", "1", "tab")
    yield "table-high-contrast"


def main() -> None:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for size in sys.argv[2:] or ["1280x720"]:
        with TemporaryDirectory() as home:
            width, height = map(int, size.split("x"))
            game = Driver(Path(home), (width, height), fps=10)
            for name in scenes(game):
                game.wait(0.4)
                pygame.image.save(game.app.display.surface, folder / f"{size}-{name}.png")
            game.close()


if __name__ == "__main__":
    main()
