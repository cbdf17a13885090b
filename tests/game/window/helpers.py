"""Starting, playing and reading a game in a window."""

import ai
from engine import YACHT_DICE, Mode, Score
from game.play.lineups import VERSUS_PIP, YOU
from game.scenes.scene import DOUBLE_PRESS
from game.scenes.table.scene import SKIP_GUARD, TableScene


def sit(game, players=(YOU,), seed="harbour", rules=YACHT_DICE, mode=Mode.FREE):
    game.app.go.table(game.app.matches.new(rules, players, mode, seed))
    return game.app.scene


def sit_with_pip(game, seed="harbour"):
    return sit(game, VERSUS_PIP.players, seed)


def scene_name(game):
    return type(game.app.scene).__name__


def lettering(game):
    """Draw a frame, and return every line of text in the top layer."""
    game.frame()
    game.app.canvas.audit = audit = []
    game.frame()
    game.app.canvas.audit = None
    return audit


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
        game.click("tray", touch=touch)
    else:
        game.click(*(f"die {place}" for place in move.held ^ game.board.held), "main", touch=touch)


def by_touch(game, move):
    by_pointer(game, move, touch=True)


def by_gamepad(game, move):
    def choose(target, button):
        for _ in range(20):
            if game.board.focus != target:
                game.pad(button)
        game.pad("a")

    if isinstance(move, Score):
        choose(move.box, "dpad_down")
        return
    for place in sorted(move.held ^ game.board.held) if move else ():
        choose(f"die {place}", "dpad_right")
    game.pad("x")


def play_to_results(game, make=by_keys, choose=ai.best_move):
    """Play the game at the table to its end. ``make`` is handed None to skip a rival's turn."""
    table = game.app.scene
    assert isinstance(table, TableScene)
    for _ in range(2000):
        if game.app.scene is not table:
            break
        if table.rivals_turn:
            make(game, None)
            game.app.step(SKIP_GUARD)
        elif table.state.finished or table.tray.tumbling:
            game.app.step(0.5)
        else:
            make(game, choose(table.position))
    assert scene_name(game) == "ResultsScene"
    game.app.step(DOUBLE_PRESS)
    return table.match.record
