"""The sentences with which a host refuses a message, by the error's code."""

from engine import Rules, YachtError
from game.platform.language import N_, _
from game.session.text.errors import refusal

_WORDS = {
    "bad-message": N_("That message cannot be read. Check its “{key}”."),
    "wrong-key": N_("That is not this server’s key."),
    "too-many-tables": N_("This server has no room for another table."),
    "bad-rules": N_("Those rules cannot be used: {cause}"),
    "no-such-table": N_("No table has that code. Check it and try again."),
    "too-many-guesses": N_("There have been too many wrong codes. Try again in a minute."),
    "no-such-seat": N_("Your seat at this table is gone."),
    "table-locked": N_("The host has locked this table."),
    "table-full": N_("This table is full."),
    "table-closed": N_("The table has been closed."),
    "table-paused": N_("The host has paused the table. This page will come back by itself."),
    "table-in-use": N_("Another window has the table open."),
    "cannot-listen": N_("This computer cannot take phones just now: {cause}"),
    "sent-away": N_("The host has sent you away from the table."),
    "opened-elsewhere": N_("Your seat is now open in another tab."),
    "no-name": N_("Type your name first."),
    "long-name": N_("That name is too long. The most letters it can have is {longest}."),
    "name-taken": N_("That name has a seat already. If it is yours, ask the host to free it for this phone."),
    "already-joined": N_("You are at this table already."),
    "not-joined": N_("Join a table first."),
    "no-seat": N_("You are watching this game."),
    "not-host": N_("Only the host can do that."),
    "no-players": N_("Nobody is at the table yet."),
    "not-started": N_("The game has not begun."),
    "game-under-way": N_("A game is being played."),
    "wrong-seat": N_("It is not your move."),
    "stale-step": N_("That move came too late."),
    "hints-off": N_("Hints are switched off for this player."),
    "nothing-to-hint": N_("There is nothing to choose just now."),
    "not-saved": N_("The table cannot be saved, so nothing was changed: {cause}"),
}


def error_words(error: YachtError, rules: Rules | None = None) -> str:
    """Return the sentence for an error. The rules are for naming the box of an illegal move."""
    if (code := "not-saved" if error.code == "damaged-tables" else error.code) in _WORDS:
        return _WORDS[code](**error.facts)
    return refusal(error, rules) if rules else _("That move cannot be made.")
