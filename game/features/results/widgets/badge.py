"""How a game stands against the player's bests."""

from typing import NamedTuple

from engine import Mode, Record
from game.platform.language import _, notes
from game.session.modes import board_of
from game.session.store.stats import Stats
from game.session.text.modes import kind_of_game
from game.session.text.narration import who_had_hints


class Badge(NamedTuple):
    text: str = ""
    celebrated: bool = False


def badge_for(record: Record, stats: Stats, fresh: bool) -> Badge:
    """Only a ``fresh`` game, which has just ended, is compared with the bests."""
    if record.challenge or record.has_real_dice or record.hinted_seats:
        return Badge(notes(kind_of_game(record), who_had_hints(record)))
    if record.mode in (Mode.PRACTICE, Mode.SEEDED):
        return Badge(
            _("Practice: sets no best") if record.mode is Mode.PRACTICE else _("Chosen seed: sets no best")
        )
    if not fresh or not (board := board_of(record)):
        return Badge(_("Hints used")) if record.hinted else Badge()
    total, best = record.state.sheets[0].total, stats.best(board, without=record.id)
    hinted = _("hints used") if record.hinted else ""
    if best.score is None:
        return Badge(notes(_("Your first score"), hinted), celebrated=record.state.ranks[0] == 1)
    if total > best.score:
        return Badge(notes(_("New best!"), hinted), celebrated=True)
    if not record.hinted and (best.unaided is None or total > best.unaided):
        return Badge(_("New best without hints!"), celebrated=True)
    return Badge(notes(_("Your best is {score}", score=best.score), hinted))
