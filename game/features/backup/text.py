"""The text that reports the progress, the result or the failure of a backup or a restore."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from engine import Player, YachtError
from game.features.backup.routes import BackupWords, PlayerCount
from game.platform.clock import local_time
from game.platform.language import N_, _, ngettext, sentences, series
from game.platform.language.dates import date_and_time
from game.platform.language.player_text import printable, shortened
from game.platform.registry import registered
from game.session.text.errors import is_notice, notice_words
from game.session.text.names import listed, player_name
from game.session.text.rule_errors import file_fault

STAGES = {
    "opening": N_("Opening…"),
    "reading": N_("Reading the games…"),
    "checking": N_("Checking the games…"),
    "merging": N_("Adding what is new…"),
    "updating": N_("This happens only once."),
    "repairing": N_("Reading the games…"),
}
_CAUSES = {
    "stopped": N_("The work stopped before its end."),
    "cannot-write": N_("The file cannot be written: {cause}."),
    "no-safety-copy": N_("A safety copy cannot be made ({cause}), so nothing was changed."),
    "newer-format": N_("It is from a newer release of Yacht."),
    "not-a-save": N_("It is not a whole save file."),
}
_MOST_PEOPLE = 6
_LONGEST_CAUSE = 200
_LONGEST_FILE_NAME = 60
_LONGEST_NAME = 16


def automatic_name(path: Path) -> str:
    """Return the label of an automatic backup, as in "Automatic, before a restore"."""
    if "format" in path.stem:
        return _("Automatic, before an update")
    if "removal" in path.stem:
        return _("Automatic, before a player was removed")
    return _("Automatic, before a restore") if "restoring" in path.stem else _("Automatic")


def saved_words(result: Mapping[str, Any], path: Path) -> str:
    """Return the text of the "Backup saved" dialog: the number of games saved or left out, and the path."""
    left_out = ngettext(
        "{count} game cannot be read, and was left out.",
        "{count} games cannot be read, and were left out.",
        result["damaged"],
    )
    games = result["games"]
    contents = (entry.contents(games) for entry in registered(BackupWords))
    holds = next(contents, ngettext("{count} game", "{count} games", games))
    return f"{sentences(holds, left_out if result['damaged'] else '')}\n{printable(str(path))}"


def namesake_words(theirs: str, ours: str, games: int) -> str:
    """Return the text that asks whether a player in a backup is the local player with a matching name.

    It begins "This computer has a player called “Ana”. The backup has its own “Ana”, with 3 games."
    """
    who = ngettext(
        "This computer has a player called “{ours}”. The backup has its own “{theirs}”, with {count} game.",
        "This computer has a player called “{ours}”. The backup has its own “{theirs}”, with {count} games.",
        games,
        theirs=_name(theirs),
        ours=_name(ours),
    )
    what = _(
        "If they are one person, their games are put together. You can change that in the list of players."
    )
    return f"{who}\n{what}"


def preview_words(report: Mapping[str, Any], path: Path, back_to: float | None) -> str:
    """Return the text of the dialog that confirms a restore, with lines such as "Ana: 3 more games".

    When a restore is being undone, ``back_to`` is the time to which the save file will return.
    """
    if back_to is None:
        opening = shortened(path.name, _LONGEST_FILE_NAME)
    else:
        opening = _(
            "Everything goes back to how it was on {when}. What was played here since then is kept.",
            when=date_and_time(local_time(back_to)),
        )
    closing = sentences(
        _("Your settings stay, unless you choose the backup’s.") if report["other_settings"] else "",
        _("You can undo this.") if report["changes_anything"] else "",
    )
    lines = _change_lines(report) or [_nothing_much(report)] * (back_to is None)
    return "\n\n".join(filter(None, [opening, "\n".join(lines), closing]))


def restored_words(report: Mapping[str, Any]) -> str:
    """Return the text of the "Restored" dialog, with a line for each change, such as "Ana: 3 more games"."""
    return "\n".join(_change_lines(report)) or _nothing_much(report)


def change_line(change: Mapping[str, Any]) -> str:
    """Describe one player's `census.Change`, given as JSON data, as in "Ana: new player, 3 games"."""
    games = change["games"]
    is_new = change["is_new"]
    parts = (
        (is_new, _("new player")),
        (change["is_back"], _("back among the players")),
        (change["is_gone"], _("no longer here")),
        (change["old_names"], _("was {names}", names=listed(change["old_names"][:_MOST_PEOPLE] or [""]))),
        (games > 0 and is_new, ngettext("{count} game", "{count} games", games)),
        (games > 0 and not is_new, ngettext("{count} more game", "{count} more games", games)),
        (games < 0, ngettext("{count} game fewer", "{count} games fewer", -games)),
        *((change[each.key], each.describe(change[each.key], is_new)) for each in registered(PlayerCount)),
        (change["has_new_looks"], _("another colour, badge or kind of help")),
        (change["is_removed"], _("stays removed")),
    )
    changes = series(words for applies, words in parts if applies)
    return _("{name}: {changes}", name=_name(change["name"]), changes=changes)


def _change_lines(report: Mapping[str, Any]) -> list[str]:
    """Return a restore's changes as lines, such as "Ana: 3 more games" and "2 more rule sets".

    The players come first, and a long list of them ends with a line like "and 4 other players".
    """
    people = report["people"]
    shown = people if len(people) <= _MOST_PEOPLE + 1 else people[:_MOST_PEOPLE]
    others = len(people) - len(shown)
    updated = report["updated"]
    forked = report["forked"]
    rule_sets = report["rule_sets"]
    lines = (
        (others, ngettext("and {count} other player", "and {count} other players", others)),
        (updated, ngettext("{count} game brought up to date", "{count} games brought up to date", updated)),
        (
            forked,
            ngettext(
                "{count} played differently, and kept both ways",
                "{count} played differently, and kept both ways",
                forked,
            ),
        ),
        (rule_sets > 0, ngettext("{count} more rule set", "{count} more rule sets", rule_sets)),
        (rule_sets < 0, ngettext("{count} rule set fewer", "{count} rule sets fewer", -rule_sets)),
        (report["settings"], _("The settings come from the backup.")),
    )
    return [*map(change_line, shown), *(line for applies, line in lines if applies)]


def _nothing_much(report: Mapping[str, Any]) -> str:
    """Return the sentence for a restore that has no changes to list.

    It is "Everything in this backup was here already." if the save file stays exactly the same, and otherwise
    "No games or players change."
    """
    if report["changes_anything"]:
        return _("No games or players change.")
    return _("Everything in this backup was here already.")


def _name(name: str) -> str:
    return player_name(Player(name), _LONGEST_NAME)


def fault_words(error: YachtError, path: Path | None = None) -> str:
    """Return the reason why a backup or a restore failed, as in "It is from a newer release of Yacht."

    An error with no translated message gets a general sentence, followed by its own English text.
    """
    if is_notice(error.code):
        return notice_words(error.code, error.facts)[1]
    if "game" in error.facts and error.code != "newer-format":
        cause = _("Game {number} in it is damaged.", number=error.facts["game"])
    elif error.code in _CAUSES:
        return _CAUSES[error.code](cause=printable(str(error.facts.get("cause"))))
    elif words := file_fault(error):
        return words
    else:
        cause = _("It is damaged, or is no backup.")
    return f"{cause}\n{shortened(str(error).removeprefix(f'{path}: '), _LONGEST_CAUSE)}"
