"""Routes: the values that open screens. Those of the shared dialogs are here, and a feature has its own."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from engine import Rules
from engine.ids import as_typed
from game.platform.devices.actions import Command
from game.platform.fields import Fields
from game.platform.language import Message, _, numbers
from game.platform.language.player_text import LONGEST_NAME
from game.platform.solver.requests import SolverRequest

if TYPE_CHECKING:
    from game.platform.jobs.job import Job


class Route(Fields):
    """A request to open a screen, with all that the screen has to be told.

    A route that has a result takes a function, ``then``, which the screen calls with it after closing.
    """

    closes_others: ClassVar[bool] = False
    """Whether every other screen closes, apart from the home screen."""

    def solver_request(self) -> SolverRequest | None:
        """Return the request for solver tables that must be ready before the screen opens, or None."""
        return None


class Opens(NamedTuple):
    """A feature's entry that maps a class of route to the function that makes its screen."""

    route: type[Route]
    make: Callable[[Any, Any], Any]
    """Takes the context and the route. Returns a screen, or else another route to follow, or None."""


class Importer(NamedTuple):
    """A feature's entry for taking in pasted text or a dropped file."""

    route_for: Callable[[str | Path], Route | None]
    """Returns the route that deals with the text or file, or None if it belongs to another feature."""
    is_last_resort: bool = False
    """Whether it is asked only after all the others."""


class Home(Route):
    """The route to the main menu, which is always at the bottom of the stack of screens."""


class Help(Route):
    """The route to the help screen, for an optional rule set and an optional topic's id."""

    rules: Rules | None = None
    topic: str = ""


class QuitWithUnsavedMoves(Route):
    """The route to the dialog that asks whether to quit although some moves could not be saved."""

    quit: Callable[[], None]


class Answer(NamedTuple):
    """One button of a `Question`."""

    id: str
    label: str
    then: Callable[[], object] = lambda: None
    command: Command | None = None


class Question(Route):
    """The route to a dialog with a message and a button for each answer, or else just OK.

    The first answer should be the harmless one, since it starts with the focus and Esc chooses it.
    """

    title: str
    text: str
    answers: Sequence[Answer] = ()
    over: Callable[[], Sequence[float]] | None = None
    """Gives the area to stand in, so as not to cover what is asked about. By default it is centred."""
    body: Callable[[], Any] | None = None
    """Makes a widget to show in place of the text."""


class TextPrompt(Route):
    """The route to a dialog for typing a name or a number, which starts with ``text`` selected."""

    title: str
    text: str
    then: Callable[[str], object]
    digits: str = ""
    """The only characters that can be typed, or an empty string for any."""
    longest: int = LONGEST_NAME
    fault: Callable[[str], str] = lambda text: ""
    """Says what is wrong with a text, or returns an empty string."""
    repeats: bool = False
    """Whether the dialog stays open for another text, until one is left empty or Done is pressed."""


class Progress(Route):
    """The route to a dialog that shows a progress bar while a job, such as a backup, uses the save file."""

    title: str
    job: "Job"
    stages: Mapping[str, Message]
    """What to say in each of the job's stages."""
    then: Callable[[], object]
    """Called once the job has ended or has a question."""
    stop: Callable[[], object] | None = None
    stretches: Mapping[str, tuple[float, float]] | None = None
    """The part of the bar that each of the job's stages fills, if not the whole bar."""


class WaitForSolver(Route):
    """The route to a dialog that shows the solver's progress, and opens ``onward`` when it is done."""

    request: SolverRequest
    onward: Route


def name_prompt(title: str, name: str, then: Callable[[str], object]) -> TextPrompt:
    """Return the route to a dialog for typing a name, which refuses any name that has no letter."""

    def fault(text: str) -> str:
        return "" if as_typed(text) else _("A name needs a letter.")

    return TextPrompt(title, name, then, fault=fault)


def number_prompt(title: str, value: int, allowed: range, then: Callable[[int], object]) -> TextPrompt:
    """Return a prompt for a whole number within a range."""

    def fault(text: str) -> str:
        if int(text) in allowed:
            return ""
        return _(
            "It must be from {low} to {high}.", low=numbers.whole(allowed[0]), high=numbers.whole(allowed[-1])
        )

    digits = "1234567890"
    return TextPrompt(title, str(value), lambda text: then(int(text)), digits, len(str(allowed[-1])), fault)


class ThemeSource(NamedTuple):
    """A feature's entry that supplies the current player's colour theme, as for the felt and the dice."""

    theme: Callable[[Any], Any]
    """Takes the context, and returns the `Theme` for the current player. It is called after every press."""


class StartUpChore(NamedTuple):
    """A feature's entry for slow work that a thread does once, after the first frame."""

    make: Callable[[Any], Callable[[], object]]
    """Takes the context, and returns the function for the thread to call."""
