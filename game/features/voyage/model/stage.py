"""A voyage's state between moves, called a `Stage`, and the rules that lead from one to the next."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from engine import IllegalMoveError, Option, Roll, Score, State, apply, new_game
from game.features.voyage.model import offers
from game.features.voyage.model.build import Build, Find, Kind, Line
from game.features.voyage.model.chart import Chart, Leg, Port
from game.features.voyage.model.items import Outcome, ways_to_use
from game.features.voyage.model.market import Market, Payout
from game.features.voyage.model.moves import Plain, Sell, Steer, Take, Use, VoyageMove


class Phase(Enum):
    """What a voyage is waiting for."""

    PLAYING = auto()
    CHOOSING = auto()
    """The choice of a free find."""
    SHOPPING = auto()
    WON = auto()
    """The choice between ending a completed voyage and sailing on."""
    ENDED = auto()


@dataclass(frozen=True)
class Stage:
    """The state of a voyage between two moves. Between ports, ``game`` is the try that has just ended."""

    chart: Chart
    seed: str
    build: Build
    lifebuoys: int
    route: tuple[Port, ...]
    """The ports that the voyage has come to. The last is the present one."""
    game: State
    goal: int
    """The total to reach in this try, as charms and items have changed it."""
    attempt: int = 1
    phase: Phase = Phase.PLAYING
    ports_made: int = 0
    coins: int = 0
    score: int = 0
    payout: Payout | None = None
    """What the last port paid."""
    wares: tuple[Find, ...] = ()
    sold_out: frozenset[str] = frozenset()
    """The ids of the wares that have been bought."""
    restocks: int = 0

    @classmethod
    def first(cls, chart: Chart, seed: str) -> "Stage":
        port = chart.legs[0][0]
        game = new_game(chart.start.rules(port.weather), f"{seed}/1/1")
        return cls(chart, seed, chart.start, chart.lifebuoys, (port,), game, port.goal)

    @property
    def at(self) -> int:
        """The index of the present port, from 0."""
        return len(self.route) - 1

    @property
    def port(self) -> Port:
        return self.route[-1]

    @property
    def next_leg(self) -> Leg:
        return self.chart.legs[self.at + 1]

    @property
    def bound_for(self) -> Port:
        """The port that is being played, or between ports the next one by the safe way."""
        return self.port if self.phase in (Phase.PLAYING, Phase.ENDED) else self.next_leg[0]

    @property
    def last_port(self) -> Port:
        """The port that an ended voyage is known by: where it sank or turned back, or else the last made."""
        return self.route[self.ports_made - 1] if self.completed and self.lifebuoys else self.port

    @property
    def is_last(self) -> bool:
        """Whether making this port completes the voyage, or leaves nowhere to sail."""
        return len(self.route) in (self.chart.length, len(self.chart.legs))

    @property
    def made(self) -> bool:
        """Whether the total has reached this port's goal."""
        return self.game.sheet.total >= self.goal

    @property
    def completed(self) -> bool:
        return self.ports_made >= self.chart.length

    # Between ports.

    @cached_property
    def offer(self) -> tuple[Find, ...]:
        """The free finds or the unsold wares that are on offer now."""
        if self.phase is Phase.CHOOSING:
            return offers.free_finds(self.chart, self.seed, self.at + 1, self.build, self.port.is_rich)
        return tuple(ware for ware in self.wares if ware.id not in self.sold_out)

    @property
    def market(self) -> Market:
        assert self.chart.market
        return self.chart.market

    @property
    def restock_price(self) -> int:
        return self.market.restock + self.restocks

    def port_after(self, move: VoyageMove) -> Port:
        """Return the port that a move steers for, or for any other move the next by the safe way."""
        return next((port for port in self.next_leg if move == Steer(port.id)), self.next_leg[0])

    def find_for(self, take: Take) -> Find:
        return next(find for find in self.offer if find.id == take.find)

    def cost(self, take: Take) -> int:
        """Return the coins that a move takes: any price, less what the thing that it replaces sells for."""
        if not self.chart.market:
            return 0
        price = self.market.price(self.find_for(take)) if self.phase is Phase.SHOPPING else 0
        return price - sum(self.market.resale(old) for old in self.build.things if old.id == take.instead_of)

    def takes(self, find: Find) -> list[Take]:
        """List the affordable `Take` moves for a find: one if there is room, else one for each swap."""
        takes = [Take(find.id, old.id) for old in self.build.in_the_way_of(find)] or [Take(find.id)]
        return [take for take in takes if self.cost(take) <= self.coins]

    def moves_ashore(self) -> list[VoyageMove]:
        """List the legal moves among the free finds or at the market."""
        moves: list[VoyageMove] = [take for find in self.offer for take in self.takes(find)]
        if self.phase is Phase.CHOOSING and self.chart.market:
            moves.append(Plain.DECLINE)
        if self.phase is Phase.SHOPPING:
            moves += [Sell(thing.id) for thing in self.build.things if not isinstance(thing, Line)]
            moves += [Plain.RESTOCK] if self.restock_price <= self.coins else []
            moves += [Steer(port.id) for port in self.next_leg]
        return moves

    # At a port.

    @property
    def winning_box(self) -> Option | None:
        """The box that scores most, if it reaches the goal with the dice as they lie."""
        game = self.game
        best = max(game.position.options() if game.dice else (), key=lambda option: option.gain, default=None)
        return best if best and game.sheet.total + best.gain >= self.goal else None

    @cached_property
    def uses(self) -> dict[Use, Outcome]:
        """Every way to use an item now, with its outcome."""
        items = self.build.items if self.phase is Phase.PLAYING and not self.made else ()
        return {
            Use(item.id, target): outcome
            for item in items
            for target, outcome in ways_to_use(item, self.game, self.goal).items()
        }

    # Moves.

    def after(self, move: VoyageMove) -> "Stage":
        """Return the voyage's state after a move, or raise `IllegalMoveError` if the move is not allowed."""
        if self.phase is Phase.ENDED:
            raise IllegalMoveError("the voyage is over", code="game-over")
        if move is Plain.RETIRE and self.chart.market:
            return replace(self, phase=Phase.ENDED)
        if move is Plain.ONWARD and self.phase is Phase.WON:
            return replace(self, phase=Phase.CHOOSING)
        if self.phase is Phase.PLAYING:
            return self._at_port(move)
        if move not in (legal := self.moves_ashore()):
            choices = ", ".join(f"'{each}'" for each in legal or (Plain.ONWARD, Plain.RETIRE))
            raise IllegalMoveError(f"that is not on offer; choose from {choices}", code="not-on-offer")
        return self._ashore(move)

    def _at_port(self, move: VoyageMove) -> "Stage":
        if isinstance(move, Roll | Score):
            return replace(self, game=apply(self.game, move))
        if isinstance(move, Use):
            if move not in self.uses:
                raise IllegalMoveError("no such item can be used in that way now", code="cannot-use")
            game, goal = self.uses[move]
            return replace(self, game=game, goal=goal, build=self.build.without(move.item))
        if move is not Plain.MOOR:
            raise IllegalMoveError("no find is on offer now: a port is being played", code="not-on-offer")
        if self.made:
            return self._paid()
        if self.lifebuoys == 1:
            return replace(self, lifebuoys=0, phase=Phase.ENDED)
        return replace(self, lifebuoys=self.lifebuoys - 1)._trying(self.route, self.attempt + 1)

    def _paid(self) -> "Stage":
        """Return the stage after a port is made: it has paid, and the charms have grown."""
        has_more = len(self.route) < len(self.chart.legs)
        phase = Phase.CHOOSING if not self.is_last else Phase.WON if has_more else Phase.ENDED
        moored = replace(self, phase=phase, ports_made=len(self.route), build=self.build.grown())
        if not self.chart.market:
            return moored
        is_special = self.port.is_rich or self.port.has_creature
        payout = self.market.payout(self.game.sheet, self.goal, self.build, self.coins, is_special)
        return replace(
            moored, payout=payout, coins=self.coins + payout.coins, score=self.score + payout.score
        )

    def _ashore(self, move: VoyageMove) -> "Stage":
        match move:
            case Take():
                return self._taking(move)
            case Sell(thing_id):
                (thing,) = (each for each in self.build.things if each.id == thing_id)
                coins = self.coins + self.market.resale(thing)
                return replace(self, build=self.build.without(thing_id), coins=coins)
            case Steer():
                return self._trying((*self.route, self.port_after(move)))
            case Plain.RESTOCK:
                return replace(self, coins=self.coins - self.restock_price)._shopping(self.restocks + 1)
        return replace(self, coins=self.coins + self.market.for_find)._shopping()

    def _taking(self, move: Take) -> "Stage":
        find = self.find_for(move)
        after = replace(
            self,
            build=self.build.taking(find, move.instead_of),
            coins=self.coins - self.cost(move),
            lifebuoys=self.lifebuoys + (find.kind is Kind.LIFEBUOY),
        )
        if self.phase is Phase.SHOPPING:
            return replace(after, sold_out=self.sold_out | {find.id})
        return after._shopping() if self.chart.market else after._trying((*self.route, self.next_leg[0]))

    def _shopping(self, restocks: int = 0) -> "Stage":
        chart = self.chart
        lacks_lifebuoy = self.lifebuoys < chart.lifebuoys
        wares = offers.wares(chart, self.market, self.seed, self.at + 1, restocks, self.build, lacks_lifebuoy)
        return replace(self, phase=Phase.SHOPPING, wares=wares, sold_out=frozenset(), restocks=restocks)

    def _trying(self, route: tuple[Port, ...], attempt: int = 1) -> "Stage":
        """Return the stage at the start of a try at the last port of a route."""
        port = route[-1]
        game = new_game(self.build.rules(port.weather), f"{self.seed}/{len(route)}/{attempt}")
        goal = self.build.raised(port.goal)
        return replace(
            self, route=route, game=game, goal=goal, attempt=attempt, phase=Phase.PLAYING, wares=()
        )
