"""The order in which Tab goes through the boxes."""

from engine import Option, Position


def tab_order(position: Position, first: Option) -> list[str]:
    """Return the ids of the boxes that the dice may go in, from most points down, bonuses included.

    ``first`` is the box that is tagged "most points", and it leads its equals. Other ties keep the sheet's
    order, so that the order tells nothing more of what the solver prefers.
    """
    options = sorted(position.options(), key=lambda option: (-option.gain, option.box.id != first.box.id))
    return [option.box.id for option in options]
