"""The ideas of docs/architecture.md hold for every scene, mode and rival."""

import pygame
import pytest
from game.app.places import GAME_PLACES, PLACES

import ai
from engine import Roll, Score
from game.app.painter import draw_scenes
from game.features.table.routes import Play
from game.platform.drawing.canvas import Canvas
from game.session import events
from game.session.modes import CLASSIC, DAILY, SOLO, board_of, modes_of
from game.session.players.rivals import RIVALS
from game.session.seating import Seating
from game.session.text.modes import mode_name
from game.session.text.rivals import VOICES
from tests.game.helpers import every_screen, play_to_results, screen, screen_name

MODES = [*modes_of(SOLO.rules), DAILY, CLASSIC]


def snapshot(thing, seen):
    """All that the game's own objects hold, as far as it can be followed."""
    if isinstance(thing, dict):
        thing = list(thing.items())
    if isinstance(thing, list | tuple):
        return [snapshot(item, seen) for item in thing]
    owner = type(thing).__module__
    if id(thing) in seen or not owner.startswith(("game.scenes", "game.widgets", "game.effects", "game.ui")):
        return repr(thing) if isinstance(thing, str | float | int | set | pygame.FRect) else id(thing)
    seen.add(id(thing))
    return snapshot(getattr(thing, "__dict__", {}), seen)


def test_drawing_changes_nothing_and_queries_nothing(game, monkeypatch, tour):
    app, canvas = game.app, Canvas((160, 90), game.app.canvas.theme)
    for name in every_screen(game, tour):
        game.frame()
        before = snapshot(app.stack.screens, set())
        with monkeypatch.context() as forbid:
            forbid.setattr(app.store.database, "look", None)
            forbid.setattr("ai.turn.turn_at", None)
            forbid.setattr("ai.table.load_table", None)
            forbid.delattr(game, "now")
            for later in (0, 5):
                canvas.begin(app.timer.now + later)
                draw_scenes(canvas, app.stack.screens, app.go.toast, "")
        assert snapshot(app.stack.screens, set()) == before, name


def test_every_control_has_a_label_a_place_and_an_id_of_its_own(game, tour):
    for name in every_screen(game, tour):
        controls = game.screen.every_control()
        assert [c.id for c in controls if not c.label.strip() or min(c.area.size) < 20] == [], name
        assert len({control.id for control in controls}) == len(controls), name


@pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.id)
def test_every_mode_can_be_played_drawn_saved_and_looked_up(game, yacht, mode):
    if mode.daily:
        game.click("daily", "play")
    else:
        game.store.lineup.save(Seating(mode.rules, mode.players))
        game.click("more-games", "start")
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
    while mode.id not in (control.id for control in game.screen.controls()):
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


def test_every_place_opens_and_closes(game):
    game.click("daily", "play")
    record = play_to_results(game)
    for place in (*PLACES, *GAME_PLACES):
        game.home()
        game.open(place) if place in PLACES else game.app.go.open_game(place, record)
        assert screen(game)
        game.key("escape")
        assert screen_name(game) == "MenuScene"


def test_a_match_announces_each_change_after_saving_it(game):
    match, heard = game.app.lobby.new(SOLO.rules, SOLO.players, seed="harbour"), []

    def listen(event):
        assert game.store.games.get(match.record.id) == match.record
        heard.append(type(event))

    match.announce_to([listen])
    match.play(Roll())
    match.reveal()
    match.hold(frozenset({1}))
    match.take_hint()
    match.play(Score("chance"))
    match.undo()
    assert heard == [events.Rolled, events.Revealed, events.Held, events.Hinted, events.Scored, events.Undone]
    while not match.state.finished:
        match.play(ai.best_move(match.state))
    assert heard[-2:] == [events.Scored, events.Finished]
