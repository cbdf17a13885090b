"""Choosing the puzzle that a route leads to: the next of a set, an idea's example, or a game's position."""

from engine import RULES
from game.context import Context
from game.features.learn.model.attempt import Attempt
from game.features.learn.model.puzzle_bank import Topic, example
from game.features.learn.model.rounds import PracticeRound, Round, TopicRound
from game.features.learn.routes import IdeaCard, IdeaExample, Practice, Puzzle, Puzzles, SetOver, TryAgain
from game.features.learn.store import PUZZLE_RULES, Answers
from game.platform.language import _
from game.ui.routes import Route


def deal_next(round_: Round) -> Route:
    """Return the route to a set's next puzzle, or to its score if none is left."""
    attempt = round_.deal()
    return Puzzle(attempt, round_) if attempt else SetOver(round_)


def deal_topic(context: Context, route: Puzzles) -> Route:
    """Return the route to the next puzzle of a topic's unfinished set, or to the first of a new set."""
    return deal_next(TopicRound(Topic(route.rules, route.idea), context.store.part(Answers), context.clock))


def deal_example(context: Context, route: IdeaCard) -> Route:
    """Return the route to an idea's card, with its example."""
    return IdeaExample(example(route.idea, route.rules or RULES[context.settings[PUZZLE_RULES]]))


def deal_mistakes(context: Context, route: Practice) -> Route | None:
    """Return the route to the first puzzle of a set made from the player's past mistakes.

    If there are no mistakes to practise, show a message and return None.
    """
    round_ = PracticeRound(context.store.puzzles, context.store.games)
    if not round_.size:
        context.go.say(_("No mistakes are waiting to be practised."))
        return None
    return deal_next(round_)


def deal_position(context: Context, route: TryAgain) -> Route:
    """Return the route to a puzzle on the position before one move of a game."""
    return Puzzle(Attempt(route.record.players, route.record.states[route.ply]))
