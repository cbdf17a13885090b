"""The coach's sentences and aims, against the dice and the solver, over seeded samples of positions."""

import ast
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random
from string import Formatter
from typing import NamedTuple

import pytest

import ai
import ai.ideas
from ai import Idea, Severity
from build_scripts.ideas import keeps_the_limits
from engine import RULES, YACHT, YACHT_DICE, Box, Position, Sheet, apply, new_game, rules_from_json
from game.session.house_rules import preset_rules
from tests.ai.claims import AIM, CLAIMS, FITS, Said
from tests.ai.samples import slow
from tests.engine.world_rules import random_world_file
from tests.rule_sets import ODD, odd, random_charmed_file
from tests.support import only_open, position

PRESETS = {rules.name: rules for rules in preset_rules()}
FIVE_MINUTES = PRESETS["Five minutes"]
GENERALA = RULES["generala"]
COLOURS = RULES["colours"]
FORCED_YATZY = RULES["forced-yatzy"]
BUILT_IN_NAMES = {box.name for rules in (*RULES.values(), *PRESETS.values()) for box in rules.boxes}
REAL_GAMES = {
    "quick": {
        YACHT_DICE: 6,
        YACHT: 3,
        FIVE_MINUTES: 2,
        PRESETS["Ones to Sixes"]: 1,
        GENERALA: 3,
        COLOURS: 2,
        FORCED_YATZY: 3,
    },
    "full": dict.fromkeys(
        [
            *map(RULES.get, ("yatzy", "club-yacht", "plain-thirteen")),
            GENERALA,
            COLOURS,
            FORCED_YATZY,
            PRESETS["Free joker"],
            PRESETS["Four rolls"],
        ],
        8,
    ),
}
"""The number of games that Pip and Minnow each play, by sample and rule set."""
SAMPLES = ["quick", slow("full")]
CHARM_SEEDS = (*range(6), 19, 22, 29, 30, 33, 34, 37)
"""Seeds of `random_charmed_file`, which have loaded dice, dice that are read anew, and goals out of reach."""
WORLD_SEEDS = range(16)
"""Seeds of `random_world_file`, which mixes all the keys."""


def card(open_boxes, upper=(0,) * 6, yacht=0, rules=YACHT_DICE):
    """Return a sheet with these boxes open, these counts of dice in its upper boxes, and zeros elsewhere."""
    points = {box.id: box.face * upper[box.face - 1] for box in rules.boxes if box.face}
    return only_open(*open_boxes.split(), rules=rules, yacht=yacht, **points)


BY_HAND = [
    # Sentences that the games seldom reach.
    (
        card("ones fives three-of-a-kind full-house large-straight chance", (0, 4, 2, 2, 0, 4)),
        "45566",
        1,
        "keep 5566",
    ),
    (card("sixes", yacht=50), "33335", 2, "keep 35"),
    (card("twos", yacht=50), "33666", 2, "keep"),
    (card("fives sixes", (2, 3, 4, 4, 0, 0), yacht=50), "22222", 1, "keep 2"),
    (card("fives sixes", (2, 3, 4, 4, 0, 0), yacht=50), "22256", 2, "keep 56"),
    (card("large-straight"), "15555", 2, "keep 5"),
    (card("large-straight"), "55555", 2, "keep"),
    (card("fours large-straight"), "44444", 0, "fours"),
    (card("four-of-a-kind"), "33333", 2, "keep 3"),
    (card("big-straight", rules=YACHT), "11111", 2, "keep"),
    (card("yacht"), "12346", 2, "keep 6"),
    (card("little-straight big-straight", rules=YACHT), "12366", 2, "keep 36"),
    (card("full-house little-straight big-straight", rules=YACHT), "12226", 2, "keep 2"),
    (card("little-straight big-straight", rules=YACHT), "13456", 2, "keep 345"),
    (card("chance"), "56666", 1, "chance"),
    (card("sixes"), "14566", 1, "sixes", 18),
    (card("ones threes", (0, 3, 0, 3, 4, 3)), "11133", 0, "ones"),
    (card("threes sixes full-house large-straight", (2, 1, 0, 3, 4, 0)), "12333", 0, "full-house"),
    (
        card("ones twos three-of-a-kind full-house large-straight", (0, 0, 2, 3, 2, 2), yacht=50),
        "23555",
        2,
        "keep 555",
    ),
    (
        card("twos fours fives sixes four-of-a-kind full-house large-straight yacht", (0, 0, 3, 0, 0, 0)),
        "11666",
        2,
        "keep 666",
    ),
    (
        card("threes four-of-a-kind small-straight large-straight chance", (4, 4, 0, 3, 4, 3), yacht=50),
        "23345",
        1,
        "keep 2345",
    ),
    (card("fives three-in-a-row", rules=FIVE_MINUTES), "34555", 0, "three-in-a-row"),
    # The bonus, when the sheet is already ahead or needs less than the usual share.
    (card("fours fives four-of-a-kind large-straight yacht", (1, 3, 4, 0, 0, 3)), "24444", 0, "fours"),
    (card("fours small-straight yacht", (1, 2, 4, 0, 3, 4)), "34666", 0, "yacht"),
    # A face that is kept for a straight, or only in part.
    (card("ones large-straight"), "11226", 2, "keep 1"),
    (card("little-straight big-straight", rules=YACHT), "11112", 2, "keep 2"),
    (card("large-straight"), "14456", 2, "keep"),
    (card("fives sixes", rules=FIVE_MINUTES), "33366", 3, "keep 3"),
    # Dice that are no run, or not the best start on a straight.
    (card("sixes"), "22246", 2, "keep 246"),
    (card("sixes three-in-a-row", rules=FIVE_MINUTES), "35666", 1, "keep 356"),
    (card("fours small-straight yacht", (3, 3, 1, 0, 3, 3)), "13455", 1, "keep 4"),
    (card("large-straight"), "12246", 2, "keep 24"),
    # Nothing to keep, and several boxes to hope for.
    (card(" ".join(box.id for box in YACHT.boxes if box.id != "yacht"), rules=YACHT), "11112", 2, "keep"),
    # Boxes with long names, and a box that is given up only to be filled after all.
    (card("four-of-a-kind"), "12346", 2, "keep 6"),
    (card("fives sixes one-pair three-of-a-kind three-in-a-row", rules=FIVE_MINUTES), "11234", 2, "keep"),
    (card("fives sixes one-pair three-in-a-row chance", rules=FIVE_MINUTES), "12345", 2, "keep 5"),
    # A box that needs a yacht, and the steps of a bonus.
    (card("ones generala double-generala", rules=GENERALA), "44444", 0, "generala"),
    (card("sixes double-generala", rules=GENERALA), "12346", 0, "sixes"),
    (card("fours chance", (3, 3, 3, 0, 5, 4), rules=COLOURS), "44412", 0, "fours"),
    (card("threes fours chance", (3, 3, 0, 0, 4, 5), rules=COLOURS), "44456", 0, "threes"),
    (card("fours chance", (3, 3, 3, 0, 5, 4), rules=COLOURS), "44466", 0, "chance"),
    (card("threes fours three-of-a-kind", (3, 3, 0, 0, 4, 5), rules=COLOURS), "44456", 0, "three-of-a-kind"),
    (card("threes fours three-of-a-kind", (3, 3, 0, 0, 4, 5), rules=COLOURS), "33566", 1, "keep 66"),
    # A goal that is won or lost already, so that all moves are equal.
    (card("large-straight"), "23456", 2, "keep 2346", 500),
    (card("yacht"), "11233", 2, "keep 113", 0),
    (card("four-of-a-kind"), "14556", 1, "keep 4556", 0),
]
"""Each is a sheet, the dice, the rolls left, the move in mind, and perhaps a target."""
FULL_BY_HAND = [
    (
        card(
            "threes sixes four-of-a-kind small-straight yacht", (2, 2, 0, 3, 3, 0), rules=RULES["club-yacht"]
        ),
        "23466",
        1,
        "keep 66",
    ),
    (
        card("ones twos full-house large-straight", (0, 0, 3, 3, 2, 4), 50, RULES["club-yacht"]),
        "56666",
        1,
        "keep 66",
    ),
    (
        card(
            "ones sixes one-pair three-of-a-kind four-of-a-kind small-straight large-straight yatzy",
            (0, 3, 2, 2, 1, 0),
            rules=RULES["yatzy"],
        ),
        "33366",
        1,
        "keep 66",
    ),
    (
        card(
            "twos fours fives one-pair two-pairs three-of-a-kind four-of-a-kind "
            "small-straight large-straight",
            (3, 0, 3, 0, 0, 4),
            rules=RULES["yatzy"],
        ),
        "13556",
        0,
        "one-pair",
    ),
]
"""The same, in rules that are too slow to solve for the quick sample."""


class Question(NamedTuple):
    """A position, and the move that its player has in mind."""

    position: Position
    choice: ai.Choice
    target: int | None = None

    def __str__(self):
        sheet, dice, rolls_left = self.position
        return (
            f"{sheet.rules.name} {sheet.card}, dice {sorted(dice)}, {rolls_left} rolls left, "
            f"target {self.target}, {name_of(self.choice)} in mind"
        )


def name_of(choice):
    """Return a box's id, or the faces of a keep, such as "keep 44"."""
    return choice.option.box.id if choice.option else f"keep {''.join(map(str, choice.keep))}".strip()


def ranked(at, target):
    return ai.rank(at) if target is None else ai.rank_to_reach(at, target)


def decisions(rules, player, seed):
    """Yield each position of a computer player's game that has dice, with the move that it makes."""
    rng = Random(seed)
    state = new_game(rules, seed, 1)
    while not state.finished:
        move = ai.choose_move(player, state.position, [], rng)
        if state.dice:
            yield state.position, move
        state = apply(state, move)


def questions(rules, games, target=None):
    """Yield questions from Pip's and Minnow's games, each with whether its move is best or was played.

    Two more moves are had in mind at each position: one of the runners-up, and any at all.
    """
    rng = Random(rules.name)
    for player in ("pip", "gentle"):
        for game in range(games):
            for at, move in decisions(rules, player, f"{rules.name} {player} {game}"):
                choices = ranked(at, target)
                usual = {choices[0], next(choice for choice in choices if choice.matches(move))}
                drawn = {rng.choice(some) for some in (choices[1:6], choices) if some}
                for choice in choices:
                    if choice in usual | drawn:
                        yield Question(at, choice, target), choice in usual


def unusual_questions():
    """Yield questions in odd rules, in random ones, and under random charms with and without a target."""
    for name in ODD:
        yield from (question for question, _ in questions(odd(name), 1))
    for seed in CHARM_SEEDS:
        rules = rules_from_json(random_charmed_file(Random(seed)) | {"name": f"Charmed {seed}"})
        for target in (None, round(ai.perfect_average(rules))):
            yield from (question for question, _ in questions(rules, 1, target))
    for seed in WORLD_SEEDS:
        rules = rules_from_json(random_world_file(Random(seed)) | {"name": f"World {seed}"})
        yield from (question for question, _ in questions(rules, 1))


def by_hand(sheet, dice, rolls_left, move, target=None):
    at = position(sheet, dice, rolls_left)
    return Question(at, next(choice for choice in ranked(at, target) if name_of(choice) == move), target)


def worded(reason):
    """Return a reason's sentence, with one plain word for any box whose name a player has made up."""

    def word(value):
        if not isinstance(value, Box):
            return value
        return value.name if value.name in BUILT_IN_NAMES else "Box"

    return reason.message.format_map({gap: word(value) for gap, value in reason.gaps.items()})


def wording_faults(reason):
    if {gap for _, gap, _, _ in Formatter().parse(reason.message) if gap} != reason.gaps.keys():
        yield "its gaps are not those that are filled"
        return
    sentence = worded(reason)
    if not all(isinstance(value, Box | int) for value in reason.gaps.values()):
        yield "a gap holds neither a box nor a whole number"
    if not keeps_the_limits(sentence):
        yield "it is not one short, plain sentence"


def faults(question, reason):
    """Yield the name of each thing that is wrong with the answer to a question."""
    at, choice, target = question
    said = Said(reason, ranked(at, target), choice, target)
    yield from wording_faults(reason)
    if reason.best not in said.choices or said.is_worse(reason.best):
        yield "the move is not the best"
    if reason.other and not (reason.other in said.choices and said.is_worse(reason.other)):
        yield "the other move is not worse"
    if choice != (reason.other if said.is_worse(choice) else reason.best):
        yield "it does not answer the move in mind"
    if not FITS[reason.idea](said):
        yield f"the move does not fit {reason.idea}"
    for checks in (CLAIMS.get(reason.message, ()), AIM if reason.aim else ()):
        if failed := next((check for check in checks if not check(said)), None):
            yield f"not {failed.__name__}"


class Findings(NamedTuple):
    """What came of asking the coach all of a sample's questions."""

    faults: dict[tuple[str, str], str]
    """The first example of each fault of each message."""
    messages: set[str]
    ideas: dict[str, Counter]
    """By rule set, the ideas for the best moves and the moves played in real games."""


@cache
def findings(sample):
    found = Findings({}, set(), {})

    def ask(question):
        try:
            reason = ai.reason_for(*question)
        except (ArithmeticError, LookupError, ValueError) as error:  # it must not hide the other faults
            found.faults.setdefault(("No answer", repr(error)), str(question))
            return None
        found.messages.add(reason.message)
        for fault in faults(question, reason):
            example = f"{question}; best is {name_of(reason.best)}"
            found.faults.setdefault((reason.message, fault), example)
        return reason.idea

    for rules, games in REAL_GAMES[sample].items():
        ideas = found.ideas[rules.name] = Counter()
        for question, is_usual in questions(rules, games):
            ideas[ask(question)] += is_usual
    for row in BY_HAND if sample == "quick" else FULL_BY_HAND:
        ask(by_hand(*row))
    if sample == "quick":
        for question in unusual_questions():
            ask(question)
    return found


def written_messages():
    """Return the message of every call of `say` in `ai.ideas`."""
    trees = (ast.parse(path.read_text("utf-8")) for path in Path(ai.ideas.__file__).parent.glob("*.py"))
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    return {ast.literal_eval(call.args[1]) for call in calls if ast.unparse(call.func) == "say"}


def test_every_message_has_a_check_and_every_check_a_message():
    assert {message for message, checks in CLAIMS.items() if checks} == written_messages()
    assert set(FITS) == set(Idea)


@pytest.mark.parametrize("sample", SAMPLES)
def test_every_sentence_and_aim_is_true_and_keeps_the_limits(sample):
    lines = [f"{message}\n  {fault}: {at}" for (message, fault), at in findings(sample).faults.items()]
    assert not lines, "\n".join(["", *lines])


def test_the_quick_sample_reaches_every_message():
    unreached = sorted(written_messages() - findings("quick").messages)
    assert not unreached, "add a position for each to BY_HAND"


@pytest.mark.parametrize("sample", SAMPLES)
def test_few_moves_of_real_games_are_left_to_the_figures(sample):
    shares = {
        name: ideas[Idea.BEST_ON_AVERAGE] / ideas.total() for name, ideas in findings(sample).ideas.items()
    }
    assert max(shares.values()) <= 0.05, shares


def test_three_fours_aim_at_a_fourth():
    at = position(Sheet.blank(YACHT_DICE), "42414", 2)
    box, count, chance, ways = ai.reason_for(at, ai.rank(at)[0]).aim
    assert (box.id, count, round(chance, 4), ways) == ("fours", 4, 0.5177, ((4,),))


@pytest.mark.parametrize(
    ("edge", "below", "at"),
    [(0.5, "good", "slip"), (4, "slip", "mistake"), (10, "mistake", "blunder"), (0, "good", "good")],
)
def test_each_severity_begins_at_its_threshold(edge, below, at):
    assert [Severity.of(edge - 1e-9), Severity.of(edge)] == [below, at]
