"""The extra points that some boxes pay for dice from a turn's first roll."""

from engine import Option, Position


def is_served(position: Position, option: Option) -> bool:
    """Return whether one of a position's options has the extra points of a first roll in it."""
    sheet, dice, rolls_left = position
    if not (option.box.served and rolls_left and sheet.rules.is_first_roll(rolls_left)):
        return False
    return option.points > sheet.option(option.box.id, dice, rolls_left - 1).points


def best_served(position: Position) -> Option | None:
    """Return the option that gains most of those with the extra points of a first roll, if there is one."""
    if not position.sheet.rules.pays_first_rolls:
        return None
    served = [option for option in position.options() if is_served(position, option)]
    return max(served, key=lambda option: option.gain, default=None)
