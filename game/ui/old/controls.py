"""Things that can be pressed, and how the focus moves among them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto

from game.platform.devices.actions import Command
from game.platform.drawing.pen import Picture
from game.platform.drawing.units import Area


class Look(Enum):
    PLAIN = auto()
    GOLD = auto()
    CHOSEN = auto()
    """The tab or option now in force."""
    LINK = auto()
    """A prompt in the footer."""
    CHOOSER = auto()
    """Its note, between two arrows."""
    ROW = auto()
    """Its label, and then its note: between two arrows, if it can be adjusted."""
    CUSTOM = auto()
    """Its scene draws it."""
    ON_PAPER = auto()
    """Likewise, and its focus is in ink."""

    @classmethod
    def of_tab(cls, chosen: bool) -> "Look":
        return cls.CHOSEN if chosen else cls.PLAIN


@dataclass(slots=True)
class Control:
    """Controls are equal if they look alike, whatever they do."""

    id: str
    """Permanent, and never the words on the screen."""
    label: str
    """What it is called, even where an icon or its scene's own drawing stands for that."""
    area: Area
    press: Callable[[], object] = field(compare=False)
    command: Command | None = None
    """Its shortcut."""
    look: Look = Look.PLAIN
    enabled: bool = True
    focusable: bool = True
    note: str = ""
    """Smaller words after the label, or the value that is chosen."""
    icon: Picture | None = None
    adjust: Callable[[int], object] | None = field(default=None, compare=False)
    """What Left (-1) and Right (1) do while it has the focus, in place of moving on."""
    long_press: Callable[[], bool] | None = field(default=None, compare=False)
    """What keeping the pointer down on it does. If it returns True, letting go is no press."""
    chosen: bool = False
    """True for the option in force, among some that its scene draws."""
    quiet: bool = False
    """True if pressing it makes a sound of its own."""
    commits: bool = False
    """True if a second press by mistake would cost something, so that the guard watches for one."""
