"""The Play door: whom it plays, what it says, and when it offers another rival."""

import json
import subprocess
import sys
from dataclasses import replace
from datetime import timedelta

import pytest

from build_scripts.driver import NOON
from build_scripts.gallery.games import FOUR, play, store_games, with_real_dice
from engine import RULES, YACHT, YACHT_DICE, Mode
from game.features.results.routes import GameOver
from game.features.table.routes import PlayMode, PlaySeed
from game.platform.database.settings import put_setting
from game.session.house_rules import changed, preset_rules
from game.session.last_mode import LastMode, mode_of
from game.session.modes import CLASSIC, SOLO, VERSUS_PIP, GameMode
from game.session.players.rivals import MINNOW, PIP, RIVALS
from game.session.store.player_settings import own_key
from game.session.text.rivals import VOICES
from tests.game.helpers import click_through, screen, sit
from tests.rule_sets import odd

ORCA = RIVALS["champion"]
VERSUS_MINNOW = GameMode(YACHT_DICE, MINNOW)


def door(game):
    return next(line for line in game.read_aloud() if line.startswith(("Play ", "Continue")))


def mode_behind_the_door(game):
    game.home()
    click_through(game, "play-pip")
    return mode_of(game.board.session.game)


def finished(mode, by, won, days_ago=0):
    games = (play(mode.rules, f"door-{days_ago}-{number}", mode.players, by) for number in range(99))
    record = next(each for each in games if each.state.ranks == ((1, 2) if won else (2, 1)))
    return replace(record, started=NOON - timedelta(days_ago), finished=NOON - timedelta(days_ago))


def test_a_new_player_is_one_press_from_pip_who_is_described_as_everywhere(game):
    assert door(game) == f"Play Pip, Yacht Dice · {VOICES[PIP.id].character()}"
    game.key("return")
    assert mode_of(game.board.session.game) == VERSUS_PIP


@pytest.mark.parametrize(
    ("route", "mode"),
    [
        (PlayMode(VERSUS_MINNOW), VERSUS_MINNOW),
        (PlayMode(CLASSIC), CLASSIC),
        (PlaySeed(YACHT, (*SOLO.players, ORCA.player), "ab"), GameMode(YACHT, ORCA)),
    ],
    ids=["lesson", "solo", "seed"],
)
def test_the_door_follows_a_game_that_was_begun_elsewhere(open_game, route, mode):
    open_game().open(route)
    assert mode_behind_the_door(open_game()) == mode


def test_dailies_and_games_with_others_leave_the_door_alone(game):
    game.open(PlayMode(VERSUS_MINNOW))
    sit(game, FOUR, rules=YACHT, mode=Mode.FRIENDS)
    sit(game, seed="2026-12-25", rules=YACHT, mode=Mode.DAILY)
    game.resume(with_real_dice(play(YACHT, "pad", SOLO.players, turns=2)))
    game.resume(game.app.lobby.challenge(play(YACHT, "ab", FOUR[:1])).record)
    assert mode_behind_the_door(game) == VERSUS_MINNOW


def test_each_player_has_their_own(game):
    people = game.store.people
    first = people.current
    game.open(PlayMode(CLASSIC))
    people.switch_to(people.add("Ben"))
    assert mode_behind_the_door(game) == VERSUS_PIP
    people.switch_to(first)
    assert mode_behind_the_door(game) == CLASSIC


@pytest.mark.parametrize(("days_ago", "mode"), [(3, VERSUS_MINNOW), (1, CLASSIC)], ids=["finished", "begun"])
def test_an_older_save_has_the_mode_of_its_latest_game(store, days_ago, mode):
    daily = replace(play(YACHT, "2026-12-25", SOLO.players), mode=Mode.DAILY)
    begun = replace(play(YACHT, "begun", SOLO.players, turns=2), started=NOON - timedelta(days_ago))
    games = [finished(VERSUS_MINNOW, "pip", True, 2), finished(VERSUS_PIP, "pip", True, 4), daily, begun]
    store_games(store, games)
    assert store.part(LastMode).load() == mode


@pytest.mark.parametrize(
    "value",
    [
        7,
        {},
        {"rules": "gone", "rival": None},
        {"rules": "yacht", "rival": "kraken"},
        {"rules": "yacht", "rival": []},
    ],
    ids=json.dumps,
)
def test_a_stored_mode_that_makes_no_sense_gives_pip(store, value):
    key = own_key(store.people.current.id, "last-mode")
    store.part(LastMode).choose(CLASSIC)
    store.database.write(lambda connection: put_setting(connection, key, value, 1))
    assert store.part(LastMode).load() == VERSUS_PIP


@pytest.mark.parametrize(
    "rules", [*RULES.values(), *preset_rules(), odd("one-box")], ids=lambda rules: rules.id
)
def test_any_rules_are_remembered(store, rules):
    store.part(LastMode).choose(GameMode(rules, ORCA))
    assert store.part(LastMode).load() == GameMode(rules, ORCA)


def test_the_door_follows_an_edit_of_house_rules_once_no_game_by_the_old_ones_waits(game):
    old = game.store.rule_sets.add(odd("only-upper-boxes"))
    table = sit(game, rules=old)
    game.key("r")
    new = game.store.rule_sets.replace(old, changed(old, rolls=5))
    assert game.store.part(LastMode).load().rules is old
    game.app.lobby.discard(table.session.game)
    assert game.store.part(LastMode).load().rules is new


def test_after_a_loss_to_minnow_the_menu_offers_no_stronger_rival(game):
    store_games(game.store, [finished(VERSUS_MINNOW, "gentle", False)])
    game.home()
    assert door(game) == "Play Minnow, Yacht Dice · Minnow leads 1 to 0"
    assert "Pip" not in screen(game)


@pytest.mark.parametrize(
    ("rival", "by", "won", "offered"),
    [
        (MINNOW, "pip", True, PIP),
        (PIP, "pip", True, ORCA),
        (PIP, "gentle", False, MINNOW),
        (PIP, "perfect", False, None),
    ],
)
def test_the_menu_offers_the_rival_that_the_results_suggested(game, rival, by, won, offered):
    mode = GameMode(YACHT_DICE, rival)
    store_games(game.store, [record := finished(mode, by, won)])
    game.open(GameOver(record))
    game.frame()
    suggested = game.controls().get("onward")
    game.home()
    offer = game.controls().get("offer")
    assert (offer and offer.label) == (suggested and suggested.label) == (offered and f"Play {offered.name}")
    assert mode_behind_the_door(game) == mode
    if offered:
        game.key("escape", "o")
        assert mode_of(game.board.session.game) == GameMode(YACHT_DICE, offered)
        game.key("escape")
        assert "offer" not in game.controls()


def test_an_old_win_is_no_reason_to_offer_the_rival_whom_the_player_has_just_left(game):
    store_games(game.store, [finished(VERSUS_MINNOW, "pip", True, 1), finished(VERSUS_PIP, "gentle", False)])
    game.store.part(LastMode).choose(VERSUS_MINNOW)
    game.home()
    assert "offer" not in game.controls()


def test_the_menu_loads_no_solver_and_no_other_screen(game, home):
    store_games(game.store, [finished(VERSUS_MINNOW, "pip", True)])
    code = """
import sys
from pathlib import Path
from game.app.app import App
from game.app.features import register_features
from game.platform.devices.display import Display
from game.platform.devices.video import start_video
from game.session.store.store import Store
from datetime import datetime
register_features()
start_video()
store = Store(Path(sys.argv[1]))
display = Display("Yacht", (640, 360), store.settings, fullscreen=False)
app = App(display, store, lambda: datetime.now().astimezone())
app.go.home()
print(bool(app.screen.tree.control("offer")), [n for n in sys.modules if n == "ai" or n.endswith(".screens")])
"""
    done = subprocess.run([sys.executable, "-c", code, home], capture_output=True, text=True, check=True)
    assert done.stdout.endswith("True ['game.features.menu.screens']\n")
