"""The sentences of the big screen."""

from collections.abc import Sequence

from game.features.party.model.games import Game, Standing
from game.features.party.model.scoreboard import News
from game.features.party.model.table import Table
from game.features.party.text.play import pace_name
from game.platform.language import _, sentences
from game.session.text import narration
from game.session.text.names import short_name
from game.session.text.standings import group_name

_MOST_SCORES_SPOKEN = 6


def short_address(url: str) -> str:
    """Return an address as it is typed. A browser tries plain HTTP by itself."""
    return url.removeprefix("http://").removesuffix("/")


def table_is_open(table: Table) -> str:
    if table.is_locked:
        return _("table {code} is locked", code=table.code)
    return _("table {code} is open", code=table.code)


def who_watches(table: Table) -> str:
    watchers = [each.person.player for each in table.watchers()]
    return _("Watching: {names}", names=group_name(watchers)) if watchers else ""


def nobody_yet() -> str:
    return _(
        "No phone yet? It must be on the same Wi-Fi as this computer, and not a guest network."
        " The firewall must let Yacht through."
    )


def show_title(game: Game) -> str:
    """Name the pace or, in a forced order, the box that everyone is playing for."""
    sheets = map(game.sheet_of, range(len(game.players)))
    return narration.box_due(max(sheets, key=lambda sheet: sheet.turns_left)) or pace_name(game.pace)


def cheer(news: News, standings: Sequence[Standing]) -> str:
    """Return the line that celebrates a throw, or an empty string."""
    if news.yachts:
        return _(
            "Five alike for {names}!", names=group_name([standings[seat].player for seat in news.yachts])
        )
    if news.new_leader is not None:
        return _("{name} takes the lead!", name=short_name(standings[news.new_leader].player))
    return ""


def own_place(standings: Sequence[Standing], seat: int) -> str:
    """Give a seat's place, once anyone has scored in a game for several."""
    if len(standings) < 2 or not any(each.total for each in standings):
        return ""
    return _("Place {place} of {players}", place=standings[seat].rank, players=len(standings))


def scores(news: News, standings: Sequence[Standing]) -> str:
    """Say who scored what with a throw, unless that would be a long list."""
    scorers = [standings[seat] for seat in news.scored] if len(news.scored) <= _MOST_SCORES_SPOKEN else []
    return sentences(*(narration.scored(each.player, each.scored) for each in scorers if each.scored))
