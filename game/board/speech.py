"""What a board says when it is asked, and of the die or the line that has the focus."""

from engine import Position, State
from game.board.sheet import SheetView
from game.board.sheet_layout import UPPER_BONUS, YACHT_BONUS
from game.platform.devices.actions import Command
from game.platform.language import N_, _, numbers
from game.session.text import spoken_play
from game.session.text.modes import turn_of_game

ASKING = {
    Command.SAY_DICE: N_("Say the dice"),
    Command.SAY_BOXES: N_("Say the open boxes"),
    Command.SAY_TOTALS: N_("Say the totals"),
}


def standing(view: SheetView, state: State) -> list[str]:
    """``view`` may have a challenger's sheet and the chance to win. Its own sheets may lag behind."""
    sheets, chance = (*state.sheets, *view.sheets[len(state.sheets) :]), view.win_chance
    return [
        spoken_play.totals(view.players, sheets),
        spoken_play.bonus_line(state.sheet),
        turn_of_game(state),
        ""
        if chance is None
        else _("{chance} to win, if both play their best", chance=numbers.win_chance(chance)),
    ]


def piece_state(control_id: str, place: int | None, position: Position, held: frozenset[int]) -> str:
    """``place`` is a die's. Any control but a die or a line of the sheet has no such state."""
    sheet = position.sheet
    if place:
        return spoken_play.die_state(position.dice[place - 1], place in held) if position.dice else ""
    if control_id in (UPPER_BONUS, YACHT_BONUS):
        return spoken_play.upper_bonus(sheet) if control_id == UPPER_BONUS else str(sheet.yacht_bonus)
    is_box = any(box.id == control_id for box in sheet.rules.boxes)
    return spoken_play.box_state(position, control_id) if is_box else ""
