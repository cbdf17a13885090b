"""Refused moves and faults of the save file, worded from their codes."""

from collections.abc import Mapping

from engine import Rules, YachtError
from game.text import N_, _
from game.text.names import box_name, printable

_REFUSALS = {
    "game-over": N_("The game is over."),
    "score-before-roll": N_("Nothing can be scored before the first roll."),
    "hold-before-roll": N_("Nothing can be held before the first roll."),
    "no-rolls-left": N_("No rolls are left in this turn."),
    "all-held": N_("With all five dice held there is nothing to roll."),
    "box-filled": N_("{box} is already filled."),
    "joker-own-box": N_("A joker must go in {box} while that box is open."),
    "joker-lower-box": N_("A joker must go in a lower box, where it scores in full."),
    "joker-upper-box": N_("With the lower boxes full, a joker is a 0 in an upper box."),
}

_NOT_SAVING, _LEFT_ALONE = N_("You can play, but not save"), N_("A damaged game")
_NOTICES = {
    "damaged-file": (
        N_("A fresh start"),
        N_(
            "The save file was damaged, so Yacht has started a new one. Look for a backup under Settings."
            " The old file is kept at\n{path}"
        ),
    ),
    "newer-file": (
        _NOT_SAVING,
        N_("The save file is from a newer release of Yacht, and has been left untouched at\n{path}"),
    ),
    "disk-full": (_NOT_SAVING, N_("Yacht cannot save, because the disk is full, to\n{path}")),
    "read-only": (
        _NOT_SAVING,
        N_("Yacht cannot save, because the file or its folder is read-only, to\n{path}"),
    ),
    "locked": (_NOT_SAVING, N_("Yacht cannot save, because another program has locked the file, to\n{path}")),
    "cannot-save": (_NOT_SAVING, N_("Yacht cannot save ({cause}) to\n{path}")),
    "damaged-game": (
        _LEFT_ALONE,
        N_("The saved game {game} cannot be read. It has been left as it is in\n{path}"),
    ),
    "damaged-rules": (
        N_("Damaged rules"),
        N_("The saved rules {rules} cannot be read. They have been left as they are in\n{path}"),
    ),
    "unknown-rules": (
        N_("A game by unknown rules"),
        N_(
            "The saved game {game} is played by rules that this release does not know ({rules})."
            " It has been left as it is in\n{path}"
        ),
    ),
}


def refusal(error: YachtError, rules: Rules) -> str:
    """Say why the engine refused a move."""
    if error.code not in _REFUSALS:
        return _("That move cannot be made.")
    box = next((box_name(box) for box in rules.boxes if box.id == error.facts.get("box")), "")
    return _REFUSALS[error.code](box=box)


def is_notice(code: str) -> bool:
    return code in _NOTICES


def notice_words(code: str, facts: Mapping[str, object]) -> tuple[str, str]:
    """Give the title and the text of a notice about the save file."""
    title, text = _NOTICES[code]
    return title(), text(**{name: printable(str(fact)) for name, fact in facts.items()})
