"""The words for puzzles in the report of a restore."""

from game.platform.language import ngettext


def puzzles_changed(count: int, is_new_player: bool) -> str:
    """Describe how a restore changes a player's count of answered puzzles, as in "3 more puzzles"."""
    if count < 0:
        return ngettext("{count} puzzle fewer", "{count} puzzles fewer", -count)
    if is_new_player:
        return ngettext("{count} puzzle", "{count} puzzles", count)
    return ngettext("{count} more puzzle", "{count} more puzzles", count)
