"""What the score pad says under its title and under its tray."""

from engine import PLACES, Joker
from game.features.score_pad.model.turn_entry import TurnEntry
from game.platform.devices.actions import Command, Device
from game.platform.devices.bindings import KeySet
from game.platform.language import N_, _, ngettext, notes, sentences
from game.platform.language.keys import key_name
from game.session.real_dice import later_use
from game.session.text import narration
from game.session.text.errors import refusal
from game.session.text.modes import turn_of_game
from game.session.text.names import box_name

_ENTER = {
    Device.KEYBOARD: N_("Type the five dice after the last roll."),
    Device.MOUSE: N_("Click the five faces of the last roll."),
    Device.TOUCH: N_("Tap the five faces of the last roll."),
    Device.GAMEPAD: N_("Enter the five faces of the last roll."),
}


def about(entry: TurnEntry) -> str:
    state = entry.state
    if entry.correcting:
        return _("Correcting turn {turn}", turn=state.turn)
    return notes(turn_of_game(state), _("real dice"), narration.who_had_hints(entry.pad.record))


def next_step(entry: TurnEntry, choosing: bool, focus: str | None, keys: KeySet) -> tuple[str, str]:
    """Give the line, and any more to be said below it."""
    state = entry.state
    record = entry.pad.record
    if choosing:
        return _("Choose the score that is wrong."), ""
    if state.finished:
        return _("Any score on the sheet can still be corrected."), ""
    more = _("Change the dice or the box. Later turns are kept.") if entry.correcting else ""
    if not entry.faces:
        return sentences(
            "" if entry.correcting else narration.last_score(record), _ENTER[keys.device]()
        ), more
    if not entry.complete:
        return ngettext("{count} more die.", "{count} more dice.", len(PLACES) - len(entry.faces)), more
    if state.sheet.is_joker(state.dice) and not more:
        free = _("A joker! Choose any box: a lower one scores in full.")
        more = (
            free
            if state.rules.joker is Joker.FREE
            else refusal(state.sheet.joker_error(state.dice), state.rules)
        )
    for option in state.sheet.options(state.dice):
        if option.box.id == focus:
            return narration.key_scores(key_name(keys.key_for(Command.SELECT)), option), _swap(
                entry, focus
            ) or more
    return _("Choose a box."), more


def _swap(entry: TurnEntry, box: str) -> str:
    record = entry.pad.record
    if not entry.correcting or (later := later_use(record, entry.number, box)) is None:
        return ""
    freed = record.rules.boxes[record.rules.index(entry.pad.turns[entry.number].box)]
    turn = later // len(record.players) + 1
    return _("Turn {turn} used this box, and will move to {box}.", turn=turn, box=box_name(freed))
