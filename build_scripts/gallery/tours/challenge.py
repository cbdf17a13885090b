"""Sending a challenge, and answering one."""

from collections.abc import Iterator
from dataclasses import replace
from unittest.mock import patch

from build_scripts.driver import Driver
from build_scripts.gallery.games import EXTREME, FOUR, SIX, play, store_games
from engine import YACHT_DICE, Mode, Player
from game.features.challenge.routes import SendChallenge, TakeChallenge
from game.features.results.routes import GameOver
from game.platform.devices import clipboard
from game.session.challenges import challenge_in, code_for
from game.session.players.seats import YOU


def tour(game: Driver) -> Iterator[str]:
    sent = play(YACHT_DICE, "00c0ffee00c0ffee", [Player("Bartholomew")], "pip")
    game.open(SendChallenge(sent))
    yield "dialog-send"
    game.open(SendChallenge(play(EXTREME, "x", SIX[1:2])))
    yield "dialog-send-long"
    game.home()
    game.open(TakeChallenge())
    yield "dialog-take"
    answer = replace(play(YACHT_DICE, sent.seed, FOUR[:1], turns=5), mode=Mode.SEEDED)
    game.resume(answer := replace(answer, challenge=challenge_in(code_for(sent))))
    yield "table-challenge"
    game.open(GameOver(replace(answer, moves=play(YACHT_DICE, sent.seed, FOUR[:1]).moves)))
    yield "results-challenge"
    game.key("p", "return")
    yield "side-by-side-challenge"
    game.home()
    store_games(game.store, [play(YACHT_DICE, "ab", [YOU]), sent])
    game.open(SendChallenge(game.store.games.played_on(YACHT_DICE, "ab")[0]))
    yield "dialog-name-sender"
    game.home()
    with patch.object(clipboard, "paste", lambda: code_for(play(YACHT_DICE, sent.seed, SIX[1:2]))):
        game.open(TakeChallenge())
    yield "dialog-take-reply"
