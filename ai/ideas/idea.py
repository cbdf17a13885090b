"""The ids of the coach's ideas, and the sentence that says one."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from engine import Box


class Idea(StrEnum):
    """Why a move is the best. The values are stored and printed, and must not change."""

    FOUR_ALIKE = "four-alike"
    THREE_ALIKE = "three-alike"
    PAIR = "pair"
    BIGGER_PAIR = "bigger-pair"
    OPEN_NUMBER = "open-number"
    MOST_ALIKE = "most-alike"
    TWO_PAIRS = "two-pairs"
    ONE_DIE = "one-die"
    STRAIGHT_START = "straight-start"
    FOUR_IN_A_ROW = "four-in-a-row"
    STRAIGHT_GAP = "straight-gap"
    LONG_SHOT = "long-shot"
    HIGH_DICE = "high-dice"
    FRESH_START = "fresh-start"
    SPARE_DICE = "spare-dice"
    NEEDED_DICE = "needed-dice"
    FREE_ROLL = "free-roll"
    ROLL_ON = "roll-on"
    BREAK_UP = "break-up"
    SAVE_CHANCE = "save-chance"
    USE_CHANCE = "use-chance"
    MADE_PATTERN = "made-pattern"
    STOP_NOW = "stop-now"
    BONUS_PACE = "bonus-pace"
    PROTECT_BONUS = "protect-bonus"
    GOOD_UPPER = "good-upper"
    CHEAP_BOX = "cheap-box"
    RARE_ZERO = "rare-zero"
    SAVE_BOX = "save-box"
    MOST_POINTS = "most-points"
    JOKER = "joker"
    ONLY_MOVE = "only-move"
    GOAL = "goal"
    BEST_ON_AVERAGE = "best-on-average"


LESSONS = tuple(idea for idea in Idea if idea not in (Idea.ONLY_MOVE, Idea.GOAL, Idea.BEST_ON_AVERAGE))
"""The ideas that a player can learn and practise."""


class Sentence(NamedTuple):
    """An idea in words: an English message with named gaps, and the boxes and numbers that fill them."""

    idea: Idea
    message: str
    gaps: Mapping[str, Box | int]


def say(idea: Idea, message: str, /, **gaps: Box | int) -> Sentence:
    """Return a `Sentence`. The game's catalogues translate every message that is written in a call of this.

    With any built-in box's name in its gaps, a message must have at most 16 words.
    """
    return Sentence(idea, message, gaps)
