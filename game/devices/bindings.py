"""Which keys and buttons give which commands, and the id by which `game.text.keys` names each."""

import sys
from enum import IntEnum, auto
from functools import cache
from typing import NamedTuple

import pygame

from game.devices.actions import FACES_TYPED, HOLDS, HOLDS_OF_FACE, Change, Command, Device


class Binding(NamedTuple):
    key: str
    commands: tuple[Command, ...]


def _bind(key: str, *commands: Command) -> Binding:
    return Binding(key, commands)


_CONTROL = "cmd" if sys.platform == "darwin" else "ctrl"
_ONES = pygame.KSCAN_1, pygame.KSCAN_KP_1

KEYS = {
    pygame.K_TAB: _bind("tab", Command.NEXT),
    pygame.K_UP: _bind("arrows", Command.UP),
    pygame.K_DOWN: _bind("arrows", Command.DOWN),
    pygame.K_LEFT: _bind("arrows", Command.LEFT),
    pygame.K_RIGHT: _bind("arrows", Command.RIGHT),
    pygame.K_PAGEUP: _bind("page-up", Command.PAGE_BACK),
    pygame.K_PAGEDOWN: _bind("page-down", Command.PAGE_ON),
    pygame.K_RETURN: _bind("enter", Command.SELECT),
    pygame.K_KP_ENTER: _bind("enter", Command.SELECT),
    pygame.K_SPACE: _bind("space", Command.ROLL, Command.SKIP, Command.SELECT),
    pygame.K_ESCAPE: _bind("escape", Command.BACK),
    pygame.K_BACKSPACE: _bind("backspace", Command.ERASE),
    pygame.K_F1: _bind("F1", Command.HELP),
    pygame.K_F11: _bind("F11", Command.FULLSCREEN),
    pygame.K_b: _bind("B", Command.BACKUPS),
    pygame.K_c: _bind("C", Command.SHARE, Command.CLASSIC, Command.CORRECT),
    pygame.K_f: _bind("F", Command.CHALLENGE),
    pygame.K_h: _bind("H", Command.HINT, Command.WHY),
    pygame.K_d: _bind("D", Command.DETAILS),
    pygame.K_l: _bind("L", Command.LESSON, Command.LOG),
    pygame.K_m: _bind("M", Command.MUTE),
    pygame.K_n: _bind("N", Command.NEW, Command.NEXT_MISTAKE),
    pygame.K_o: _bind("O", Command.OTHER),
    pygame.K_p: _bind("P", Command.SWITCH, Command.PLAY, Command.PLAY_ON),
    pygame.K_r: _bind("R", Command.ROLL, Command.REAL_DICE, Command.ROLLS_LEFT),
    pygame.K_s: _bind("S", Command.SAVE, Command.SOLO, Command.STANDINGS, Command.SEED),
    pygame.K_t: _bind("T", Command.TRY_AGAIN),
    pygame.K_u: _bind("U", Command.UNDO),
    pygame.K_v: _bind("V", Command.REVIEW, Command.PASTE),
}
"""Of two keys for one command, a prompt shows the first."""
WITH_CONTROL = {
    pygame.K_c: _bind(f"{_CONTROL}-c", Command.SHARE),
    pygame.K_q: _bind(f"{_CONTROL}-q", Command.QUIT),
    pygame.K_s: _bind(f"{_CONTROL}-s", Command.SAVE),
    pygame.K_v: _bind(f"{_CONTROL}-v", Command.PASTE),
    pygame.K_z: _bind(f"{_CONTROL}-z", Command.UNDO),
}
WITH_ALT = dict.fromkeys((pygame.K_RETURN, pygame.K_KP_ENTER), _bind("alt-enter", Command.FULLSCREEN))
BY_POSITION = {
    first + digit - 1: _bind(str(digit), *filter(None, [HOLDS.get(digit)]), typed)
    for first in _ONES
    for digit, typed in FACES_TYPED.items()
}
"""By scancode, since some layouts have the digits only with Shift."""
BY_POSITION_WITH_CONTROL = {
    first + face - 1: _bind(f"{_CONTROL}-{face}", command)
    for first in _ONES
    for face, command in HOLDS_OF_FACE.items()
}

EDITS = {
    pygame.K_LEFT: Change.LEFT,
    pygame.K_RIGHT: Change.RIGHT,
    pygame.K_HOME: Change.HOME,
    pygame.K_END: Change.END,
    pygame.K_DELETE: Change.DELETE,
}
WORD_EDITS = {
    pygame.K_LEFT: Change.WORD_LEFT,
    pygame.K_RIGHT: Change.WORD_RIGHT,
    pygame.K_BACKSPACE: Change.ERASE_WORD,
    pygame.K_DELETE: Change.DELETE_WORD,
}
"""With Ctrl, or with Option on macOS."""
CLIPBOARD_EDITS = {
    pygame.K_a: Change.SELECT_ALL,
    pygame.K_c: Change.COPY,
    pygame.K_v: Change.PASTE,
    pygame.K_x: Change.CUT,
}
COMMAND_KEY_EDITS = {pygame.K_LEFT: Change.HOME, pygame.K_RIGHT: Change.END}


class PadMake(IntEnum):
    XBOX = auto()
    PLAYSTATION = auto()
    SWITCH = auto()


class Button(NamedTuple):
    keys: tuple[str, str, str]
    """What is printed on it, for each `PadMake`. SDL numbers a Switch pad's buttons by their letters."""
    commands: tuple[Command, ...]


_PAD = ("pad", "pad", "pad")
BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Button(_PAD, (Command.UP,)),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Button(_PAD, (Command.DOWN,)),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Button(_PAD, (Command.LEFT,)),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Button(_PAD, (Command.RIGHT,)),
    pygame.CONTROLLER_BUTTON_A: Button(("A", "cross", "A"), (Command.SELECT,)),
    pygame.CONTROLLER_BUTTON_B: Button(("B", "circle", "B"), (Command.BACK,)),
    pygame.CONTROLLER_BUTTON_START: Button(("start", "options", "+"), (Command.BACK,)),
    pygame.CONTROLLER_BUTTON_X: Button(
        ("X", "square", "X"),
        (
            Command.ROLL,
            Command.SKIP,
            Command.REVIEW,
            Command.TRY_AGAIN,
            Command.ERASE,
            Command.SAVE,
            Command.SOLO,
            Command.LESSON,
            Command.SEED,
        ),
    ),
    pygame.CONTROLLER_BUTTON_Y: Button(
        ("Y", "triangle", "Y"),
        (
            Command.HINT,
            Command.SHARE,
            Command.NEW,
            Command.NEXT_MISTAKE,
            Command.CLASSIC,
            Command.STANDINGS,
            Command.BACKUPS,
            Command.PLAY_ON,
            Command.LOG,
        ),
    ),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Button(("LB", "L1", "L"), (Command.UNDO, Command.PAGE_BACK)),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Button(
        ("RB", "R1", "R"),
        (Command.SWITCH, Command.PAGE_ON, Command.DETAILS, Command.CORRECT, Command.ROLLS_LEFT),
    ),
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Button(("LS", "L3", "LS"), (Command.HOLD_ALIKE,)),
    pygame.CONTROLLER_BUTTON_BACK: Button(("view", "share", "−"), (Command.HELP,)),
}
STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: (Command.LEFT, Command.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Command.UP, Command.DOWN),
}


class KeySet(NamedTuple):
    """The device last used, and so the keys that prompts should show."""

    device: Device = Device.KEYBOARD
    pad: PadMake = PadMake.XBOX

    def keys_for(self, command: Command) -> tuple[str, ...]:
        return _keys_for(self, command)

    def key_for(self, command: Command | None) -> str:
        """Return the usual key for a command, or nothing if this device has none."""
        keys = _keys_for(self, command) if command else ()
        return keys[0] if keys else ""


@cache
def _keys_for(keys: KeySet, command: Command) -> tuple[str, ...]:
    if keys.device is Device.TOUCH:
        return ()
    if keys.device is Device.GAMEPAD:
        column = list(PadMake).index(keys.pad)
        bindings = [Binding(button.keys[column], button.commands) for button in BUTTONS.values()]
        bindings.append(_bind("pad", Command.NEXT))
    else:
        tables = KEYS, WITH_CONTROL, WITH_ALT, BY_POSITION, BY_POSITION_WITH_CONTROL
        bindings = [binding for table in tables for binding in table.values()]
        bindings += [_bind("places", Command.HOLD), _bind("faces", Command.FACE)]
    return tuple(dict.fromkeys(binding.key for binding in bindings if command in binding.commands))
