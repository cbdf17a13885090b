"""The tour of Learn: the lesson, the puzzles, and a position that is set up by hand."""

from collections.abc import Iterator

import ai
from build_scripts.driver import Driver
from build_scripts.gallery.games import play
from engine import YACHT_DICE
from game.features.learn.model.lesson_steps import MORE_STEPS, STEPS
from game.features.learn.routes import Puzzles
from game.features.review.routes import Review
from game.session.modes import VERSUS_PIP
from game.session.puzzles import SET_SIZE, Theme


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
    game.open(Puzzles(Theme.BONUS))
    yield "puzzle-of-a-set"
    for number in range(SET_SIZE):
        choices = ai.rank(game.board.position)
        for choice in (choices[:1], choices[1::-1], choices[:1], choices[1:3])[number % 4]:
            game.board.attempt(choice.move)
        game.pause()
        game.key("space")
    yield "dialog-set-over"
    game.key("escape")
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
    game.open(Review(play(YACHT_DICE, "review", VERSUS_PIP.players)))
    game.key("n", "n", "t")
    yield "puzzle"
    game.click("ones")
    yield "puzzle-second-try"
    game.click("twos")
    yield "puzzle-answered"
