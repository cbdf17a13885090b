"""The colours and the short column headings that tell a game's players apart."""

from collections.abc import Callable, Sequence

from engine import Player
from game.platform.drawing.theme import PEOPLE_TINTS, Tint
from game.session.players.people import COLOURS, person_in
from game.session.players.rivals import rival_for

# The least share of its size that a heading shrinks to, usually and where another name starts alike.
_MIN_SCALE = 0.86
_MIN_SCALE_IF_ALIKE = 0.8


def tint_of(players: Sequence[Player], seat: int) -> Tint:
    """Return the dark and light colours that identify the player in a seat.

    A rival has fixed colours. A person gets the colour that they chose, or an unused one if they chose none
    or an earlier seat chose the same.
    """
    if not players[seat].is_person:
        rival = rival_for(players[seat])
        return Tint(rival.dark, rival.light)
    chosen = [person.colour if (person := person_in(player)) else None for player in players]
    colour = chosen[seat]
    if not colour or colour in chosen[:seat]:
        spare = [each for each in COLOURS if each not in chosen] or COLOURS
        spares_used = sum(players[at].is_person and chosen[at] in (None, *chosen[:at]) for at in range(seat))
        colour = spare[spares_used % len(spare)]
    return PEOPLE_TINTS[COLOURS.index(colour)]


def column_heads(names: Sequence[str], measure: Callable[[str], float], room: float) -> list[str]:
    """Return the players' names, shortened to fit the sheet's columns but still distinct.

    A long name loses its end ("Alex…"), or its middle if another name starts the same way ("A…dra"). Headings
    that are still identical get their seat's number.
    """

    def fits_smaller(text: str) -> bool:
        return measure(text) <= room / _MIN_SCALE_IF_ALIKE

    def head_for(name: str) -> str:
        head = _shortened(name, lambda text: measure(text) <= room / _MIN_SCALE)
        alike = [other for other in names if other != name and other.startswith(head.removesuffix("…"))]
        if head == name or not alike:
            return head
        if fits_smaller(name):
            return name
        shared = min(len(name) - 1, max(_common_prefix_length(name, other) for other in alike))
        head = f"{name[0]}…{name[shared:].lstrip()}"
        while not fits_smaller(head) and len(head) > len("A…b"):
            head = head[:-1]
        return head

    heads = [head_for(name) for name in names]
    return [head if heads.count(head) == 1 else f"{head[:2]} {seat}" for seat, head in enumerate(heads, 1)]


def _common_prefix_length(one: str, other: str) -> int:
    """Return the length of the prefix that two names share."""
    return next((index for index, char in enumerate(one) if char != other[index : index + 1]), len(one))


def _shortened(name: str, fits: Callable[[str], bool]) -> str:
    """Shorten a name until it fits a column: "Alexandra Lee" to "Alex…", or "Player 2" to "P2"."""
    if fits(name):
        return name
    name, *rest = name.split() or [""]
    if rest and rest[-1].isdigit() and len(rest[-1]) < 3:
        return name[0] + rest[-1]
    while not fits(name) and len(name) > 2:
        name = f"{name.removesuffix('…')[:-1]}…"
    return name
