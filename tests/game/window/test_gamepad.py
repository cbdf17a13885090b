"""A virtual gamepad, plugged into SDL itself, so that the events are the ones that a real one sends."""

import ctypes
import re
import sys
from pathlib import Path

import pygame
import pytest

from game.actions import Device
from tests.game.window.helpers import sit

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds SDL through /proc")


@pytest.fixture
def sdl():
    library = ctypes.CDLL(re.search(r"/.*libSDL2-2.*", Path("/proc/self/maps").read_text())[0])
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    library.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    return library


def test_a_gamepad_can_be_plugged_in_and_out_in_mid_turn(game, sdl):
    def pump():
        game.frame(*pygame.event.get())

    game.do_chores()
    table = sit(game)
    game.key("r")
    for held in ({1}, {1, 2}):
        index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
        pump()
        for button in (pygame.CONTROLLER_BUTTON_DPAD_RIGHT, pygame.CONTROLLER_BUTTON_A):
            for pressed in (1, 0):
                sdl.SDL_JoystickSetVirtualButton(pad, button, pressed)
                pump()
        assert (table.held, game.app.input.device) == (held, Device.GAMEPAD)
        sdl.SDL_JoystickClose(pad)
        sdl.SDL_JoystickDetachVirtual(index)
        pump()
        assert game.app.input.device is Device.KEYBOARD
    game.key("r")
    assert table.state.rolls_left == 1
