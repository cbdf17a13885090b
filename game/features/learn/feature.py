"""The entries that Learn adds to the game."""

from game.features.backup.routes import PlayerCount
from game.features.learn.routes import (
    IdeaCard,
    IdeaExample,
    Ideas,
    Learn,
    Lesson,
    Practice,
    Puzzle,
    Puzzles,
    SetOver,
    SetUp,
    TryAgain,
)
from game.features.learn.stored_tables import ANSWERS, PRACTICE
from game.features.menu.routes import MenuButton
from game.platform.language import N_
from game.platform.registry import LazyImports
from game.ui.routes import Opens

lazy = LazyImports(__package__)

ENTRIES = [
    Opens(Learn, lazy("screens.learn:LearnScreen")),
    Opens(Lesson, lazy("screens.lesson:LessonScreen")),
    Opens(Ideas, lazy("screens.ideas:IdeasScreen")),
    Opens(IdeaCard, lazy("screens.dealing:deal_example")),
    Opens(IdeaExample, lazy("screens.idea_card:IdeaCardScreen")),
    Opens(Puzzles, lazy("screens.dealing:deal_topic")),
    Opens(Practice, lazy("screens.dealing:deal_mistakes")),
    Opens(TryAgain, lazy("screens.dealing:deal_position")),
    Opens(Puzzle, lazy("screens.puzzle:PuzzleScreen")),
    Opens(SetOver, lazy("screens.summary:SummaryDialog")),
    Opens(SetUp, lazy("screens.set_up:SetUpScreen")),
    MenuButton("learn", N_("Learn"), Learn()),
    ANSWERS,
    PRACTICE,
    PlayerCount(
        "answers", "SELECT player, count(*) FROM answers GROUP BY 1", lazy("text.backups:puzzles_changed")
    ),
]
