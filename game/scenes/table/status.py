"""The line under the tray, which always says what to do next."""

from engine import PLACES, Option, Record, Score
from game.actions import Command, Device
from game.input import CAPS
from game.play import words
from game.play.lineups import YOU
from game.scenes.table.board import sentence
from game.widgets.seats import name_of

_HOLD = {
    Device.KEYBOARD: "Hold dice with 1 to 5 and roll again, or Tab to a box.",
    Device.MOUSE: "Click dice to hold them and roll again, or click a box.",
    Device.TOUCH: "Tap dice to hold them and roll again, or tap a box.",
    Device.GAMEPAD: "Left and right for dice to hold, up and down for a box.",
}
_SCORE = {
    Device.KEYBOARD: "No rolls left. Tab to a box, then press Enter.",
    Device.MOUSE: "No rolls left. Click a box to score.",
    Device.TOUCH: "No rolls left. Tap a box to score.",
    Device.GAMEPAD: "No rolls left. Move to a box, then press A.",
}


def _points(option: Option) -> str:
    bonus = option.gain - option.points
    return f"{option.points} in {option.box.name}{f', plus {bonus}' * bool(bonus)}"


def last_score(record: Record) -> str:
    """Say what was just written, if that was the last move."""
    if not record.moves or not isinstance(move := record.moves[-1], Score):
        return ""
    before = record.states[-2]
    option = before.sheet.option(move.box, before.dice)
    return f"{name_of(record.players[before.seat], 10)} scored {_points(option)}."


def next_step(record: Record, held: frozenset[int], focus: str | None, device: Device) -> str:
    """Say what to do about dice that are at rest, or before the first roll."""
    state, player = record.state, record.players[record.state.seat]
    if state.finished:
        return last_score(record)
    if not player.is_person:
        kept = words.faces(tuple(sorted(state.dice[place - 1] for place in held)))
        doing = f"holds {kept}." if kept else "is playing…"
        return f"{last_score(record)} {name_of(player, 10)} {doing}".strip()
    if not state.dice:
        roll = "Your roll." if player == YOU else f"{name_of(player, 10)} to roll."
        return f"{last_score(record)} {roll}" if record.moves else "Roll the dice to begin."
    for option in state.sheet.options(state.dice):
        if option.box.id == focus:
            return f"{CAPS[device].get(Command.CONFIRM, 'A tap')} scores {_points(option)}."
    if state.sheet.is_joker(state.dice):
        bonus = f"{state.rules.yacht_bonus} bonus! " if state.sheet.earns_yacht_bonus else ""
        return bonus + sentence(state.sheet.joker_rule(state.dice))
    if state.rolls_left and len(held) == len(PLACES):
        return "All five are held. Choose a box, or release a die to roll."
    return (_HOLD if state.rolls_left else _SCORE)[device]
