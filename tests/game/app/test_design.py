"""The ideas of docs/architecture.md hold for every route, mode and rival."""

from dataclasses import MISSING, fields, is_dataclass

import pytest

import ai
from engine import Roll
from game.features.table.routes import Play
from game.platform.fields import make_dataclass_of
from game.platform.registry import registered
from game.session.last_mode import LastMode
from game.session.modes import CLASSIC, DAILY, SOLO, board_of, modes_of
from game.session.players.rivals import RIVALS
from game.session.text.modes import mode_name
from game.session.text.rivals import VOICES
from game.ui.routes import Home, Opens
from tests.game.helpers import play_to_results, screen, screen_name

MODES = [*modes_of(SOLO.rules), DAILY, CLASSIC]


@pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.id)
def test_every_mode_can_be_played_drawn_saved_and_looked_up(game, yacht, mode):
    if mode.daily:
        game.click("daily", "play")
    else:
        game.store.part(LastMode).choose(mode)
        game.home()
        game.click("play-pip")
    game.key("r", "f1")
    assert "Fill every box" in screen(game)
    game.key("escape", "escape")
    assert game.app.lobby.standing(mode).waiting.moves == (Roll(),)
    game.open(Play(game.app.lobby.at(mode)))
    record = play_to_results(game)
    assert (board_of(record), record.players, game.store.games.get(record.id)) == (
        mode.id,
        mode.players,
        record,
    )
    game.key("escape")
    game.click("stats")
    while mode.id not in (control.id for control in game.screen.tree.controls):
        game.click("rules")
    game.click(mode.id)
    assert mode_name(mode) in screen(game)
    assert f"1 | game | {record.state.sheets[0].total}.0 | average" in screen(game)
    assert yacht("history", "--json")["bests"][mode.id]["score"] == record.state.sheets[0].total


@pytest.mark.parametrize("rival", RIVALS.values(), ids=RIVALS)
def test_every_rival_has_a_strategy_a_mode_and_a_place_in_the_help(game, yacht, rival):
    assert rival.strategy in ai.PLAYERS
    assert any(mode.rival is rival for mode in MODES)
    assert yacht("simulate", "--player", rival.name, "--games", 1, "--json")["games"] == 1
    game.key("f1")
    game.click("advice")
    assert VOICES[rival.id].strength() in screen(game).replace(" | ", " ")


def test_every_route_that_needs_no_more_than_a_game_opens_and_closes(game):
    game.click("daily", "play")
    record = play_to_results(game)
    opened = 0
    for route in (entry.route for entry in registered(Opens) if entry.route is not Home):
        make_dataclass_of(route)
        needed = (
            [each.name for each in fields(route) if each.default is MISSING] if is_dataclass(route) else []
        )
        if needed in ([], ["record"]):
            game.home()
            game.open(route(*[record] * len(needed)))
            assert screen(game)
            game.key("escape")
            assert screen_name(game) == "MenuScreen", route
            opened += 1
    assert opened >= 20
