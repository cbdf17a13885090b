"""Setting up a board: its tray, and the effects that will listen to its game."""

from collections.abc import Callable
from random import Random

from engine import PLACES, YACHT, YACHT_DICE, Dice, Rules, State
from game.effects.celebration import Celebration
from game.effects.challenger import Challenger
from game.effects.companion import Companion
from game.effects.count_up import CountUp
from game.effects.dice_motion import DiceMotion
from game.effects.flying_points import FlyingPoints
from game.effects.narrator import Narrator
from game.effects.sounds import Sounds
from game.effects.win_meter import WinMeter
from game.matches.lesson import Lesson
from game.matches.match import Match
from game.matches.pad import Pad
from game.matches.passage import Passage
from game.matches.puzzles import Attempt
from game.matches.rounds import Round
from game.matches.turn_entry import TurnEntry
from game.play.seats import YOU
from game.scenes.lesson import LessonScene
from game.scenes.pad.scene import PadScene
from game.scenes.port.scene import PortScene
from game.scenes.puzzle.scene import PuzzleScene
from game.scenes.table.scene import TableScene
from game.storage.settings import LESSON_SETTLED, WIN_METER, Settings
from game.storage.stats import Stats
from game.storage.store import Store
from game.text.differences import differences
from game.text.port import progress
from game.ui.context import Ui
from game.ui.scene import Scene
from game.widgets.board import Furniture
from game.widgets.effect import Unscored
from game.widgets.table_layout import TableLayout
from game.widgets.tray import Tray
from game.widgets.voyage.port_layout import PortLayout


def table(ui: Ui, store: Store, match: Match) -> Scene:
    record, state, timer, settings = match.record, match.state, ui.timer, store.settings
    last_rolled = next((each.dice for each in reversed(record.states) if each.dice), PLACES)
    layout, tray, basics = _furniture(ui, settings, state, last_rolled, match.held, bool(record.challenge))
    effects = [
        *basics,
        Narrator(ui.speech, record.players, state),
        Companion(layout, record, settings, timer, tray.rng),
        Celebration(layout, tray, settings, timer),
        FlyingPoints(layout, state, settings, timer),
    ]
    if record.challenge:
        effects.append(Challenger(record.challenge))
    if settings[WIN_METER] and len(state.sheets) == 2:
        effects.append(WinMeter(state, timer, ui.solving))
    return TableScene(ui, match, Furniture(layout, tray, effects), settings, _news(state.rules, store.stats))


def port(ui: Ui, settings: Settings, passage: Passage) -> Scene:
    layout, timer = PortLayout(passage.state.rules, ui.view.screen), ui.timer
    tray = Tray(layout.tray, layout.die, Random())
    thrown = (stage.game.dice for stage in reversed(passage.voyage.stages))
    tray.lay(next(filter(None, thrown), PLACES), passage.held)
    count_up = CountUp(layout, tray, passage.state.sheet, settings, ui.audio, timer)
    effects = [
        DiceMotion(tray, settings, timer),
        Unscored(Sounds(ui.audio, tray, timer)),
        Unscored(Celebration(layout, tray, settings, timer)),
        count_up,
        Narrator(ui.speech, (YOU,), passage.state, lambda: progress(passage.stage)),
    ]
    return PortScene(ui, passage, Furniture(layout, tray, effects), count_up, settings)


def pad(ui: Ui, settings: Settings, match: Pad) -> Scene:
    layout, tray, _thrown = _furniture(ui, settings, match.state, PLACES, match.held)
    effects = [
        Sounds(ui.audio, tray, ui.timer),
        Narrator(ui.speech, match.record.players, match.state),
        Celebration(layout, tray, settings, ui.timer),
        FlyingPoints(layout, match.state, settings, ui.timer),
    ]
    return PadScene(ui, TurnEntry(match), Furniture(layout, tray, effects))


def _news(rules: Rules, stats: Stats) -> str:
    """New rules are set against Yacht Dice; and that against Yacht, for a player who knows it."""
    if stats.has_played(rules):
        return ""
    if rules is YACHT_DICE:
        return differences(rules, YACHT) if stats.has_played(YACHT) else ""
    return differences(rules, YACHT_DICE)


def lesson(ui: Ui, settings: Settings, play: Callable[[], None]) -> Scene:
    def finish() -> None:
        settings[LESSON_SETTLED] = True

    game, timer = Lesson(), ui.timer
    layout, tray, basics = _furniture(ui, settings, game.state, PLACES, game.held)
    effects = [
        *basics,
        Narrator(ui.speech, (YOU,), game.state),
        Celebration(layout, tray, settings, timer),
        FlyingPoints(layout, game.state, settings, timer),
    ]
    return LessonScene(ui, game, Furniture(layout, tray, effects), finish, play)


def puzzle(
    ui: Ui, settings: Settings, attempt: Attempt, among: Round | None, onward: Callable[[], None]
) -> Scene:
    layout, tray, basics = _furniture(ui, settings, attempt.state, attempt.state.dice, attempt.held)
    effects = [*basics, Narrator(ui.speech, attempt.players, attempt.state)]
    return PuzzleScene(ui, attempt, Furniture(layout, tray, effects), among, onward)


def _furniture(
    ui: Ui, settings: Settings, state: State, dice: Dice, held: frozenset[int], challenged: bool = False
) -> Furniture:
    layout = TableLayout(state.rules, len(state.sheets) + challenged, ui.view.screen)
    tray = Tray(layout.tray, layout.die, Random())
    tray.lay(dice, held)
    return Furniture(layout, tray, [DiceMotion(tray, settings, ui.timer), Sounds(ui.audio, tray, ui.timer)])
