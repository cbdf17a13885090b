"""A voyage being sailed. Every change is saved before it is announced."""

import secrets

from engine import Move, RealDice, State
from game.features.voyage.model.record import Voyage
from game.features.voyage.model.stage import Stage, VoyageMove
from game.features.voyage.model.stock import chart_for
from game.features.voyage.store import SavedVoyage, Voyages
from game.platform.clock import Clock
from game.session.events import MovedOn, Undone
from game.session.players.people import Person
from game.session.sitting import Session, held_by

_SEED_BYTES = 5
"""Short enough for a friend to type."""


class VoyageSession(Session):
    def __init__(self, voyages: Voyages, clock: Clock, sailor: Person, saved: SavedVoyage) -> None:
        super().__init__()
        self._voyages = voyages
        self._clock = clock
        self.sailor = sailor
        self.voyage, self.held = saved

    @property
    def stage(self) -> Stage:
        return self.voyage.stage

    @property
    def state(self) -> State:
        return self.stage.game

    @property
    def can_undo(self) -> bool:
        return self.voyage.can_undo

    def play(self, move: Move | VoyageMove) -> bool:
        assert not isinstance(move, RealDice), "a voyage rolls its own dice"
        before = self.state
        voyage = self.voyage.play(move)
        if voyage.is_over:
            voyage = voyage.amended(finished=self._clock())
        if saved := self._save(voyage, held_by(move)):
            self._announce_move(before, move)
        return saved

    def undo(self) -> bool:
        voyage = self.voyage.undo()
        if saved := self._save(voyage, held_by(voyage.moves[-1])):
            self._announce(Undone(self.state, self.held))
        return saved

    def mark_hinted(self) -> bool:
        return self.voyage.hinted or self._save(self.voyage.amended(hinted=True), self.held)

    def _save_held(self, held: frozenset[int]) -> bool:
        return self._save(self.voyage, held)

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
