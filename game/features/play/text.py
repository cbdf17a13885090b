"""The words of the Play door and of its Change screen."""

from game.platform.language import _, notes
from game.session.modes import GameMode
from game.session.store.stats import Stats
from game.session.text.modes import best_line, lead_line
from game.session.text.names import play_rival_label
from game.session.text.rivals import VOICES


def play_label(mode: GameMode) -> str:
    return play_rival_label(mode.rival) if mode.rival else _("Play solo")


def character(mode: GameMode) -> str:
    """Describe a mode's rival in a few words, or else playing alone."""
    return VOICES[mode.rival.id].character() if mode.rival else _("Just you and the dice")


def record_line(mode: GameMode, stats: Stats) -> str:
    """Say how the player stands, as in "you lead 7 to 6" or for solo "Best 240". It is "" before any game."""
    if not mode.rival:
        best = stats.best(mode.board)
        return best_line(best.score, best.hinted)
    tally = stats.tally(mode.rival.id)
    return lead_line(mode.rival, tally.wins, tally.losses) if any(tally) else ""


def score_to_beat(mode: GameMode, stats: Stats) -> str:
    """Return a mode's best score, and if that was hinted, the best without hints too."""
    best = stats.best(mode.board)
    unaided = _("unaided {score}", score=best.unaided) if best.hinted and best.unaided is not None else ""
    return notes(best_line(best.score, best.hinted), unaided) or _("No score yet to beat")
