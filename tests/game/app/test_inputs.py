"""Every kind of input, and every frame rate, plays the same game."""

import pygame
import pytest
from pygame import Event

from build_scripts.driver import key_event
from build_scripts.gallery.games import play
from engine import YACHT_DICE, YachtError
from game.platform.database import settings
from game.platform.devices.placement import first_size
from game.platform.devices.video import start_video
from game.session.modes import VERSUS_PIP
from tests.game.helpers import (
    by_gamepad,
    by_keys,
    by_pointer,
    by_touch,
    play_to_results,
    screen,
    screen_name,
    sit,
    sit_with_pip,
)

PERFECT = play(YACHT_DICE, "harbour", VERSUS_PIP.players, "perfect").moves


@pytest.mark.parametrize(
    ("make", "start", "leave"),
    [
        (by_keys, lambda game: game.key("return"), lambda game: game.key("escape")),
        (by_pointer, lambda game: game.click("play-pip"), lambda game: game.click("link back")),
        (
            by_touch,
            lambda game: game.click("play-pip", touch=True),
            lambda game: game.click("link back", touch=True),
        ),
        (by_gamepad, lambda game: game.pad("a"), lambda game: game.pad("b")),
    ],
    ids=["keys", "mouse", "touch", "gamepad"],
)
def test_a_whole_game_by_one_kind_of_input(game, monkeypatch, make, start, leave):
    monkeypatch.setattr("secrets.token_hex", lambda _: "harbour")
    start(game)
    assert play_to_results(game, make).moves == PERFECT
    leave(game)
    assert screen_name(game) == "MenuScreen"
    assert game.store.stats.count() == 1


def test_the_same_inputs_give_the_same_game_at_any_frame_rate(open_game):
    """The presses are timed by the clock, so some fall in a tumble and some in Pip's turn."""
    script = [("r", 3), ("1", 1), ("r", 3), ("space", 1), ("tab", 1), ("return", 11), ("space", 3)] * 13
    timelines = []
    for fps in (30, 60, 144):
        game = open_game(size=(320, 180), fps=fps)
        game.app.settings[settings.CONFIRM_ZERO] = "never"
        game.app.display.minimised = fps > 30  # drawing changes nothing, and takes most of the time
        table, timeline = sit_with_pip(game), []
        for name, sixths in script:
            game.frame(key_event(name), key_event(name, pygame.KEYUP))
            for _ in range(sixths * fps // 6 - 1):
                game.frame()
            timeline.append(table.session.game.moves)
        assert table.session.state.finished
        timelines.append(timeline)
    assert timelines[0] == timelines[1] == timelines[2]


@pytest.mark.parametrize("name", ["r", "1", "tab", "h", "escape", "f1", "m", "u", "p"])
def test_a_key_shows_in_the_very_next_frame(game, name):
    sit(game)
    game.key("r")
    game.wait(1.5)
    before = pygame.image.tobytes(game.app.display.surface, "RGB")
    game.frame(key_event(name))
    assert pygame.image.tobytes(game.app.display.surface, "RGB") != before


@pytest.mark.parametrize(("key", "scancode"), [(ord("&"), 30), (pygame.K_KP_1, pygame.KSCAN_KP_1)])
def test_die_keys_go_by_position(game, key, scancode):
    table = sit(game)
    game.key("r")
    game.frame(Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=0))
    assert table.session.held == {1}


def test_letter_keys_work_on_a_layout_with_no_latin_letters(game):
    table = sit(game)
    game.frame(Event(pygame.KEYDOWN, key=0x43A, scancode=pygame.KSCAN_R, mod=0))
    assert table.session.state.rolls_left == 2


@pytest.mark.parametrize("name", ["return", "tab"])
def test_alt_combinations_leave_the_focused_box_alone(game, name):
    table = sit(game)
    game.key("r", "tab")
    game.key(name, mod=pygame.KMOD_LALT)
    assert (table.focus, table.session.state.turn) == ("small-straight", 1)
    assert game.app.display.fullscreen == (name == "return")


def test_a_tap_toggles_a_die_once(game):
    table = sit(game)
    game.key("r")
    pos = game.app.canvas.to_pixels(table.board.tray.column(2).center)
    finger = {"x": pos[0] / 640, "y": pos[1] / 360, "finger_id": 0, "touch_id": 1}
    click = {"pos": pos, "button": 1, "touch": True}
    kinds = pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN, pygame.MOUSEBUTTONUP, pygame.FINGERUP
    game.frame(*map(Event, kinds, (click, finger, click, finger)))
    assert table.session.held == {2}
    assert "Tap dice" in screen(game)


def test_prompts_follow_the_device_and_an_unplugged_gamepad_leaves_the_keyboard(game):
    table = sit(game)
    game.pad("x", "dpad_right", "a")
    assert "LB" in screen(game)
    game.frame(Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0))
    assert "LB" not in screen(game)
    game.key("2", "r")
    assert (table.session.held, table.session.state.rolls_left) == ({1, 2}, 1)


def test_the_stick_moves_once_for_each_push_and_repeats_when_held(game):
    def push(*values):
        game.frame(
            *(Event(pygame.CONTROLLERAXISMOTION, axis=1, instance_id=0, value=value) for value in values)
        )

    push(9000, 25000, 30000, 19000, 31000, 0)
    assert game.screen.focus == "together"
    push(30000)
    game.wait(0.45)
    assert game.screen.focus == "voyage"


def test_with_no_audio_device_play_is_silent(game, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    game.do_chores()
    assert pygame.mixer.get_init() is None
    sit_with_pip(game)
    assert play_to_results(game).moves == PERFECT


def test_a_roll_is_heard_unless_muted(game):
    game.do_chores()
    sit(game)
    game.key("m")
    pygame.mixer.stop()
    game.key("r", "space")
    assert not pygame.mixer.get_busy()
    game.key("m", "tab", "return")
    assert pygame.mixer.get_busy()


@pytest.mark.parametrize(
    "desktop", [(800, 600), (1024, 600), (1280, 720), (1366, 768), (1920, 1080), (3840, 2160)]
)
def test_the_first_window_fits_the_desktop(desktop):
    width, height = first_size((1280, 720), desktop)
    assert width <= desktop[0] - 20
    assert desktop[1] / 2 < height <= desktop[1] - 80


def test_clicks_land_on_a_desktop_scaled_to_200_percent(game, monkeypatch):
    pixels = pygame.Surface((1280, 720))
    monkeypatch.setattr(type(game.app.display), "surface", pixels)
    table = sit(game)
    game.key("r")
    pos = [part / 2 for part in table.board.tray.column(5).center]
    game.frame(*(Event(kind, pos=pos, button=1) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)))
    assert table.session.held == {5}


def test_the_pointer_hides_in_fullscreen_until_it_moves(game):
    game.key("f11")
    assert not pygame.mouse.get_visible()
    game.frame(Event(pygame.MOUSEMOTION, pos=(5, 5), rel=(1, 1)))
    assert pygame.mouse.get_visible()
    game.wait(2.1)
    assert not pygame.mouse.get_visible()
    game.key("escape")
    assert (pygame.mouse.get_visible(), game.app.go.running, game.app.settings[settings.FULLSCREEN]) == (
        True,
        True,
        False,
    )


def test_with_no_display_the_player_is_told(monkeypatch):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "offscreen")
    monkeypatch.setattr(pygame.display, "init", lambda: None)
    monkeypatch.delenv("SDL_VIDEODRIVER")
    with pytest.raises(YachtError, match="no display"):
        start_video()
