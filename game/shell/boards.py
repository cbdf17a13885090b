"""Setting up a board: its tray, and the effects that will listen to its game."""

from random import Random

from engine import PLACES, Dice, State
from game.effects.celebration import Celebration
from game.effects.companion import Companion
from game.effects.dice_motion import DiceMotion
from game.effects.flying_points import FlyingPoints
from game.effects.sounds import Sounds
from game.effects.win_meter import WinMeter
from game.matches.match import Match
from game.matches.puzzles import Attempt
from game.scenes.puzzle import PuzzleScene
from game.scenes.table.scene import TableScene
from game.storage.settings import WIN_METER, Settings
from game.ui.scene import Scene, Ui
from game.widgets.board import Furniture
from game.widgets.table_layout import TableLayout
from game.widgets.tray import Tray


def table(ui: Ui, settings: Settings, match: Match) -> Scene:
    record, state, timer = match.record, match.state, ui.timer
    last_rolled = next((each.dice for each in reversed(record.states) if each.dice), PLACES)
    layout, tray, basics = _furniture(ui, settings, state, last_rolled, match.held)
    effects = [
        *basics,
        Companion(layout, record, settings, timer, tray.rng),
        Celebration(layout, tray, settings, timer),
        FlyingPoints(layout, state, settings, timer),
    ]
    if settings[WIN_METER] and len(state.sheets) == 2:
        effects.append(WinMeter(state, timer, ui.solving))
    return TableScene(ui, match, Furniture(layout, tray, effects), settings)


def puzzle(ui: Ui, settings: Settings, attempt: Attempt, practice: bool) -> Scene:
    return PuzzleScene(
        ui, attempt, _furniture(ui, settings, attempt.state, attempt.state.dice, attempt.held), practice
    )


def _furniture(ui: Ui, settings: Settings, state: State, dice: Dice, held: frozenset[int]) -> Furniture:
    layout = TableLayout(state.rules, len(state.sheets))
    tray = Tray(layout.tray, layout.die, Random())
    tray.lay(dice, held)
    return Furniture(layout, tray, [DiceMotion(tray, settings, ui.timer), Sounds(ui.audio, tray, ui.timer)])
