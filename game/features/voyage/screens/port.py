"""The course of one try at a port. It makes moves; the effects that listen to the passage show them."""

from collections.abc import Callable, Iterator
from functools import partial

from engine import Move, Score
from game.board import second_look
from game.board.advised_board import AdvisedBoard
from game.board.board import BoardParts
from game.board.confetti import Confetti
from game.board.next_step import with_dice
from game.board.status_panel import Talk
from game.features.voyage.model.session import VoyageSession
from game.features.voyage.model.stage import Moor
from game.features.voyage.routes import Sail
from game.features.voyage.screens.advice import Odds
from game.features.voyage.text import port
from game.features.voyage.text.voyage import where
from game.features.voyage.widgets import port as view
from game.features.voyage.widgets.ahead import prepare_route
from game.features.voyage.widgets.counting import Counter
from game.features.voyage.widgets.pictures import draw_lifebuoys, sky_over
from game.features.voyage.widgets.port_layout import PortLayout
from game.platform.database.settings import REDUCED_MOTION, Settings
from game.platform.devices.actions import Command
from game.platform.devices.audio import Sound
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.motion import clamp
from game.platform.drawing.styles import BODY, STRONG
from game.platform.drawing.theme import Theme
from game.platform.drawing.units import around
from game.platform.language import _
from game.platform.solver.requests import SolverRequest
from game.session.events import Event, MovedOn, Undone
from game.session.players.people import Help
from game.session.text.players import no_help_here
from game.ui.context import Ui
from game.ui.footer import Prompt
from game.ui.layout import MARGIN
from game.ui.old.controls import Control, Look
from game.ui.phrase import Run
from game.ui.routes import Help as HelpRoute

MOOR = "moor here"
_SINKING, _BANNER_FADE, _PIECES, _POWER = 0.9, 0.2, 60, 480


class PortScene(AdvisedBoard):
    has_music = True
    layout: PortLayout

    def __init__(
        self, ui: Ui, passage: VoyageSession, furniture: BoardParts, counter: Counter, settings: Settings
    ) -> None:
        super().__init__(ui, passage, furniture, settings)
        self.passage, self._counter = passage, counter
        self.odds = Odds(self.state.rules, passage.stage.port.goal)
        self._playing_on = False
        self._decided_at: float | None = None
        """When the port was seen to be made, or out of reach."""
        self._confetti: Confetti | None = None
        self._opened = self.now

    @property
    def is_decided(self) -> bool:
        return self._decided_at is not None

    @property
    def _is_doomed(self) -> bool:
        """Whether the sheet cannot reach the goal at all, so that another try would be of no use."""
        return self.odds.chance == 0 and not (self.state.dice or self.state.sheet.turns_played)

    @property
    def _offers_mooring(self) -> bool:
        return self.is_decided and (self.state.finished or not self._playing_on)

    @property
    def _can_play_on(self) -> bool:
        return not (self.state.finished or self._is_doomed)

    @property
    def _help(self) -> Help:
        return self.passage.sailor.help

    @property
    def _has_advice(self) -> bool:
        return self.odds.ready

    @property
    def wait_reason(self) -> str:
        if self._offers_mooring or self.state.finished:
            return port.outcome(self.passage.stage, self._is_doomed)
        return ""

    @property
    def busy(self) -> bool:
        return self.tray.tumbling or self._counter.holds_up_play or self.odds.chance is None

    @property
    def is_ready(self) -> bool:
        return self.odds.chance is not None

    @property
    def explains_focus(self) -> bool:
        """Each box has its rule written under it."""
        return self.most_points is not None

    def solver_requests(self) -> list[SolverRequest]:
        return []

    def work(self) -> Iterator[None]:
        return self.odds.work()

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        yield from super().prepare(canvas)
        yield from prepare_route(canvas, self.passage.voyage.chart)

    def tint(self, theme: Theme) -> Theme:
        return sky_over(self.passage.stage.port, theme)

    def help(self) -> None:
        self.go.open(HelpRoute(topic="voyage"))

    def hear(self, event: Event) -> None:
        if isinstance(event, Undone):
            self._decided_at = self._confetti = None
            self._playing_on = self._playing_on and self.passage.stage.made
        super().hear(event)
        if isinstance(event, MovedOn):
            self.go.open(Sail(self.passage))
            self.go.say(_("This voyage had moved on in another window. Here it is now."))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.tray.tumbling and not self._counter.holds_up_play:
            self._take_stock()
        if self.hint and (chosen := self.lined_up) not in (None, self.hint.against):
            self.hint = self.odds.hint(self.position, chosen)._replace(against=chosen)

    def _take_stock(self) -> None:
        stage = self.passage.stage
        before = self.odds.chance
        self.odds.look_at(self.position)
        if before not in (None, self.odds.chance) and self.odds.chance and not stage.made:
            self.speech.say(port.odds_line(self.odds.chance))
        if not self.is_decided and (stage.made or self.state.finished or self.odds.chance == 0):
            self._decided_at, self.hint = self.now, None
            self.audio.play(Sound.BELL if stage.made else Sound.ZERO)
            if stage.made and not self._settings[REDUCED_MOTION]:
                source = around((self.tray.area.centerx, self.tray.shelf), self.tray.area.w * 0.6, MARGIN)
                self._confetti = Confetti(source, _PIECES, _POWER, self.now, self.tray.rng)
            self.tray.hold(frozenset(), self.now, self._settings.tempo)  # to clear the shelf for the banner
            self.enter()
        if self._offers_mooring:
            self.focus = MOOR

    def skip_animation(self, control: Control | None) -> bool:
        """A press in a count-up ends it, and goes on unless that has decided the port."""
        if not self._counter.holds_up_play:
            return super().skip_animation(control)
        self._counter.cut_short()
        self._take_stock()
        return self._offers_mooring and (control is None or control.commits)

    def controls(self) -> list[Control]:
        layout, button = self.layout, partial(Control, focusable=False, quiet=True)
        moor = partial(
            button, MOOR, port.onward(self.passage.stage, self._is_doomed), press=self._moor, commits=True
        )
        if self._offers_mooring:
            main = moor(area=layout.main_button, command=Command.ROLL, look=Look.GOLD)
            left = button("play on", _("Play on"), layout.left_button, self._play_on, Command.PLAY_ON)
            left.enabled = self._can_play_on
        elif self.is_decided:
            main, left = self.roll_button(), moor(area=layout.left_button, command=Command.PLAY_ON)
        else:
            main, left = (
                self.roll_button(),
                button("get hint", _("Hint"), layout.left_button, self._hint, Command.HINT),
            )
            left.enabled = bool(self.state.dice) and self._help is not Help.NONE
        return [*super().controls(), main, left, self._undo_button()]

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        return super().shortcuts() | {Command.HINT: partial(self.refuse, _("This port is decided already."))}

    def prompts(self) -> list[Prompt]:
        return super().prompts()[-2:] if self._offers_mooring else super().prompts()

    def standing(self) -> list[str]:
        return port.standing(self.passage.stage, self.odds.chance)

    def tell(self, control: Control) -> list[str]:
        if control.id not in self.layout.sheet.rows:
            return super().tell(control)
        return [*super().tell(control), *port.about_box(self.position, control.id)]

    def _doubt(self, move: Move, coached: bool) -> second_look.MoveWarning | None:
        return None if self.is_decided else super()._doubt(move, coached)

    def _solvers_doubt(self, move: Move, coached: bool) -> second_look.MoveWarning | None:
        if not self._has_advice or self._help is Help.NONE:
            return None
        coachs = self.odds.coach_doubt(self.position, move) if coached else None
        return coachs or self.odds.fatal_doubt(self.position, move)

    def _hint(self) -> None:
        if self._help is Help.NONE:
            self.refuse(no_help_here())
        elif not self.most_points:
            self.refuse(_("Roll first, and then ask for a hint."))
        elif not self.odds.ready:
            self.refuse(_("The odds are still being worked out."))
        elif self.passage.take_hint():
            self.hint = hint = self.odds.hint(self.position, self.lined_up)
            self._line_up(hint)
            self.speech.say(hint.reason)

    def _play_on(self) -> None:
        if not self._can_play_on:
            self.refuse(_("There is nothing left to play for at this port."))
        else:
            self._playing_on, self.focus = True, None
            self.tray.hold(self.held, self.now, self._settings.tempo)
            self.audio.play(Sound.PRESS)
            self.enter()

    def _moor(self) -> None:
        stage = self.passage.stage
        if all(self.passage.play(Moor()) for _try in range(stage.lifebuoys if self._is_doomed else 1)):
            self.audio.play(Sound.PRESS if stage.made else Sound.SPLASH)
            self.go.open(Sail(self.passage))

    def paint_backdrop(self, canvas: Canvas) -> None:
        canvas.group(view.draw_furniture, self.layout, self.tray, self.passage.stage.port)

    def paint(self, canvas: Canvas) -> None:
        stage, layout, time = self.passage.stage, self.layout, canvas.time
        with canvas.spoken(said=Said.ONCE):
            canvas.group(view.draw_where, layout, where(stage))
        is_retry, calm = self.passage.voyage.moves[-1:] == (Moor(),), self._settings[REDUCED_MOTION]
        sinking = clamp((time - self._opened) / _SINKING) if is_retry and not calm else 1
        canvas.group(draw_lifebuoys, stage.lifebuoys, stage.chart.lifebuoys, layout.lifebuoys, sinking)
        to_roll = self._offers_mooring or not (self.state.dice or self._counter.holds_up_play)
        self.paint_dice(canvas, self.dice_view()._replace(faint=to_roll))
        sheet = self.sheet_view()._replace(fresh=self._just_written)
        port_view = view.PortView(stage, self.odds.chance, self._counter.counting(time), self.is_decided)
        view.draw_scores(canvas, layout, self.tray, self.dressed(sheet, time), port_view)
        if self._decided_at is not None and self._offers_mooring:
            shown = clamp((time - self._decided_at) / _BANNER_FADE)
            view.draw_banner(canvas, self.tray, port.banner(stage), stage.made, shown)
        is_routine = not self._offers_mooring
        self.paint_talk(canvas, Talk(self._status(canvas.theme), self._more, is_routine=is_routine))

    def paint_over(self, canvas: Canvas) -> None:
        super().paint_over(canvas)
        if self._confetti:
            self._confetti.draw(canvas)

    @property
    def _more(self) -> str:
        if self._offers_mooring and self._can_play_on:
            return _("You can play on for fun: points do not carry over.")
        return self.hint.reason if self.hint else ""

    @property
    def _just_written(self) -> tuple[tuple[int, str], ...]:
        return tuple((0, move.box) for move in self.passage.voyage.moves[-1:] if isinstance(move, Score))

    def _status(self, theme: Theme) -> list[Run]:
        if self._offers_mooring:
            return [Run(self.wait_reason, STRONG, theme.text)]
        if line := self._hint_line(theme):
            return line
        if self.tray.tumbling:
            return [Run(_("Rolling…"), BODY, theme.muted)]
        if self.most_points:
            step = with_dice(self.position, self.held, self.focus, self.most_points, self.keys)
            return [Run(step, BODY, theme.text)]
        if self._counter.holds_up_play:
            return [Run(_("Counting… You need not wait for it."), BODY, theme.text)]
        return [Run(port.before_rolling(self.passage.voyage), BODY, theme.text)]
