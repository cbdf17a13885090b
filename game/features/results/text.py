"""The text of the results: how a game went, its best moment, and a move to learn from."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ai import Review
from engine import Mode, Record
from game.features.results.model import Moment
from game.platform.language import _, notes
from game.session.analysis import has_accuracy
from game.session.dailies import DailyResult
from game.session.modes import board_of
from game.session.players.rivals import Rival, rival_for
from game.session.players.seats import winners
from game.session.store.stats import Stats
from game.session.text.challenges import sender_of
from game.session.text.dailies import against_par
from game.session.text.modes import kind_of_game
from game.session.text.names import box_name, listed, player_name
from game.session.text.narration import served_win, who_had_hints
from game.session.text.reviews import verdict
from game.session.text.rivals import Cue, Remarks

_SHORT_NAME = 10
"""The most characters of a player's name that a sentence of the results shows."""


class ScoreTag(NamedTuple):
    """A label beside the title of the results, such as "New best!", and whether to celebrate it."""

    text: str = ""
    celebrated: bool = False


class Reaction(NamedTuple):
    """What a rival says at the end of a game."""

    rival: Rival
    cue: Cue
    remark: str


def score_tag(record: Record, stats: Stats, has_just_ended: bool) -> ScoreTag:
    """Return the label for a game's score, e.g. "New best!", "Your best is 240" or "Hints used".

    The score is compared with the player's best only if the game has just ended.
    """
    if record.is_set_aside:
        return ScoreTag(_("Set aside: it doesn’t count"))
    if (winner := record.state.served_winner) is not None:
        return ScoreTag(_("Instant win: sets no best"), celebrated=record.players[winner].is_person)
    if record.challenge or record.has_real_dice or record.party or record.hinted_seats:
        return ScoreTag(notes(kind_of_game(record), who_had_hints(record)))
    if record.mode is Mode.PRACTICE:
        return ScoreTag(_("Practice: sets no best"))
    if record.mode is Mode.SEEDED:
        return ScoreTag(_("Chosen seed: sets no best"))
    if not has_just_ended or not (board := board_of(record)):
        return ScoreTag(_("Hints used")) if record.hinted else ScoreTag()
    total = record.state.sheets[0].total
    best = stats.best(board, without=record.id)
    hinted = _("hints used") if record.hinted else ""
    if best.score is None:
        return ScoreTag(notes(_("Your first score"), hinted), celebrated=record.state.ranks[0] == 1)
    if total > best.score:
        return ScoreTag(notes(_("New best!"), hinted), celebrated=True)
    if not record.hinted and (best.unaided is None or total > best.unaided):
        return ScoreTag(_("New best without hints!"), celebrated=True)
    return ScoreTag(notes(_("Your best is {score}", score=best.score), hinted))


def reaction_to(record: Record) -> Reaction | None:
    """Return the remark that a computer rival makes on having won, lost or drawn a finished game.

    Of several rivals, the best-placed one speaks. It is None if the game had no rival.
    """
    rivals = [seat for seat, player in enumerate(record.players) if not player.is_person]
    if not rivals:
        return None
    seat = min(rivals, key=record.state.ranks.__getitem__)
    firsts = winners(record)
    cue = Cue.LOST if seat not in firsts else Cue.WON if len(firsts) == 1 else Cue.DREW
    rival = rival_for(record.players[seat])
    return Reaction(rival, cue, Remarks(Random()).line(rival, cue))


def how_it_went(record: Record, reviews: Sequence[Review], seat: int, daily: DailyResult | None) -> str:
    """Return a one-line summary of a player's game, such as "You scored 212, and Pip 187"."""
    if daily:
        return against_par(daily)
    if (winner := record.state.served_winner) is not None:
        return served_win(record.players[winner])
    if seat in record.stood_in_for and not has_accuracy(reviews[seat]):
        return _("Minnow played most of this game.")
    if sent := record.challenge:
        other = sender_of(sent)
        theirs = sent.state.sheet.total
    elif record.has_real_dice:
        return _("With real dice, only your choice of box is reviewed.")
    elif len(record.players) == 1:
        return _("{verdict}.", verdict=verdict(reviews[seat]))
    else:
        other = record.players[1 - seat]
        theirs = record.finals[1 - seat]
    name = player_name(other, _SHORT_NAME)
    return _("You scored {mine}, and {name} {theirs}.", mine=record.finals[seat], name=name, theirs=theirs)


def without_head_starts(record: Record) -> str:
    """Say who had the best sheet, if the head starts changed who won. Otherwise return an empty string."""
    best = [seat for seat, rank in enumerate(record.outcome.ranks) if rank == 1]
    if best == winners(record):
        return ""
    names = listed([player_name(record.players[seat], _SHORT_NAME) for seat in best])
    return _("Top score without head starts: {names}.", names=names)


def moment_text(moment: Moment) -> str:
    """Describe a scoring move as a highlight of the game, as in "24 in Sixes won the bonus"."""
    if not (option := moment.option):
        return _("Five alike on the first roll!")
    gaps = {"points": option.points, "box": box_name(option.box)}
    if moment.is_five_alike:
        return _("Five alike! {gain} in {box}", gain=option.gain - option.upper_bonus, box=gaps["box"])
    return (
        _("{points} in {box} won the bonus", **gaps) if option.upper_bonus else _("{points} in {box}", **gaps)
    )
