"""What holds for every screen of the gallery. Setting the screens up is slow, so each pass checks much."""

import re

import pygame
import pytest

from build_scripts.gallery.fit import lettering, misfits
from game.app.painter import draw_screens
from game.platform.devices.actions import DIRECTIONS, Command, Device
from game.platform.devices.bindings import KeySet
from game.platform.drawing.canvas import Said
from game.platform.drawing.transcript import DryCanvas
from game.ui.control import neighbour
from game.ui.reading import Reading
from game.ui.tree import Tree
from game.ui.widget import Widget
from tests.game.helpers import every_screen, in_view

HOLDERS_OF_STATE = ("game.features", "game.board", "game.ui", "game.session.session")


def snapshot(thing, seen):
    """All that the screens' own objects hold, as far as it can be followed. Widgets hold no state."""
    if isinstance(thing, dict):
        thing = list(thing.items())
    if isinstance(thing, list | tuple):
        return [snapshot(item, seen) for item in thing]
    if isinstance(thing, Tree | Widget):
        return "widgets"
    if id(thing) in seen or not type(thing).__module__.startswith(HOLDERS_OF_STATE):
        return repr(thing) if isinstance(thing, str | float | int | set | pygame.FRect) else id(thing)
    seen.add(id(thing))
    fields = getattr(thing, "__dict__", {})
    return snapshot({name: value for name, value in fields.items() if name not in ("sheet", "_tree")}, seen)


def check_building_and_drawing_change_nothing_and_query_nothing(game, monkeypatch):
    app = game.app
    before = snapshot(app.stack.screens, set())
    with monkeypatch.context() as forbid:
        forbid.setattr(app.store.database, "with_connection", None)
        forbid.setattr("ai.turn.turn_at", None)
        forbid.setattr("ai.table.load_table", None)
        forbid.delattr(game, "now")
        app.stack.refresh()
        for later in (0, 5):
            draw_screens(DryCanvas(app.canvas, app.timer.now + later), app.stack, app.go.toast, "")
    assert snapshot(app.stack.screens, set()) == before


def check_the_tree_is_up_to_date(game):
    """A screen that changed without calling `refresh` would say something else once it is built again."""
    shown = game.read_aloud()
    game.screen.refresh()
    assert game.read_aloud() == shown


def check_every_control_has_a_label_a_place_and_an_id_of_its_own(game):
    controls = game.screen.tree.pressable
    assert [each.id for each in controls if not each.label.strip() or min(each.area.size) < 20] == []
    assert len({control.id for control in controls}) == len(controls)


def check_a_gamepad_can_reach_every_button(game):
    focusable = [each for each in game.screen.tree.controls if each.enabled and each.focusable]
    reached = [each for each in focusable if each.id == game.screen.focus] or focusable[:1]
    for control in reached:
        for direction in DIRECTIONS.values():
            other = None if control.adjust and direction[0] else neighbour(focusable, control, direction)
            reached += [other] if other and other not in reached else []
    pad = KeySet(Device.GAMEPAD)
    assert [each.id for each in focusable if each not in reached and not pad.key_for(each.command)] == []


def check_it_can_be_left_by_touch_alone(game):
    commands = [control.command for control in game.screen.tree.pressable]
    assert len(game.app.stack.screens) == 1 or Command.BACK in commands


def check_it_and_every_control_say_something(game, said):
    assert any(utterance.text for utterance in said)
    said.clear()
    reading = Reading(game.screen, game.app.canvas)
    assert reading.lines(Said.LIVE, Said.ONCE)
    for control in game.screen.tree.pressable:
        assert re.search(r"\w", reading.words_for(control)[0]) or control.id.startswith("letter "), control.id


def check_the_focus_is_brought_into_view(game):
    screen = game.screen
    focus = screen.focus
    keys = game.app.input.keys
    game.app.input.keys = KeySet()
    for control_id in [each.id for each in screen.tree.controls if each.focusable and each.id != focus][::-1]:
        screen.focus = control_id
        game.app.stack.lay_out()
        assert in_view(screen, game.controls()[control_id].area), control_id
    screen.focus = focus
    game.app.input.keys = keys


def test_every_screen_at_the_usual_size(open_game, monkeypatch, tour):
    game = open_game((1280, 720), fps=10)
    said = game.listen()
    for name in every_screen(game, tour):
        print(name)
        game.wait(0.3)
        assert list(misfits(game, lettering(game))) == []
        assert game.screen.scroll.reach == 0
        check_the_tree_is_up_to_date(game)
        check_it_and_every_control_say_something(game, said)
        check_building_and_drawing_change_nothing_and_query_nothing(game, monkeypatch)
        check_every_control_has_a_label_a_place_and_an_id_of_its_own(game)
        check_a_gamepad_can_reach_every_button(game)
        check_it_can_be_left_by_touch_alone(game)


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_screen_with_the_largest_text(open_game, tour, language):
    game = open_game(fps=10, language=language, text_size="largest")
    said = game.listen()
    for name in every_screen(game, tour):
        print(name)
        game.wait(0.2)
        check_it_and_every_control_say_something(game, said)
        check_a_gamepad_can_reach_every_button(game)
        check_the_focus_is_brought_into_view(game)
