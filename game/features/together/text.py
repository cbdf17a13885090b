"""The text of Together: levels, head starts, and who is at the table."""

from collections.abc import Mapping, Sequence

from engine import Player
from game.features.together.model.plan import key_of
from game.features.together.model.strength import Level
from game.platform.language import NC_, _, ngettext, series
from game.session.players.seats import MAX_SEATS
from game.session.standings import Evening
from game.session.text.names import short_name

LEVEL_NAMES = {
    Level.BEGINNER: NC_("level of play", "Beginner"),
    Level.CASUAL: NC_("level of play", "Casual"),
    Level.GOOD: NC_("level of play", "Good"),
    Level.EXPERT: NC_("level of play", "Expert"),
}


def plus(points: int) -> str:
    return f"+{points}" if points else "0"


def who_gets_what(players: Sequence[Player], head_starts: Mapping[str, int]) -> str:
    """List the head starts, as in "Ana +52, Ben +10"."""
    given = [
        f"{short_name(each)} {plus(points)}" for each in players if (points := head_starts[key_of(each)])
    ]
    return series(given) if given else _("You are evenly matched")


def wins_so_far(players: Sequence[Player], evening: Evening) -> str:
    """List the evening's winners, the most wins first, as in "Wins so far: Ana 2, Ben 1". It may be empty."""
    winners = sorted(filter(evening.wins_of, players), key=evening.wins_of, reverse=True)
    wins = series(f"{short_name(player)} {evening.wins_of(player)}" for player in winners)
    return _("Wins so far: {wins}", wins=wins) if winners else ""


def table_is_full() -> str:
    return ngettext("The table seats {count} player.", "The table seats {count} players.", MAX_SEATS)
