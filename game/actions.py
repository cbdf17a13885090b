"""What a player can ask for, whatever they ask with."""

from enum import Enum, auto
from typing import NamedTuple

from game.gfx.units import Point


class Device(Enum):
    KEYBOARD = auto()
    MOUSE = auto()
    TOUCH = auto()
    GAMEPAD = auto()

    @property
    def points(self) -> bool:
        return self in (Device.MOUSE, Device.TOUCH)


class Command(Enum):
    NEXT = auto()
    PREVIOUS = auto()
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    PAGE_BACK = auto()
    PAGE_ON = auto()
    CONFIRM = auto()
    PRESS = auto()
    BACK = auto()
    ROLL = auto()
    SKIP = auto()
    HOLD = auto()
    HINT = auto()
    UNDO = auto()
    SWITCH = auto()
    NEW = auto()
    REVIEW = auto()
    SHARE = auto()
    NEXT_MISTAKE = auto()
    TRY_AGAIN = auto()
    OTHER = auto()
    ERASE = auto()
    HELP = auto()
    MUTE = auto()
    FULLSCREEN = auto()


DIRECTIONS = {Command.UP: (0, -1), Command.DOWN: (0, 1), Command.LEFT: (-1, 0), Command.RIGHT: (1, 0)}


class Press(NamedTuple):
    """A key or button, as all that it can mean. A scene acts on the meaning that it knows."""

    commands: tuple[Command, ...]
    place: int = 0
    """The die, for `Command.HOLD`."""
    writes: bool = False
    """Whether the key also types a character."""

    @property
    def direction(self) -> tuple[int, int] | None:
        return DIRECTIONS.get(self.commands[0])

    @property
    def step(self) -> int:
        """1 for Tab, -1 for Shift+Tab, and otherwise 0."""
        return (Command.NEXT in self.commands) - (Command.PREVIOUS in self.commands)

    @property
    def page(self) -> int:
        """1 for the next page, -1 for the one before, and otherwise 0."""
        return (Command.PAGE_ON in self.commands) - (Command.PAGE_BACK in self.commands)


class Pointer(NamedTuple):
    """The mouse or a finger. ``down`` is None for a move."""

    at: Point
    down: bool | None = None


class Typed(NamedTuple):
    text: str


Action = Press | Pointer | Typed
