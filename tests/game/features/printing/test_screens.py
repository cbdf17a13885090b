"""Saving a sheet and the finished games from the window."""

from contextlib import closing
from datetime import timedelta

import pytest

from build_scripts.gallery.games import store_games
from build_scripts.gallery.tours.backup import finish_job
from engine import YACHT, YACHT_DICE
from game.features.printing.model import HistoryJob
from game.features.printing.routes import SaveHistory, SaveSheet
from game.platform.database.notices import Notice
from game.session.house_rules import renamed
from game.session.store.store import Store
from tests.game.features.printing.games import EVENING, on_paper
from tests.game.helpers import screen_name


def said(game):
    return " ".join(game.read_aloud())


def save_games(game):
    game.open(SaveHistory())
    finish_job(game)


@pytest.fixture
def games(store):
    store_games(store, [on_paper(["Ana", "Жук"], finished=EVENING - timedelta(back)) for back in range(5)])


def test_a_sheet_is_saved_and_opened_only_on_request(game, tmp_path, browsed):
    game.open(SaveSheet(YACHT_DICE))
    file = tmp_path / "yacht-sheet-yacht-dice.html"
    assert "Full house" in file.read_text("utf-8")
    assert browsed.empty()
    game.click("open")
    assert browsed.get(timeout=10) == file.as_uri()
    assert file.name in said(game)
    game.key("escape")
    assert screen_name(game) == "MenuScreen"


@pytest.mark.parametrize(("code", "tag", "box"), [("de", "de", "Einser"), ("zh_Hans", "zh-Hans", "总分")])
def test_a_sheet_is_in_the_windows_language(open_game, tmp_path, code, tag, box):
    open_game(language=code).open(SaveSheet(YACHT_DICE, on_paper(["Ana"])))
    page = (tmp_path / "yacht-sheet-yacht-dice-2026-12-25-2005.html").read_text("utf-8")
    assert f'<html lang="{tag}">' in page
    assert box in page


def test_a_sheet_stays_in_the_folder_and_replaces_no_other_file(game, write):
    mine = write(b"mine", "yacht-sheet-a-b.html")
    game.open(SaveSheet(renamed(YACHT, "../A: b?")))
    assert mine.read_bytes() == b"mine"
    assert mine.with_suffix(".copy-1.html").exists()
    assert "yacht-sheet-a-b.copy-1.html" in said(game)


def test_the_games_are_saved_as_the_command_prints_them(games, game, yacht, tmp_path):
    save_games(game)
    file = tmp_path / "yacht-games-2026-12-25.csv"
    assert file.read_bytes() == yacht("history", "--csv").encode()
    assert "5 games" in said(game)
    assert file.name in said(game)


def test_where_the_decimal_mark_is_a_comma_the_separator_is_a_semicolon(games, open_game, tmp_path):
    game = open_game(language="de")
    save_games(game)
    assert ";Жук;206;" in next(tmp_path.glob("*.csv")).read_text("utf-8")


def test_cancelling_writes_nothing(games, game, tmp_path):
    job = game.open(SaveHistory()).job
    game.key("escape")
    job.join()
    game.frame()
    assert job.result is None
    assert (screen_name(game), list(tmp_path.glob("*.csv"))) == ("MenuScreen", [])


def test_a_damaged_game_is_counted(games, game):
    game.store.database.write(lambda sql: sql.execute("UPDATE games SET record = '{' WHERE rowid = 1"))
    save_games(game)
    assert "4 games" in said(game)
    assert "1 game cannot be read" in said(game)


def test_games_that_are_only_in_memory_are_saved_too():
    with closing(Store(None)) as store:
        store_games(store, [on_paper(["Ana"])])
        store.database.problem = Notice("disk-full", {})
        job = HistoryJob(store.database, ",")
    job.run()
    assert ",Ana,375," in job.result["text"]


def test_a_folder_that_cannot_be_written_is_named(game, monkeypatch, tmp_path):
    monkeypatch.setattr("game.features.printing.screens.documents_folder", lambda: tmp_path / "gone")
    game.open(SaveSheet(YACHT))
    assert "cannot write to" in said(game)
    game.home()
    save_games(game)
    assert "cannot write to" in said(game)
