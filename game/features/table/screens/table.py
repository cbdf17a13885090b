"""The course of a game at the table. It makes moves; the effects that listen to the match show them."""

from collections.abc import Callable
from functools import partial

import ai
from engine import Move, Player
from game.board import header as table_header
from game.board import second_look
from game.board.advised_board import AdvisedBoard
from game.board.board import BoardParts
from game.board.hint import Hint
from game.board.status_panel import Talk
from game.features.table.text.status import about, next_step
from game.platform.database.settings import Settings
from game.platform.devices.actions import Command
from game.platform.devices.audio import Sound
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY
from game.platform.drawing.theme import Theme
from game.platform.language import _, sentences
from game.platform.language.keys import key_name
from game.platform.solver import text as solving
from game.platform.solver.requests import SolverProgress, SolverRequest
from game.session.comparing import weigh
from game.session.events import Event, MovedOn, Rolled, Scored, Undone
from game.session.match import Match
from game.session.players.people import Help, help_for
from game.session.rival_turn import RivalTurn
from game.session.text import narration
from game.session.text.names import play_rival_label, player_name
from game.session.text.players import no_help_here
from game.session.text.reasons import reason_text
from game.ui.context import Ui
from game.ui.controls import Control, Look
from game.ui.phrase import Run
from game.ui.router import Answer, MoveComparison

BEFORE_RESULTS = 1.2


class TableScene(AdvisedBoard):
    def __init__(
        self, ui: Ui, match: Match, furniture: BoardParts, settings: Settings, news: str = ""
    ) -> None:
        """``news`` is what to say in the first turn about rules that the player has not met."""
        super().__init__(ui, match, furniture, settings)
        self.match, self._rival = match, RivalTurn(match, settings, ui.solving)
        self._news = news
        self._hint_asked = self._owes_the_reason = False
        self._results_in = BEFORE_RESULTS * settings.tempo

    @property
    def wait_reason(self) -> str:
        if wait := self._rival.wait:
            return solving.rival_waits(player_name(self.match.player, 12), wait.done, wait.failed)
        if self.match.rivals_turn:
            return narration.rivals_turn(self.match.player, key_name(self.keys.key_for(Command.SKIP)))
        return _("The game is over.") if self.state.finished else ""

    @property
    def players(self) -> tuple[Player, ...]:
        return self.match.record.players

    @property
    def _showing_something(self) -> bool:
        return self.tray.tumbling or any(effect.holds_up_play for effect in self.effects)

    @property
    def busy(self) -> bool:
        return self.match.rivals_turn or self.state.finished or self._showing_something

    @property
    def _advice_wait(self) -> SolverProgress | None:
        return self.wait_for(SolverRequest(self.state.rules))

    @property
    def _reason_wait(self) -> SolverProgress | None:
        return self.wait_for(SolverRequest(self.state.rules, reasons=True))

    @property
    def _help(self) -> Help:
        return help_for(self.match.player)

    @property
    def _has_advice(self) -> bool:
        return not self._advice_wait

    @property
    def explains_focus(self) -> bool:
        return self.hint is not None

    def needs(self) -> list[SolverRequest]:
        return [*super().needs(), self._rival.need, SolverRequest(self.state.rules, reasons=True)]

    def hear(self, event: Event) -> None:
        super().hear(event)
        match event:
            case Rolled() | Scored() | Undone():
                self._hint_asked = False
                self._rival.restart()
            case MovedOn():
                self.go.table(self.match)
                self.go.say(_("This game had moved on in another window. Here it is now."))

    def controls(self) -> list[Control]:
        layout, match, controls = self.layout, self.match, super().controls()
        button = partial(Control, focusable=False, quiet=True)
        if match.rivals_turn:
            skip = partial(button, label=_("Skip"), press=self._rival.finish, commits=True)
            controls.append(skip("skip tray", area=layout.tray, look=Look.CUSTOM))
            controls.append(skip("skip turn", area=layout.main_button, command=Command.SKIP))
        else:
            controls.append(self.roll_button())
        asks = _("Why?") if self.hint else _("Hint")
        can_hint = bool(self.state.dice) and not match.rivals_turn and self._help is not Help.NONE
        note = solving.share_done(wait.done) if (wait := self._advice_wait) and not wait.failed else ""
        controls += [
            button(
                "get hint", asks, layout.left_button, self._hint, Command.HINT, enabled=can_hint, note=note
            ),
            *([] if layout.is_snug and match.other_mode else [self._undo_button()]),
        ]
        if other := match.other_mode:
            label = play_rival_label(other.rival) if other.rival else _("Play solo")
            controls.append(button("switch mode", label, layout.switch, self._switch, Command.SWITCH))
        return controls

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        return super().shortcuts() | {
            Command.ROLL: self.roll,
            Command.UNDO: self._undo,
            Command.SWITCH: self._switch,
        }

    def skip_animation(self, control: Control | None) -> bool:
        if self.state.finished:
            self.go.ending(self.match.record)
            return True
        return super().skip_animation(control) and not self.match.rivals_turn

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._rival.think()
        if self._hint_asked and not self._advice_wait:
            self._hint_asked = False
            self._hint()
        if self.hint:
            self._explain(self.hint)
        if self._owes_the_reason and self.hint and self.hint.reason:  # later ones only follow the holds
            self._owes_the_reason = False
            self.speech.say(self.hint.reason)
        if self._showing_something:
            return
        if self.match.rivals_turn:
            self._rival.update(seconds)
        elif self.state.finished:
            self._results_in -= seconds
            if self._results_in <= 0:
                self.go.ending(self.match.record)

    def _solvers_doubt(self, move: Move, coached: bool) -> second_look.MoveWarning | None:
        return second_look.coach_doubt(self.position, move, not self._reason_wait) if coached else None

    def _answers(self, move: Move, doubt: second_look.MoveWarning) -> tuple[Answer, ...]:
        why = Answer("why", _("Why?"), partial(self._compare, move), Command.HINT)
        return super()._answers(move, doubt) + ((why,) if doubt.can_compare else ())

    def _hint(self) -> None:
        if self.hint:
            self.audio.play(Sound.PRESS)
            self._compare(self.hint.against)
        elif self._help is Help.NONE:
            self.refuse(no_help_here())
        elif not self.most_points:
            self.refuse(self.wait_reason or _("Roll first, and then ask for a hint."))
        elif self._advice_wait:
            self._hint_asked = True
            self._ui.solving.try_again()
        elif self.match.take_hint():
            self._explain(hint := Hint(ai.rank(self.position)[0]))
            self._line_up(hint)
            self._owes_the_reason = True

    def _explain(self, hint: Hint) -> None:
        """The reason follows whatever else the player lines up."""
        if (chosen := self.lined_up) and chosen != hint.against and not hint.best.matches(chosen):
            hint = Hint(hint.best, chosen)
        if not hint.reason and not self._reason_wait:
            hint = hint._replace(reason=reason_text(weigh(self.position, hint.against)))
        self.hint = hint

    def _compare(self, move: Move | None) -> None:
        self.go.compare(MoveComparison(self.match.record.players, self.state, move, self.match.play))

    def _switch(self) -> None:
        if not (other := self.match.other_mode):
            self.refuse(_("Pip can join or leave Yacht Dice only before your first box."))
            return

        def switch() -> None:
            if self.match.switch_to(other):
                self.go.table(self.match)

        self.go.make_room(self.match.in_the_way_of(other), switch)

    def paint(self, canvas: Canvas) -> None:
        record = self.match.record
        switchable = self.match.other_mode is not None
        canvas.group(table_header.draw_header, self.layout, record, self.state, about(record), switchable)
        to_roll = not record.moves or not (self.state.dice or self.busy)
        dice = self.dice_view()._replace(faint=to_roll)
        sheet = self.sheet_view()._replace(fresh=table_header.just_written(record))
        is_routine = not (self._rival.wait or self._hint_asked)
        self.paint_board(
            canvas, dice, sheet, Talk(self._status(canvas.theme), self._more, is_routine=is_routine)
        )

    @property
    def _more(self) -> str:
        if self.hint:
            wait = None if self.hint.reason else self._reason_wait
            return solving.reason_waits(wait.done, wait.failed) if wait else self.hint.reason
        return "" if self.state.sheets[-1].turns_played else self._news

    def _status(self, theme: Theme) -> list[Run]:
        if line := self._hint_line(theme):
            return line
        if self.tray.tumbling and not self.match.rivals_turn:
            return [Run(_("Rolling…"), BODY, theme.muted)]
        if self._rival.wait:
            return [Run(self.wait_reason, BODY, theme.mint)]
        step = next_step(self.match.record, self.held, self.focus, self.most_points, self.keys)
        if (wait := self._advice_wait) and self._hint_asked:
            return [Run(solving.hint_waits(wait.done, wait.failed), BODY, theme.mint)]
        if wait and not (wait.failed or self.state.dice or self.wait_reason or self._help is Help.NONE):
            step = sentences(step, solving.advice_waits(self._help is Help.COACH))
        return [Run(step, BODY, theme.text)]
