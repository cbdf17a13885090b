"""Random input breaks nothing, and never gets a roll too many."""

from dataclasses import replace
from functools import partial

import pytest

import ai
from build_scripts.gallery.games import FOUR, history, play, store_games, with_real_dice
from engine import YACHT, YACHT_DICE
from game.features.backup.routes import Backups
from game.features.challenge.routes import SendChallenge, TakeChallenge
from game.features.daily.routes import ShareDaily
from game.features.learn.routes import Lesson, Practice, Puzzles, SetUp
from game.features.learn.store import Answer, Answers
from game.features.players.routes import EditPlayer
from game.features.review.routes import GameAnalysis, SideBySide
from game.features.rules_editor.routes import RulesEditor
from game.features.settings.routes import Keys
from game.session.players.seats import YOU
from game.session.puzzles import SET_SIZE
from tests.game.monkey import let_loose

FAR_FUTURE = 4e9
SCREENS = {
    *("MenuScreen", "TableScreen", "ResultsScreen", "AnalysisScreen", "PuzzleScreen", "CalendarScreen"),
    *(
        "StatsScreen",
        "SettingsScreen",
        "HelpScreen",
        "TogetherScreen",
        "RulesEditorScreen",
        "QuestionDialog",
    ),
    *("TextPromptDialog", "ShareDialog", "BoxDialog", "LearnScreen", "LessonScreen", "SetUpScreen"),
    *("PartsDialog", "SideBySideScreen", "SummaryDialog", "ScorePadScreen", "PickerDialog"),
    *(
        "PlayerDialog",
        "BackupsScreen",
        "SendDialog",
        "TakeDialog",
        "LanguageDialog",
        "KeysScreen",
        "KeyDialog",
    ),
}


def end_of_a_set(game):
    now = game.app.timer.now
    for number in range(SET_SIZE - 1):
        game.store.part(Answers).put(Answer(str(now), number, "mixed", "", 0, 900, FAR_FUTURE + now))
    game.open(Puzzles(YACHT_DICE))
    game.board.attempt(ai.best_move(game.board.position))
    game.key("space")


def end_of_a_game(game):
    game.resume(play(YACHT_DICE, str(game.app.timer.now), [YOU], turns=12))


def end_of_a_pad(game):
    record = with_real_dice(play(YACHT, "pad", FOUR[:2], turns=11))
    game.resume(replace(record, id=f"pad-{game.app.timer.now}"))


def parts_of_a_move(game, record):
    game.open(GameAnalysis(record))
    game.wait(0.3)
    game.key("d")


@pytest.fixture
def short_cuts(game, monkeypatch, tmp_path):
    monkeypatch.setattr("game.platform.folders.user_documents_path", lambda: tmp_path)
    for slow in ("save_backup", "restore"):
        monkeypatch.setattr(f"game.features.backup.screens.flows.{slow}", lambda context, route: None)
    monkeypatch.setattr("game.features.printing.screens.save_history", lambda context, route: None)
    daily, versus = history()[:2]
    store_games(game.store, history())
    routes = [Practice(), RulesEditor(), Lesson(), SetUp(), TakeChallenge(), Keys(), Backups()]
    routes += [SideBySide(daily), ShareDaily(daily), GameAnalysis(daily), SendChallenge(versus)]
    return [
        *[partial(end_of_a_game, game)] * 6,
        *(partial(game.open, route) for route in routes),
        partial(end_of_a_set, game),
        partial(end_of_a_pad, game),
        lambda: game.open(EditPlayer(game.store.people.current)),
        game.home,
        lambda: (game.open(RulesEditor()), game.click("box 2")),
        partial(parts_of_a_move, game, daily),
    ]


def test_a_monkey_breaks_nothing_in_a_short_visit(game, short_cuts):
    visits, finished = let_loose(game, 1937, "normal", 2000, short_cuts[::3])
    assert len(visits) > 10 and finished


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "text_size"), [(1938, "normal"), (1956, "largest")])
def test_a_monkey_breaks_nothing_on_any_screen(game, short_cuts, seed, text_size):
    visits, finished = let_loose(game, seed, text_size, 11_000, short_cuts)
    assert SCREENS - set(visits) == set()
    assert len(finished) > 5
