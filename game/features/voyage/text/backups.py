"""The messages about voyages that the screens show when a backup is saved or restored."""

from game.platform.language import ngettext


def contents(games: int) -> str:
    """Return the sentence that tells the player what a backup contains, given its number of games.

    For example: "It holds 12 games, with the players, voyages, rules, puzzles and settings."
    """
    return ngettext(
        "It holds {count} game, with the players, voyages, rules, puzzles and settings.",
        "It holds {count} games, with the players, voyages, rules, puzzles and settings.",
        games,
    )


def voyages_changed(count: int, is_new_player: bool) -> str:
    """Return how a restore changes a player's count of voyages: "2 more voyages" or "1 voyage fewer".

    For a player who is new to this save file, it is just "2 voyages".
    """
    if count < 0:
        return ngettext("{count} voyage fewer", "{count} voyages fewer", -count)
    if is_new_player:
        return ngettext("{count} voyage", "{count} voyages", count)
    return ngettext("{count} more voyage", "{count} more voyages", count)
