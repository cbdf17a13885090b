"""How a scene asks for another, without knowing it."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple, Protocol

from engine import Record, Rules
from game.gfx.units import Area
from game.matches.match import Match


class Answer(NamedTuple):
    id: str
    label: str
    then: Callable[[], object] = lambda: None


class Question(NamedTuple):
    """The first answer is the safe one: it has the focus, and is what Back amounts to."""

    title: str
    text: str
    answers: tuple[Answer, ...]
    at_foot_of: Area | None = None
    """Where to stand so as not to cover what is asked about; otherwise in the middle."""


class Router(Protocol):
    def open(self, place: str) -> None:
        """Put a scene on top, by its id in `game.shell.places.PLACES`."""

    def open_game(self, place: str, record: Record) -> None:
        """Put a scene about one game on top, by its id in `game.shell.places.GAME_PLACES`."""

    def back(self) -> None: ...

    def menu(self) -> None: ...

    def table(self, match: Match) -> None:
        """Sit down to a game, with nothing but the menu beneath."""

    def start(self, match: Match) -> None:
        """Sit down to a new game, asking first if it would replace an unfinished one."""

    def make_room(self, slot: str, then: Callable[[], None]) -> None:
        """Do something that takes a slot, asking first if an unfinished game waits there."""

    def daily(self, day: date) -> None:
        """Play a day's daily, or show its result if it has one."""

    def ending(self, record: Record) -> None:
        """Leave the table for the results of the game that has just ended."""

    def puzzle(self, record: Record, ply: int) -> None:
        """Set up the position before one of a game's moves, to be tried again."""

    def practice(self) -> bool:
        """Deal one of the player's own mistakes, and say whether there was one."""

    def help(self, rules: Rules | None = None) -> None: ...

    def ask(self, question: Question) -> None: ...

    def ask_name(self, name: str, then: Callable[[str], None]) -> None: ...

    def say(self, text: str) -> None:
        """Float a short message above whatever scene is up."""

    def quit(self) -> None: ...
