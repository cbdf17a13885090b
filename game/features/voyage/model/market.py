"""A voyage's money: what a port pays in coins and score, and what things cost."""

from typing import NamedTuple

from engine import Sheet
from game.features.voyage.model.build import Build, Find, Kind, Line, Thing
from game.features.voyage.model.items import Effect, Item


class Payout(NamedTuple):
    """What a port has paid: coins for each of several reasons, and the parts of its score."""

    port: int
    turns: int
    """For the turns to spare."""
    points: int
    """For the points over the goal."""
    interest: int
    charms: int
    """What charms earned, or cost."""
    total: int
    over: int
    """The points over the goal, which score a second time."""
    spare: int
    """The score for the turns to spare."""
    is_doubled: bool

    @property
    def score(self) -> int:
        return (self.total + self.over + self.spare) * (2 if self.is_doubled else 1)

    @property
    def coins(self) -> int:
        return self.port + self.turns + self.points + self.interest + self.charms


class Market(NamedTuple):
    """The items on sale, the prices, and the rates of pay. The fields are the keys in a record."""

    items: tuple[Item, ...]
    box: int
    """The price of a new box."""
    better: int
    """The price of a ×2 multiplier. Each higher one costs a coin more."""
    lifebuoy: int
    restock: int
    """The price of new wares, which rises by a coin each time at one market."""
    rare_one_in: int
    """How seldom a charm on sale is a rare one."""
    for_find: int
    """The coins for turning down the free finds."""
    for_port: int
    for_rich_port: int
    """The coins for a rich port, or for one that a creature holds."""
    for_turn: int
    percent_over: int
    """A coin is paid each time that the total passes the goal by this much of it."""
    saved_for_coin: int
    """A coin of interest is paid for each time that the purse holds this many."""
    most_extra: int
    """The most coins that points over the goal can pay at one port, and the most interest."""

    @property
    def spare_lifebuoy(self) -> Find:
        return Find(Kind.LIFEBUOY, Item(Kind.LIFEBUOY.value, Effect.LIFEBUOY, self.lifebuoy))

    def price(self, find: Find) -> int:
        if isinstance(find.what, Line):
            return self.box if find.kind is Kind.BOX else self.better + find.what.pattern.times - 2
        return find.what.price

    def resale(self, thing: Thing) -> int:
        """Return the coins for selling a charm or an item: half its price. A box fetches nothing."""
        return 0 if isinstance(thing, Line) else thing.price // 2

    def payout(self, sheet: Sheet, goal: int, build: Build, purse: int, is_special: bool) -> Payout:
        """Return what a port pays. A special one is rich or has a creature, and scores double.

        The score is the total, the points over the goal once more, and a quarter of the goal for each turn
        to spare.
        """
        over = sheet.total - goal
        for_port = self.for_rich_port if is_special else self.for_port
        return Payout(
            for_port,
            self.for_turn * sheet.turns_left,
            min(self.most_extra, 100 * over // (goal * self.percent_over)),
            min(self.most_extra, purse // self.saved_for_coin),
            max(-for_port, sum(charm.coins for charm in build.charms)),
            sheet.total,
            over,
            sheet.turns_left * (goal // 4),
            is_special,
        )
