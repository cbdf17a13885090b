"""The bank of puzzles, the sets, and the rating."""

from contextlib import closing
from random import Random
from statistics import fmean

import pytest

import ai
from build_scripts.driver import NOON
from engine import parse_card
from game.features.learn.model.puzzle_bank import bank, code_of, pick
from game.features.learn.model.rounds import ThemeRound
from game.features.learn.store import Answers
from game.session.puzzles import FIRST_RATING, SET_SIZE, Theme, rating_after
from game.session.store.store import Store

THEMES = [theme for theme in Theme if theme is not Theme.MIXED]


def start(store, theme=Theme.BONUS):
    return ThemeRound(theme, store.part(Answers), lambda: NOON)


def answer(among, *places):
    """Try the moves that have these places in the ranking."""
    attempt = among.deal()
    for place in places:
        attempt.answer(ai.rank(attempt.state.position)[place].move)
    return attempt


@pytest.mark.parametrize("step", [10, pytest.param(1, marks=pytest.mark.slow)], ids=["every-tenth", "all"])
@pytest.mark.parametrize("theme", THEMES)
def test_every_puzzle_is_clear_is_not_the_most_points_and_fits_its_theme(theme, step):
    assert len(bank()[theme]) >= 10 * SET_SIZE
    for puzzle in bank()[theme][::step]:
        sheet, dice, rolls_left = at = puzzle.position
        best, second, *_ = ai.rank(at)
        assert best.expected - second.expected > 0.5
        assert not best.option or best.option.gain < ai.most_points(at).gain
        assert code_of(at) == puzzle.code
        card = ",".join(f"{box}={points}" for box, points in sheet.card.items())
        assert parse_card(sheet.rules, card, sheet.yacht_bonus) == sheet
        assert {
            Theme.BONUS: ai.compare(at, best, second).decider is ai.Part.BONUS,
            Theme.STRAIGHTS: any("straight" in box.id for box in sheet.open_boxes) and rolls_left,
            Theme.GIVING_UP: best.option and best.option.points <= 5,
            Theme.JOKERS: "yacht" in sheet.card and max(map(dice.count, dice)) >= 3,
            Theme.LAST_TURNS: sheet.turns_left <= 3,
        }[theme]


def test_a_set_is_ten_different_puzzles_with_a_score(store):
    among = start(store)
    tried = [answer(among, *places) for places in [(0,), (1, 0), (1, 1), (0,), (0,)] * 2]
    assert (among.marks, among.deal()) == ([10, 5, 0, 10, 10] * 2, None)
    assert len({attempt.state for attempt in tried}) == SET_SIZE
    assert store.part(Answers).bests() == {"bonus": 70}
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
        assert start(store, Theme.JOKERS).marks == []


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
        puzzle = pick(Theme.MIXED, rating, seen, rng)
        right = rng.random() < 1 / (1 + 10 ** ((puzzle.difficulty - skill) / 400))
        rating = rating_after(rating, puzzle.difficulty, 10 * right)
        seen.append(puzzle.code)
        dealt.append(puzzle)
    assert fmean(puzzle.difficulty for puzzle in dealt[120:]) == pytest.approx(skill, abs=90)
    assert len(set(seen)) == 240
    assert set(THEMES) - {puzzle.theme for puzzle in dealt} == ({Theme.JOKERS} if skill < 900 else set())


@pytest.mark.parametrize("theme", [Theme.MIXED, Theme.STRAIGHTS, Theme.JOKERS])
def test_a_set_does_not_repeat_its_faces(theme):
    seen = []
    for number in range(SET_SIZE):
        seen.append(pick(theme, FIRST_RATING, seen, Random(number)).code)
    assert len({frozenset(code[:5]) for code in seen}) == SET_SIZE


def test_most_joker_puzzles_have_a_joker_to_place():
    positions = [puzzle.position for puzzle in bank()[Theme.JOKERS]]
    assert sum(at.sheet.is_joker(at.dice) and not at.rolls_left for at in positions) > len(positions) / 2


def test_once_all_are_seen_the_latest_do_not_come_back():
    seen = [puzzle.code for puzzle in bank()[Theme.JOKERS]]
    assert pick(Theme.JOKERS, 3000, seen, Random(1)).code in seen[: -len(seen) // 2 + 1]
