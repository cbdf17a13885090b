"""The line under the tray that tells a person what to do next, once the dice are at rest."""

from engine import PLACES, Joker, Option, Position
from engine.scoring import is_yacht
from game.platform.devices.actions import HOLDS, Command, Device
from game.platform.devices.bindings import KeySet
from game.platform.language import N_, _, sentences
from game.platform.language.keys import key_name
from game.session.first_roll import best_served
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
_DIGITS_PROMPT = N_("No rolls left. {next} or {faces} to a box, then press {select}.")
_COMMANDS_BY_GAP = {
    "faces": Command.FACE,
    "first": HOLDS[PLACES[0]],
    "last": HOLDS[PLACES[-1]],
    "next": Command.NEXT,
    "select": Command.SELECT,
}


def with_dice(
    position: Position, held: frozenset[int], chosen: str | None, most_points: Option, keys: KeySet
) -> str:
    """Return the instruction to show after a roll, e.g. "No rolls left. Click a box to score."

    It is worded for the input device in use. If the player has chosen a box, or the dice may go in only one,
    it says what that box would score.
    """
    names = {gap: key_name(keys.key_for(command)) for gap, command in _COMMANDS_BY_GAP.items()}
    options = position.options()
    for option in options:
        if option.box.id == chosen:
            return narration.key_scores(names["select"], option)
    special = special_dice_notice(position, most_points)
    can_roll = position.rolls_left and len(held) < len(PLACES)
    if len(options) == 1 and not (chosen or keys.device.points):
        scores = narration.key_scores(names["select"], most_points)
        if position.sheet.is_joker(position.dice):
            return sentences(_joker_rule(position), scores)
        return special or sentences(scores, _("Or hold dice and roll again.") if can_roll else "")
    if special:
        return special
    if position.rolls_left and not can_roll:
        return _("All five are held. Choose a box, or release a die to roll.")
    if not position.rolls_left and keys.device is Device.KEYBOARD and has_upper_choice(position):
        return _DIGITS_PROMPT(**names)
    return (_HOLD_PROMPTS if position.rolls_left else _SCORE_PROMPTS)[keys.device](**names)


def has_upper_choice(position: Position) -> bool:
    """Return whether the dice may go in several boxes, of which a digit can focus at least one."""
    options = position.options()
    return len(options) > 1 and any(option.box.face for option in options)


def special_dice_notice(position: Position, most_points: Option) -> str:
    """Return a message that points out a special roll, or "" for an ordinary one.

    A roll is special if it is a joker (an extra yacht that may fill another box), if it earns the extra for
    a first roll, or if it is a yacht or the longest straight, can be scored as one, and rolls are left. An
    example is "A joker! Choose any box: a lower one scores in full."
    """
    sheet, dice, rolls_left = position
    if sheet.is_joker(dice):
        bonus = _("{points} bonus!", points=sheet.rules.yacht_bonus) if sheet.earns_yacht_bonus else ""
        return sentences(bonus, _joker_rule(position))
    if (served := best_served(position)) and served.gain == most_points.gain:
        return narration.served_hand(served)
    return (
        narration.made_hand(most_points, is_yacht(dice)) if rolls_left and is_worth_keeping(position) else ""
    )


def is_worth_keeping(position: Position) -> bool:
    """Return whether the dice are a yacht or the longest straight. With charms, others may pay more."""
    return not position.sheet.rules.charms and position.sheet.is_made_hand(position.dice)


def _joker_rule(position: Position) -> str:
    sheet = position.sheet
    if sheet.rules.joker is Joker.FREE:
        return _("A joker! Choose any box: a lower one scores in full.")
    return refusal(sheet.joker_error(position.dice), sheet.rules)
