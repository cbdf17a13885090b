"""The screen on which one try at a port is played."""

from collections.abc import Iterator
from functools import partial

from engine import PLACES, Position, Score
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
from game.features.voyage.model.stage import Moor, Stage
from game.features.voyage.routes import Sail
from game.features.voyage.screens.advice import PortAdvisor
from game.features.voyage.screens.session import open_session, route_of
from game.features.voyage.text import port as text
from game.features.voyage.widgets.count_up import CountUp
from game.features.voyage.widgets.counting import Breakdown, preview
from game.features.voyage.widgets.goal_sheet import CharmList, GoalSheet
from game.features.voyage.widgets.pictures import Lifebuoys, sky_over
from game.features.voyage.widgets.port import DieTags, OutcomeBanner, PortHeader
from game.features.voyage.widgets.preparing import prepare_finds
from game.platform.database.settings import REDUCED_MOTION
from game.platform.devices.actions import Command
from game.platform.devices.audio import Sound
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import BODY, STRONG
from game.platform.drawing.theme import Theme
from game.platform.language import _
from game.session.events import Event, Undone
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
from game.ui.widget import Shortcuts, Widget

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
        self._chance_is_for: Position | None = None
        self._decided_at: float | None = None
        """When the port was seen to be made, or out of reach."""
        self._is_playing_on = False
        self._confetti: Confetti | None = None
        self._counted: Breakdown | None = None
        """The part of a score that has been counted up so far."""
        is_retry = voyage.moves[-1:] == (Moor(),)
        self._lifebuoy_lost_at = self.now if is_retry and not self._settings[REDUCED_MOTION] else None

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
        board.effects = [
            DiceMotion(board.parts),
            Sounds(board.parts, of_scores=False),
            Celebration(board.parts, of_scores=False),
            self._count_up,
            Narrator(context.speech, voyage.players, voyage.state, lambda: text.progress(self.stage)),
        ]
        self._advisor = PortAdvisor(voyage.state.rules, voyage.stage.port.goal)
        sailor = context.store.people.current
        self.holding = Holding(board)
        self.hints = HintController(board, self._advisor, lambda: sailor.help, self.holding)
        self._second_look = SecondLook(board, self.hints, matters=lambda: not self.is_decided)

    @property
    def stage(self) -> Stage:
        return self.session.game.stage

    @property
    def is_decided(self) -> bool:
        """Whether the screen has announced the try's result: the goal is reached, or can no longer be."""
        return self._decided_at is not None

    @property
    def busy(self) -> bool:
        return self.chance is None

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
        return self._advisor.work()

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
        return self._offers_mooring and (control is None or control.commits)

    def build(self) -> Widget:
        stage = self.stage
        lifebuoys = Lifebuoys(stage.lifebuoys, stage.chart.lifebuoys, self._lifebuoy_lost_at, said=Said.ONCE)
        breakdown = self._breakdown()
        return self.board.page(
            PortHeader(stage, lifebuoys),
            self._tray(breakdown),
            self.hints.status(self._status()),
            self._buttons(),
            Column([self._sheet(breakdown), CharmList(stage, breakdown.lit)], gap=TIGHT),
        )

    def prompts(self) -> list[Prompt]:
        moves = [] if self._offers_mooring else self.holding.prompts()
        return [*moves, Prompt(Command.HELP, _("help"), self.help), self.back_prompt()]

    def spoken_prompts(self) -> list[Prompt]:
        return self.board.spoken_prompts()

    def shortcuts(self) -> Shortcuts:
        return {Command.HINT: partial(self.board.refuse, _("This port is decided already."))}

    def tint(self, theme: Theme) -> Theme:
        return sky_over(self.stage.port, theme)

    def help(self) -> None:
        self.go.open(Help(topic="voyage"))

    # How the try stands.

    @property
    def _is_doomed(self) -> bool:
        """Whether the goal is impossible even before the first roll, so that every retry would fail too."""
        state = self.session.state
        return self.chance == 0 and not (state.dice or state.sheet.turns_played)

    @property
    def _offers_mooring(self) -> bool:
        return self.is_decided and (self.session.state.finished or not self._is_playing_on)

    @property
    def _can_play_on(self) -> bool:
        return not (self.session.state.finished or self._is_doomed)

    def _wait_reason(self) -> str:
        is_over = self._offers_mooring or self.session.state.finished
        return text.outcome(self.stage, self._is_doomed) if is_over else ""

    def _hear(self, event: Event) -> None:
        if isinstance(event, Undone):
            self._decided_at = None
            self._confetti = None
            self._is_playing_on = self._is_playing_on and self.stage.made

    def _follow_game(self) -> None:
        """Update the displayed chance of the goal, and announce the result once the try is won or lost.

        Call it only when the dice and the score have finished animating, so that it gives nothing away early.
        """
        position = self.board.position
        if position != self._chance_is_for and (chance := self._advisor.chance(position)) is not None:
            if self.chance not in (None, chance) and chance and not self.stage.made:
                self.ui.speech.say(text.odds_line(chance))
            self.chance = chance
            self._chance_is_for = position
            self.refresh()
        if not self.is_decided and (self.stage.made or self.session.state.finished or self.chance == 0):
            self._show_outcome()
        if self._offers_mooring:
            self.focus = _MOOR

    def _show_outcome(self) -> None:
        tray = self.board.tray
        self._decided_at = self.now
        self.hints.clear()
        self.ui.audio.play(Sound.BELL if self.stage.made else Sound.ZERO)
        if self.stage.made and not self._settings[REDUCED_MOTION]:
            self._confetti = Confetti(_CONFETTI_PIECES, _CONFETTI_POWER, self.now, tray.rng)
        tray.hold(frozenset(), self.now, self._settings.tempo)  # to clear the shelf for the banner
        self.board.enter()

    def _play_on(self) -> None:
        if not self._can_play_on:
            self.board.refuse(_("There is nothing left to play for at this port."))
            return
        self._is_playing_on = True
        self.board.tray.hold(self.session.held, self.now, self._settings.tempo)
        self.ui.audio.play(Sound.PRESS)
        self.board.enter()
        self.board.set_focus(None)

    def _moor(self) -> None:
        """End this try and open the next screen. If no retry could reach the goal, end the whole voyage."""
        stage = self.stage
        tries = stage.lifebuoys if self._is_doomed else 1
        if self.board.play(*[Moor()] * tries):
            self.ui.audio.play(Sound.PRESS if stage.made else Sound.SPLASH)
            self.go.open(route_of(self.session))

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
        over: list[Widget] = [DieTags(tray, breakdown.tags, spoken=""), Space(spoken=summary, said=Said.ONCE)]
        if self._decided_at is not None:
            words = text.banner(stage) if self._offers_mooring else ""
            over.append(
                OutcomeBanner(tray, words, stage.made, self._decided_at, self._confetti, spoken=words)
            )
        is_faint = self._offers_mooring or not (stage.game.dice or self._count_up.holds_up_play)
        return self.holding.tray(self.hints.keep, is_faint, over)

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

        When the goal is reached or becomes impossible, Hint becomes "Play on" and Roll becomes a button that
        ends the try. If the player plays on, Roll returns, and the button that ends the try takes Hint's
        place.
        """
        button = partial(Button, focusable=False, quiet=True, explains=True)
        moor = partial(button, _MOOR, text.onward(self.stage, self._is_doomed), self._moor, commits=True)
        if self._offers_mooring:
            left = button(
                "play on", _("Play on"), self._play_on, command=Command.PLAY_ON, enabled=self._can_play_on
            )
            main = moor(command=Command.ROLL, gold=True)
        else:
            has_dice = bool(self.session.state.dice)
            left = moor(command=Command.PLAY_ON) if self.is_decided else self.hints.button(has_dice)
            main = self.holding.roll_button()
        main.order = -1
        return [left, main, self._second_look.undo_button()]

    def _status(self) -> StatusPanel:
        """Return the status panel, with the player's next instruction or the result of a won or lost try."""
        board = self.board
        if self._offers_mooring:
            more = _("You can play on for fun: points do not carry over.") if self._can_play_on else ""
            return StatusPanel([Run(self._wait_reason(), STRONG)], more)
        if board.tray.tumbling:
            return StatusPanel([Run(_("Rolling…"), BODY, Tone.MUTED)], is_routine=True)
        if board.most_points:
            step = with_dice(board.position, self.session.held, board.chosen, board.most_points, self.keys)
        elif self._count_up.holds_up_play:
            step = _("Counting… You need not wait for it.")
        else:
            step = text.before_rolling(self.session.game)
        return StatusPanel([Run(step, BODY)], is_routine=True)
