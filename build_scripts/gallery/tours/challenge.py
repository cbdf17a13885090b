"""Sending a challenge, and answering one."""

from collections.abc import Iterator
from dataclasses import replace

from build_scripts.driver import Driver
from build_scripts.gallery.games import (
    EXTREME,
    FOUR,
    SIX,
    play,
)
from engine import YACHT_DICE, Mode, Player
from game.session.challenges import challenge_in, code_for


def tour(game: Driver) -> Iterator[str]:
    app = game.app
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
