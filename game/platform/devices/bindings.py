"""Which keys and buttons give which commands, and the id of each key."""

import sys
from collections.abc import Iterator
from enum import IntEnum, auto
from functools import cache
from typing import NamedTuple

import pygame

from game.platform.devices.actions import (
    DIRECTIONS,
    FACES_TYPED,
    HOLDS,
    HOLDS_OF_FACE,
    Change,
    Command,
    Device,
)
from game.platform.devices.keymap import Keymap
from game.platform.language.keys import TOGETHER


class Binding(NamedTuple):
    """A key's id, and the commands that the key gives."""

    key: str
    commands: tuple[Command, ...]


def _bind(key: str, *commands: Command) -> Binding:
    return Binding(key, commands)


_CONTROL = "cmd" if sys.platform == "darwin" else "ctrl"
_ONES = pygame.KSCAN_1, pygame.KSCAN_KP_1

KEYS = {
    "tab": (Command.NEXT,),
    "up": (Command.UP,),
    "down": (Command.DOWN,),
    "left": (Command.LEFT,),
    "right": (Command.RIGHT,),
    "page-up": (Command.PAGE_BACK,),
    "page-down": (Command.PAGE_ON,),
    "home": (Command.PAN_UP,),
    "end": (Command.PAN_DOWN,),
    "enter": (Command.SELECT,),
    "space": (Command.ROLL, Command.SELECT),
    "escape": (Command.BACK,),
    "backspace": (Command.ERASE, Command.SET_ASIDE),
    "F1": (Command.HELP,),
    "F2": (Command.SPEECH,),
    "F11": (Command.FULLSCREEN,),
    "A": (Command.SAY_AGAIN,),
    "B": (Command.BACKUPS, Command.SAY_BOXES),
    "C": (Command.SHARE, Command.CORRECT, Command.CHANGE, Command.COLLECTION),
    "D": (Command.DETAILS, Command.DAILY, Command.SAY_DICE),
    "F": (Command.CHALLENGE,),
    "G": (Command.LANGUAGE, Command.GO_ON),
    "H": (Command.HINT, Command.WHY),
    "I": (Command.ITEMS,),
    "L": (Command.LESSON, Command.LOG, Command.IDEA),
    "M": (Command.MUTE,),
    "N": (Command.NEW, Command.NEXT_MISTAKE, Command.RESTOCK),
    "O": (Command.OTHER, Command.NEXT_PLAYER),
    "P": (Command.SWITCH, Command.PLAY, Command.PLAY_ON),
    "R": (Command.ROLL, Command.ROLLS_LEFT),
    "S": (Command.SAVE, Command.STANDINGS, Command.SEED, Command.SHEET, Command.SAY_TOTALS),
    "T": (Command.TRY_AGAIN, Command.PHONES),
    "U": (Command.UNDO, Command.UNFINISHED),
    "V": (Command.REVIEW,),
    "W": (Command.SAY_ALL,),
    **{str(digit): (*filter(None, [HOLDS.get(digit)]), typed) for digit, typed in FACES_TYPED.items()},
}
"""The commands of each key, by the default key's id. If two keys share a command, hints show the first."""
ARROWS = "up", "left", "down", "right"
FOR_TYPING = (*ARROWS, "tab", "enter")
"""The keys that keep their default commands in a text field, even if they have been remapped."""
KEY_IDS = {
    pygame.K_TAB: "tab",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_PAGEUP: "page-up",
    pygame.K_PAGEDOWN: "page-down",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "space",
    pygame.K_ESCAPE: "escape",
    pygame.K_BACKSPACE: "backspace",
}
"""The ids of the special keys, by key code. Any other key's id is SDL's name for it."""
NEVER_BOUND = {
    *(pygame.K_LSHIFT, pygame.K_RSHIFT, pygame.K_LCTRL, pygame.K_RCTRL, pygame.K_LALT, pygame.K_RALT),
    *(pygame.K_LGUI, pygame.K_RGUI, pygame.K_MODE, pygame.K_CAPSLOCK, pygame.K_NUMLOCK, pygame.K_INSERT),
}
"""The keys that cannot be given a command: the modifiers, and those that screen readers use as such."""
WITH_CONTROL = {
    pygame.K_c: _bind(f"{_CONTROL}-c", Command.SHARE),
    pygame.K_p: _bind(f"{_CONTROL}-p", Command.PRINT),
    pygame.K_q: _bind(f"{_CONTROL}-q", Command.QUIT),
    pygame.K_s: _bind(f"{_CONTROL}-s", Command.SAVE),
    pygame.K_v: _bind(f"{_CONTROL}-v", Command.PASTE),
    pygame.K_z: _bind(f"{_CONTROL}-z", Command.UNDO),
}
WITH_ALT = dict.fromkeys((pygame.K_RETURN, pygame.K_KP_ENTER), _bind("alt-enter", Command.FULLSCREEN))
DIGITS = {first + digit - 1: str(digit) for first in _ONES for digit in FACES_TYPED}
"""The id of each digit key by its scancode, since some layouts have the digits only with Shift."""
BY_POSITION_WITH_CONTROL = {
    first + face - 1: _bind(f"{_CONTROL}-{face}", command)
    for first in _ONES
    for face, command in HOLDS_OF_FACE.items()
}
"""The bindings of Ctrl with a digit, which hold all the dice of that face, by scancode."""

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
"""The edits that keys make in a text field with Ctrl, or with Option on macOS."""
CLIPBOARD_EDITS = {
    pygame.K_a: Change.SELECT_ALL,
    pygame.K_c: Change.COPY,
    pygame.K_v: Change.PASTE,
    pygame.K_x: Change.CUT,
}
COMMAND_KEY_EDITS = {pygame.K_LEFT: Change.HOME, pygame.K_RIGHT: Change.END}
"""The edits that keys make in a text field with the Command key of macOS."""


class PadMake(IntEnum):
    """A make of gamepad, which decides what its buttons are called."""

    XBOX = auto()
    PLAYSTATION = auto()
    SWITCH = auto()


class Button(NamedTuple):
    """A gamepad button: its id on each make of pad, and the commands that it gives."""

    keys: tuple[str, str, str]
    """The id of the button's label on each `PadMake`. SDL numbers a Switch pad's buttons by their letters."""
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
            Command.REVIEW,
            Command.TRY_AGAIN,
            Command.ERASE,
            Command.SAVE,
            Command.LESSON,
            Command.SEED,
            Command.PHONES,
        ),
    ),
    pygame.CONTROLLER_BUTTON_Y: Button(
        ("Y", "triangle", "Y"),
        (
            Command.HINT,
            Command.SHARE,
            Command.NEW,
            Command.NEXT_MISTAKE,
            Command.STANDINGS,
            Command.BACKUPS,
            Command.PLAY_ON,
            Command.LOG,
        ),
    ),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Button(
        ("LB", "L1", "L"),
        (
            Command.UNDO,
            Command.GO_ON,
            Command.PAGE_BACK,
            Command.SHEET,
            Command.CHANGE,
            Command.PRINT,
            Command.RESTOCK,
            Command.COLLECTION,
        ),
    ),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Button(
        ("RB", "R1", "R"),
        (
            Command.SWITCH,
            Command.PAGE_ON,
            Command.DETAILS,
            Command.CORRECT,
            Command.ROLLS_LEFT,
            Command.ITEMS,
            Command.DAILY,
        ),
    ),
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Button(
        ("LS", "L3", "LS"), (Command.HOLD_ALIKE, Command.NEXT_PLAYER, Command.SET_ASIDE)
    ),
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Button(("RS", "R3", "RS"), (Command.SAY_ALL,)),
    pygame.CONTROLLER_BUTTON_BACK: Button(("view", "share", "−"), (Command.HELP,)),
}
STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: (Command.LEFT, Command.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Command.UP, Command.DOWN),
    pygame.CONTROLLER_AXIS_RIGHTY: (Command.PAN_UP, Command.PAN_DOWN),
}
"""The commands for the negative and the positive direction of each stick's axis."""


class KeySet(NamedTuple):
    """The last device used, the gamepad's make and the keymap, which decide the key names shown on screen."""

    device: Device = Device.KEYBOARD
    pad: PadMake = PadMake.XBOX
    keymap: Keymap = Keymap()

    def keys_for(self, command: Command) -> tuple[str, ...]:
        return _keys_for(self, command)

    def key_for(self, command: Command | None) -> str:
        """Return the id of a command's first key or button on the device in use, or an empty string."""
        keys = _keys_for(self, command) if command else ()
        return keys[0] if keys else ""


@cache
def _keys_for(keys: KeySet, command: Command) -> tuple[str, ...]:
    if keys.device is Device.TOUCH:
        return ()
    if keys.device is Device.GAMEPAD:
        column = list(PadMake).index(keys.pad)
        bindings = [Binding(button.keys[column], button.commands) for button in BUTTONS.values()]
        bindings.append(_bind("pad", Command.NEXT, Command.LEFT_RIGHT, Command.UP_DOWN))
        bindings.append(_bind("right-stick", Command.PAN_UP, Command.PAN_DOWN))
    else:
        bindings = list(_keyboard(keys.keymap))
    return tuple(dict.fromkeys(binding.key for binding in bindings if command in binding.commands))


def _keyboard(keymap: Keymap) -> Iterator[Binding]:
    """Yield a `Binding` for every keyboard key and shortcut, with the player's remapping applied.

    Keys that are shown together, such as the arrows, also get one binding as a group.
    """
    groups = (
        ("arrows", ARROWS, tuple(DIRECTIONS)),
        ("places", tuple(map(str, HOLDS)), (Command.HOLD,)),
        ("faces", tuple(map(str, FACES_TYPED)), (Command.FACE,)),
    )
    for name, usual, commands in groups:
        now = tuple(map(keymap.key_of, usual))
        yield Binding(name if now == usual else TOGETHER.join(now), commands)
    for command, pair in ((Command.LEFT_RIGHT, ("left", "right")), (Command.UP_DOWN, ("up", "down"))):
        yield _bind(TOGETHER.join(map(keymap.key_of, pair)), command)
    yield from (Binding(keymap.key_of(key), commands) for key, commands in KEYS.items())
    for table in (WITH_CONTROL, WITH_ALT, BY_POSITION_WITH_CONTROL):
        yield from table.values()
