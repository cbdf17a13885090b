"""A virtual gamepad, plugged into SDL itself, so that the events are the ones that a real one sends."""

import ctypes

import pygame
import pytest

from game.platform.devices.actions import Device
from game.platform.devices.bindings import PadMake
from game.platform.devices.gamepads import make_of
from game.platform.devices.sdl import library
from tests.game.helpers import screen, sit


@pytest.fixture
def sdl():
    sdl = library("SDL2")
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    return sdl


def test_a_gamepad_can_be_plugged_in_and_out_in_mid_turn(game, sdl):
    def pump():
        game.frame(*pygame.event.get())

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
        assert (table.session.held, game.app.input.device) == (held, Device.GAMEPAD)
        sdl.SDL_JoystickClose(pad)
        sdl.SDL_JoystickDetachVirtual(index)
        pump()
        assert game.app.input.device is Device.KEYBOARD
    game.key("r")
    assert table.session.state.rolls_left == 1


class VirtualPad(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, ctypes.c_uint16) for name in ("version", "type", "axes", "buttons", "hats")),
        *((name, ctypes.c_uint16) for name in ("vendor", "product", "padding")),
        ("masks", ctypes.c_uint32 * 2),
        ("name", ctypes.c_char_p),
        ("callbacks", ctypes.c_void_p * 7),
    )


@pytest.mark.parametrize(
    ("vendor", "own", "line"),
    [(0x054C, "L1", "Cross scores"), (0x057E, "L", "A scores"), (0x045E, "LB", "A scores")],
    ids=["playstation", "switch", "xbox"],
)
def test_a_pad_shows_its_own_labels(game, sdl, vendor, own, line):
    sit(game)
    game.key("r")
    description = VirtualPad(version=1, type=1, axes=6, buttons=15, vendor=vendor, product=1, name=b"Pad")
    index = sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
    pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
    for pressed in (0, 1, 0):
        sdl.SDL_JoystickSetVirtualButton(pad, pygame.CONTROLLER_BUTTON_DPAD_DOWN, pressed)
        game.frame(*pygame.event.get())
    words = screen(game)
    sdl.SDL_JoystickClose(pad)
    sdl.SDL_JoystickDetachVirtual(index)
    game.frame(*pygame.event.get())
    assert {"L1", "L", "LB"} & set(words.split(" | ")) == {own}
    assert line in words


def test_another_makers_pad_goes_by_the_console_in_its_name():
    names = ("HORI Fighting Commander PS4", "PowerA Nintendo Switch Controller", "8BitDo Pro 2")
    assert [make_of("03" + "0" * 30, name) for name in names] == [
        PadMake.PLAYSTATION,
        PadMake.SWITCH,
        PadMake.XBOX,
    ]
