"""The record of a voyage: its set-up, seed and moves, from which every state is derived by replay."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from itertools import takewhile
from typing import Any, NamedTuple

from engine import IllegalMoveError, Player, Record, RecordError, Roll, Score, State
from engine.errors import quote
from game.features.voyage.model.build import Find
from game.features.voyage.model.chart import Chart
from game.features.voyage.model.moves import Plain, Take, Use, VoyageMove
from game.features.voyage.model.stage import Phase, Stage
from game.session.players.seats import YOU


class Try(NamedTuple):
    """One finished try at a port: its moves, the voyage's states throughout, and what was taken after it."""

    stages: tuple[Stage, ...]
    moves: tuple[VoyageMove, ...]
    found: Find | None = None
    """The free find that the player took."""
    bought: tuple[Find, ...] = ()

    @property
    def end(self) -> Stage:
        return self.stages[-1]

    @property
    def record(self) -> Record:
        """The try as an ordinary solo game, as far as the first item that was used."""
        game = self.stages[0].game
        plain = takewhile(lambda move: not isinstance(move, Use), self.moves)
        return Record(
            game.rules, game.seed, (YOU,), tuple(move for move in plain if isinstance(move, Roll | Score))
        )

    @property
    def has_decisions(self) -> bool:
        """Whether the player made any move beyond the first roll, before using an item."""
        return len(self.record.moves) > 1


@dataclass(frozen=True)
class Voyage:
    """The immutable record of a voyage: its set-up, seed, player and moves. A move returns a new record."""

    chart: Chart
    seed: str
    moves: tuple[VoyageMove, ...] = ()
    id: str = ""
    player: str = ""
    """The permanent id of the person who sails the voyage."""
    started: datetime | None = None
    finished: datetime | None = None
    hinted: bool = False

    @cached_property
    def stages(self) -> tuple[Stage, ...]:
        """The voyage's state at the start and after each move. Raises `RecordError` for an illegal move."""
        stages = [Stage.first(self.chart, self.seed)]
        for number, move in enumerate(self.moves, 1):
            try:
                stages.append(stages[-1].after(move))
            except IllegalMoveError as error:
                raise RecordError.caused_by(error, f"move {number} ({quote(str(move))})") from None
        return tuple(stages)

    @property
    def stage(self) -> Stage:
        return self.stages[-1]

    @property
    def state(self) -> State:
        """The engine's `State` of the dice game at the current port."""
        return self.stage.game

    @property
    def players(self) -> tuple[Player, ...]:
        return (YOU,)

    def is_hinted(self, seat: int) -> bool:
        return self.hinted

    def with_hints(self, seats: Iterable[int]) -> "Voyage":
        return self.amended(hinted=True)

    @property
    def can_set_best(self) -> bool:
        """Whether it has a score and no hint so far, so that a hint would cost something."""
        return self.chart.market is not None and not self.hinted

    @property
    def is_helped(self) -> bool:
        """Whether hints keep it from bests and awards. They cost nothing on a chart that has no score."""
        return self.hinted and self.chart.market is not None

    @property
    def is_over(self) -> bool:
        return self.stage.phase is Phase.ENDED

    @cached_property
    def tries(self) -> list[Try]:
        """The tries at ports that have ended, in order."""
        tries: list[Try] = []
        start = 0
        for ply, (before, move) in enumerate(zip(self.stages, self.moves, strict=False)):
            if move is Plain.MOOR:
                tries.append(Try(self.stages[start : ply + 1], self.moves[start:ply]))
            elif isinstance(move, Take) and before.phase is Phase.CHOOSING:
                tries[-1] = tries[-1]._replace(found=before.find_for(move))
            elif isinstance(move, Take):
                tries[-1] = tries[-1]._replace(bought=(*tries[-1].bought, before.find_for(move)))
            start = ply + 1 if move is Plain.MOOR or before.phase is not Phase.PLAYING else start
        return tries

    @property
    def collected(self) -> set[str]:
        """The ids of all that was given or taken aboard, and of the creatures that were beaten."""
        stage = self.stage
        made = stage.route[: stage.ports_made]
        beaten = {port.weather.id for port in made if port.weather and port.has_creature}
        given = {item.id for item in self.chart.start.items}
        return {move.find for move in self.moves if isinstance(move, Take)} | given | beaten

    @property
    def best_box(self) -> int:
        """The highest score written in any single box during the voyage's finished tries, or 0."""
        return max((points or 0 for each in self.tries for points in each.end.game.sheet.points), default=0)

    def checked(self) -> "Voyage":
        """Return the voyage after replaying it. Raises `RecordError` if a move is illegal."""
        return self._with(self.stages)

    def play(self, move: VoyageMove) -> "Voyage":
        """Return the voyage with one more move, or raise `IllegalMoveError`."""
        return self._with((*self.stages, self.stage.after(move)), moves=(*self.moves, move))

    def amended(self, **changes: Any) -> "Voyage":
        """Return a copy of the record with new values for fields that don't affect play, such as ``hinted``.

        The copy reuses any states already computed, so its moves are not replayed.
        """
        return self._with(self.stages, **changes) if "stages" in self.__dict__ else replace(self, **changes)

    @property
    def can_undo(self) -> bool:
        """Whether a box has just been scored and can be taken back. A port's last box cannot."""
        return bool(self.moves) and isinstance(self.moves[-1], Score) and not self.stage.game.finished

    def undo(self) -> "Voyage":
        """Take back a box. That counts as a hint, since the player has seen the odds that it left."""
        return self._with(self.stages[:-1], moves=self.moves[:-1], hinted=True)

    def _with(self, stages: tuple[Stage, ...], **changes: Any) -> "Voyage":
        changed = replace(self, **changes)
        changed.__dict__["stages"] = stages  # which spares a replay after every move
        return changed
