"""The words for a finished game that the list of games and ``yacht history`` share."""

from game.platform.language import _
from game.session.results import Victory
from game.session.text.modes import victory_line
from game.session.text.names import listed


def winners_line(victory: Victory, is_served_win: bool) -> str:
    """Return who won a group game, and with what."""
    if is_served_win:
        return _("{winner} won with five alike on a first roll", winner=listed(victory.winners))
    return victory_line(victory)
