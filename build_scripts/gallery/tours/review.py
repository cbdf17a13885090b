"""The review of a game, and a game beside par’s."""

from collections.abc import Iterator
from dataclasses import replace

from build_scripts.driver import NOON, Driver
from build_scripts.gallery.games import (
    EXTREME,
    SIX,
    other_rules,
    play,
    with_real_dice,
)
from engine import YACHT, YACHT_DICE, Mode
from game.session.modes import VERSUS_PIP
from game.session.players.seats import YOU


def tour(game: Driver) -> Iterator[str]:
    app = game.app
    app.go.open_game("review", play(YACHT_DICE, "review", VERSUS_PIP.players))
    yield "review-first"
    game.key("n", "n")
    yield "review-mistake"
    app.go.open_game("review", play(YACHT_DICE, "crew", SIX[1:] + SIX[:1]))
    game.key("n")
    yield "review-six"
    for name, rules, players in other_rules():
        app.go.open_game("review", play(rules, "ended", players, "pip"))
        game.key("n")
        yield f"review-{name}"
    app.go.open_game("review", with_real_dice(play(YACHT_DICE, "pad", [YOU])))
    game.key("n")
    yield "review-pad"
    app.go.open_game(
        "side-by-side", replace(play(YACHT, NOON.date().isoformat(), [YOU], "pip"), mode=Mode.DAILY)
    )
    game.key("right")
    yield "par"
    app.go.open_game(
        "side-by-side", replace(play(EXTREME, "x", SIX[1:2]), challenge=play(EXTREME, "x", SIX[2:3], "pip"))
    )
    yield "side-by-side-extreme"
