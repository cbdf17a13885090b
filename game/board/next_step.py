"""The line under the tray that tells a person what to do next, once the dice are at rest."""

from engine import PLACES, Joker, Option, Position
from engine.scoring import is_yacht
from game.platform.devices.actions import HOLDS, Command, Device
from game.platform.devices.bindings import KeySet
from game.platform.language import N_, _, sentences
from game.platform.language.keys import key_name
from game.session.text import narration
from game.session.text.errors import refusal

_HOLD_PROMPTS = {
    Device.KEYBOARD: N_("Hold dice with {first} to {last} and roll again, or {next} to a box."),
    Device.MOUSE: N_("Click dice to hold them and roll again, or click a box."),
    Device.TOUCH: N_("Tap dice to hold them and roll again, or tap a box."),
    Device.GAMEPAD: N_("Left and right for dice to hold, up and down for a box."),
}
_SCORE_PROMPTS = {
    Device.KEYBOARD: N_("No rolls left. {next} to a box, then press {select}."),
    Device.MOUSE: N_("No rolls left. Click a box to score."),
    Device.TOUCH: N_("No rolls left. Tap a box to score."),
    Device.GAMEPAD: N_("No rolls left. Move to a box, then press {select}."),
}
_COMMANDS_BY_GAP = {
    "first": HOLDS[PLACES[0]],
    "last": HOLDS[PLACES[-1]],
    "next": Command.NEXT,
    "select": Command.SELECT,
}


def with_dice(
    position: Position, held: frozenset[int], focus: str | None, most_points: Option, keys: KeySet
) -> str:
    """Return the instruction to show after a roll, e.g. "No rolls left. Click a box to score."

    It is worded for the input device in use. If a box has the focus, it says what that box would score.
    """
    names = {gap: key_name(keys.key_for(command)) for gap, command in _COMMANDS_BY_GAP.items()}
    for option in position.options():
        if option.box.id == focus:
            return narration.key_scores(names["select"], option)
    if special := special_dice_notice(position, most_points):
        return special
    if position.rolls_left and len(held) == len(PLACES):
        return _("All five are held. Choose a box, or release a die to roll.")
    return (_HOLD_PROMPTS if position.rolls_left else _SCORE_PROMPTS)[keys.device](**names)


def special_dice_notice(position: Position, most_points: Option) -> str:
    """Return a message that points out a special roll, or "" for an ordinary one.

    A roll is special if it is a joker (an extra yacht that may fill another box), or if it is a yacht or the
    longest straight, can be scored as one, and rolls are left. An example is "A joker! Choose any box: a
    lower one scores in full."
    """
    sheet, dice, rolls_left = position
    if sheet.is_joker(dice):
        bonus = _("{points} bonus!", points=sheet.rules.yacht_bonus) if sheet.earns_yacht_bonus else ""
        if sheet.rules.joker is Joker.FREE:
            return sentences(bonus, _("A joker! Choose any box: a lower one scores in full."))
        return sentences(bonus, refusal(sheet.joker_error(dice), sheet.rules))
    return narration.made_hand(most_points, is_yacht(dice)) if rolls_left and sheet.is_made_hand(dice) else ""
