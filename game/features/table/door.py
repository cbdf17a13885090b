"""The main menu's tile that starts or resumes a game against Pip, a computer rival."""

from game.board.figures import Portrait
from game.context import Context
from game.features.menu.routes import DoorFace, NewGameButton
from game.features.table.routes import PlayMode
from game.platform.language import _, notes
from game.session.modes import VERSUS_PIP
from game.session.players.rivals import PIP
from game.session.text.modes import best_line, lead_line, turn_of_game
from game.session.text.names import play_rival_label, rules_name


def describe(context: Context) -> DoorFace:
    """Return the picture, text and route of the menu's tile for playing the computer rival Pip.

    The tile offers to continue any unfinished game, and otherwise shows the wins, losses and best score.
    """
    standing = context.lobby.standing(VERSUS_PIP)
    door = DoorFace(Portrait(PIP), play_rival_label(PIP), rules_name(VERSUS_PIP.rules), PlayMode(VERSUS_PIP))
    if standing.waiting:
        anew = NewGameButton("new game", _("New game"), PlayMode(VERSUS_PIP, anew=True))
        detail = notes(door.detail, turn_of_game(standing.waiting.state))
        return door._replace(detail=detail, status=_("Continue"), new_game=anew)
    tally = context.store.stats.tally(PIP.id)
    record = lead_line(PIP, tally.wins, tally.losses) if any(tally) else _("a friendly rival")
    best = best_line(standing.best.score, standing.best.hinted)
    return door._replace(detail=notes(door.detail, record), status=best)
