"""The list of all features, and their registration. Its order is that of the menu, Stats and the help."""

from importlib import import_module

from game.board.routes import Share
from game.platform.registry import LazyImports, register
from game.ui.routes import Opens, Progress, Question, TextPrompt, WaitForSolver

FEATURES = (
    "menu",
    "table",
    "play",
    "together",
    "party",
    "daily",
    "voyage",
    "results",
    "review",
    "learn",
    "score_pad",
    "challenge",
    "rules_editor",
    "players",
    "stats",
    "printing",
    "awards",
    "backup",
    "settings",
    "help",
)

_lazy = LazyImports("game")
_SHARED_DIALOGS = (
    Opens(Question, _lazy("ui.dialogs.question:QuestionDialog")),
    Opens(TextPrompt, _lazy("ui.dialogs.text_prompt:TextPromptDialog")),
    Opens(Progress, _lazy("ui.dialogs.progress:ProgressDialog")),
    Opens(WaitForSolver, _lazy("ui.dialogs.waiting:WaitingDialog")),
    Opens(Share, _lazy("board.share:ShareDialog")),
)


def register_features() -> None:
    """Put the entries of every feature into the registry. This loads no screen, and not pygame."""
    modules = [import_module(f"game.features.{name}.feature") for name in FEATURES]
    register([*_SHARED_DIALOGS, *(entry for module in modules for entry in module.ENTRIES)])
