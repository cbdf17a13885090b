"""The bank of puzzles, the sets, and the rating."""

from contextlib import closing
from random import Random
from statistics import fmean

import pytest

import ai
from ai import Idea
from ai.ideas import LESSONS
from build_scripts.driver import NOON
from build_scripts.gallery.games import play, store_games
from engine import RULES, YACHT, YACHT_DICE, Score, State, parse_card
from game.features.learn.model.attempt import Attempt
from game.features.learn.model.puzzle_bank import Topic, bank, code_of, example, pick
from game.features.learn.model.rounds import TopicRound
from game.features.learn.store import Answers
from game.session.house_rules import preset_rules
from game.session.players.seats import YOU
from game.session.puzzles import FIRST_RATING, SET_SIZE, rating_after
from game.session.store.store import Store
from tests.support import only_open, position

MIXED = Topic(YACHT_DICE)
PAIRS = Topic(YACHT_DICE, Idea.PAIR)
JOKERS = Topic(YACHT_DICE, Idea.JOKER)


def start(store, topic=PAIRS):
    return TopicRound(topic, store.part(Answers), lambda: NOON)


def answer(among, *places):
    """Try the moves that have these places in the ranking."""
    attempt = among.deal()
    for place in places:
        attempt.answer(ai.rank(attempt.state.position)[place].move)
    return attempt


@pytest.mark.parametrize("step", [10, pytest.param(1, marks=pytest.mark.slow)], ids=["every-tenth", "all"])
@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_every_puzzle_is_clear_has_a_second_try_and_shows_its_idea(rules, step):
    for idea, puzzles in bank(rules).items():
        assert len(puzzles) > 2 * SET_SIZE
        for puzzle in puzzles[::step]:
            sheet = (at := puzzle.position).sheet
            best, second, *_ = ai.rank(at)
            assert best.expected - second.expected > 0.5
            assert (sheet.rules, code_of(at)) == (rules, puzzle.code)
            card = ",".join(f"{box}={points}" for box, points in sheet.card.items())
            assert parse_card(rules, card, sheet.yacht_bonus) == sheet
            attempt = Attempt((YOU,), State.at(at), idea=idea)
            for moves in ([best], [second, best]):
                attempt.retry()
                for choice in moves:
                    assert not attempt.settled
                    attempt.answer(choice.move)
                assert (attempt.reason().idea, attempt.reason().best) == (idea, best)


def test_a_code_names_its_rules_unless_they_are_yacht_dice():
    assert code_of(position(only_open("ones"), "13446", 2)).count(" ") == 3
    assert example(Idea.PAIR, YACHT).code.endswith(" yacht")


def test_every_lesson_has_an_example_in_any_rules():
    assert [example(idea, preset_rules()[0]).idea for idea in LESSONS] == list(LESSONS)
    assert example(Idea.JOKER, YACHT).position.sheet.rules is YACHT_DICE


def test_there_is_no_second_try_that_could_not_be_wrong():
    at = position(only_open("sixes", "chance"), "66662", 0)
    points = []
    attempt = Attempt((YOU,), State.at(at), points.append)
    attempt.answer(Score("chance"))
    assert (attempt.settled, points) == (True, [0])


def test_no_mistake_with_two_legal_moves_is_practised(store):
    store_games(store, records := [play(YACHT, f"two-moves-{number}", [YOU]) for number in range(12)])
    states = {record.id: record.states for record in records}
    rows = store.database.read("SELECT game, ply FROM mistakes WHERE lost >= 1")
    fair = {(game, ply) for game, ply in rows if len(ai.rank(states[game][ply].position)) > 2}
    assert len(fair) < len(rows)
    dealt = set()
    while hand := store.puzzles.hand():
        dealt.update(hand)
        for mistake in hand:
            store.puzzles.answer(mistake, right=True)
    assert dealt == fair


def test_each_rule_set_has_its_own_sets(store):
    answer(start(store), 0)
    other = start(store, Topic(YACHT, Idea.PAIR))
    assert other.marks == []
    assert answer(other, 0).state.rules is YACHT
    assert [len(store.part(Answers).unfinished(theme)) for theme in ("pair", "yacht/pair")] == [1, 1]


def test_a_set_is_ten_different_puzzles_with_a_score(store):
    among = start(store)
    tried = [answer(among, *places) for places in [(0,), (1, 0), (1, 1), (0,), (0,)] * 2]
    assert (among.marks, among.deal()) == ([10, 5, 0, 10, 10] * 2, None)
    assert len({attempt.state for attempt in tried}) == SET_SIZE
    assert store.part(Answers).bests() == {"pair": 70}
    assert start(store).marks == []


def test_leaving_after_a_wrong_answer_buys_no_fresh_try_and_the_set_goes_on(home):
    with closing(Store(home)) as store:
        among = start(store)
        answer(among, 0)
        left = answer(among, 1)
    with closing(Store(home)) as store:
        again = start(store)
        assert (again.marks, again.ratings[0], store.part(Answers).bests()) == ([10, 0], among.ratings[1], {})
        assert again.deal().state != left.state
        assert start(store, JOKERS).marks == []


def test_trying_again_once_the_answer_is_shown_changes_no_score(store):
    attempt = answer(among := start(store), 1, 1)
    rating = store.part(Answers).rating()
    attempt.retry()
    attempt.answer(ai.best_move(attempt.state))
    assert (attempt.right, among.marks, store.part(Answers).rating()) == (True, [0], rating)
    assert rating < FIRST_RATING


@pytest.mark.parametrize("skill", [750, 1000, 1300])
def test_the_rating_finds_a_players_level_and_picks_puzzles_there(skill):
    rng = Random(skill)
    rating = FIRST_RATING
    seen = []
    dealt = []
    for _ in range(240):
        puzzle = pick(MIXED, rating, seen, rng)
        right = rng.random() < 1 / (1 + 10 ** ((puzzle.difficulty - skill) / 400))
        rating = rating_after(rating, puzzle.difficulty, 10 * right)
        seen.append(puzzle.code)
        dealt.append(puzzle)
    assert fmean(puzzle.difficulty for puzzle in dealt[120:]) == pytest.approx(skill, abs=90)
    assert len(set(seen)) == 240
    assert len({puzzle.idea for puzzle in dealt}) > len(LESSONS) / 2
    assert skill > 900 or Idea.JOKER not in {puzzle.idea for puzzle in dealt}


@pytest.mark.parametrize("topic", [MIXED, PAIRS])
def test_a_set_does_not_repeat_its_faces(topic):
    seen = []
    for number in range(SET_SIZE):
        seen.append(pick(topic, FIRST_RATING, seen, Random(number)).code)
    assert len({frozenset(code[:5]) for code in seen}) == SET_SIZE


def test_once_all_are_seen_neither_the_latest_nor_the_example_come():
    seen = [puzzle.code for puzzle in bank(YACHT_DICE)[Idea.JOKER][1:]]
    assert pick(JOKERS, 3000, seen, Random(1)).code in seen[: -len(seen) // 2 + 1]
