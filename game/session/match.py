"""A game being played. Every change is saved before it is announced."""

from dataclasses import replace

from engine import Move, Player, RealDice, Record, State
from game.platform.clock import Clock
from game.session.events import Finished, MovedOn, Undone
from game.session.modes import SWITCHES, GameMode, slot_of
from game.session.players.people import ids_of
from game.session.sitting import Session, held_by
from game.session.store.games import Games, Saved


class Match(Session):
    def __init__(self, games: Games, clock: Clock, saved: Saved) -> None:
        super().__init__()
        self._games = games
        self._clock = clock
        self.record, self.held = saved

    @property
    def state(self) -> State:
        return self.record.state

    @property
    def can_undo(self) -> bool:
        return self.record.can_undo

    @property
    def player(self) -> Player:
        return self.record.players[self.state.seat]

    @property
    def rivals_turn(self) -> bool:
        return not self.state.finished and not self.player.is_person

    @property
    def other_mode(self) -> GameMode | None:
        """The mode that this game can still be switched to."""
        return None if self.state.sheets[0].turns_played else SWITCHES.get(slot_of(self.record))

    def play(self, move: Move, skipped: bool = False) -> bool:
        assert not isinstance(move, RealDice), "those are a `ScorePad`'s to write"
        before = self.state
        by_rival = self.rivals_turn
        record = self.record.play(move)
        if record.state.finished:
            record = record.amended(finished=self._clock())
        if not self._save(record, held_by(move)):
            return False
        self._announce_move(before, move, by_rival, skipped)
        if self.state.finished:
            self._announce(Finished(self.record))
        return True

    def undo(self) -> bool:
        record = self.record.undo()
        if saved := self._save(record, held_by(record.moves[-1])):
            self._announce(Undone(self.state, self.held))
        return saved

    def mark_hinted(self, seat: int | None = None) -> bool:
        """Mark one seat, and by default the one whose turn it is."""
        seat = self.state.seat if seat is None else seat
        return self.record.is_hinted(seat) or self._save(self.record.with_hints([seat]), self.held)

    def in_the_way_of(self, mode: GameMode) -> Saved | None:
        """Return the unfinished game that a switch to a mode would replace."""
        return self._games.waiting(mode.id)

    def switch_to(self, mode: GameMode) -> bool:
        """Change the line-up. Seat 1's dice depend on no other seat, so they stay."""
        players = self.record.players[:1] + mode.players[1:]
        return self._save(replace(self.record, players=players, player_ids=ids_of(players)), self.held)

    def _save_held(self, held: frozenset[int]) -> bool:
        return self._save(self.record, held)

    def _save(self, record: Record, held: frozenset[int]) -> bool:
        if not record.moves:  # an untouched game is not worth a Continue
            self.record = record
            return True
        (self.record, self.held), accepted = self._games.save(Saved(record, held), self.record)
        if not accepted:
            self._announce(MovedOn())
        return accepted
