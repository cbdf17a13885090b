"""The patterns that five dice can make."""

from engine.dice import Dice


def most_alike(dice: Dice) -> int:
    """Count the largest group of equal faces."""
    return max(map(dice.count, dice), default=0)


def is_yacht(dice: Dice) -> bool:
    return bool(dice) and dice.count(dice[0]) == 5


def is_full_house(dice: Dice) -> bool:
    """Three of one face and two of another; five alike is not one."""
    return sorted(map(dice.count, set(dice))) == [2, 3]


def longest_run(dice: Dice) -> int:
    """Count the most faces in a row. A repeated face does not break a run."""
    longest = run = 0
    for face in sorted(set(dice)):
        run = run + 1 if face - 1 in dice else 1
        longest = max(longest, run)
    return longest


def sum_of_four_alike(dice: Dice) -> int:
    return next((4 * face for face in dice if dice.count(face) >= 4), 0)
