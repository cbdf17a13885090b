"""The results of every kind of game."""

from collections.abc import Iterator
from dataclasses import replace

from build_scripts.driver import NOON, Driver
from build_scripts.gallery.games import (
    SERVED_SEED,
    SIX,
    family_pad,
    other_rules,
    play,
    settle_in,
    store_evenings,
    store_games,
    with_huge_scores,
    with_real_dice,
)
from engine import RULES, YACHT, YACHT_DICE, Mode
from game.features.results.routes import GameOver
from game.session.modes import VERSUS_PIP
from game.session.players.rivals import MINNOW
from game.session.players.seats import YOU
from game.ui import toast


def _endings(game: Driver) -> Iterator[str]:
    versus = play(YACHT_DICE, "review", VERSUS_PIP.players)
    endings = {
        "solo": play(YACHT_DICE, "solo", [YOU], "pip"),
        "six": with_huge_scores(replace(play(YACHT_DICE, "crew", SIX, "pip"), mode=Mode.FRIENDS)),
        "two": with_huge_scores(replace(play(YACHT_DICE, "pair", (SIX[1], SIX[5])), mode=Mode.FRIENDS)),
        "daily": replace(play(YACHT, NOON.date().isoformat(), [YOU], "pip"), mode=Mode.DAILY),
        "pip": versus,
        "win": play(YACHT_DICE, "you", (YOU, MINNOW.player), "pip"),
        "perfect": play(YACHT_DICE, "perfect", [YOU], "perfect"),
        "served": play(RULES["generala"], SERVED_SEED, VERSUS_PIP.players),
        "served-six": replace(play(RULES["generala"], SERVED_SEED, SIX), mode=Mode.FRIENDS),
        "colours": play(RULES["colours"], "harbour", VERSUS_PIP.players, "pip"),
    }
    for name, record in endings.items():
        game.open(GameOver(record))
        yield f"results-{name}"


def tour(game: Driver) -> Iterator[str]:
    settle_in(game.store)
    yield from _endings(game)
    for name, rules, players in other_rules():
        store_games(game.store, [record := play(rules, "ended", players, "pip")])
        game.open(GameOver(record))
        yield f"results-{name}"
    for name, record in store_evenings(game.store).items():
        game.open(GameOver(record))
        yield f"results-{name}"
        game.click("advice 1")
        yield f"dialog-advice-{name}"
    game.open(GameOver(with_real_dice(play(YACHT_DICE, "pad", [YOU]))))
    yield "results-pad"
    store_games(game.store, [family_pad()])
    game.open(GameOver(game.store.games.get("family-pad") or family_pad()))
    yield "results-family"
    game.key("backspace")
    yield "dialog-set-aside"
    game.click("aside")
    game.wait(toast.SECONDS)
    yield "results-set-aside"
