"""The spoken text for a game: the dice, the boxes, the totals and the sheet."""

from collections.abc import Iterator, Sequence

from engine import PLACES, Box, Dice, Family, Option, Player, Position, Sheet
from game.platform.language import _, ngettext, pgettext, series
from game.platform.language.spoken import clause, named
from game.session.text.names import box_name, player_name

_HANDS = (Family.HOUSE, Family.STRAIGHT, Family.YACHT, Family.FACES)
_FEWEST_ALIKE = 4
"""The fewest dice alike that are announced as a hand. Pairs and threes come up too often."""


def die(face: int, is_held: bool) -> str:
    """Say a die's face, and whether it is held, as an item in a list of dice."""
    return pgettext("spoken", "{face} held", face=face) if is_held else str(face)


def die_state(face: int, is_held: bool) -> str:
    """Say a die's face, and whether it is held, as the state of its control."""
    return series(
        (pgettext("spoken", "shows {face}", face=face), pgettext("spoken", "held") if is_held else "")
    )


def dice_shown(dice: Dice) -> str:
    return pgettext("spoken", "Dice: {faces}", faces=series(dice))


def rivals_dice(rival: Player, dice: Dice) -> str:
    return pgettext("spoken", "{name}’s dice: {faces}", name=player_name(rival), faces=series(dice))


def rolls_left(count: int) -> str:
    return ngettext("{count} roll left", "{count} rolls left", count) if count else _("No rolls left")


def dice_in_play(position: Position, held: frozenset[int]) -> list[str]:
    """Say the dice, which are held, and the rolls left. They go from the left, as their keys do."""
    _sheet, dice, left = position
    if not dice:
        return [pgettext("spoken", "Not rolled yet")]
    faces = (die(face, left > 0 and place in held) for place, face in zip(PLACES, dice, strict=True))
    return [series(faces), rolls_left(left)]


def holding(dice: Dice, held: frozenset[int]) -> str:
    """Say the faces of the held dice."""
    faces = series(sorted(dice[place - 1] for place in held))
    return pgettext("spoken", "Holding {faces}", faces=faces) if held else pgettext("spoken", "Holding none")


def _points_with_bonus(option: Option) -> str:
    """Say an option's points, and any bonus that comes with them."""
    if option.gain > option.points:
        return pgettext(
            "spoken", "{points} plus {bonus}", points=option.points, bonus=option.gain - option.points
        )
    return str(option.points)


def _is_hand(box: Box) -> bool:
    """Return whether a box needs dice that are rare, and easy to miss among five numbers read aloud."""
    if box.family is Family.ALIKE and box.pattern:
        return max(box.pattern.alike) >= _FEWEST_ALIKE
    return box.family in _HANDS


def best_hand(position: Position) -> str:
    """Name the open box and the points for the best rare hand that the dice make, or return nothing."""
    hands = (option for option in position.options() if option.points and _is_hand(option.box))
    best = max(hands, key=lambda option: option.gain, default=None)
    return named(box_name(best.box), _points_with_bonus(best)) if best else ""


def open_boxes(position: Position) -> list[str]:
    """Say the open boxes. Once there are dice, say the points of each, from the most down."""
    if not position.dice:
        names = series(map(box_name, position.sheet.open_boxes))
        return [pgettext("spoken", "Open: {boxes}", boxes=names) if names else _("The game is over.")]
    options = sorted(position.options(), key=lambda option: -option.gain)
    zeros = series(box_name(option.box) for option in options if not option.gain)
    return [
        *(named(box_name(option.box), _points_with_bonus(option)) for option in options if option.gain),
        pgettext("spoken", "Zero in {boxes}", boxes=zeros) if zeros else "",
    ]


def box_state(position: Position, box_id: str) -> str:
    """Say whether a box is filled or open, with the points that it has or would score."""
    points = position.sheet.points[position.sheet.rules.index(box_id)]
    if points is not None:
        return pgettext("spoken", "filled with {points}", points=points)
    options = position.options() if position.dice else ()
    option = next((each for each in options if each.box.id == box_id), None)
    return (
        pgettext("spoken", "scores {points}", points=_points_with_bonus(option))
        if option
        else pgettext("spoken", "open")
    )


def upper_bonus(sheet: Sheet) -> str:
    """Say the upper bonus if it has been won, and otherwise the progress toward it."""
    if sheet.upper_bonus:
        return str(sheet.upper_bonus)
    so_far = _("{total} of {goal}", total=sheet.upper_total, goal=sheet.rules.upper_target)
    return clause((so_far, "" if sheet.upper_bonus_possible else _("now out of reach")))


def bonus_line(sheet: Sheet) -> str:
    return named(_("Bonus"), upper_bonus(sheet)) if sheet.rules.upper_bonus else ""


def towards_bonus(before: Sheet, after: Sheet) -> str:
    """Say the progress toward the upper bonus after a move, unless it is won or was already lost."""
    is_undecided = before.upper_bonus_possible and not after.upper_bonus
    return bonus_line(after) if is_undecided else ""


def totals(players: Sequence[Player], sheets: Sequence[Sheet]) -> str:
    if len(sheets) == 1:
        return named(_("Total"), sheets[0].total)
    return series(
        named(player_name(player), sheet.total) for player, sheet in zip(players, sheets, strict=True)
    )


def sheet_lines(players: Sequence[Player], sheets: Sequence[Sheet]) -> Iterator[str]:
    """Yield one line for each player's sheet, with its total and only the boxes that are filled."""
    for player, sheet in zip(players, sheets, strict=True):
        rules = sheet.rules
        written = [
            *(
                named(box_name(box), n)
                for box, n in zip(rules.boxes, sheet.points, strict=True)
                if n is not None
            ),
            bonus_line(sheet),
            named(_("Yacht bonus"), sheet.yacht_bonus) if sheet.yacht_bonus else "",
        ]
        yield clause((_("Score sheet"), player_name(player), named(_("Total"), sheet.total), *written))
