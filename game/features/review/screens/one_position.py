"""The analysis of a single position: from a hint, a puzzle, or a position that was set up."""

from functools import partial

from game.board.dice_strip import DiceStrip
from game.board.routes import PositionAnalysis
from game.features.review.model.moves import RankedMoves
from game.features.review.screens.analysis import AnalysisScreen, Subject
from game.features.review.widgets.dice import DieMarks
from game.platform.devices.actions import Command
from game.platform.language import _, notes
from game.session.text.modes import turn_and_rolls
from game.session.text.spoken_play import dice_shown
from game.ui.buttons import Button
from game.ui.footer import Prompt
from game.ui.layout import FILL
from game.ui.widget import Shortcuts, Widget


class OnePosition(Subject):
    """A position's dice in a tray, over its moves and beside its sheet."""

    def __init__(self, route: PositionAnalysis, screen: AnalysisScreen) -> None:
        self._route = route
        self._screen = screen
        self.players = route.players
        self._moves = RankedMoves(route.state, route.target, {})
        if route.chosen:
            self._moves.select(route.chosen)

    @property
    def moves(self) -> RankedMoves:
        return self._moves

    def panes(self) -> tuple[list[Widget], Widget]:
        screen = self._screen
        route = self._route
        state = route.state
        goal = (
            "" if route.target is None else _("{total} of {goal}", total=state.sheet.total, goal=route.target)
        )
        header = screen.header(_("Figures"), notes(turn_and_rolls(state), goal), [self._button()])
        tray = DiceStrip(state.dice, screen.dice(DieMarks), spoken=dice_shown(state.dice))
        return [header, tray, screen.moves_panel(height=FILL)], screen.sheet()

    def prompts(self, usual: list[Prompt]) -> list[Prompt]:
        keep = [Prompt(Command.HOLD, _("keep other dice"))] if self._route.state.rolls_left else []
        return [*keep, *usual, Prompt(Command.BACK, _("close"), self._screen.back)]

    def shortcuts(self) -> Shortcuts:
        screen = self._screen
        return {
            Command.HINT: screen.back,
            Command.SELECT: screen.back,
            Command.SCROLL_BACK: partial(screen.step_move, -1),
            Command.SCROLL_ON: partial(screen.step_move, 1),
        }

    def _button(self) -> Widget | None:
        """Return the button that plays the selected move in a live game, or plays on from a set-up one."""
        if self._route.play:
            label = _("Play the best") if self._moves.is_best_selected else _("Play it")
            return Button("play move", label, self._play, command=Command.SELECT, gold=True, focusable=False)
        return self._screen.play_on_button(gold=True) if self._route.can_play_on else None

    def _play(self) -> None:
        assert self._route.play
        self._screen.back()
        self._route.play(self._moves.move)
