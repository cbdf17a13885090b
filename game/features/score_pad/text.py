"""What the score pad says under its title and under its tray."""

from engine import PLACES, Joker, State
from game.features.score_pad.model import ScorePad
from game.platform.devices.actions import Device
from game.platform.language import N_, _, ngettext, notes, sentences
from game.platform.language.keys import key_name
from game.platform.language.spoken import named
from game.session.real_dice import later_use
from game.session.text import narration
from game.session.text.errors import refusal
from game.session.text.modes import turn_of_game
from game.session.text.names import box_name, player_name

_ENTER_PROMPTS = {
    Device.KEYBOARD: N_("Type the five dice after the last roll."),
    Device.MOUSE: N_("Click the five faces of the last roll."),
    Device.TOUCH: N_("Tap the five faces of the last roll."),
    Device.GAMEPAD: N_("Enter the five faces of the last roll."),
}


def about(pad: ScorePad) -> str:
    """Return the score pad's subtitle: the turn number, "real dice", and which players have used hints.

    During a correction it is just, for example, "Correcting turn 3".
    """
    state = pad.entry.state
    if pad.entry.is_correction:
        return _("Correcting turn {turn}", turn=state.turn)
    return notes(turn_of_game(state), _("real dice"), narration.who_had_hints(pad.record))


def next_step(pad: ScorePad, focus: str | None, device: Device, select_key: str) -> tuple[str, str]:
    """Return the status panel's instruction, such as "2 more dice.", and a longer note or ""."""
    entry = pad.entry
    state = entry.state
    if pad.is_choosing:
        return _("Choose the score that is wrong."), ""
    if state.finished:
        return _("Any score on the sheet can still be corrected."), ""
    more = _("Change the dice or the box. Later turns are kept.") if entry.is_correction else ""
    if not entry.faces:
        scored = "" if entry.is_correction else narration.last_score(pad.record)
        return sentences(scored, _ENTER_PROMPTS[device]()), more
    if not entry.is_complete:
        return ngettext("{count} more die.", "{count} more dice.", len(PLACES) - len(entry.faces)), more
    more = more or _joker_note(state)
    for option in state.sheet.options(state.dice):
        if option.box.id == focus:
            line = narration.key_scores(key_name(select_key), option)
            return line, _swap_note(pad, focus) or more
    return _("Choose a box."), more


def turn_summary(pad: ScorePad, number: int) -> str:
    """Return a turn's player, box and points for speech, as in "Ana · Sixes: 24"."""
    seat = number % len(pad.record.players)
    rules = pad.record.rules
    index = rules.index(pad.turns[number].box)
    score = named(box_name(rules.boxes[index]), pad.state.sheets[seat].points[index])
    return notes(player_name(pad.record.players[seat]), score)


def _joker_note(state: State) -> str:
    """Return a sentence on which boxes the dice may fill as a joker, or "" if they are not a joker."""
    if not state.sheet.is_joker(state.dice):
        return ""
    if state.rules.joker is Joker.FREE:
        return _("A joker! Choose any box: a lower one scores in full.")
    return refusal(state.sheet.joker_error(state.dice), state.rules)


def _swap_note(pad: ScorePad, box: str) -> str:
    """Return a note such as "Turn 7 used this box, and will move to Sixes.", or "" if none is needed.

    It is needed when the player corrects a turn into a box that a later turn filled, as the two then swap.
    """
    record = pad.record
    number = pad.entry.number
    if not pad.entry.is_correction or (later := later_use(record, number, box)) is None:
        return ""
    freed = record.rules.boxes[record.rules.index(pad.turns[number].box)]
    turn = later // len(record.players) + 1
    return _("Turn {turn} used this box, and will move to {box}.", turn=turn, box=box_name(freed))
