"""The analysis of a whole game, one decision at a time."""

from collections.abc import Iterator
from functools import partial

from ai import Severity
from game.board.sheet_layout import sheet_width
from game.features.learn.routes import TryAgain
from game.features.review.model.game import GradedGame
from game.features.review.model.moves import RankedMoves
from game.features.review.routes import GameAnalysis
from game.features.review.screens.analysis import AnalysisScreen, Subject
from game.features.review.text import analysis as text
from game.features.review.widgets.curve import CurveChart
from game.features.review.widgets.dice import SmallDie
from game.features.review.widgets.turns import turn_list
from game.platform.devices.actions import Command
from game.platform.drawing.styles import LABEL
from game.platform.drawing.units import RIGHT
from game.platform.language import _
from game.platform.language.spoken import clause
from game.session.text.narration import whose_game
from game.session.text.spoken_play import dice_shown, open_boxes
from game.ui.buttons import Button
from game.ui.choosers import Chooser
from game.ui.containers import Column, Row
from game.ui.footer import Prompt
from game.ui.layout import FILL, FIT, GAP, SLIM, SMALL_BUTTON, TIGHT, Share
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Shortcuts, Widget

_BAR_HEIGHT = SMALL_BUTTON - SLIM
_RISE = 7
"""How far the buttons over the paper rise above a sheet's usual top, to be level with the header's."""


class WholeGame(Subject):
    """A player's curve over the moves of one decision, beside their turns or that decision's sheet."""

    def __init__(self, route: GameAnalysis, screen: AnalysisScreen) -> None:
        self._screen = screen
        self._title = route.title
        self.players = route.record.players
        self.game = GradedGame(route.record, route.ply, route.target)
        self._shows_sheet = False

    @property
    def moves(self) -> RankedMoves:
        return self.game.moves

    def work(self) -> Iterator[None]:
        if self._screen.can_work_out_wins:
            for seat in (self.game.seat, 1 - self.game.seat):
                yield from self.game.work_out_wins(seat)
                self._screen.refresh()

    def panes(self) -> tuple[list[Widget], Widget]:
        screen = self._screen
        game = self.game
        buttons = [
            Button(
                "mistake",
                _("Next mistake"),
                self._next_mistake,
                command=Command.NEXT_MISTAKE,
                gold=True,
                enabled=bool(game.mistakes),
                focusable=False,
                quiet=True,
            ),
            screen.play_on_button(gold=not game.mistakes) if game.target is None else None,
        ]
        header = screen.header(
            self._title or whose_game(self.players[game.seat]), text.how_it_went(game), buttons
        )
        chart = CurveChart("chart", _("Analysis"), game, self._show, focusable=False, quiet=True, height=FILL)
        paper = screen.sheet() if self._shows_sheet else turn_list(game, self._show)
        has_luck = game.target is None and not game.record.has_real_dice  # real dice's holds are not known
        panel = screen.moves_panel(self._head(), text.roll_luck(game.decision.luck) if has_luck else "")
        side = Column(
            [self._paper_buttons(), paper], gap=TIGHT, padding=(0, -_RISE, 0, 0), min_width=sheet_width(1)
        )
        return [header, chart, panel], side

    def prompts(self, usual: list[Prompt]) -> list[Prompt]:
        again = (
            [Prompt(Command.TRY_AGAIN, _("try again"), self._try_again)] if self.game.target is None else []
        )
        return [Prompt(Command.LEFT_RIGHT, _("step")), *usual, *again, self._screen.back_prompt()]

    def shortcuts(self) -> Shortcuts:
        earlier = partial(self._step, -1)
        later = partial(self._step, 1)
        return {
            Command.LEFT: earlier,
            Command.RIGHT: later,
            Command.SCROLL_BACK: earlier,
            Command.SCROLL_ON: later,
            Command.PAGE_BACK: partial(self._step_turn, -1),
            Command.PAGE_ON: partial(self._step_turn, 1),
        }

    def _head(self) -> Widget:
        """Return the row with the decision's dice, its turn between two arrows, and its grade."""
        decision = self.game.decision
        when = text.when(decision, self.game.record)
        grade = text.grade_name(decision.grade)
        tone = Tone.GOOD if decision.grade.severity is Severity.GOOD else Tone.BAD
        parts = [
            Row(list(self._screen.dice(SmallDie).values()), gap=SLIM + 1, width=FIT),
            Chooser(
                "step", when, when, self._step, labelled=False, focusable=False, quiet=True, width=Share(1.7)
            ),
            Text(grade, LABEL, tone, RIGHT, lines=1),
        ]
        words = clause((when, dice_shown(decision.step.before.dice), grade))
        return Row(parts, gap=GAP, padding=(TIGHT, 0), height=_BAR_HEIGHT, spoken=words)

    def _paper_buttons(self) -> Widget:
        """Return the buttons that turn the paper between the turns and the sheet, and change the player."""
        other_side = _("Turns") if self._shows_sheet else _("Score sheet")
        buttons = [Button("paper", other_side, self._turn_paper, command=Command.SHEET, focusable=False)]
        if (seats := len(self.game.seats)) > 1:
            label = _("Next player") if seats > 2 else _("Other player")
            follow = self.game.follow_next_player
            buttons.append(Button("seat", label, follow, command=Command.NEXT_PLAYER, focusable=False))
        return Row(buttons, gap=TIGHT, height=_BAR_HEIGHT)

    def _turn_paper(self) -> None:
        self._shows_sheet = not self._shows_sheet
        screen = self._screen
        boxes = open_boxes(self.moves.state.position)
        screen.ui.speech.say(*boxes if self._shows_sheet else map(text.spoken_turn, self.game.turns))
        if button := screen.tree.control("paper"):  # in a narrow window, the paper lies below the moves
            screen.scroll.pan(button.area.top - TIGHT - screen.scroll.offset)

    def _show(self, index: int) -> None:
        self.game.show(index)
        self._screen.show_change()

    def _step(self, by: int) -> None:
        self._show(self.game.index + by)

    def _step_turn(self, by: int) -> None:
        self.game.show_turn(self.game.decision.turn + by)
        self._screen.show_change()

    def _next_mistake(self) -> None:
        self.game.show_next_mistake()
        self._screen.show_change()

    def _try_again(self) -> None:
        self._screen.go.open(TryAgain(self.game.record, self.game.decision.step.ply))
