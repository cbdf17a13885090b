"""The states between turns, and the entries that lead from one to the next.

A state is (filled boxes, upper total capped at the target, whether a Yacht bonus can be earned), packed
in one integer. Upper totals that can no longer reach the target all count as 0. An entry is one way to
end a turn: a box, its points, and whether the dice were five alike. All scores come from `engine`.
"""

from functools import cache
from math import prod

import numpy as np

from ai.lattice import ROLLS, Ints, roll_index
from engine import FACES, PLACES, Dice, Rules, Sheet

BARRED = 0
"""The entry that stands for a box which may not be used."""

YACHTS: list[Dice] = [(face,) * len(PLACES) for face in FACES]
YACHT_ROWS = [roll_index(dice) for dice in YACHTS]
_UPPER_MASKS = 2 ** len(FACES)


class Space:
    """The states and entries of one rule set."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.shape = (2 ** len(rules.boxes), rules.upper_target + 1, 2 if rules.yacht_bonus else 1)
        self.size = prod(self.shape)
        entries = {(-1, 0, False): BARRED}

        def row(dice: Dice, joker: bool) -> list[int]:
            keys = [(i, box.points(dice, joker), dice in YACHTS) for i, box in enumerate(rules.boxes)]
            return [entries.setdefault(key, len(entries)) for key in keys]

        self.plain = np.array([row(dice, False) for dice in ROLLS])
        self._joker = [row(dice, rules.has_joker) for dice in YACHTS]
        self.box, self.points, self._five_alike = np.array(list(entries), np.intp).T
        self.box[BARRED] = 0
        self._upper_points = self.points * (self.box < len(FACES))
        self._arms = (self.box == rules.yacht_index) & (self.points > 0) & bool(rules.yacht_bonus)
        self._floor = np.array([rules.upper_target - _most_upper(mask) for mask in range(_UPPER_MASKS)])

    def state_of(self, sheet: Sheet) -> int:
        upper = min(sheet.upper_total, self.rules.upper_target) if sheet.upper_bonus_possible else 0
        return (sheet.filled * self.shape[1] + upper) * self.shape[2] + sheet.earns_yacht_bonus

    def filled(self, states: Ints) -> Ints:
        return states // (self.shape[1] * self.shape[2])

    def reachable(self) -> Ints:
        """List every state that a game can reach, in rising order."""
        totals = [{0}]
        for face in FACES:
            totals += [{total + face * n for total in known for n in range(6)} for known in totals]
        uppers = np.zeros((_UPPER_MASKS, self.shape[1]), bool)
        for mask, known in enumerate(totals):
            uppers[mask, [min(t, self.rules.upper_target) * (t >= self._floor[mask]) for t in known]] = True
        masks = np.arange(self.shape[0])
        armed = np.arange(self.shape[2]) <= (masks >> self.rules.yacht_index & 1)[:, None]
        return np.flatnonzero(uppers[masks % _UPPER_MASKS, :, None] & armed[:, None, :])

    def yacht_entries(self, filled: int) -> list[list[int]]:
        """Give the entry of each box for each five alike, which a joker may force or bar."""
        rows = []
        for dice, row, joker in zip(YACHTS, YACHT_ROWS, self._joker, strict=True):
            entries = joker if self.rules.is_joker(filled, dice) else self.plain[row].tolist()
            rows.append([BARRED] * len(entries))
            for box in self.rules.legal_boxes(filled, dice):
                rows[-1][box] = entries[box]
        return rows

    def grid(self, filled: int) -> Ints:
        """Give the entry that each roll (rows) makes in each box (columns)."""
        grid: Ints = np.where(filled >> np.arange(len(self.rules.boxes)) & 1, BARRED, self.plain)
        if self.rules.is_joker(filled, YACHTS[0]):
            grid[YACHT_ROWS] = self.yacht_entries(filled)
        return grid

    def advance(self, states: Ints | int, entries: Ints | slice | int = slice(None)) -> tuple[Ints, Ints]:
        """Return the points gained, bonuses included, and the next state. The arguments broadcast."""
        rules = self.rules
        rest, armed = np.divmod(states, self.shape[2])
        filled, upper = np.divmod(rest, self.shape[1])
        filled = filled | 1 << self.box[entries]
        reached = np.minimum(upper + self._upper_points[entries], rules.upper_target)
        gain = (
            self.points[entries]
            + rules.upper_bonus * ((reached == rules.upper_target) & (upper < reached))
            + rules.yacht_bonus * self._five_alike[entries] * armed
        )
        reached = reached * (reached >= self._floor[filled % _UPPER_MASKS])
        return gain, (filled * self.shape[1] + reached) * self.shape[2] + (armed | self._arms[entries])

    def effects(self) -> Ints:
        """Map each entry to the first one with the same next state and the same bonuses."""
        first: dict[tuple[int, ...], int] = {}
        keys = zip(self.box, self._upper_points, self._five_alike, self._arms, strict=True)
        return np.array([first.setdefault(key, entry) for entry, key in enumerate(keys)])


def _most_upper(filled: int) -> int:
    return sum(len(PLACES) * face for face in FACES if not filled >> face - 1 & 1)


@cache
def space_of(rules: Rules) -> Space:
    return Space(rules)
