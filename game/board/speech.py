"""The spoken text of a board: how the game stands, and what a line of the sheet holds."""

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
"""The label of each command that asks for part of the board to be spoken."""


def standing(view: SheetView, state: State) -> list[str]:
    """Return sentences to speak that give the totals, the upper bonus, the turn and any chance to win.

    The players' totals come from ``state``, since those in ``view`` lag during animations. If ``view`` has an
    extra column, for a friend who sent the game as a challenge, that total is spoken too.
    """
    sheets = (*state.sheets, *view.sheets[len(state.sheets) :])
    chance = view.win_chance
    return [
        spoken_play.totals(view.players, sheets),
        spoken_play.bonus_line(state.sheet),
        turn_of_game(state),
        ""
        if chance is None
        else _("{chance} to win, if both play their best", chance=numbers.win_chance(chance)),
    ]


def line_state(line: str, position: Position) -> str:
    """Return the words to speak for a box or a bonus line of the sheet.

    A filled box or a bonus gives its points so far. An open box gives what any rolled dice would score in it.
    """
    if line == UPPER_BONUS:
        return spoken_play.upper_bonus(position.sheet)
    return str(position.sheet.yacht_bonus) if line == YACHT_BONUS else spoken_play.box_state(position, line)
