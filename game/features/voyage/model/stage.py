"""A voyage's state between moves (`Stage`), its own moves (`Moor`, `Take`), and the rules that apply them."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from engine import IllegalMoveError, MalformedMoveError, Roll, Score, State, apply, new_game, parse_move
from engine.errors import quote
from engine.rules import slug
from game.features.voyage.model.build import Build, Find
from game.features.voyage.model.chart import Chart, Port


@dataclass(frozen=True)
class Moor:
    """The move that ends a try at a port. If the total is short of the goal, it costs a lifebuoy (a life)."""

    def __str__(self) -> str:
        return "moor"


@dataclass(frozen=True)
class Take:
    """The move that takes a find, perhaps in place of a box or charm."""

    find: str
    instead_of: str = ""

    def __str__(self) -> str:
        return f"take {self.find} for {self.instead_of}" if self.instead_of else f"take {self.find}"


VoyageMove = Roll | Score | Moor | Take


def read_move(text: str) -> VoyageMove:
    """Parse text into a move of a voyage, ignoring case, or raise `MalformedMoveError`.

    The forms are the engine's ``roll`` and ``score``, and ``moor``, ``take FIND`` and ``take FIND for OLD``.
    """
    match text.lower().split():
        case ["moor"]:
            return Moor()
        case ["take", find]:
            return Take(slug(find))
        case ["take", find, "for", old]:
            return Take(slug(find), slug(old))
        case [verb, *_] if verb in ("roll", "score") and isinstance(move := parse_move(text), Roll | Score):
            return move
    message = f"{quote(text)} is not a move of a voyage; write 'roll', 'score BOX', 'moor' or 'take FIND'"
    raise MalformedMoveError(message, code="not-a-move")


class Phase(Enum):
    """What a voyage is waiting for: play at a port, the choice of a find, or nothing more."""

    PLAYING = auto()
    CHOOSING = auto()
    ENDED = auto()


@dataclass(frozen=True)
class Stage:
    """The state of a voyage between two moves: the port, the boxes and charms, the lives and the dice game.

    ``at`` is the port's index, from 0. While a find is being chosen, ``game`` is the try that has just ended.
    """

    chart: Chart
    seed: str
    build: Build
    lifebuoys: int
    game: State
    at: int = 0
    attempt: int = 1
    phase: Phase = Phase.PLAYING

    @classmethod
    def first(cls, chart: Chart, seed: str) -> "Stage":
        return cls(chart, seed, chart.start, chart.lifebuoys, _game(chart, seed, chart.start, 0, 1))

    @property
    def port(self) -> Port:
        return self.chart.ports[self.at]

    @property
    def next_port(self) -> Port:
        return self.chart.ports[self.at + 1]

    @property
    def bound_for(self) -> Port:
        """The port that is being played, or the next one while a find is being chosen."""
        return self.next_port if self.phase is Phase.CHOOSING else self.port

    @property
    def is_last(self) -> bool:
        return self.at == len(self.chart.ports) - 1

    @property
    def made(self) -> bool:
        """Whether the total has reached this port's goal."""
        return self.game.sheet.total >= self.port.goal

    @property
    def ports_made(self) -> int:
        return self.at + (self.made and self.phase is not Phase.PLAYING)

    @property
    def completed(self) -> bool:
        return self.ports_made == len(self.chart.ports)

    @cached_property
    def offer(self) -> tuple[Find, ...]:
        """The three finds to choose from after a port is won, or an empty tuple at any other time."""
        return self.chart.offer(self.seed, self.at + 1, self.build) if self.phase is Phase.CHOOSING else ()

    def takes(self, find: Find) -> list[Take]:
        """List the legal `Take` moves for a find: one if there is room, else one per possible discard."""
        return [Take(find.id, old.id) for old in self.build.in_the_way_of(find)] or [Take(find.id)]

    def find_for(self, take: Take) -> Find:
        return next(find for find in self.offer if find.id == take.find)

    def after(self, move: VoyageMove) -> "Stage":
        """Return the voyage's state after a move, or raise `IllegalMoveError` if the move is not allowed."""
        if self.phase is Phase.ENDED:
            raise IllegalMoveError("the voyage is over", code="game-over")
        if isinstance(move, Take):
            return self._take(move)
        if self.phase is Phase.CHOOSING:
            raise IllegalMoveError("a find must be taken first", code="take-first")
        if not isinstance(move, Moor):
            return replace(self, game=apply(self.game, move))
        if self.made:
            return replace(self, phase=Phase.ENDED if self.is_last else Phase.CHOOSING)
        if self.lifebuoys == 1:
            return replace(self, lifebuoys=0, phase=Phase.ENDED)
        return self._trying(self.build, self.at, self.attempt + 1, self.lifebuoys - 1)

    def _take(self, move: Take) -> "Stage":
        takes = [take for find in self.offer for take in self.takes(find)]
        if move in takes:
            build = self.build.taking(self.find_for(move), move.instead_of)
            return self._trying(build, self.at + 1, 1, self.lifebuoys)
        choices = ", ".join(f"'{take}'" for take in takes)
        message = f"that is not on offer; choose from {choices}" if takes else "no find is on offer now"
        raise IllegalMoveError(message, code="not-on-offer")

    def _trying(self, build: Build, at: int, attempt: int, lifebuoys: int) -> "Stage":
        game = _game(self.chart, self.seed, build, at, attempt)
        return Stage(self.chart, self.seed, build, lifebuoys, game, at, attempt)


def _game(chart: Chart, seed: str, build: Build, at: int, attempt: int) -> State:
    return new_game(build.rules(chart.ports[at].weather), f"{seed}/{at + 1}/{attempt}")
