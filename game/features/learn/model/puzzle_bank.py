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
"""The rating at which jokers, which the lesson leaves out, join the mixed sets."""
_CHOICE = 8
"""A puzzle is drawn from this many that are nearest to the rating."""
_UNLIKE = 9
"""It shows other faces than this many before it, where one can."""


class Puzzle(NamedTuple):
    code: str
    theme: Theme
    difficulty: int

    @property
    def position(self) -> Position:
        dice, rolls_left, yacht_bonus, card = self.code.split()
        points = tuple(int(box) if box else None for box in card.split(","))
        return Position(Sheet(YACHT_DICE, points, int(yacht_bonus)), parse_dice(dice), int(rolls_left))


def code_of(position: Position) -> str:
    sheet, dice, rolls_left = position
    card = ",".join("" if points is None else str(points) for points in sheet.points)
    return f"{''.join(map(str, dice))} {rolls_left} {sheet.yacht_bonus} {card}"


@cache
def bank() -> dict[Theme, list[Puzzle]]:
    themes = json.loads(assets.path(BANK).read_bytes())
    return {
        theme: [Puzzle(code, theme, difficulty) for code, difficulty in themes[theme].items()]
        for theme in map(Theme, themes)
    }


def _faces(code: str) -> frozenset[str]:
    return frozenset(code.partition(" ")[0])


def pick(theme: Theme, rating: int, seen: Sequence[str], rng: Random) -> Puzzle:
    """Draw one near the rating. ``seen`` has the latest last; once all are seen, old ones come back."""
    mixed = [each for each in bank() if each is not Theme.JOKERS or rating >= JOKERS_FROM]
    puzzles = bank()[rng.choice(mixed) if theme is Theme.MIXED else theme]
    ages = {code: age for age, code in enumerate(reversed(seen))}
    fresh = [puzzle for puzzle in puzzles if puzzle.code not in ages]
    fresh = fresh or sorted(puzzles, key=lambda puzzle: ages[puzzle.code])[len(puzzles) // 2 :]
    lately = {_faces(code) for code in seen[-_UNLIKE:]}
    fresh = [puzzle for puzzle in fresh if _faces(puzzle.code) not in lately] or fresh
    return rng.choice(sorted(fresh, key=lambda puzzle: abs(puzzle.difficulty - rating))[:_CHOICE])
