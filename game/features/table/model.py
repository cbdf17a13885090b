"""Playing many computer games, and summing up their scores."""

from collections.abc import Iterable
from math import sqrt
from statistics import fmean, stdev

from engine import Rules
from game.session.computer import play_out

Summary = dict[str, float]

Z_95 = 1.96


def simulate(rules: Rules, player: str, seed: str, games: Iterable[int]) -> Summary:
    """Have a computer strategy play solo games, and return their count, mean and standard deviation."""
    return _summary([play_out(rules, f"{seed}-{game}", [player]).sheet.total for game in games])


def simulate_matches(rules: Rules, player: str, against: str, seed: str, games: Iterable[int]) -> Summary:
    """Play two computer strategies against each other, and return a dict of score and win statistics.

    Each seed is played twice, with the seats swapped. The key ``share`` is the win rate of ``player``, a draw
    counting half. ``margin`` is the half-width of that rate's 95% confidence interval, with each pair of
    games as one sample, since the two are far from independent.
    """
    totals = []
    points = []
    for game in games:
        pair, seat = divmod(game, 2)
        state = play_out(rules, f"{seed}-{pair}", [against, player] if seat else [player, against])
        totals.append(state.sheets[seat].total)
        points.append((1 + state.ranks[1 - seat] - state.ranks[seat]) / 2)
    pairs = [fmean(points[start : start + 2]) for start in range(0, len(points), 2)]
    return _summary(totals) | {
        "wins": points.count(1),
        "draws": points.count(0.5),
        "losses": points.count(0),
        "share": fmean(points),
        "margin": Z_95 * stdev(pairs) / sqrt(len(pairs)) if len(pairs) > 1 else 1.0,
    }


def _summary(totals: list[int]) -> Summary:
    return {"games": len(totals), "mean": fmean(totals), "sd": stdev(totals) if len(totals) > 1 else 0.0}
