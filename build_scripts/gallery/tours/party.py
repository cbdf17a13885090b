"""Phones at the table: the lobby, the show, the boards and the podium."""

import json
from collections.abc import Iterable, Iterator
from datetime import timedelta
from random import Random
from unittest.mock import patch

import ai
from build_scripts.driver import Driver
from build_scripts.gallery.games import FAMILY, LONG_NAMES
from engine import RULES, Move, Roll, State
from game.features.party.model import games
from game.features.party.model.games import MOST_AT_ONCE, Pace
from game.features.party.model.hosting import Hosting
from game.features.party.routes import URL
from game.platform.network.messages import Client, Incoming
from game.ui import toast

ADDRESS = "http://192.168.1.20:8765/"
SIX = "Gran", "Ana", "Ben", "Mum", "Cleo", "Dad"
SERVED_SEED = "served-12591"
"""By turns, the first seat begins with a full house, and the second's second turn with five 2s."""


def arrive(game: Driver, names: Iterable[str]) -> None:
    """Have phones join the open table, with no socket."""
    hosting: Hosting = game.screen.hosting
    for name in names:
        message = json.dumps({"do": "join", "table": hosting.code, "name": name})
        hosting.host.receive(Incoming(Client(name), message))
    game.wait(0.2)


def move_of(seat: int, state: State) -> Move:
    """Return the best move, or now and then the next best, so that no two seats play alike."""
    if not state.dice:
        return Roll()
    choices = ai.rank(state.position)[:3]
    rng = Random(f"{seat} {state.turn} {state.rolls_left}")
    return (rng.choice(choices) if rng.random() < 0.4 else choices[0]).move


def choose(hosting: Hosting, seats: Iterable[int]) -> None:
    """Make a move for each of some seats that is due."""
    party = hosting.table.game_in_play()
    for seat in [seat for seat in seats if party.is_due(seat)]:
        hosting.move(seat, move_of(seat, party.state_of(seat)))


def play_until(game: Driver, turn: int) -> None:
    """Play for everyone until a turn begins or the game ends. Only the end of that is shown or saved."""
    hosting: Hosting = game.screen.hosting
    table = hosting.table
    party = table.game_in_play()
    while party.turn < turn and not party.finished:
        for seat in party.due:
            table.move(seat, table.step_of(seat), move_of(seat, party.state_of(seat)), game.now)
    hosting.change(lambda table: None)


def open_lobby(game: Driver) -> Hosting:
    game.app.settings.override(URL, ADDRESS)
    game.click("together")
    game.pause()
    game.click("phones")
    game.pause()
    hosting: Hosting = game.screen.hosting
    return hosting


def tour(game: Driver) -> Iterator[str]:
    for name in SIX[:4]:
        game.store.people.add(name)
    hosting = open_lobby(game)
    yield "party-lobby-empty"
    game.now += timedelta(minutes=1)
    game.wait(0.2)
    yield "party-lobby-nobody"
    arrive(game, SIX)
    game.wait(toast.SECONDS)
    yield "party-lobby"
    game.click("seat 5")
    yield "party-send-away"
    game.key("escape")
    game.pause()
    game.click("rival")
    yield "party-rivals"
    game.key("escape")
    game.pause()
    game.click("start")
    game.wait(1.2)
    play_until(game, 7)
    game.wait(1.2)
    choose(hosting, range(6))
    game.wait(5)
    choose(hosting, (0, 2, 3, 4))
    game.wait(0.2)
    yield "party-show"
    game.key("g")
    yield "party-go-on"
    game.key("escape")
    game.pause()
    game.key("p")
    yield "party-players"
    game.key("escape")
    game.pause()
    game.key("escape")
    yield "party-leave"
    game.key("escape")
    yield from _finish(game, "party-podium")
    game.click("own seat")
    game.pause()
    game.click("player 0")
    game.type("Grandpa")
    game.pause()
    game.key("return")
    game.pause()
    game.click("start")
    game.wait(3)
    yield "party-board-together"
    choose(hosting, hosting.own_seats)
    game.wait(0.3)
    yield "party-board-ready"
    yield from _finish(game, "party-podium-own-seat")
    hosting.change(lambda table: setattr(table, "pace", Pace.TURNS))
    game.click("start")
    choose(hosting, [0])
    game.wait(3)
    yield "party-board-turns"
    game.home()
    yield "party-menu-unfinished"
    game.click("together")
    yield "party-together-unfinished"
    game.pause()
    game.click("phones")
    game.screen.hosting.end()
    game.home()
    yield from _world_rules(game)
    yield from _crowd(game)


def _finish(game: Driver, name: str) -> Iterator[str]:
    play_until(game, 99)
    game.wait(0.5)
    game.key("escape")
    game.wait(4)
    while game.screen.hosting.results is None:
        game.frame()
    game.frame()
    yield name
    game.key("escape")
    game.pause()


def _begin(game: Driver, rules: str, pace: Pace) -> Hosting:
    hosting = open_lobby(game)
    arrive(game, SIX[:3])
    hosting.table.rules = RULES[rules]
    hosting.change(lambda table: setattr(table, "pace", pace))
    game.wait(toast.SECONDS)
    with patch.object(games, "new_seed", lambda: SERVED_SEED):
        game.click("start")
    game.finish_solving()
    game.wait(3)
    return hosting


def _world_rules(game: Driver) -> Iterator[str]:
    for rules in "colours", "forced-yatzy":
        hosting = _begin(game, rules, Pace.TOGETHER)
        yield f"party-show-{rules}"
        hosting.end()
        game.home()
    hosting = _begin(game, "generala", Pace.TURNS)
    play_until(game, 99)
    while not game.board.state.finished or game.board.tray.tumbling:
        game.frame()
    game.wait(0.6)
    yield "party-board-served-win"
    yield from _finish(game, "party-podium-served-win")
    hosting.end()
    game.home()


def _crowd(game: Driver) -> Iterator[str]:
    hosting = open_lobby(game)
    names = [*LONG_NAMES[:2], *(each.name for each in FAMILY), *(f"Kim {n}" for n in range(MOST_AT_ONCE))]
    arrive(game, names[:MOST_AT_ONCE])
    game.wait(toast.SECONDS)
    yield "party-lobby-crowd"
    game.click("start")
    game.wait(1.2)
    play_until(game, 3)
    game.wait(5)
    choose(hosting, range(0, MOST_AT_ONCE, 3))
    game.wait(0.2)
    yield "party-show-crowd"
    yield from _finish(game, "party-podium-crowd")
