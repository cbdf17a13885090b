"""How a scene asks for another, without knowing it."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from engine import Box, Move, Player, Record, Rules, State
from engine.rules import as_typed
from game.features.voyage.model.session import VoyageSession
from game.platform.devices.actions import Command
from game.platform.drawing.units import Area
from game.platform.language import _, numbers
from game.platform.language.player_text import LONGEST_NAME
from game.session.dailies import Mark
from game.session.match import Match
from game.session.players.people import Person
from game.session.puzzles import Theme
from game.session.store.games import Saved

if TYPE_CHECKING:
    from game.platform.jobs.job import Job


class Answer(NamedTuple):
    id: str
    label: str
    then: Callable[[], object] = lambda: None
    command: Command | None = None


class Question(NamedTuple):
    """The first answer is the safe one: it has the focus, and is what Back amounts to."""

    title: str
    text: str
    answers: tuple[Answer, ...]
    over: Area | None = None
    """Where to stand so as not to cover what is asked about; otherwise in the middle."""


class MoveComparison(NamedTuple):
    """A position whose moves are to be compared."""

    players: tuple[Player, ...]
    state: State
    chosen: Move | None = None
    """What to hold against the best move at first, if not the runner-up."""
    play: Callable[[Move], object] | None = None
    """Makes a move, if the game is still on."""


class TextPrompt(NamedTuple):
    """Something to be typed, in place of ``text``."""

    title: str
    text: str
    then: Callable[[str], object]
    digits: str = ""
    """If any are given, nothing else can be typed."""
    longest: int = LONGEST_NAME
    fault: Callable[[str], str] = lambda text: ""
    """Says what is wrong with a text, if anything."""


class Pick(NamedTuple):
    """One of the household, to be chosen."""

    title: str
    then: Callable[[Person], object]
    without: frozenset[str] = frozenset()
    """The ids of those who are not on offer."""
    editable: bool = True
    """Whether players can be added and changed there too."""
    now: str = ""
    """The id of whoever is chosen at present."""
    among: Sequence[Person] | None = None
    """Who is on offer, if not the players who are present."""


class Progress(NamedTuple):
    """A job on the save file, to be waited for."""

    title: str
    job: "Job"
    then: Callable[[], object]
    """Called once the job has ended or has a question."""
    stop: Callable[[], object] | None = None
    stretches: Mapping[str, tuple[float, float]] = {}
    """The part of the bar that each stage has, if not all of it."""


class Note(NamedTuple):
    """Some lines to send to a friend. The third is the marks, which the window draws for itself."""

    file_name: str
    lines: Sequence[str]
    marks: Sequence[Mark]
    has_legend: bool = False


def name_blank(title: str, name: str, then: Callable[[str], object]) -> TextPrompt:
    """For a name that an id is made from."""
    return TextPrompt(
        title, name, then, fault=lambda text: "" if as_typed(text) else _("A name needs a letter.")
    )


def number_blank(title: str, value: int, allowed: range, then: Callable[[int], object]) -> TextPrompt:
    def fault(text: str) -> str:
        low, high = numbers.whole(allowed[0]), numbers.whole(allowed[-1])
        return "" if int(text) in allowed else _("It must be from {low} to {high}.", low=low, high=high)

    return TextPrompt(
        title, str(value), lambda text: then(int(text)), "1234567890", len(str(allowed[-1])), fault
    )


class Router(Protocol):
    def open(self, place: str) -> None:
        """Put a scene on top, by its id in `game.app.places.PLACES`."""

    def open_game(self, place: str, record: Record) -> None:
        """Put a scene about one game on top, by its id in `game.app.places.GAME_PLACES`."""

    def back(self) -> None: ...

    def menu(self) -> None: ...

    def table(self, match: Match) -> None:
        """Sit down to a game, with nothing but the menu beneath."""

    def start(self, match: Match) -> None:
        """Sit down to a new game or score pad, asking first if it would replace an unfinished one."""

    def make_room(self, waiting: Saved | None, then: Callable[[], None]) -> None:
        """Do something, asking first if an unfinished game would have to go."""

    def daily(self, day: date) -> None:
        """Play a day's daily, or show its result if it has one."""

    def ending(self, record: Record) -> None:
        """Leave the table for the results of the game that has just ended."""

    def embark(self, seed: str | None = None) -> None:
        """Take up the unfinished voyage, or the one with this seed; failing that, go to the harbour."""

    def sail(self, passage: VoyageSession) -> None:
        """Show a voyage as it stands: its port, its finds or its log."""

    def share(self, note: Note) -> None: ...

    def puzzle(self, record: Record, ply: int) -> None:
        """Set up the position before one of a game's moves, to be tried again."""

    def puzzles(self, theme: Theme) -> None:
        """Start a set of puzzles, or take up the one that was left."""

    def practice(self) -> None:
        """Deal a set of the player's own mistakes, or say that there are none."""

    def compare(self, study: MoveComparison) -> None: ...

    def help(self, rules: Rules | None = None) -> None: ...

    def ask(self, question: Question) -> None: ...

    def fill_in(self, blank: TextPrompt) -> None: ...

    def ask_for_key(self, work: str, then: Callable[[str], object]) -> None:
        """Progress for any key to do some work. ``then`` is given its id."""

    def edit_box(self, rules: Rules, box: Box | None, then: Callable[[Rules, int], object]) -> None:
        """Change or remove a box, or add one. ``then`` is given the new rules, and the line to look at."""

    def pick_player(self, pick: Pick) -> None: ...

    def edit_player(self, person: Person) -> None: ...

    def name_player(self, title: str, person: Person | None, then: Callable[[Person], object]) -> None:
        """Ask for a person's name and store it. With no person, it is a newcomer's."""

    def paste(self) -> None:
        """Take in the challenge or the rules that are in the clipboard, or say why that can't be done."""

    def back_up(self, path: Path) -> None: ...

    def restore(self, path: Path) -> None:
        """Show what a backup would change, and restore it if the player agrees."""

    def tell_of(self, news: Question) -> None:
        """Put up a dialog that the player is not expecting, and so must not dismiss by accident."""

    def announce_awards(self, *people: Person) -> None:
        """Show any new awards of these people, or of the current player, over the scene that is on top."""

    def say(self, text: str) -> None:
        """Float a short message above whatever scene is up."""

    def quit(self) -> None:
        """Close the window, asking first if moves would be lost."""
