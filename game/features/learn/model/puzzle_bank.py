"""The puzzles that ship with the game, by rule set and idea. A position's code is its permanent id."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import assets
from ai import Idea
from engine import RULES, YACHT_DICE, Position, Rules, Sheet, parse_dice
from engine.built_in import is_built_in

JOKERS_FROM = 1000
"""The rating from which mixed sets include joker puzzles, since a beginner has seldom met a joker."""
_MIXED_IDEAS = 5
"""The number of ideas, drawn at random, among which each puzzle of a mixed set is looked for."""
_SHORTLIST_SIZE = 8
"""The number of puzzles, nearest to the player's rating, from which one is picked at random."""
_RECENT_COUNT = 9
"""The number of recent puzzles whose set of faces the next puzzle avoids, if it can."""


class Topic(NamedTuple):
    """What a set of puzzles is about: a built-in rule set, and one idea or else a mix of all."""

    rules: Rules
    idea: Idea | None = None

    @property
    def theme(self) -> str:
        """The permanent id that answers are stored under, such as "pair", "mixed" or "yatzy/pair"."""
        subject = str(self.idea or "mixed")
        return subject if self.rules is YACHT_DICE else f"{self.rules.id}/{subject}"


class Puzzle(NamedTuple):
    """A position in which to find the best move, with its idea and its difficulty as a rating."""

    code: str
    idea: Idea
    difficulty: int

    @property
    def position(self) -> Position:
        dice, rolls_left, yacht_bonus, boxes, *named = self.code.split()
        rules = RULES[named[0]] if named else YACHT_DICE
        points = tuple(int(box) if box else None for box in boxes.split(","))
        return Position(Sheet(rules, points, int(yacht_bonus)), parse_dice(dice), int(rolls_left))


def code_of(position: Position) -> str:
    """Encode a position as a puzzle's id, as in "13446 2 0 3,,9,…".

    The parts are the dice, the rolls left, the Yacht bonus, and each box's points, blank if it is open. The
    id of the rules follows, unless they are Yacht Dice.
    """
    sheet, dice, rolls_left = position
    boxes = ",".join("" if points is None else str(points) for points in sheet.points)
    code = f"{''.join(map(str, dice))} {rolls_left} {sheet.yacht_bonus} {boxes}"
    return code if sheet.rules is YACHT_DICE else f"{code} {sheet.rules.id}"


def bank_file(rules: Rules) -> Path:
    return assets.path(f"tables/puzzles-{rules.id}.json")


@cache
def bank(rules: Rules) -> dict[Idea, list[Puzzle]]:
    """Load a built-in rule set's puzzles, for each idea that it has enough of.

    The first of each list is the example on the idea's card, and is never dealt.
    """
    ideas = json.loads(bank_file(rules).read_bytes())
    return {
        idea: [Puzzle(code, idea, difficulty) for code, difficulty in ideas[idea].items()]
        for idea in map(Idea, ideas)
    }


def example(idea: Idea, rules: Rules) -> Puzzle:
    """Return the example of an idea in these rules or, if they have none, in other built-in rules."""
    choices = filter(is_built_in, (rules, YACHT_DICE, *RULES.values()))
    return next(bank(each)[idea][0] for each in choices if idea in bank(each))


def _faces(code: str) -> frozenset[str]:
    return frozenset(code.partition(" ")[0])


def pick(topic: Topic, rating: int, seen: Sequence[str], rng: Random) -> Puzzle:
    """Return a random puzzle on a topic that the player has not seen, with a difficulty near their rating.

    ``seen`` lists the codes of the puzzles already shown, oldest first. If the topic has no others, the pick
    is from the half that were seen longest ago.
    """
    by_idea = bank(topic.rules)
    mixed = [idea for idea in by_idea if idea is not Idea.JOKER or rating >= JOKERS_FROM]
    ideas = [topic.idea] if topic.idea else rng.sample(mixed, _MIXED_IDEAS)
    puzzles = [puzzle for idea in ideas for puzzle in by_idea[idea][1:]]
    ages = {code: age for age, code in enumerate(reversed(seen))}
    fresh = [puzzle for puzzle in puzzles if puzzle.code not in ages]
    fresh = fresh or sorted(puzzles, key=lambda puzzle: ages[puzzle.code])[len(puzzles) // 2 :]
    recent_faces = {_faces(code) for code in seen[-_RECENT_COUNT:]}
    fresh = [puzzle for puzzle in fresh if _faces(puzzle.code) not in recent_faces] or fresh
    return rng.choice(sorted(fresh, key=lambda puzzle: abs(puzzle.difficulty - rating))[:_SHORTLIST_SIZE])
