"""The gamepads that are plugged in, and the make of each."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.platform.devices.bindings import PadMake

_VENDORS = {0x054C: PadMake.PLAYSTATION, 0x057E: PadMake.SWITCH}
_NAMES = {
    PadMake.PLAYSTATION: ("playstation", "ps3", "ps4", "ps5", "dualshock", "dualsense"),
    PadMake.SWITCH: ("nintendo", "switch", "joy-con"),
}


def make_of(guid: str, name: str) -> PadMake:
    """Return a gamepad's `PadMake`, from the USB vendor id in its GUID or else from words in its name.

    An unrecognised gamepad counts as an Xbox one.
    """
    by_name = (make for make, words in _NAMES.items() if any(word in name.lower() for word in words))
    return _VENDORS.get(int.from_bytes(bytes.fromhex(guid)[4:6], "little")) or next(by_name, PadMake.XBOX)


def find_gamepads() -> None:
    """Start SDL's gamepad support, which searches for connected gamepads.

    Call this before the window opens: the search takes several frames' time, and SDL ties it to this thread.
    """
    with suppress(pygame.error):
        controller.init()


class Gamepads:
    """The connected gamepads, held open so that SDL sends their events."""

    def __init__(self) -> None:
        self._pads: list[controller.Controller] = []
        self.makes: dict[int, PadMake] = {}
        """The make of each gamepad, by the instance id that its events carry."""
        self.refresh()

    def refresh(self) -> None:
        """Open every connected gamepad, and close those that have been unplugged."""
        if not controller.get_init():
            return
        for pad in self._pads:
            if not pad.attached():
                pad.quit()
        self._pads = []
        self.makes = {}
        for index in filter(controller.is_controller, range(controller.get_count())):
            with suppress(pygame.error):
                self._pads.append(pad := controller.Controller(index))
                stick = pad.as_joystick()
                self.makes[stick.get_instance_id()] = make_of(stick.get_guid(), stick.get_name())
