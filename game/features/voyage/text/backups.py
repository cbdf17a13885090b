"""The window's words for voyages in a backup."""

from game.platform.language import ngettext


def contents(games: int) -> str:
    """Say what a saved backup holds."""
    return ngettext(
        "It holds {count} game, with the players, voyages, rules, puzzles and settings.",
        "It holds {count} games, with the players, voyages, rules, puzzles and settings.",
        games,
    )


def voyages_changed(count: int, is_new_player: bool) -> str:
    """Say how many voyages a player gains in a restore, or loses if the count is below zero."""
    if count < 0:
        return ngettext("{count} voyage fewer", "{count} voyages fewer", -count)
    if is_new_player:
        return ngettext("{count} voyage", "{count} voyages", count)
    return ngettext("{count} more voyage", "{count} more voyages", count)
