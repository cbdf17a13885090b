"""Starting, playing and reading a game in a window."""

from contextlib import contextmanager
from unittest.mock import patch

import ai
from build_scripts.gallery.fit import lettering
from build_scripts.gallery.games import LONG_PATH
from build_scripts.gallery.tours import run_tour
from engine import YACHT_DICE, Mode, Score
from game.features.table.routes import Play
from game.features.table.screens import TableScreen
from game.session.modes import VERSUS_PIP
from game.session.players.seats import YOU
from game.ui.layout import BAND


def sit(game, players=(YOU,), seed="harbour", rules=YACHT_DICE, mode=Mode.FREE):
    game.open(Play(game.app.lobby.new(rules, players, mode, seed)))
    return game.screen


def sit_with_pip(game, seed="harbour"):
    return sit(game, VERSUS_PIP.players, seed)


def click_through(game, *ids):
    """Click controls of one screen after another, each after a pause, as the guard asks."""
    for control_id in ids:
        game.pause()
        game.click(control_id)


def screen_name(game):
    return type(game.screen).__name__


@contextmanager
def unpainted(game):
    """Painting takes most of a frame's time and changes nothing, so long runs go on as if minimised."""
    game.app.display.minimised = True
    yield
    game.app.display.minimised = False


def every_screen(game, tour):
    """Set up each screen of the gallery in turn, without painting it, and yield its name."""
    home = LONG_PATH.parents[-4]
    with (
        unpainted(game),
        patch("pathlib.Path.home", lambda: home),
        patch("game.platform.folders.user_documents_path", lambda: home),
    ):
        yield from run_tour(tour, game)


def screen(game):
    return " | ".join(line.asked for line in lettering(game))


def by_keys(game, move):
    if move is None:
        game.key("space")
    else:
        game.key(*game.keys_for(move))


def by_pointer(game, move, touch=False):
    if isinstance(move, Score):
        game.click(move.box, touch=touch)
    elif move is None:
        game.click("skip tray", touch=touch)
    else:
        game.click(
            *(f"die {place}" for place in move.held ^ game.board.session.held), "roll dice", touch=touch
        )


def by_touch(game, move):
    by_pointer(game, move, touch=True)


def by_gamepad(game, move):
    def choose(target, button):
        for _ in range(20):
            if game.screen.focus != target:
                game.pad(button)
        game.pad("a")

    if isinstance(move, Score):
        choose(move.box, "dpad_down")
        return
    for place in sorted(move.held ^ game.board.session.held) if move else ():
        choose(f"die {place}", "dpad_right")
    game.pad("x")


def play_to_results(game, make=by_keys, choose=ai.best_move):
    """Play the game at the table to its end. ``make`` is handed None to skip a rival's turn."""
    table = game.screen
    assert isinstance(table, TableScreen)
    game.pause()
    with unpainted(game):
        for _ in range(2000):
            if screen_name(game) == "QuestionDialog":
                game.key("right", "return")
            elif game.screen is not table:
                break
            elif table.session.rivals_turn:
                make(game, None)
                game.pause()
            elif table.session.state.finished or table.board.tray.tumbling:
                game.app.step(0.5)
            else:
                make(game, choose(table.board.position))
    assert screen_name(game) == "ResultsScreen"
    game.frame()
    game.pause()
    return table.session.game


def in_view(screen, area):
    """Whether an area of a page is in the window, and clear of the strip of sea at its foot."""
    top = area.top - screen.scroll.offset
    return (
        top >= 0 and top + area.h <= screen.inputs.viewport.height - (BAND if screen.scroll.reach else 0) + 1
    )
