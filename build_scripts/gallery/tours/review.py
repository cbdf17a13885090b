"""The review of a game, and a game beside par’s."""

from collections.abc import Iterator
from dataclasses import replace

from build_scripts.driver import NOON, Driver
from build_scripts.gallery.games import EXTREME, SIX, other_rules, play, with_real_dice
from engine import YACHT, YACHT_DICE, Mode
from game.features.review.routes import Review, SideBySide
from game.session.modes import VERSUS_PIP
from game.session.players.seats import YOU


def tour(game: Driver) -> Iterator[str]:
    game.open(Review(play(YACHT_DICE, "review", VERSUS_PIP.players)))
    yield "review-first"
    game.key("n", "n")
    yield "review-mistake"
    game.open(Review(play(YACHT_DICE, "crew", SIX[1:] + SIX[:1])))
    game.key("n")
    yield "review-six"
    for name, rules, players in other_rules():
        game.open(Review(play(rules, "ended", players, "pip")))
        game.finish_solving()
        game.key("n")
        yield f"review-{name}"
    game.open(Review(with_real_dice(play(YACHT_DICE, "pad", [YOU]))))
    game.key("n")
    yield "review-pad"
    game.open(SideBySide(replace(play(YACHT, NOON.date().isoformat(), [YOU], "pip"), mode=Mode.DAILY)))
    game.key("right")
    yield "par"
    game.open(
        SideBySide(replace(play(EXTREME, "x", SIX[1:2]), challenge=play(EXTREME, "x", SIX[2:3], "pip")))
    )
    yield "side-by-side-extreme"
