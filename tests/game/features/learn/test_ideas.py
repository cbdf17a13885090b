"""The list of ideas, their cards, and the puzzles that they lead to."""

import ai
from ai import Idea
from ai.ideas import LESSONS
from build_scripts.gallery.games import play, store_games
from engine import RULES, YACHT, YACHT_DICE
from game.features.learn.routes import IdeaCard
from game.features.learn.text.ideas import idea_lesson
from game.session.players.seats import YOU
from game.session.text.coach import idea_title, plain
from tests.game.helpers import click_through, screen, screen_name


def prose(game):
    return screen(game).replace(" | ", " ")


def test_every_lesson_has_a_card_with_an_example_of_it(game):
    for idea in LESSONS:
        game.open(IdeaCard(idea, YACHT_DICE))
        reason = game.screen.reason
        assert reason.idea is idea
        assert all(words in prose(game) for words in (idea_title(idea), idea_lesson(idea), plain(reason)))
        game.home()


def test_learn_offers_the_ideas_and_puzzles_of_the_chosen_rules(game):
    click_through(game, "learn", "ideas")
    game.key("pageup")
    assert "joker" in game.controls()
    game.key("escape", "down", "left")
    click_through(game, "ideas")
    offered = set()
    for _ in range(3):
        offered |= set(game.controls())
        game.key("pagedown")
    assert set(LESSONS) - offered == {Idea.JOKER, Idea.BONUS_PACE, Idea.PROTECT_BONUS}
    click_through(game, "pair", "puzzles")
    assert game.board.state.rules is YACHT
    game.pause()
    best, second, *_ = ai.rank(game.board.position)
    game.board.attempt(second.move)
    assert idea_lesson(Idea.PAIR) in prose(game)
    game.board.attempt(best.move)
    game.key("escape")
    assert "Go on with puzzle 2 of 10" in prose(game)


def test_a_card_waits_for_the_tables_of_its_rules(game, unsolved):
    game.open(IdeaCard(Idea.PAIR, RULES["club-yacht"]))
    assert screen_name(game) != "IdeaCardScreen"
    game.finish_solving()
    assert game.screen.reason.position.sheet.rules is RULES["club-yacht"]


def test_stats_lead_to_the_card_of_the_costliest_idea(game):
    store_games(game.store, [play(YACHT_DICE, "a", [YOU])])
    click_through(game, "stats", "progress")
    game.wait(0.1)
    ideas = {name: each.area for name, each in game.controls().items() if name in LESSONS}
    game.click(max(ideas, key=lambda idea: (ideas[idea].x, -ideas[idea].y)))
    assert "Still costs you points Played well lately:" in prose(game)


def test_stats_show_what_is_mastered(game):
    store_games(game.store, [play(YACHT_DICE, seed, [YOU], "perfect") for seed in "ab"])
    click_through(game, "stats", "progress")
    game.wait(0.1)
    assert "Nothing so far." in prose(game)
    game.click(next(control for control in game.controls() if control in LESSONS))
    assert "Mastered" in prose(game)
