"""The spoken text for a game: the dice, the boxes, the totals and the sheet."""

from collections.abc import Iterator, Sequence

from engine import PLACES, Box, Dice, Family, Option, Player, Position, Sheet
from game.platform.language import _, ngettext, pgettext, series
from game.platform.language.spoken import clause, named
from game.session.first_roll import is_served
from game.session.text.names import box_name, player_name
from game.session.text.narration import first_roll_note

_HANDS = (Family.HOUSE, Family.STRAIGHT, Family.YACHT, Family.FACES, Family.COLOUR)
_FEWEST_ALIKE = 4
"""The fewest matching dice that speech points out after a roll. Pairs and threes come up too often."""


def die(face: int, is_held: bool) -> str:
    """Return a die's spoken text for a list of dice: "4", or "4 held"."""
    return pgettext("spoken", "{face} held", face=face) if is_held else str(face)


def die_state(face: int, is_held: bool) -> str:
    """Return the spoken state of a die's control: "shows 4", or "shows 4, held"."""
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
    """Return phrases for speech such as ["3, 4 held, 4 held, 1, 6", "2 rolls left"], or ["Not rolled yet"].

    The dice are in their order on screen, from the left.
    """
    _sheet, dice, left = position
    if not dice:
        return [pgettext("spoken", "Not rolled yet")]
    faces = (die(face, left > 0 and place in held) for place, face in zip(PLACES, dice, strict=True))
    return [series(faces), rolls_left(left)]


def holding(dice: Dice, held: frozenset[int]) -> str:
    """Return the held dice for speech, as in "Holding 4, 4, 6" or "Holding none"."""
    faces = series(sorted(dice[place - 1] for place in held))
    return pgettext("spoken", "Holding {faces}", faces=faces) if held else pgettext("spoken", "Holding none")


def _points_with_bonus(option: Option) -> str:
    """Return a box's points for speech, as in "18", or "18 plus 35" if scoring it earns a bonus."""
    if option.gain > option.points:
        return pgettext(
            "spoken", "{points} plus {bonus}", points=option.points, bonus=option.gain - option.points
        )
    return str(option.points)


def _is_hand(box: Box) -> bool:
    """Return whether a box needs dice that are rare, and easy to miss among five numbers read aloud."""
    if box.family is Family.ALIKE and box.pattern:
        return all(sum(way.alike) >= _FEWEST_ALIKE for way in box.pattern.ways if way.alike)
    return box.family in _HANDS


def best_hand(position: Position) -> str:
    """Return, for speech, the name and points of the best open box for a rare roll, or "" if none fits.

    Rare rolls are those such as a full house, a straight or four alike.
    """
    hands = (option for option in position.options() if option.points and _is_hand(option.box))
    best = max(hands, key=lambda option: option.gain, default=None)
    return named(box_name(best.box), _points_with_bonus(best)) if best else ""


def open_boxes(position: Position) -> list[str]:
    """Return phrases for speech that name each open box and what the dice would score in it, highest first.

    Boxes that would score 0 share one phrase. Before a roll, the only phrase is like "Open: Ones, Chance".
    """
    if not position.dice:
        names = series(map(box_name, position.sheet.next_boxes))
        return [pgettext("spoken", "Open: {boxes}", boxes=names) if names else _("The game is over.")]
    options = sorted(position.options(), key=lambda option: -option.gain)
    zeros = series(box_name(option.box) for option in options if not option.gain)
    return [
        *(named(box_name(option.box), _points_with_bonus(option)) for option in options if option.gain),
        pgettext("spoken", "Zero in {boxes}", boxes=zeros) if zeros else "",
    ]


def box_state(position: Position, box_id: str) -> str:
    """Return a box's state for speech: "filled with 12", "scores 18" for the present dice, or "open"."""
    points = position.sheet.points[position.sheet.rules.index(box_id)]
    if points is not None:
        return pgettext("spoken", "filled with {points}", points=points)
    options = position.options() if position.dice else ()
    option = next((each for each in options if each.box.id == box_id), None)
    if not option:
        return pgettext("spoken", "open")
    scores = pgettext("spoken", "scores {points}", points=_points_with_bonus(option))
    return series((scores, first_roll_note(option.box) if is_served(position, option) else ""))


def upper_bonus(sheet: Sheet) -> str:
    """Return the upper bonus for speech: its points if it is won, and otherwise progress like "41 of 63"."""
    step = sheet.next_step
    if sheet.upper_bonus and not step:
        return str(sheet.upper_bonus)
    so_far = _(
        "{total} of {goal}", total=sheet.upper_total, goal=step.target if step else sheet.rules.upper_target
    )
    if sheet.upper_bonus and step:
        gaps = {"won": sheet.upper_bonus, "so_far": so_far, "points": step.bonus}
        return pgettext("spoken", "{won} won, and {so_far} for {points}", **gaps)
    return clause((so_far, "" if step else _("now out of reach")))


def bonus_line(sheet: Sheet) -> str:
    return named(_("Bonus"), upper_bonus(sheet)) if sheet.rules.upper_bonus else ""


def towards_bonus(before: Sheet, after: Sheet) -> str:
    """Return the upper bonus's progress after a move, for speech, with a total such as "41 of 63".

    Returns "" if the bonus is now won and can rise no further, or was already out of reach before the move.
    """
    is_undecided = before.next_step and (after.next_step or not after.upper_bonus)
    return bonus_line(after) if is_undecided else ""


def totals(players: Sequence[Player], sheets: Sequence[Sheet]) -> str:
    if len(sheets) == 1:
        return named(_("Total"), sheets[0].final)
    return series(
        named(player_name(player), sheet.final) for player, sheet in zip(players, sheets, strict=True)
    )


def sheet_lines(players: Sequence[Player], sheets: Sequence[Sheet]) -> Iterator[str]:
    """Yield a line of speech for each player: "Score sheet", their name, total, filled boxes and bonuses."""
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
            named(_("Head start"), sheet.head_start) if sheet.head_start else "",
        ]
        yield clause((_("Score sheet"), player_name(player), named(_("Total"), sheet.final), *written))
