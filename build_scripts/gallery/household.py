"""The scenes of a household: players, standings, real dice, challenges and backups."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from build_scripts.driver import NOON, Driver
from build_scripts.gallery.games import (
    EXTREME,
    FAMILY,
    LONG_PATH,
    SIX,
    line_up,
    play,
    store_games,
    with_real_dice,
)
from engine import RULES, YACHT, YACHT_DICE, Mode, Player, Record
from game.matches.backups import save_backup
from game.play.challenges import challenge_in, code_for
from game.play.people import Help
from game.play.seats import YOU
from game.scenes.backups.progress import ProgressDialog
from game.shell import herald
from game.storage import settings
from game.storage.notices import Notice
from game.storage.store import Store
from game.ui import toast

FOUR = tuple(map(Player, ("Ana", "Ben", "Cleo", "Grandpa")))
FRIENDS = tuple(map(Player, ("Maximilian Alexander", "Kim", "Noor", "Otto", "Priya", "Quinn", "Rosa")))
FRIENDS_BACKUP = "yacht-backup-2026-12-24-183000.json"


def set_help(store: Store, aid: Help) -> None:
    store.people.change(store.people.current._replace(help=aid))


def evening(players: tuple[Player, ...], games: int, days_ago: int = 0) -> list[Record]:
    """Play several games, passing the first turn on."""
    records = []
    for number in range(games):
        ended, first = NOON - timedelta(days_ago, hours=games - number), number % len(players)
        record = play(YACHT_DICE, f"evening-{days_ago}-{number}", players[first:] + players[:first], "pip")
        records.append(replace(record, mode=Mode.FRIENDS, started=ended, finished=ended))
    return records


def finish_job(game: Driver) -> None:
    """Wait until the job on show has ended or has a question, and its dialog takes presses."""
    assert isinstance(game.app.scene, ProgressDialog), game.app.scene
    job = game.app.scene.job
    while job.is_working:
        job.join(0.01)
    game.frame()
    game.wait(0.8)


def _players(game: Driver) -> Iterator[str]:
    app = game.app
    app.go.menu()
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
    app.go.menu()
    app.store.people.switch_to(app.store.people.household.named("Ana") or app.store.people.current)
    app.go.menu()
    yield "menu-ana"
    line_up(app.store, YACHT_DICE, FOUR)
    game.click("more-games", "help 2")
    game.wait(toast.SECONDS)
    yield "more-games-family"


def _standings(game: Driver) -> Iterator[str]:
    app, crowd = game.app, replace(evening(SIX[:4] + FAMILY[2:4], 1, 3)[0], id="crowd")
    tonight = [*evening(FOUR, 3)[:2], with_real_dice(evening(FOUR, 3)[2]).with_hints([1])]
    yatzy = replace(play(RULES["yatzy"], "once", FOUR), mode=Mode.FRIENDS, finished=NOON - timedelta(9))
    store_games(app.store, [crowd, yatzy, *evening(FOUR, 4, 7), *tonight])
    for name, record in (("crowd", crowd), ("evening", tonight[-1])):
        app.go.ending(app.store.games.get(record.id or "") or record)
        yield f"results-{name}"
        game.key("d")
        yield f"results-{name}-details"
        game.key("s")
        yield f"standings-{name}"
    game.key("down", "left", "left")
    yield "standings-other"
    game.click("games", "whose")
    yield "stats-everyone"


def _awards(game: Driver) -> Iterator[str]:
    store_games(game.app.store, [three_yachts := play(YACHT_DICE, "a0", [YOU], "perfect")])
    game.app.go.ending(three_yachts)
    game.wait(herald.PAUSE + 0.3)
    yield "results-award"
    game.app.go.menu()
    game.app.go.open("stats")
    game.click("awards")
    game.frame()
    game.click("award beat-orca")
    yield "stats-awards"
    game.click("dice jet")
    yield "stats-awards-dice"


def _real_dice(game: Driver) -> Iterator[str]:
    app = game.app
    app.go.menu()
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
    app.go.ending(with_real_dice(play(YACHT_DICE, "pad", [YOU])))
    yield "results-pad"
    game.key("d")
    yield "results-pad-details"
    game.key("v", "n")
    yield "review-pad"


def _same_dice(game: Driver) -> Iterator[str]:
    app, day = game.app, NOON - timedelta(40)
    dailies = [
        replace(play(YACHT, str(day.date()), [player], by), id=player.name, mode=Mode.DAILY, finished=day)
        for player, by in zip((*FOUR, *SIX[1:3]), ("pip", "gentle", "perfect") * 2, strict=True)
    ]
    store_games(app.store, dailies)
    app.go.menu()
    game.click("daily")
    game.key("pageup", *["left"] * 10)
    yield "calendar-household"
    game.key("return")
    yield "results-household"
    game.key("p", "right")
    yield "side-by-side-household"
    sent = play(YACHT_DICE, "00c0ffee00c0ffee", [Player("Bartholomew")], "pip")
    app.go.open_game("challenge", sent)
    yield "dialog-send"
    app.go.open_game("challenge", play(EXTREME, "x", SIX[1:2]))
    yield "dialog-send-long"
    app.go.menu()
    app.go.open("challenge")
    yield "dialog-take"
    answer = replace(play(YACHT_DICE, sent.seed, FOUR[:1], turns=5), mode=Mode.SEEDED)
    game.resume(answer := replace(answer, challenge=challenge_in(code_for(sent))))
    yield "table-challenge"
    app.go.ending(replace(answer, moves=play(YACHT_DICE, sent.seed, FOUR[:1]).moves))
    yield "results-challenge"
    game.key("p", "return")
    yield "side-by-side-challenge"
    app.go.open_game(
        "side-by-side", replace(play(EXTREME, "x", SIX[1:2]), challenge=play(EXTREME, "x", SIX[2:3], "pip"))
    )
    yield "side-by-side-extreme"


def _backups(game: Driver) -> Iterator[str]:
    app = game.app
    app.go.menu()
    game.click("settings", "backups")
    yield "backups"
    app.go.restore(_friends_backup(app.store.database.path.parent))
    finish_job(game)
    yield "dialog-namesake"
    game.click("apart")
    finish_job(game)
    yield "dialog-restore"
    game.click("restore")
    finish_job(game)
    yield "dialog-restored"
    game.click("undo")
    finish_job(game)
    yield "dialog-undo-restore"
    game.click("restore")
    finish_job(game)
    game.click("ok")
    facts = {"kept": 115, "recovered": 4, "missing": 1, "is_uncertain": True, "path": LONG_PATH}
    app.go.tell(Notice("repaired", facts))
    yield "dialog-repaired"
    app.go.menu()
    app.go.backups.ask_before_quitting(app.go.menu, LONG_PATH.parent)
    yield "dialog-quit"
    app.go.menu()


def _friends_backup(folder: Path) -> Path:
    """Save a backup of another household, which has an Ana too."""
    with closing(Store(None)) as friends:
        games = [*evening((FOUR[0], *FRIENDS[:2]), 2), *(play(YACHT, "a", [each]) for each in FRIENDS[2:])]
        store_games(friends, [replace(game, id=f"theirs-{number}") for number, game in enumerate(games)])
        friends.settings[settings.VOLUME] = 10
        save_backup(friends, path := folder / FRIENDS_BACKUP)
    return path


def scenes(game: Driver) -> Iterator[str]:
    for part in (_awards, _standings, _players, _real_dice, _same_dice, _backups):
        yield from part(game)
