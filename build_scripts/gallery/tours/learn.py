"""The tour of Learn: the lesson, the ideas, the puzzles, and a position that is set up by hand."""

from collections.abc import Iterator

import ai
from build_scripts.driver import Driver
from build_scripts.gallery.games import play, store_games
from engine import RULES, YACHT_DICE
from game.features.learn.model.lesson_steps import MORE_STEPS, STEPS
from game.features.learn.routes import IdeaCard
from game.features.review.routes import GameAnalysis
from game.platform.solver.requests import SolverRequest
from game.platform.solver.tables import solve_now
from game.session.modes import VERSUS_PIP
from game.session.players.seats import YOU
from game.session.puzzles import SET_SIZE


def _learning(game: Driver) -> Iterator[str]:
    game.home()
    game.click("learn")
    yield "learn-empty"
    game.click("lesson")
    for step in STEPS:
        yield f"lesson-{step.id.replace(' ', '-')}"
        game.key(*game.keys_for(step.move) if step.move else ["space"])
        game.app.step(1)
    yield "lesson-over"
    game.key("d")
    for step in MORE_STEPS:
        assert step.move
        yield f"lesson-{step.id.replace(' ', '-')}"
        game.key(*game.keys_for(step.move))
        game.app.step(1)
    yield "lesson-more-over"
    game.key("escape")
    store_games(game.store, [play(YACHT_DICE, seed, [YOU], "pip") for seed in "abc"])
    solve_now(SolverRequest(RULES["yatzy"], reasons=True))
    game.open(IdeaCard(ai.Idea.BONUS_PACE, RULES["yatzy"]))
    yield "idea-card-box"
    solve_now(SolverRequest(RULES["colours"], reasons=True))
    game.open(IdeaCard(ai.Idea.NEEDED_DICE, RULES["colours"]))
    yield "idea-card-colours"
    game.home()
    game.click("learn", "ideas")
    yield "ideas"
    game.key("pageup")
    yield "ideas-more"
    game.key("pagedown")
    game.click("bigger-pair")
    yield "idea-card"
    game.pause()
    game.click("puzzles")
    yield "puzzle-of-a-set"
    for number in range(SET_SIZE):
        choices = ai.rank(game.board.position)
        for choice in (choices[:1], choices[1::-1], choices[:1], choices[1:3])[number % 4]:
            game.board.attempt(choice.move)
        if number == 1:
            yield "puzzle-solved"
        game.pause()
        game.key("space")
    yield "dialog-set-over"
    game.home()
    game.click("learn")
    yield "learn"
    game.click("set-up")
    game.pause()
    game.click("yacht", "sixes", "chance")
    game.key("4", "4", "4", "6", "6")
    yield "set-up"
    game.key("space")
    yield "why-keep"


def tour(game: Driver) -> Iterator[str]:
    yield from _learning(game)
    game.home()
    game.open(GameAnalysis(play(YACHT_DICE, "review", VERSUS_PIP.players)))
    game.key("n", "n", "t")
    yield "puzzle"
    game.click("ones")
    yield "puzzle-second-try"
    game.click("twos")
    yield "puzzle-answered"
