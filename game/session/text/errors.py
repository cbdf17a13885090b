"""The messages for refused moves and for problems with the save file, chosen by error code."""

from collections.abc import Mapping
from typing import Any

from engine import Rules, YachtError
from game.platform.language import N_, _, ngettext, sentences
from game.platform.language.player_text import printable
from game.session.text.names import box_name

_REFUSALS = {
    "game-over": N_("The game is over."),
    "score-before-roll": N_("Nothing can be scored before the first roll."),
    "hold-before-roll": N_("Nothing can be held before the first roll."),
    "no-rolls-left": N_("No rolls are left in this turn."),
    "all-held": N_("With all five dice held there is nothing to roll."),
    "box-filled": N_("{box} is already filled."),
    "out-of-order": N_("The boxes are filled from the top, and {box} is next."),
    "needs-a-yacht": N_("{box} scores only after you have scored five alike."),
    "joker-own-box": N_("A joker must go in {box} while that box is open."),
    "joker-lower-box": N_("A joker must go in a lower box, where it scores in full."),
    "joker-upper-box": N_("With the lower boxes full, a joker is a 0 in an upper box."),
}

_NOT_SAVING = N_("You can play, but not save")
_DAMAGED_GAME = N_("A damaged game")
_NOTICES = {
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
        _DAMAGED_GAME,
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
    """Return the sentence for an illegal move's error, such as "No rolls are left in this turn."

    An unknown error code gives "That move cannot be made."
    """
    if error.code not in _REFUSALS:
        return _("That move cannot be made.")
    box = next((box_name(box) for box in rules.boxes if box.id == error.facts.get("box")), "")
    return _REFUSALS[error.code](box=box)


def is_notice(code: str) -> bool:
    """Return whether an error code is a save-file problem with a standard message, such as "disk-full"."""
    return code in _NOTICES


def notice_words(code: str, facts: Mapping[str, Any]) -> tuple[str, str]:
    """Return (title, message) for a save-file problem, given its code, such as "disk-full" or "repaired"."""
    if code == "repaired":
        return _("Your saved games were repaired"), _repair_words(facts)
    title, text = _NOTICES[code]
    return title(), text(**{name: printable(str(fact)) for name, fact in facts.items()})


def _repair_words(facts: Mapping[str, Any]) -> str:
    """Return the message shown after a repair, which begins "The save file was damaged."

    It counts the games that were read, recovered from backups and lost, and gives the damaged file's path.
    """
    recovered = facts["recovered"]
    missing = facts["missing"]
    is_uncertain = facts["is_uncertain"]
    kept = ngettext(
        "The save file was damaged. {count} game could be read from it.",
        "The save file was damaged. {count} games could be read from it.",
        facts["kept"],
    )
    found = ngettext(
        "{count} came back from an automatic backup.", "{count} came back from automatic backups.", recovered
    )
    lost = ngettext("{count} game is still missing.", "{count} games are still missing.", missing)
    if missing or is_uncertain:
        warning = _("Some recent play or changes may be missing.") if is_uncertain else ""
        advice = _("If you have a backup of your own, restore it under Settings.")
        outcome = sentences(lost if missing else "", warning, advice)
    else:
        outcome = _("No game is missing.")
    where = _("The damaged file is kept at\n{path}", path=printable(str(facts["path"])))
    return f"{sentences(kept, found if recovered else '', outcome)}\n{where}"
