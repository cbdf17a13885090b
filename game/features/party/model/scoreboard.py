"""What the big screen shows of each player, which waits for the dice to land before it changes."""

from math import inf
from typing import NamedTuple

from engine import PLACES, Dice
from engine.scoring import is_yacht
from game.features.party.model.games import Game, Standing, Together
from game.platform.drawing.motion import Glide
from game.session.session import held_by

_SLIDING = 0.55
_BEFORE_SLIDING = 0.45


class News(NamedTuple):
    """What a throw has brought, as lists of seats."""

    yachts: list[int]
    scored: list[int]
    new_leader: int | None


class Scoreboard:
    """Each seat's dice, total and place as they are shown, in a game with one throw for everyone."""

    def __init__(self, game: Game) -> None:
        self.standings = game.standings()
        self.old_totals = [each.total for each in self.standings]
        """The totals before the latest throw, from which they count up."""
        self.order = _in_order(self.standings)
        """The seats, the leader first."""
        self.old_order = self.order
        self.slide = Glide(1)
        """How far the seats have moved from the old order to the new."""
        self.turned = [_thrown_places(game, seat) for seat in range(len(game.players))]
        """The places of each seat's dice that the latest throw changed."""
        self.turned_at = -inf
        """When those dice were turned face up. While the throw is in the air, that is never."""
        self.is_new_turn = False
        """Whether the throw on show is a turn's first, which came as the last boxes were filled."""
        self._throw = _moment_of(game)

    @property
    def is_covered(self) -> bool:
        return self.turned_at == inf

    def follow(self, game: Game) -> bool:
        """Take in who is ready. If there is a new throw, cover the dice that it changes, and return True."""
        if (throw := _moment_of(game)) != self._throw:
            self._throw = throw
            self.turned = [_thrown_places(game, seat) for seat in range(len(game.players))]
            self.turned_at = inf
            return True
        if not self.is_covered:
            self.standings = game.standings()
        return False

    def cover_first_throw(self) -> None:
        self.turned_at = inf

    def reveal(self, game: Game, now: float, tempo: float) -> News:
        """Turn the dice over, count the totals up, and move the seats to their places."""
        before = self.standings
        self.standings = game.standings()
        self.turned_at = now
        self.is_new_turn = self._throw[1] == 1
        self.old_totals = [each.total for each in before]
        self.old_order = self.order
        self.order = _in_order(self.standings)
        self.slide = Glide(0)
        self.slide.go(1, now, _SLIDING * tempo, _BEFORE_SLIDING * tempo)
        seats = range(len(before))
        leaders = [seat for seat in seats if self.standings[seat].rank == 1]
        has_overtaken = len(leaders) == 1 and before[leaders[0]].rank > 1
        return News(
            [seat for seat in seats if self.turned[seat] and is_yacht(self.standings[seat].dice)],
            [seat for seat in seats if self.standings[seat].scored != before[seat].scored],
            leaders[0] if has_overtaken else None,
        )


def throw_of(game: Game) -> Dice:
    return game.throw if isinstance(game, Together) else ()


def _moment_of(game: Game) -> tuple[int, int]:
    """Return the turn and the number of the throw, which together tell it from any other."""
    return game.turn, game.roll if isinstance(game, Together) else 0


def _thrown_places(game: Game, seat: int) -> frozenset[int]:
    record = game.place_of(seat)[0].game
    return frozenset(PLACES) - held_by(record.moves[-1]) if record.state.dice else frozenset()


def _in_order(standings: list[Standing]) -> list[int]:
    return sorted(range(len(standings)), key=lambda seat: standings[seat].rank)
