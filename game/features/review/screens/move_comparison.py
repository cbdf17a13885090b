"""Comparing a position's best move with any other that the player chooses."""

from functools import partial

import ai
from engine import PLACES, IllegalMoveError, Move, Roll, Score, apply
from game.board.dice_strip import DiceStrip
from game.board.figures import Portrait
from game.board.pages import study_page
from game.board.routes import MoveComparison
from game.board.score_sheet import ScoreSheet
from game.board.sheet import SheetView, Tag
from game.context import Context
from game.features.review.text import target_reason
from game.features.review.widgets.move_comparison import ComparedDie, PointsTable, target_row
from game.platform.devices.actions import HOLDS, Action, Command, Press
from game.platform.devices.audio import Sound
from game.platform.drawing.canvas import Said
from game.platform.drawing.styles import BODY, HEADING, STRONG
from game.platform.drawing.units import CENTRE
from game.platform.language import _, notes
from game.platform.solver.requests import SolverRequest
from game.session.comparing import opponent
from game.session.players.rivals import rival_for
from game.session.session import held_by
from game.session.text.errors import refusal
from game.session.text.modes import turn_and_rolls
from game.session.text.names import box_name
from game.session.text.reasons import reason_text
from game.ui.buttons import Button
from game.ui.choosers import Chooser, cycled
from game.ui.containers import Column, Row, Space
from game.ui.control import Pressable
from game.ui.footer import Prompt
from game.ui.layout import FILL, LARGE_BUTTON, PAD, TIGHT, Share
from game.ui.panels import Panel
from game.ui.routes import Help
from game.ui.screen import Screen
from game.ui.text import Paragraph, Text
from game.ui.tones import Tone
from game.ui.widget import Shortcuts, Widget

_ROW_HEIGHT = 72
"""The height of the header, and of the row of buttons."""
_ROW_GAP = 11
_BUTTON_GAP = 18
_NARROWEST_BUTTON = 150
_PANEL_HEIGHT = 300
_REASON_HEIGHT = 78


class MoveComparisonScreen(Screen):
    """The "Why this move?" screen, which compares the best move with another that the player picks.

    It shows each move's average final score or, if the game has a target, its chance of reaching that.
    """

    def __init__(self, context: Context, route: MoveComparison) -> None:
        super().__init__(context)
        self._route = route
        self._state = route.state
        position = route.state.position
        self._choices = (
            ai.rank(position) if route.target is None else ai.rank_to_reach(position, route.target)
        )
        self._best = self._choices[0]
        self._choose(opponent(self._choices, route.chosen) or self._best, route.chosen)

    def solver_requests(self) -> list[SolverRequest]:
        request = self._route.solver_request()
        return [request] if request else []

    def build(self) -> Widget:
        parts = [self._header(), self._dice(), self._panel(), self._buttons()]
        return study_page(Column(parts, gap=_ROW_GAP), self._sheet())

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.NEXT, _("compare another move")),
            *([Prompt(Command.HOLD, _("keep other dice"))] if self._state.rolls_left else []),
            Prompt(Command.BACK, _("close"), self.back),
        ]

    def shortcuts(self) -> Shortcuts:
        return {
            Command.HINT: self.back,
            Command.SCROLL_BACK: partial(self._step, -1),
            Command.SCROLL_ON: partial(self._step, 1),
        }

    def take(self, action: Action) -> bool:
        """On Tab or an arrow key, select the next or the previous legal move to compare with the best one.

        Returns whether the action was handled.
        """
        if isinstance(action, Press) and (action.direction or action.step):
            self._step(sum(action.direction) if action.direction else action.step)
            self.ui.audio.play(Sound.TICK)
            return True
        return False

    def help(self) -> None:
        self.go.open(Help(self._state.rules if self._route.target is None else None))

    @property
    def _has_chosen_the_best(self) -> bool:
        return self._best.matches(self._move)

    @property
    def _best_move(self) -> Move:
        """The best move, for display. If the player has selected an equivalent move, theirs is used.

        Moves are equivalent if they hold the same faces, so this keeps the marks on the very dice that they
        held.
        """
        return self._move if self._has_chosen_the_best else self._best.move

    def _header(self) -> Widget:
        title = (
            _("That’s the best move!") if self._other and self._has_chosen_the_best else _("Why this move?")
        )
        about = turn_and_rolls(self._state)
        if self._route.target is not None:
            about = notes(
                about, _("{total} of {goal}", total=self._state.sheet.total, goal=self._route.target)
            )
        titles = [Text(title, HEADING, lines=1), Text(about, BODY, Tone.MUTED, lines=1, said=Said.ASKED)]
        rival = next((rival_for(player) for player in self._route.players if not player.is_person), None)
        portrait = Portrait(rival, width=_ROW_HEIGHT) if rival else None
        return Row([Column(titles), portrait], gap=TIGHT, height=_ROW_HEIGHT)

    def _dice(self) -> Widget:
        dice = {
            place: ComparedDie(
                f"die {place}",
                _("Die {place}", place=place),
                partial(self._try, Roll(held_by(self._move) ^ {place})),
                is_starred=place in held_by(self._best_move),
                is_underlined=place in held_by(self._move) and not self._has_chosen_the_best,
                command=HOLDS[place],
                focusable=False,
                quiet=True,
            )
            for place in PLACES
        }
        return DiceStrip(self._state.dice, dice)

    def _panel(self) -> Widget:
        """Return the panel that says why the best move is best, and gives both moves' points or chances."""
        other = self._other
        figures: list[Widget] = []
        if self._route.target is None:
            reason = reason_text(self.comparison)
            if self.comparison:
                figures.append(PointsTable(self.comparison, self._state.sheet, height=FILL))
        else:
            reason = target_reason(self._best, other)
            figures.append(target_row(self._best, self._best_move, is_best=True))
            if other:
                move = other.move if self._has_chosen_the_best else self._move
                figures.append(target_row(other, move, is_best=False))
        sentence = Paragraph(reason, STRONG, down=CENTRE, height=_REASON_HEIGHT)
        return Panel([sentence, *figures], padding=(PAD, TIGHT), height=FILL, min_height=_PANEL_HEIGHT)

    def _buttons(self) -> Widget:
        left: Widget = Space()
        right: Widget = Space()
        main_button = partial(Button, command=Command.SELECT, gold=True, focusable=False, width=Share(2))
        if self._route.play:
            left = Button("close why", _("Close"), self.back, command=Command.HINT, focusable=False)
            main = main_button("play best", _("Play the best"), self._play)
        else:
            main = main_button("close why", _("Close"), self.back)
        if len(self._choices) > 2:
            place = _(
                "#{number}/{count}", number=self._choices.index(self._chosen) + 1, count=len(self._choices)
            )
            right = Chooser(
                "other move", _("Another move"), place, self._step, labelled=False, focusable=False
            )
        for side in (left, right):
            side.min_width = _NARROWEST_BUTTON
            side.height = LARGE_BUTTON
        return Row([left, main, right], gap=_BUTTON_GAP, height=_ROW_HEIGHT)

    def _sheet(self) -> Widget:
        """Return the score sheet, with tags on the boxes that the two moves score in.

        Pressing a box makes scoring in it the move that is compared with the best.
        """
        state = self._state
        best = self._best.option
        other = self._other.option if self._other else None
        view = SheetView(
            self._route.players,
            state.sheets,
            state.seat,
            state.dice,
            gold=Tag(best.box.id, _("best")) if best else None,
            teal=Tag(other.box.id, _("compared")) if other else None,
            rolls_left=state.rolls_left,
        )
        boxes = {
            box.id: Pressable(
                box.id, box_name(box), partial(self._try, Score(box.id)), focusable=False, quiet=True
            )
            for box in state.rules.boxes
        }
        return ScoreSheet(view, lines=boxes)

    def _choose(self, choice: ai.Choice, move: Move | None = None) -> None:
        """Select the move to compare with the best, and work out the comparison.

        If ``choice`` is itself the best, the second best is compared. ``move`` gives the exact dice that are
        held, which matters when several show the same face.
        """
        self._chosen = choice
        self._move = move if move and choice.matches(move) else choice.move
        self._other = opponent(self._choices, self._move)
        self.comparison: ai.Comparison | None = None
        """Where the two moves' points come from. It is None with a target, or if there is only one move."""
        if self._other and self._route.target is None:
            self.comparison = ai.compare(self._state.position, self._best, self._other)

    def _step(self, by: int) -> None:
        others = self._choices[1:] or self._choices
        self._choose(cycled(others, self._chosen, by) if self._chosen in others else others[min(0, by)])

    def _try(self, move: Move) -> None:
        """Select a move to compare with the best or, if it is illegal, show a message that says why."""
        try:
            apply(self._state, move)
        except IllegalMoveError as error:
            self.ui.audio.play(Sound.REFUSE)
            self.go.say(refusal(error, self._state.rules))
        else:
            self.ui.audio.play(Sound.HOLD)
            self._choose(next(choice for choice in self._choices if choice.matches(move)), move)

    def _play(self) -> None:
        assert self._route.play
        self.back()
        self._route.play(self._best.move)
