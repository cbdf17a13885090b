"""Setting up a board: its tray, and the effects that will listen to its game."""

from collections.abc import Callable
from random import Random

from engine import PLACES, YACHT, YACHT_DICE, Dice, Rules, State
from game.board.board import BoardParts
from game.board.effects.celebration import Celebration
from game.board.effects.dice_motion import DiceMotion
from game.board.effects.effect import Unscored
from game.board.effects.flying_points import FlyingPoints
from game.board.effects.narrator import Narrator
from game.board.effects.sounds import Sounds
from game.board.layout import TableLayout
from game.board.tray import Tray
from game.features.learn.model.attempt import Attempt
from game.features.learn.model.lesson import Lesson
from game.features.learn.model.rounds import Round
from game.features.learn.screens.lesson import LessonScene
from game.features.learn.screens.puzzle import PuzzleScene
from game.features.score_pad.model.score_pad import ScorePad
from game.features.score_pad.model.turn_entry import TurnEntry
from game.features.score_pad.screens.score_pad import PadScene
from game.features.table.screens.table import TableScene
from game.features.table.text.differences import differences
from game.features.table.widgets.challenger import Challenger
from game.features.table.widgets.companion import Companion
from game.features.table.widgets.win_meter import WinMeter
from game.features.voyage.model.session import VoyageSession
from game.features.voyage.screens.port import PortScene
from game.features.voyage.text.port import progress
from game.features.voyage.widgets.count_up import CountUp
from game.features.voyage.widgets.port_layout import PortLayout
from game.platform.database.settings import LESSON_SETTLED, WIN_METER, Settings
from game.session.match import Match
from game.session.players.seats import YOU
from game.session.store.stats import Stats
from game.session.store.store import Store
from game.ui.context import Ui
from game.ui.scene import Scene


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
    return TableScene(ui, match, BoardParts(layout, tray, effects), settings, _news(state.rules, store.stats))


def port(ui: Ui, settings: Settings, passage: VoyageSession) -> Scene:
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
    return PortScene(ui, passage, BoardParts(layout, tray, effects), count_up, settings)


def pad(ui: Ui, settings: Settings, match: ScorePad) -> Scene:
    layout, tray, _thrown = _furniture(ui, settings, match.state, PLACES, match.held)
    effects = [
        Sounds(ui.audio, tray, ui.timer),
        Narrator(ui.speech, match.record.players, match.state),
        Celebration(layout, tray, settings, ui.timer),
        FlyingPoints(layout, match.state, settings, ui.timer),
    ]
    return PadScene(ui, TurnEntry(match), BoardParts(layout, tray, effects))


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
    return LessonScene(ui, game, BoardParts(layout, tray, effects), finish, play)


def puzzle(
    ui: Ui, settings: Settings, attempt: Attempt, among: Round | None, onward: Callable[[], None]
) -> Scene:
    layout, tray, basics = _furniture(ui, settings, attempt.state, attempt.state.dice, attempt.held)
    effects = [*basics, Narrator(ui.speech, attempt.players, attempt.state)]
    return PuzzleScene(ui, attempt, BoardParts(layout, tray, effects), among, onward)


def _furniture(
    ui: Ui, settings: Settings, state: State, dice: Dice, held: frozenset[int], challenged: bool = False
) -> BoardParts:
    layout = TableLayout(state.rules, len(state.sheets) + challenged, ui.view.screen)
    tray = Tray(layout.tray, layout.die, Random())
    tray.lay(dice, held)
    return BoardParts(layout, tray, [DiceMotion(tray, settings, ui.timer), Sounds(ui.audio, tray, ui.timer)])
