"""A voyage being sailed. Every change is saved before it is announced."""

import secrets

from engine import Roll, Score, State
from game.matches.events import Announcer, Held, Hinted, MovedOn, Revealed, Rolled, Scored, Undone
from game.play.clock import Clock
from game.play.people import Person
from game.play.voyage.record import Voyage
from game.play.voyage.stage import Stage, VoyageMove
from game.play.voyage.stock import chart_for
from game.storage.voyages import SavedVoyage, Voyages

_SEED_BYTES = 5
"""Short enough for a friend to type."""


class Passage(Announcer):
    """A method that returns False found that another window had moved the voyage on, and changed nothing."""

    def __init__(self, voyages: Voyages, clock: Clock, sailor: Person, saved: SavedVoyage) -> None:
        super().__init__()
        self._voyages, self._clock, self.sailor = voyages, clock, sailor
        self.voyage, self.held = saved

    @property
    def stage(self) -> Stage:
        return self.voyage.stage

    @property
    def state(self) -> State:
        return self.stage.game

    def play(self, move: VoyageMove) -> bool:
        before, voyage = self.state, self.voyage.play(move)
        if voyage.is_over:
            voyage = voyage.amended(finished=self._clock())
        if not self._save(voyage, _held_by(move)):
            return False
        if isinstance(move, Roll):
            self._announce(Rolled(before, self.state, move.held, by_rival=False, skipped=False))
        elif isinstance(move, Score):
            self._announce(Scored(before, self.state, before.position.option(move.box)))
        return True

    def reveal(self) -> None:
        self._announce(Revealed(self.state))

    def hold(self, held: frozenset[int]) -> bool:
        before = self.held
        if saved := self._save(self.voyage, held):
            self._announce(Held(before, held, by_rival=False))
        return saved

    def undo(self) -> None:
        voyage = self.voyage.undo()
        if self._save(voyage, _held_by(voyage.moves[-1])):
            self._announce(Undone(self.state, self.held))

    def take_hint(self) -> bool:
        if saved := self.mark_hinted():
            self._announce(Hinted(self.state.position))
        return saved

    def mark_hinted(self) -> bool:
        return self.voyage.hinted or self._save(self.voyage.amended(hinted=True), self.held)

    def _save(self, voyage: Voyage, held: frozenset[int]) -> bool:
        (self.voyage, self.held), accepted = self._voyages.save(SavedVoyage(voyage, held), self.voyage)
        if not accepted:
            self._announce(MovedOn())
        return accepted


def new_seed() -> str:
    return secrets.token_hex(_SEED_BYTES)


def new_voyage(seed: str, sea: int, boat: str, sailor: Person, clock: Clock) -> SavedVoyage:
    """It is not stored until its first move."""
    chart = chart_for(seed, sea, boat)
    return SavedVoyage(Voyage(chart, seed, id=secrets.token_hex(16), player=sailor.id, started=clock()))


def _held_by(move: VoyageMove) -> frozenset[int]:
    return move.held if isinstance(move, Roll) else frozenset()
