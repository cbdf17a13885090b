"""The line under the title, and the one under the tray, which always says what to do next."""

from engine import PLACES, Option, Record
from engine.scoring import is_yacht
from game.devices.actions import HOLDS, Command, Device
from game.devices.bindings import KeySet
from game.text import N_, _, narration, notes, sentences
from game.text.challenges import how_it_stands
from game.text.errors import refusal
from game.text.keys import key_name
from game.text.modes import kind_of_game, turn_of_game

_HOLD = {
    Device.KEYBOARD: N_("Hold dice with {first} to {last} and roll again, or {next} to a box."),
    Device.MOUSE: N_("Click dice to hold them and roll again, or click a box."),
    Device.TOUCH: N_("Tap dice to hold them and roll again, or tap a box."),
    Device.GAMEPAD: N_("Left and right for dice to hold, up and down for a box."),
}
_SCORE = {
    Device.KEYBOARD: N_("No rolls left. {next} to a box, then press {select}."),
    Device.MOUSE: N_("No rolls left. Click a box to score."),
    Device.TOUCH: N_("No rolls left. Tap a box to score."),
    Device.GAMEPAD: N_("No rolls left. Move to a box, then press {select}."),
}
_KEYS = {"first": HOLDS[PLACES[0]], "last": HOLDS[PLACES[-1]], "next": Command.NEXT, "select": Command.SELECT}


def about(record: Record) -> str:
    return notes(turn_of_game(record), kind_of_game(record), narration.who_had_hints(record))


def next_step(
    record: Record, held: frozenset[int], focus: str | None, most_points: Option | None, keys: KeySet
) -> str:
    """Say what to do about dice that are at rest, or before the first roll."""
    state, player, scored = record.state, record.players[record.state.seat], narration.last_score(record)
    if state.finished:
        return scored
    if not player.is_person:
        return sentences(scored, narration.rival_playing(player, (state.dice[place - 1] for place in held)))
    if not most_points:
        onward = how_it_stands(record) or narration.to_roll(player)
        return sentences(scored, onward) if record.moves else _("Roll the dice to begin.")
    names = {gap: key_name(keys.key_for(command)) for gap, command in _KEYS.items()}
    for option in state.sheet.options(state.dice):
        if option.box.id == focus:
            return narration.key_scores(names["select"], option)
    if state.sheet.is_joker(state.dice):
        bonus = _("{points} bonus!", points=state.rules.yacht_bonus) if state.sheet.earns_yacht_bonus else ""
        if state.rules.free_joker:
            return sentences(bonus, _("A joker! Choose any box: a lower one scores in full."))
        return sentences(bonus, refusal(state.sheet.joker_error(state.dice), state.rules))
    if state.rolls_left and state.sheet.is_made_hand(state.dice):
        return narration.made_hand(most_points, is_yacht(state.dice))
    if state.rolls_left and len(held) == len(PLACES):
        return _("All five are held. Choose a box, or release a die to roll.")
    return (_HOLD if state.rolls_left else _SCORE)[keys.device](**names)
