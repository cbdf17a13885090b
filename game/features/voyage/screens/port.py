"""The screen on which one try at a port is played."""

from collections.abc import Iterator
from functools import partial

from ai.target import work_out
from engine import PLACES, Score
from game.board.advice import MoveWarning
from game.board.board import Board
from game.board.confetti import Confetti
from game.board.effects.celebration import Celebration
from game.board.effects.dice_motion import DiceMotion
from game.board.effects.narrator import Narrator
from game.board.effects.sounds import Sounds
from game.board.hint import HintController
from game.board.holding import Holding
from game.board.next_step import with_dice
from game.board.second_look import SecondLook
from game.board.status_panel import StatusPanel
from game.context import Context
from game.features.voyage.model.moves import Plain
from game.features.voyage.model.odds import at_once, chance_from
from game.features.voyage.model.stage import Stage
from game.features.voyage.routes import Sail
from game.features.voyage.screens.advice import PortAdvisor
from game.features.voyage.screens.items import Items
from game.features.voyage.screens.session import open_session, route_of
from game.features.voyage.screens.suspense import Suspense
from game.features.voyage.text import port as text
from game.features.voyage.widgets.count_up import CountUp
from game.features.voyage.widgets.counting import Breakdown, preview
from game.features.voyage.widgets.goal_sheet import CharmList, GoalSheet
from game.features.voyage.widgets.pictures import Lifebuoys, sky_over
from game.features.voyage.widgets.port import DieTags, FeltWeather, OutcomeBanner, PortHeader, RulePlate
from game.features.voyage.widgets.preparing import prepare_finds
from game.platform.database.settings import REDUCED_MOTION
from game.platform.devices.actions import Command
from game.platform.devices.audio import Sound
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import BODY, STRONG
from game.platform.drawing.theme import Theme
from game.platform.language import _
from game.session.events import Event, Jumped, Revealed, Rolled, Scored
from game.ui.buttons import Button
from game.ui.containers import Column, Space
from game.ui.control import Control
from game.ui.footer import Prompt
from game.ui.inputs import ControlState
from game.ui.layout import TIGHT
from game.ui.phrase import Run
from game.ui.routes import Help
from game.ui.screen import Screen
from game.ui.tones import Tone
from game.ui.widget import Widget

_MOOR = "moor here"
_CONFETTI_PIECES = 60
_CONFETTI_POWER = 480


class PortScreen(Screen):
    """The dice screen for one try at a port. Once the goal is met or impossible, a button ends the try."""

    has_music = True

    def __init__(self, context: Context, route: Sail) -> None:
        super().__init__(context)
        voyage, held = route.saved
        self._settings = context.settings
        self.chance: float | None = None
        """The chance of the goal from the dice that are on show, or None until it is worked out."""
        self._chance_is_for: Stage | None = None
        self._decided_at: float | None = None
        """When the port was seen to be made, or out of reach."""
        self._confetti: Confetti | None = None
        self._counted: Breakdown | None = None
        """The part of a score that has been counted up so far."""
        is_retry = voyage.moves[-1:] == (Plain.MOOR,)
        self._opened_at = None if self._settings[REDUCED_MOTION] else self.now
        """When the opening's animations began, or None if there are none."""
        self._lifebuoy_lost_at = self._opened_at if is_retry else None

        self.session = open_session(context, route.saved)
        self.session.subscribe(self._hear)  # before the board, which then asks whether the port is decided
        board = Board(self, context, self.session)
        self.board = board
        board.tray.lay(
            next((each.game.dice for each in reversed(voyage.stages) if each.game.dice), PLACES), held
        )
        board.wait_reason = self._wait_reason
        board.explains = lambda is_focus: not (is_focus and board.most_points)  # a box has its rule under it
        board.standing = lambda: text.standing(self.stage, self.chance)
        self._count_up = CountUp(board.parts, voyage.state.sheet)
        celebration = Celebration(board.parts, of_scores=False)
        board.effects = [
            DiceMotion(board.parts, lambda roll: self._suspense.slow_die(roll)),
            Sounds(board.parts, of_scores=False),
            celebration,
            self._count_up,
            Narrator(context.speech, voyage.players, voyage.state, lambda: text.progress(self.stage)),
        ]
        self._advisor = PortAdvisor(lambda: self.stage)
        sailor = context.store.people.current
        self.holding = Holding(board)
        self.hints = HintController(board, self._advisor, lambda: sailor.help, self.holding)
        self._second_look = SecondLook(board, self.hints, matters=lambda: not self.is_decided)
        self._second_look.undo_warning = self._undo_warning
        self.hints.warning = self._hint_warning
        self.items = Items(board)
        self._suspense = Suspense(board, self._advisor, celebration)
        self.session.subscribe(self._hear_landing)  # last, so that the dice are said before their odds

    @property
    def stage(self) -> Stage:
        return self.session.game.stage

    @property
    def is_decided(self) -> bool:
        """Whether the screen has announced the try's result: the goal is reached, or can no longer be."""
        return self._decided_at is not None

    @property
    def busy(self) -> bool:
        return self.chance is None or not self.items.is_ready

    @property
    def is_ready(self) -> bool:
        return self.chance is not None

    def update(self, seconds: float) -> None:
        if (counted := self._count_up.breakdown(self.now)) != self._counted:
            self._counted = counted
            self.refresh()
        if not self.board.tray.tumbling and not self._count_up.holds_up_play:
            self._follow_game()

    def work(self) -> Iterator[None]:
        return work_out(self.session.state.sheet, self.stage.goal)

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        yield from self.board.prepare(canvas)  # the dice are needed first
        yield from prepare_finds(canvas, self.stage)

    def skip_animation(self, control: Control | None) -> bool:
        """Cut short any animation that is counting up a score, and return whether to ignore the press.

        It returns True only if that score won or lost the try, so that the press that skips the animation
        cannot also leave the port. A press on a harmless control (one without ``commits``) is never ignored.
        """
        if not self._count_up.holds_up_play:
            return False
        self._count_up.cut_short()
        self._follow_game()
        return self.is_decided and (control is None or control.commits)

    def build(self) -> Widget:
        stage = self.stage
        lifebuoys = Lifebuoys(stage.lifebuoys, stage.chart.lifebuoys, self._lifebuoy_lost_at, said=Said.ONCE)
        breakdown = self._breakdown()
        advice = self.items.advice(self.chance)
        return self.board.page(
            PortHeader(stage, lifebuoys),
            self._tray(breakdown),
            self.hints.status(self._status(advice), advice),
            self._buttons(),
            Column(
                [self._sheet(breakdown), self.items.tiles(self.chance), CharmList(stage, breakdown.lit)],
                gap=TIGHT,
            ),
        )

    def prompts(self) -> list[Prompt]:
        moves = [] if self.is_decided else self.holding.prompts()
        return [*moves, Prompt(Command.HELP, _("help"), self.help), self.back_prompt()]

    def spoken_prompts(self) -> list[Prompt]:
        return self.board.spoken_prompts()

    def tint(self, theme: Theme) -> Theme:
        return sky_over(self.stage.port, theme)

    def help(self) -> None:
        self.go.open(Help(topic="voyage"))

    # How the try stands.

    @property
    def _is_doomed(self) -> bool:
        """Whether the goal is impossible even before the first roll, so that every retry would fail too."""
        state = self.session.state
        return self.chance == 0 and not (state.dice or state.sheet.turns_played or self.stage.build.items)

    @property
    def _needs_an_item(self) -> bool:
        """Whether no dice can reach the goal, but the try stays open because an item still may."""
        stage = self.stage
        if self.chance != 0 or stage.made or not stage.build.items:
            return False
        best = self.items.best
        return not (stage.game.finished and self.items.is_ready) or bool(best and best[1])

    def _wait_reason(self) -> str:
        is_over = self.is_decided or self.session.state.finished
        return text.outcome(self.stage, self._is_doomed) if is_over else ""

    def _hear(self, event: Event) -> None:
        self.has_new_work |= isinstance(event, Rolled | Scored | Jumped)
        if isinstance(event, Jumped):
            self._decided_at = None
            self._confetti = None

    def _follow_game(self) -> None:
        """Update the displayed chance of the goal, and announce the result once the try is won or lost.

        Call it only when the dice and the score have finished animating, so that it gives nothing away early.
        """
        stage = self.stage
        self._follow_chance()
        if stage is not self._chance_is_for:
            return
        if not self.is_decided and (stage.made or (self.chance == 0 and not self._needs_an_item)):
            self._show_outcome()
        if self.is_decided:
            self.focus = _MOOR

    def _follow_chance(self) -> None:
        """Show and say the chance of the goal as the game stands, if that is new and has been worked out."""
        stage = self.stage
        if stage is self._chance_is_for or not (stage.made or stage.game.finished or self._advisor.is_ready):
            return
        chance = at_once(chance_from(stage.game.position, stage.goal))
        if self.chance not in (None, chance) and chance and not stage.made:
            self.ui.speech.say(text.odds_line(chance))
        self.chance = chance
        self._chance_is_for = stage
        self.refresh()

    def _hear_landing(self, event: Event) -> None:
        """Update the chance as the dice land, since the press that stops them may open a dialog at once."""
        if isinstance(event, Revealed):
            self._follow_chance()

    def _show_outcome(self) -> None:
        tray = self.board.tray
        self._decided_at = self.now
        self.hints.clear()
        self.ui.audio.play(Sound.BELL if self.stage.made else Sound.ZERO)
        if self.stage.made and not self._settings[REDUCED_MOTION]:
            self._confetti = Confetti(_CONFETTI_PIECES, _CONFETTI_POWER, self.now, tray.rng)
        tray.hold(frozenset(), self.now, self._settings.tempo)  # to clear the shelf for the banner
        self.board.enter()

    def _moor(self) -> None:
        """End this try and open the next screen. If no retry could reach the goal, end the whole voyage."""
        stage = self.stage
        tries = stage.lifebuoys if self._is_doomed else 1
        if self.board.play(*[Plain.MOOR] * tries):
            self.ui.audio.play(Sound.PRESS if stage.made else Sound.SPLASH)
            self.go.open(route_of(self.session))

    def _hint_warning(self) -> MoveWarning | None:
        words = _("With a hint, this voyage would set no best and earn no award.")
        return MoveWarning(_("Take a hint?"), words) if self.session.game.can_set_best else None

    def _undo_warning(self) -> MoveWarning | None:
        words = _("You have seen the new odds, so this voyage would set no best and earn no award.")
        return MoveWarning(_("Undo counts as a hint"), words) if self.session.game.can_set_best else None

    # Widgets.

    def _breakdown(self) -> Breakdown:
        """Return a `Breakdown` that explains a score: its arithmetic, its charms and labels for the dice.

        While the player is choosing a box, it explains the box under the pointer or in focus. After a box is
        scored, it explains as much of that score as the counting animation has shown.
        """
        if not self.board.most_points:
            return self._counted or Breakdown()
        hovered = self.inputs.hovered
        is_pointed_at = hovered and self.inputs.state_of(hovered) is not ControlState.RESTING
        return preview(self.board.position, hovered if is_pointed_at else None, self.focus)

    def _tray(self, breakdown: Breakdown) -> Widget:
        stage = self.stage
        tray = self.board.tray
        summary = partial(text.summary, stage, None if self.is_decided else self.chance)
        is_lit = bool(stage.port.weather and stage.port.weather.id in breakdown.lit)
        over: list[Widget] = [
            RulePlate(tray, stage.port, is_lit, spoken=""),
            DieTags(tray, breakdown.tags, bool(stage.port.weather), spoken=""),
            Space(spoken=summary, said=Said.ONCE),
        ]
        if self._decided_at is not None:
            words = text.banner(stage)
            over.append(
                OutcomeBanner(tray, words, stage.made, self._decided_at, self._confetti, spoken=words)
            )
        is_faint = self.is_decided or not (stage.game.dice or self._count_up.holds_up_play)
        return self.holding.tray(
            self.hints.keep,
            is_faint,
            over,
            FeltWeather(stage.port, self._opened_at, self._decided_at if stage.made else None),
        )

    def _sheet(self, breakdown: Breakdown) -> Widget:
        board = self.board
        fresh = tuple((0, move.box) for move in self.session.game.moves[-1:] if isinstance(move, Score))
        return board.sheet(
            board.sheet_view()._replace(fresh=fresh),
            kind=GoalSheet,
            lines=board.line_controls(partial(text.about_box, board.position)),
            stage=self.stage,
            chance=self.chance,
            breakdown=breakdown,
            is_decided=self.is_decided,
        )

    def _buttons(self) -> list[Widget]:
        """Return the screen's three buttons, which are normally Hint, Roll and Undo.

        When the try is decided, a button that ends it takes Roll's place. While only an item can save the
        try, that button takes Hint's place instead, so that a hasty press cannot give the port up.
        """
        stage = self.stage
        button = partial(Button, focusable=False, quiet=True, explains=True)
        label = text.onward(stage, self._is_doomed) if self.is_decided else _("Give up")
        moor = partial(button, _MOOR, label, self._moor, commits=True)
        left = self.hints.button(bool(stage.game.dice) and not self.is_decided)
        main = self.holding.roll_button()
        if self.is_decided:
            main = moor(command=Command.ROLL, gold=True)
        elif self._needs_an_item:
            left = moor(command=Command.PLAY_ON)
            if stage.game.finished and (best := self.items.best):
                offer = partial(self.items.offer, best[0])
                main = button("use item", _("Use an item"), offer, command=Command.ROLL, gold=True)
        main.order = -1
        return [left, main, self._second_look.undo_button()]

    def _status(self, advice: str) -> StatusPanel:
        """Return the status panel: the next instruction with any advice on an item, or the try's result."""
        board = self.board
        stage = self.stage
        if self.is_decided:
            return StatusPanel([Run(self._wait_reason(), STRONG)], text.reward(stage))
        if board.tray.tumbling:
            return StatusPanel([Run(_("Rolling…"), BODY, Tone.MUTED)], is_routine=True)
        if self._count_up.holds_up_play:
            return StatusPanel(
                [Run("" if stage.made or stage.game.finished else _("Your roll."), BODY)], is_routine=True
            )
        if board.most_points:
            box = self.focus if stage.winning_box else board.chosen
            step = with_dice(board.position, self.session.held, box, board.most_points, self.keys)
        else:
            step = "" if stage.game.finished else text.before_rolling(self.session.game)
        if board.most_points and stage.winning_box:
            news = text.winning_line(self._suspense.long_shot)
            return StatusPanel([Run(news, STRONG, Tone.BEST)], step, is_routine=True)
        if self._needs_an_item:
            return StatusPanel(
                [Run(_("No dice can reach the goal without an item."), STRONG)], advice or step
            )
        more = advice or ("" if stage.game.dice else text.warning(stage))
        return StatusPanel([Run(step, BODY)], more, is_routine=not advice)
