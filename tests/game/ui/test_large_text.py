"""Large text: everything is larger, the table still fits whole, and any other page can be scrolled."""

import pygame
import pytest
from pygame import Event

from build_scripts.gallery.fit import lettering
from build_scripts.gallery.games import FAMILY, play
from engine import YACHT_DICE, Mode
from game.board.score_sheet import ScoreSheet
from game.features.results.routes import GameOver
from game.platform.database import settings
from tests.game.helpers import (
    by_gamepad,
    by_keys,
    by_touch,
    in_view,
    play_to_results,
    screen,
    sit,
    sit_with_pip,
)


@pytest.fixture
def large(open_game):
    return open_game(text_size="largest")


def test_the_sizes_are_a_quarter_and_a_half_larger_and_change_at_once(open_game):
    game, heights = open_game((1280, 720)), []
    game.click("settings")
    game.key("down")
    for _ in settings.TEXT_SIZE.choices:
        (note,) = (line for line in lettering(game) if line.asked == "Large text, to read from afar")
        heights.append(note.size * game.app.canvas.scale)
        game.key("right")
    assert heights == pytest.approx([15, 15 * 1.25, 15 * 1.5], abs=0.6)


@pytest.mark.parametrize("size", ["large", "largest"])
def test_the_whole_table_is_on_one_screen(open_game, size):
    game = open_game(text_size=size)
    table = sit_with_pip(game)
    game.key("r", "space", "h")
    assert table.scroll.reach == 0
    assert all(in_view(table, control.area) for control in table.tree.pressable)


@pytest.mark.parametrize("make", [by_keys, by_touch, by_gamepad])
def test_a_whole_game_can_be_played(large, make):
    sit_with_pip(large)
    assert play_to_results(large, make).state.finished


def test_a_sheet_with_too_few_columns_turns_to_the_others(open_game):
    large = open_game((1920, 1080), text_size="largest")
    table = sit(large, FAMILY, mode=Mode.FRIENDS)
    shown = [list(table.board.seats_shown)]
    for _ in range(3):
        large.key("pagedown")
        shown.append(list(table.board.seats_shown))
    assert shown == [[0, 1], [2, 3], [4, 5], [0, 1]]
    large.key("pagedown")
    assert "C…opher" in screen(large)
    large.key("r")
    assert list(table.board.seats_shown) == [0, 1]


def test_a_tall_page_scrolls_by_keys_wheel_stick_finger_and_its_own_button(large):
    large.open(GameOver(play(YACHT_DICE, "solo", FAMILY[:1])))
    large.wait(0.5)
    scene, at = large.screen, large.app.canvas.to_pixels

    def drag():
        touch = {"button": 1, "touch": True, "rel": (0, -9)}
        kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP
        button = scene.tree.controls[0].area
        places = button.center, (button.centerx, button.centery - 100), (button.centerx, button.centery - 100)
        large.frame(*(Event(kind, **touch, pos=at(place)) for kind, place in zip(kinds, places, strict=True)))

    ways = (
        lambda: large.key("end"),
        lambda: large.frame(Event(pygame.MOUSEWHEEL, y=-1)),
        lambda: large.frame(
            *(
                Event(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_RIGHTY, value=v, instance_id=0)
                for v in (30000, 0)
            )
        ),
        drag,
        lambda: (large.click_at((1, 1)), large.click("link pan_down")),
    )
    for way in ways:
        assert scene.scroll.offset == 0
        way()
        assert (scene.scroll.offset > 60, large.screen) == (True, scene)
        large.key("home")
    large.key(*["end"] * 4)
    assert in_view(
        scene, next(each for each in scene.tree.widgets if isinstance(each, ScoreSheet)).layout.foot
    )


def test_a_click_lands_on_what_is_shown_and_not_on_what_the_sea_hides(large):
    large.click("settings")
    large.pause()
    scene = large.screen
    large.click_at((40, scene.inputs.viewport.height - 10))
    assert large.app.settings[settings.REDUCED_MOTION] is False and scene.focus == "language"
    large.click("win-meter")
    assert scene.scroll.offset > 0 and large.app.settings[settings.WIN_METER] is True


def test_a_size_that_arrives_in_a_game_takes_effect_at_once(game):
    table = sit_with_pip(game)
    game.key("r", "space", "1")
    game.app.settings[settings.TEXT_SIZE] = "largest"
    game.wait(0.5)
    assert (game.app.canvas.viewport.zoom, game.screen) == (1.5, table)
    assert all(
        table.board.tray.area.collidepoint(table.board.tray.centre(place, table.now)) for place in range(1, 6)
    )


@pytest.mark.parametrize("size", [(2560, 1080), (1280, 800)], ids=str)
def test_a_wide_or_a_tall_window_is_used_to_its_edges(open_game, size):
    game = open_game(size)
    sit_with_pip(game)
    game.frame()
    used = game.board.tray.area.union(game.board.parts.sheet.area)
    (left, top), (right, bottom) = map(game.app.canvas.to_pixels, (used.topleft, used.bottomright))
    assert (right - left) / size[0] > 0.92 and (bottom - top) / size[1] > 0.9
