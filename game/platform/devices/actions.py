"""The actions that a player's input is translated into, whatever the device."""

from enum import Enum, IntEnum, auto
from pathlib import Path
from typing import NamedTuple


class Device(IntEnum):
    """A kind of input device."""

    KEYBOARD = auto()
    MOUSE = auto()
    TOUCH = auto()
    GAMEPAD = auto()

    @property
    def points(self) -> bool:
        """Whether the device is a pointer: a mouse or a finger."""
        return self in (Device.MOUSE, Device.TOUCH)


class Command(IntEnum):
    """A meaning that a key or a gamepad button can have, such as `ROLL`, `BACK` or `UNDO`.

    Commands are looked up for every control, so they are integers: a plain Enum is slow to hash.
    """

    NEXT = auto()
    PREVIOUS = auto()
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    LEFT_RIGHT = auto()
    """A stand-in for `LEFT` and `RIGHT`, so that an on-screen hint can show just their two keys."""
    UP_DOWN = auto()
    """A stand-in for `UP` and `DOWN`, so that an on-screen hint can show just their two keys."""
    PAGE_BACK = auto()
    PAGE_ON = auto()
    SCROLL_BACK = auto()
    SCROLL_ON = auto()
    PAN_UP = auto()
    """Scroll up a page that is taller than the screen."""
    PAN_DOWN = auto()
    """Scroll down a page that is taller than the screen."""
    SELECT = auto()
    BACK = auto()
    ROLL = auto()
    HOLD = auto()
    """A stand-in for `HOLD_1` to `HOLD_5`, so that an on-screen hint can show their keys as "1–5"."""
    HOLD_1 = auto()
    HOLD_2 = auto()
    HOLD_3 = auto()
    HOLD_4 = auto()
    HOLD_5 = auto()
    HOLD_ALIKE = auto()
    """Hold every die that shows the same face as the focused one."""
    HOLD_ONES = auto()
    HOLD_TWOS = auto()
    HOLD_THREES = auto()
    HOLD_FOURS = auto()
    HOLD_FIVES = auto()
    HOLD_SIXES = auto()
    FACE = auto()
    """A stand-in for `FACE_1` to `FACE_6`, so that an on-screen hint can show their keys as "1–6"."""
    FACE_1 = auto()
    FACE_2 = auto()
    FACE_3 = auto()
    FACE_4 = auto()
    FACE_5 = auto()
    FACE_6 = auto()
    HINT = auto()
    WHY = auto()
    DETAILS = auto()
    LESSON = auto()
    IDEA = auto()
    UNDO = auto()
    SWITCH = auto()
    NEW = auto()
    CHANGE = auto()
    UNFINISHED = auto()
    REVIEW = auto()
    SHARE = auto()
    SAVE = auto()
    NEXT_MISTAKE = auto()
    NEXT_PLAYER = auto()
    SHEET = auto()
    TRY_AGAIN = auto()
    OTHER = auto()
    PLAY = auto()
    PLAY_ON = auto()
    LOG = auto()
    SEED = auto()
    ITEMS = auto()
    RESTOCK = auto()
    COLLECTION = auto()
    DAILY = auto()
    PRINT = auto()
    SET_ASIDE = auto()
    CORRECT = auto()
    ROLLS_LEFT = auto()
    CHALLENGE = auto()
    PHONES = auto()
    GO_ON = auto()
    STANDINGS = auto()
    BACKUPS = auto()
    PASTE = auto()
    ERASE = auto()
    LANGUAGE = auto()
    SPEECH = auto()
    SAY_DICE = auto()
    SAY_BOXES = auto()
    SAY_TOTALS = auto()
    SAY_AGAIN = auto()
    SAY_ALL = auto()
    HELP = auto()
    MUTE = auto()
    FULLSCREEN = auto()
    QUIT = auto()


DIRECTIONS = {Command.UP: (0, -1), Command.DOWN: (0, 1), Command.LEFT: (-1, 0), Command.RIGHT: (1, 0)}
HOLDS = {1: Command.HOLD_1, 2: Command.HOLD_2, 3: Command.HOLD_3, 4: Command.HOLD_4, 5: Command.HOLD_5}
"""The command that holds each die, by the die's position from 1 to 5."""
HOLDS_OF_FACE = {face: Command(Command.HOLD_ONES + face - 1) for face in range(1, 7)}
"""The command that holds all the dice that show a face, by the face."""
FACES_TYPED = {face: Command(Command.FACE_1 + face - 1) for face in range(1, 7)}
"""The command that enters a die's value, for each value from 1 to 6."""


class Press(NamedTuple):
    """The action for a key or button press. It holds every `Command` that is bound to that key or button.

    A key can mean different things on different screens, so each screen picks the command that it handles.
    """

    commands: tuple[Command, ...]

    @property
    def direction(self) -> tuple[int, int] | None:
        return DIRECTIONS.get(self.commands[0])

    @property
    def step(self) -> int:
        """The direction in which the press moves the focus: 1 for Tab, -1 for Shift+Tab, and otherwise 0."""
        return (Command.NEXT in self.commands) - (Command.PREVIOUS in self.commands)


class Pointer(NamedTuple):
    """A press, release or move of the mouse or a finger. ``down`` is None for a move."""

    at: tuple[float, float]
    down: bool | None = None


class Typed(NamedTuple):
    """Text that the player has typed."""

    text: str


class Composed(NamedTuple):
    """The unfinished text of an input method, which is not typed until the player confirms it."""

    text: str


class AnyKey(NamedTuple):
    """A key press reported by the key's id and not as commands, while the player is remapping a key."""

    key: str


class Change(Enum):
    """A kind of edit or caret move that a key makes in a text field."""

    LEFT = auto()
    RIGHT = auto()
    WORD_LEFT = auto()
    WORD_RIGHT = auto()
    HOME = auto()
    END = auto()
    ERASE = auto()
    ERASE_WORD = auto()
    DELETE = auto()
    DELETE_WORD = auto()
    SELECT_ALL = auto()
    COPY = auto()
    CUT = auto()
    PASTE = auto()


class Edit(NamedTuple):
    """A press of an editing key in a text field, and whether it extends the selection."""

    change: Change
    selecting: bool = False


class Dropped(NamedTuple):
    """A file that has been dropped on the window."""

    path: Path


Action = Press | Pointer | Typed | Composed | AnyKey | Edit | Dropped
