"""Remake the strategy tables in assets/tables."""

from functools import partial

import numpy as np

import assets
from ai.bonus_solver import solve_bonus
from ai.solver import solve
from ai.spread_solver import solve_spread
from ai.table import CERTAIN, SHIPPED
from game.platform.terminal.progress import progress


def main() -> None:
    for rules in SHIPPED.values():
        table = solve(rules)
        np.savez_compressed(assets.path(f"tables/{rules.id}.npz"), expected=table)
        print(f"{rules.name}: perfect play averages {table[0]:.6f}", flush=True)
        if rules.upper_bonus:
            chance = np.ceil(solve_bonus(rules) * CERTAIN).astype(np.uint16)
            np.savez_compressed(assets.path(f"tables/{rules.id}-bonus.npz"), chance=chance)
        spread = solve_spread(rules, partial(progress, label="spread"))
        np.savez_compressed(assets.path(f"tables/{rules.id}-spread.npz"), allow_pickle=False, **spread)


if __name__ == "__main__":
    main()
