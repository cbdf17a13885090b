"""Starting the game, and going from the menu to a table."""

from game.platform.folders import SAVE_NAME
from game.session.modes import VERSUS_PIP
from tests.game.helpers import play_to_results, screen, screen_name, sit_with_pip


def test_continue_keeps_the_dice_and_the_holds_across_a_restart(open_game):
    first = open_game()
    sit_with_pip(first)
    first.key("r", "2", "5", "escape")
    assert "Continue" in screen(first)
    second = open_game()
    second.key("return")
    assert (second.board.state.dice, second.board.session.held) == ((4, 5, 3, 6, 6), {2, 5})


def test_a_double_click_does_not_land_on_the_screen_that_it_opens(game):
    sit_with_pip(game)
    game.key("r", "escape")
    for _ in range(2):
        game.click_at((1000, 172))
        game.wait(0.3)
    assert game.board.state.sheets[0].card == {}
    game.click_at((1000, 172))
    assert game.board.state.sheets[0].card == {"threes": 3}


def test_a_new_game_asks_before_replacing_one(game):
    sit_with_pip(game)
    game.key("r", "escape", "n")
    assert "Replace the unfinished game?" in screen(game)
    game.key("escape")
    assert game.store.games.waiting(VERSUS_PIP.id)
    game.click("new game", "replace")
    assert game.board.session.game.moves == ()
    assert game.store.games.waiting(VERSUS_PIP.id) is None


def test_a_damaged_save_is_announced(home, open_game):
    home.mkdir()
    (home / SAVE_NAME).touch()
    game = open_game()
    assert "yacht.damaged-1.sqlite3" in screen(game).replace(" | ", "")
    for _ in range(2):
        game.pause()
        game.key("return")
    assert screen_name(game) == "TableScreen"


def test_with_nowhere_to_save_the_game_plays_and_says_so(home, open_game, monkeypatch):
    home.write_text("a file where the folder should be")
    game = open_game()
    assert "You can play, but not save" in screen(game)
    for _ in range(2):
        game.pause()
        game.key("return")
    play_to_results(game)
    warnings = []
    monkeypatch.setattr("game.app.painter.draw_warning", lambda canvas, text: warnings.append(text))
    game.frame()
    assert warnings == ["Not saving"]
