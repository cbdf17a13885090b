"""What a backup or a restore is doing, what came of it, and why it failed."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from engine import Player, YachtError
from game.text import N_, _, ngettext, sentences
from game.text.errors import is_notice, notice_words
from game.text.names import printable, shortened
from game.text.rule_errors import file_fault
from game.text.standings import group_name

STAGES = {
    "opening": N_("Opening…"),
    "reading": N_("Reading the games…"),
    "checking": N_("Checking the games…"),
    "merging": N_("Adding what is new…"),
    "grading": N_("Reviewing the new games…"),
}
_CAUSES = {
    "stopped": N_("The work stopped before its end."),
    "cannot-write": N_("The file cannot be written: {cause}."),
    "newer-format": N_("It is from a newer release of Yacht."),
    "not-a-save": N_("It is not a whole save file."),
}
_MOST_NAMES, _LONGEST_CAUSE = 6, 200


def automatic_name(path: Path) -> str:
    if "format" in path.stem:
        return _("Automatic, before an update")
    if "removal" in path.stem:
        return _("Automatic, before a player was removed")
    return _("Automatic, before a restore") if "restoring" in path.stem else _("Automatic")


def saved_words(result: Mapping[str, Any], path: Path) -> str:
    left_out = ngettext(
        "{count} game cannot be read, and was left out.",
        "{count} games cannot be read, and were left out.",
        result["damaged"],
    )
    holds = ngettext(
        "It holds {count} game, with the players, voyages, rules, puzzles and settings.",
        "It holds {count} games, with the players, voyages, rules, puzzles and settings.",
        result["games"],
    )
    return f"{sentences(holds, left_out if result['damaged'] else '')}\n{printable(str(path))}"


def restored_words(result: Mapping[str, Any]) -> str:
    names, puzzles = result["players"], result["answers"] + result["practice"]
    players = ngettext("{count} new player", "{count} new players", len(names))
    if 0 < len(names) <= _MOST_NAMES:
        players = ngettext(
            "A new player: {names}",
            "New players: {names}",
            len(names),
            names=group_name([*map(Player, names)]),
        )
    lines = (
        (result["added"], ngettext("{count} game added", "{count} games added", result["added"])),
        (
            result["updated"],
            ngettext(
                "{count} game brought up to date", "{count} games brought up to date", result["updated"]
            ),
        ),
        (
            result["forked"],
            ngettext(
                "{count} played differently, and kept both ways",
                "{count} played differently, and kept both ways",
                result["forked"],
            ),
        ),
        (result["voyages"], ngettext("{count} voyage", "{count} voyages", result["voyages"])),
        (len(names), players),
        (
            result["rule_sets"],
            ngettext("{count} rule set added", "{count} rule sets added", result["rule_sets"]),
        ),
        (puzzles, ngettext("{count} answer to a puzzle", "{count} answers to puzzles", puzzles)),
        (result["settings"], ngettext("{count} setting", "{count} settings", result["settings"])),
    )
    return "\n".join(line for count, line in lines if count) or _(
        "Everything in this backup was here already."
    )


def fault_words(error: YachtError, path: Path) -> str:
    """A fault that has no words of its own is given as the commands give it."""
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
