"""The calendar of dailies, and sharing one."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from build_scripts.driver import NOON, Driver
from build_scripts.gallery.games import FOUR, SIX, line_up, play, settle_in, store_games
from engine import YACHT, YACHT_DICE, Mode
from game.features.results.routes import GameOver
from game.session.players.seats import YOU


def _household(game: Driver) -> Iterator[str]:
    day = NOON - timedelta(40)
    dailies = [
        replace(play(YACHT, str(day.date()), [player], by), id=player.name, mode=Mode.DAILY, finished=day)
        for player, by in zip((*FOUR, *SIX[1:3]), ("pip", "gentle", "perfect") * 2, strict=True)
    ]
    store_games(game.store, dailies)
    game.home()
    game.click("daily")
    game.key("pageup", *["left"] * 10)
    yield "calendar-household"
    game.key("return")
    yield "results-household"
    game.key("p", "right")
    yield "side-by-side-household"


def tour(game: Driver) -> Iterator[str]:
    game.click("daily")
    game.key("left")
    yield "calendar-empty"
    settle_in(game.store)
    game.home()
    game.click("daily")
    game.key("left")
    yield "calendar"
    game.open(GameOver(replace(play(YACHT, NOON.date().isoformat(), [YOU], "pip"), mode=Mode.DAILY)))
    game.key("c")
    yield "dialog-share"
    line_up(game.store, YACHT_DICE, FOUR)
    game.store.people.switch_to(game.store.people.household.named("Ana") or game.store.people.current)
    yield from _household(game)
