"""Where the game keeps its files."""

from game.platform.folders import data_folder


def test_saves_go_to_the_data_folder_wherever_the_game_starts(monkeypatch, tmp_path):
    monkeypatch.delenv("YACHT_HOME")
    before = data_folder()
    monkeypatch.chdir(tmp_path)
    assert data_folder() == before
    assert (before.is_absolute(), before.name) == (True, "yacht")
