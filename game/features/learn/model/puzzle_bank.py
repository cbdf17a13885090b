"""The puzzles that ship with the game. Each is a position in Yacht Dice, whose code is its permanent id."""

import json
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

import assets
from engine import YACHT_DICE, Position, Sheet, parse_dice
from game.session.puzzles import Theme

BANK = "tables/puzzles.json"
JOKERS_FROM = 1000
"""The rating from which mixed sets include joker puzzles, since the lesson does not teach jokers."""
_SHORTLIST_SIZE = 8
"""The number of puzzles, nearest to the player's rating, from which one is picked at random."""
_RECENT_COUNT = 9
"""The number of recent puzzles whose set of faces the next puzzle avoids, if it can."""


class Puzzle(NamedTuple):
    """A position in which to find the best move, with its theme and its difficulty as a rating."""

    code: str
    theme: Theme
    difficulty: int

    @property
    def position(self) -> Position:
        dice, rolls_left, yacht_bonus, boxes = self.code.split()
        points = tuple(int(box) if box else None for box in boxes.split(","))
        return Position(Sheet(YACHT_DICE, points, int(yacht_bonus)), parse_dice(dice), int(rolls_left))


def code_of(position: Position) -> str:
    """Encode a position as a puzzle's id, as in "13446 2 0 3,,9,…".

    The parts are the dice, the rolls left, the Yacht bonus, and each box's points, blank if it is open.
    """
    sheet, dice, rolls_left = position
    boxes = ",".join("" if points is None else str(points) for points in sheet.points)
    return f"{''.join(map(str, dice))} {rolls_left} {sheet.yacht_bonus} {boxes}"


@cache
def bank() -> dict[Theme, list[Puzzle]]:
    """Load the puzzles that ship with the game, and return a dict from each theme to its list of puzzles."""
    themes = json.loads(assets.path(BANK).read_bytes())
    return {
        theme: [Puzzle(code, theme, difficulty) for code, difficulty in themes[theme].items()]
        for theme in map(Theme, themes)
    }


def _faces(code: str) -> frozenset[str]:
    return frozenset(code.partition(" ")[0])


def pick(theme: Theme, rating: int, seen: Sequence[str], rng: Random) -> Puzzle:
    """Return a random puzzle on a theme that the player has not seen, with a difficulty near their rating.

    ``seen`` lists the codes of the puzzles already shown, oldest first. If the theme has no others, the pick
    is from the half that were seen longest ago.
    """
    mixed = [each for each in bank() if each is not Theme.JOKERS or rating >= JOKERS_FROM]
    puzzles = bank()[rng.choice(mixed) if theme is Theme.MIXED else theme]
    ages = {code: age for age, code in enumerate(reversed(seen))}
    fresh = [puzzle for puzzle in puzzles if puzzle.code not in ages]
    fresh = fresh or sorted(puzzles, key=lambda puzzle: ages[puzzle.code])[len(puzzles) // 2 :]
    recent_faces = {_faces(code) for code in seen[-_RECENT_COUNT:]}
    fresh = [puzzle for puzzle in fresh if _faces(puzzle.code) not in recent_faces] or fresh
    return rng.choice(sorted(fresh, key=lambda puzzle: abs(puzzle.difficulty - rating))[:_SHORTLIST_SIZE])
