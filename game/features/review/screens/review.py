"""Stepping through a game's decisions, with the best move beside each."""

from collections.abc import Iterator
from functools import partial

import ai
from ai.odds import think_ahead
from game.board.chart import MISTAKE
from game.board.pages import study_page
from game.board.routes import MoveComparison
from game.board.score_sheet import ScoreSheet
from game.board.sheet import SheetView, Tag
from game.context import Context
from game.features.learn.routes import TryAgain
from game.features.review.routes import Review
from game.features.review.text import game_summary
from game.features.review.widgets.review import DecisionPanel, GameChart
from game.platform.devices.actions import Action, Command, Press
from game.platform.devices.audio import Sound
from game.platform.drawing import icons
from game.platform.drawing.styles import HEADING, NOTE
from game.platform.drawing.units import RIGHT, TOP
from game.platform.language import _
from game.platform.language.spoken import spoken_key_action
from game.platform.solver.requests import SolverRequest
from game.session.analysis import analysis_of
from game.session.comparing import compare_played
from game.session.computer import seat_win_chance
from game.session.players.seats import people
from game.session.text.narration import whose_game
from game.session.text.reasons import reason_text
from game.ui.buttons import Button
from game.ui.choosers import cycled
from game.ui.containers import Column, Layers, Row, Space
from game.ui.footer import Prompt
from game.ui.layout import BUTTON, FILL, GAP, SLIM, SMALL_BUTTON, TIGHT, Share
from game.ui.routes import Help
from game.ui.screen import Screen
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Shortcuts, Widget

_SEAT_BUTTON_WIDTH = 200
_BUTTON_HEIGHT = 62


class ReviewScreen(Screen):
    """The screen that steps through one player's moves in a finished game, showing the best move for each.

    A chart shows the expected final score across the game, and a button changes the player.
    """

    def __init__(self, context: Context, route: Review) -> None:
        super().__init__(context)
        self.record = route.record
        self._reviews = analysis_of(self.record).reviews()
        self._is_for_two = len(self.record.players) == 2
        self._request = SolverRequest(self.record.rules, chances=self._is_for_two, reasons=True)
        self._chances: dict[int, float] = {}
        """The first seat's chance to win before each move, as far as worked out, in a game for two."""
        self.focus = "chart"
        self._follow(next(iter(people(self.record)), 0))

    @property
    def decision(self) -> ai.Decision:
        """The graded decision that the screen is showing."""
        return self._review.decisions[self._index]

    def solver_requests(self) -> list[SolverRequest]:
        return [self._request]

    def work(self) -> Iterator[None]:
        if self._is_for_two and not self.ui.solver.wait_for(self._request):
            for seat in (self._seat, 1 - self._seat):
                for ply in self._plies(seat):
                    if ply not in self._chances:
                        yield from think_ahead(self.record.states[ply].sheets)
                        self._chances[ply] = seat_win_chance(self.record.states[ply], 0)
                        yield
                self.refresh()

    def build(self) -> Widget:
        record = self.record
        titles = [
            Text(whose_game(record.players[self._seat]), HEADING.for_names(), lines=1, height=FILL),
            Text(
                game_summary(self._review, record.has_real_dice), NOTE, Tone.MUTED, lines=1, height=NOTE.line
            ),
        ]
        chart = GameChart(
            "chart",
            _("Expected final score"),
            self._review,
            self._index,
            self._win_chances(),
            self._show,
            adjust=self._step,
            quiet=True,
            height=FILL,
        )
        parts = [
            Row([Column(titles), Space(width=_SEAT_BUTTON_WIDTH)], gap=TIGHT, height=BUTTON),
            chart,
            DecisionPanel.of(self.decision, self._reason, record.has_real_dice),
            self._buttons(),
        ]
        # The button beside the title is a layer of its own, so that Tab reaches it last.
        corner = Row([self._seat_button()], align=RIGHT, down=TOP)
        return study_page(Layers([Column(parts, gap=GAP), corner]), ScoreSheet(self._sheet_view()))

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.UP, _("step")),
            Prompt(Command.PAGE_BACK, _("earlier turn"), partial(self._step_turn, -1)),
            Prompt(Command.PAGE_ON, _("later turn"), partial(self._step_turn, 1)),
            self.back_prompt(),
        ]

    def alternatives(self) -> list[str]:
        """Return two phrases for speech, which name the keys for "Earlier move" and "Later move"."""
        steps = (Command.LEFT, _("Earlier move")), (Command.RIGHT, _("Later move"))
        return [
            spoken_key_action(key, step)
            for command, step in steps
            for key in self.keys.keys_for(command)[-1:]
        ]

    def shortcuts(self) -> Shortcuts:
        return {Command.SCROLL_BACK: partial(self._step, -1), Command.SCROLL_ON: partial(self._step, 1)}

    def take(self, action: Action) -> bool:
        """With speech on, make Left and Right show the previous and next move, whatever has the focus.

        Up and Down still reach every control. Returns whether the action was handled.
        """
        if self.ui.speech.on and isinstance(action, Press) and action.direction and action.direction[0]:
            self._step(action.direction[0])
            return True
        return False

    def help(self) -> None:
        self.go.open(Help(self.record.rules))

    def _buttons(self) -> Widget:
        arrow = partial(Button, width=BUTTON, quiet=True)
        buttons = [
            arrow("earlier", _("Earlier move"), partial(self._step, -1), icon=icons.left),
            arrow("later", _("Later move"), partial(self._step, 1), icon=icons.right),
            Button(
                "mistake",
                _("Next mistake"),
                self._next_mistake,
                command=Command.NEXT_MISTAKE,
                gold=True,
                enabled=bool(self._mistakes),
                width=Share(1.7),
            ),
            Button("why", _("Why?"), self._why, command=Command.WHY),
            Button("try", _("Try again"), self._try_again, command=Command.TRY_AGAIN, width=Share(1.3)),
        ]
        return Row(buttons, gap=GAP - SLIM, height=_BUTTON_HEIGHT)

    def _seat_button(self) -> Button | None:
        """Return the button that switches the review to the next player, or None in a solo game."""
        seats = len(self._reviews)
        if seats == 1:
            return None
        label = _("Next player") if seats > 2 else _("Other player")
        follow = partial(self._follow, cycled(range(seats), self._seat, 1))
        return Button(
            "seat", label, follow, command=Command.OTHER, width=_SEAT_BUTTON_WIDTH, height=SMALL_BUTTON
        )

    def _sheet_view(self) -> SheetView:
        """Return the sheet as it stood at the decision, with the best box and the played one pointed out."""
        step, grade, _luck = self.decision
        best = grade.best.option
        played = grade.played.option
        return SheetView(
            self.record.players,
            self.record.states[step.ply].sheets,
            self._seat,
            step.before.dice,
            gold=Tag(best.box.id, _("best move")) if best else None,
            teal=Tag(played.box.id, _("played")) if played and grade.lost else None,
            rolls_left=step.before.rolls_left,
        )

    def _plies(self, seat: int) -> list[int]:
        """Return the indexes into ``record.states`` at which to chart a player's chance to win.

        They are the game's start, the state before each of that player's decisions, and the game's end.
        """
        return [0, *(decision.step.ply for decision in self._reviews[seat].decisions), len(self.record.moves)]

    def _win_chances(self) -> list[float] | None:
        """Return the reviewed player's chance to win at the start, at each decision and at the end.

        The list is empty until all are computed. Returns None unless the game has two players.
        """
        if not self._is_for_two:
            return None
        plies = self._plies(self._seat)
        firsts = [self._chances[ply] for ply in plies] if self._chances.keys() >= set(plies) else []
        return [1 - chance if self._seat else chance for chance in firsts]

    def _follow(self, seat: int) -> None:
        """Switch the review to the player in a seat, and show their first decision."""
        self._seat = seat
        self._review = self._reviews[seat]
        self._mistakes = [
            index for index, each in enumerate(self._review.decisions) if each.grade.lost >= MISTAKE
        ]
        self._turn_to(0)

    def _turn_to(self, index: int) -> None:
        self._index = max(0, min(index, len(self._review.decisions) - 1))
        self._reason = reason_text(compare_played(self.decision.step.before, self.decision.grade))

    def _show(self, index: int) -> None:
        """Show the decision at an index, scroll its panel into view, and play a tick sound.

        If the chart has the focus, it is kept in view too.
        """
        self._turn_to(index)
        chart, panel = (
            each.area for each in self.tree.widgets if isinstance(each, GameChart | DecisionPanel)
        )
        self.scroll.reveal(chart.union(panel) if self.focus == "chart" else panel)
        self.ui.audio.play(Sound.TICK)

    def _step(self, by: int) -> None:
        self._show(self._index + by)

    def _step_turn(self, by: int) -> None:
        turn = self.decision.turn + by
        later = (index for index, each in enumerate(self._review.decisions) if each.turn >= turn)
        self._show(next(later, self._index))

    def _next_mistake(self) -> None:
        self._show(next((index for index in self._mistakes if index > self._index), self._mistakes[0]))

    def _why(self) -> None:
        step = self.decision.step
        self.go.open(MoveComparison(self.record.players, self.record.states[step.ply], step.move))

    def _try_again(self) -> None:
        self.go.open(TryAgain(self.record, self.decision.step.ply))
