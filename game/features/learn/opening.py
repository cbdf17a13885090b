"""The constructors of the screens that are not yet trees of widgets."""
# mypy: ignore-errors

from engine import YACHT_DICE
from game.features.learn.store import Answers
from game.platform.database.settings import LESSON_SETTLED


def learn(ui, route):
    from game.features.learn.screens.learn import LearnScene

    new = not ui.store.settings[LESSON_SETTLED] and not ui.store.stats.has_played()
    return LearnScene(ui, ui.store.part(Answers), ui.store.puzzles, new)


def set_up(ui, route):
    from game.features.learn.screens.set_up import SetUpScene

    return SetUpScene(ui, ui.store.rule_sets.offered(), YACHT_DICE)
