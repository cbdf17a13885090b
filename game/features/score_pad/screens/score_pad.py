"""Keeping the score for people who roll their own dice: five faces and a box make a turn."""

from collections.abc import Callable, Iterator
from functools import partial

import ai
from engine import FACES, PLACES, Dice, IllegalMoveError, Move, Player, Score
from game.board import header as table_header
from game.board.board import DICE, Board, BoardParts
from game.board.hint import Hint, hint_runs
from game.board.sheet import SheetView
from game.board.status_panel import Talk
from game.board.tray_view import DiceView
from game.features.score_pad import widgets as view
from game.features.score_pad.model.turn_entry import TurnEntry
from game.features.score_pad.text import about, next_step
from game.platform.devices.actions import FACES_TYPED, Command, Device, Press
from game.platform.devices.audio import Sound
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY
from game.platform.language import _, notes, pgettext, sentences, series
from game.platform.language.spoken import named
from game.platform.solver import text as solving
from game.platform.solver.requests import SolverRequest
from game.session.comparing import weigh
from game.session.events import Event, MovedOn, Scored, Undone
from game.session.players.people import Help, help_for
from game.session.real_dice import Turn
from game.session.text.errors import refusal
from game.session.text.names import box_name, player_name
from game.session.text.players import no_help_here
from game.session.text.reasons import reason_text
from game.session.text.spoken_play import rolls_left
from game.ui.chooser import cycled
from game.ui.context import Ui
from game.ui.controls import Control, ControlState, Look
from game.ui.footer import Prompt
from game.ui.layout import SLIM, inset
from game.ui.phrase import Run
from game.ui.router import MoveComparison
from game.ui.scene import Scene

BEFORE_RESULTS, _NAME = 1.2, 12
_KEYS = {f"face {face}": face for face in FACES}


class PadScene(Board):
    def __init__(self, ui: Ui, entry: TurnEntry, furniture: BoardParts) -> None:
        super().__init__(ui, entry, furniture)
        self.entry, self.pad = entry, entry.pad
        self.hint: Hint | None = None
        self._ends_in: float | None = None
        self._choosing = self._hint_asked = False
        self._put_aside: Dice = ()
        """What had been entered for the turn to come, while an earlier one is corrected."""
        self._key = "face 1"
        self._go_on(entry.faces)
        if self.state.finished:  # it has been opened again for a correction
            self._choose()

    @property
    def wait_reason(self) -> str:
        return _("The game is over.") if self.state.finished else ""

    @property
    def busy(self) -> bool:
        return self._ends_in is not None or any(effect.holds_up_play for effect in self.effects)

    @property
    def explains_focus(self) -> bool:
        return True

    @property
    def players(self) -> tuple[Player, ...]:
        return self.pad.record.players

    @property
    def _player(self) -> Player:
        return self.pad.record.players[self.state.seat]

    def needs(self) -> list[SolverRequest]:
        return [*super().needs(), SolverRequest(self.state.rules, reasons=True)]

    def hear(self, event: Event) -> None:
        match event:
            case Scored():
                self._go_on()
                self._ends_in = BEFORE_RESULTS if self.state.finished else None
            case Undone():
                self._go_on(self._put_aside)
            case MovedOn():
                self.go.table(self.pad)
                self.go.say(_("This game had moved on in another window. Here it is now."))
        super().hear(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._hint_asked and not self.wait_for(SolverRequest(self.state.rules)):
            self._advise()
        if (
            self.hint
            and not self.hint.reason
            and not self.wait_for(SolverRequest(self.state.rules, reasons=True))
        ):
            self.hint = self.hint._replace(reason=reason_text(weigh(self.position, None)))
        if self._ends_in is not None and not any(effect.holds_up_play for effect in self.effects):
            self._ends_in -= seconds
            if self._ends_in <= 0:
                self.go.ending(self.pad.record)

    def skip_animation(self, control: Control | None) -> bool:
        if self._ends_in is not None:
            self.go.ending(self.pad.record)
        return self._ends_in is not None

    def controls(self) -> list[Control]:
        entry, piece = self.entry, partial(Control, look=Look.CUSTOM, focusable=False, quiet=True)
        keys = [
            piece(
                name,
                str(face),
                view.key_places(self.tray)[face],
                partial(self._type, face),
                FACES_TYPED[face],
            )
            for name, face in _KEYS.items()
        ]
        entered = [
            piece(
                f"die {place}",
                _("Die {place}", place=place),
                view.die_place(self.tray, place),
                partial(self._erase, place),
            )
            for place in PLACES[: len(entry.faces)]
        ]
        lines = [control for control in super().controls() if control.id not in DICE]
        cells = self._cells() if self._choosing or not (entry.complete or entry.correcting) else ()
        return [*([] if self._choosing else [*keys, *entered, *lines]), *cells, *self._buttons()]

    def _cells(self) -> Iterator[Control]:
        """Each score on the sheet leads to its turn."""
        sheet, seats = self.layout.sheet, len(self.state.sheets)
        shown = self.seats_shown
        for number, turn in enumerate(self.pad.turns):
            if number % seats in shown:
                yield Control(
                    f"turn {number}",
                    _("Correct turn {turn}", turn=number // seats + 1),
                    inset(sheet.cell(sheet.rows[turn.box], shown.index(number % seats)), SLIM, 1),
                    partial(self._correct, number),
                    note=self._about_turn(number),
                    look=Look.ON_PAPER,
                    focusable=self._choosing,
                )

    def _about_turn(self, number: int) -> str:
        seat, box = number % len(self.players), self.pad.turns[number].box
        sheet = self.pad.state.sheets[seat]
        line = sheet.rules.index(box)
        return notes(
            player_name(self.players[seat]), named(box_name(sheet.rules.boxes[line]), sheet.points[line])
        )

    def _buttons(self) -> list[Control]:
        layout, button, left = (
            self.layout,
            partial(Control, focusable=False, quiet=True),
            self.state.rolls_left,
        )
        main = partial(button, area=layout.main_button)
        if self._choosing or self.entry.correcting:
            return [main("stop correcting", _("Cancel"), press=self.back, command=Command.BACK)]
        correct = partial(button, "correct turn", press=self._choose, command=Command.CORRECT)
        if self.state.finished:
            results = partial(self.go.ending, self.pad.record)
            return [
                correct(_("Correct"), layout.left_button),
                main("see results", _("Results"), press=results, command=Command.SELECT, look=Look.GOLD),
            ]
        if self.hint and self.state.rules.rolls > 1:
            label = rolls_left(left)
            middle = main("rolls left", label, press=self._turn_rolls, command=Command.ROLLS_LEFT)
        else:
            middle = correct(_("Correct a turn"), layout.main_button, enabled=self.entry.number > 0)
        asks, may_ask = _("Why?") if self.hint else _("Hint"), help_for(self._player) is not Help.NONE
        return [
            button(
                "get hint",
                asks,
                layout.left_button,
                self._hint,
                Command.HINT,
                enabled=may_ask and self.entry.complete,
            ),
            middle,
            button(
                "undo turn",
                _("Undo"),
                layout.right_button,
                self._undo,
                Command.UNDO,
                enabled=self.entry.number > 0,
            ),
        ]

    def prompts(self) -> list[Prompt]:
        if self._choosing:
            return [
                Prompt(Command.UP, _("choose")),
                Prompt(Command.SELECT, _("correct")),
                *self.turning_prompts(),
            ]
        if self.state.finished:
            return [self.back_prompt()]
        keys = Prompt(Command.NEXT, _("box")) if self.entry.complete else Prompt(Command.FACE, _("dice"))
        pressing = self.entry.complete or self.keys.device is Device.GAMEPAD
        return [
            keys,
            *(
                [Prompt(Command.SELECT, pgettext("verb", "score") if self.entry.complete else _("enter"))]
                if pressing
                else []
            ),
            *self.turning_prompts(),
            Prompt(Command.ERASE, _("erase"), self._erase_last),
            *([] if self.entry.correcting else [self.back_prompt()]),
        ]

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        return self.answers()

    def back(self) -> None:
        if self._choosing or self.entry.correcting:
            self._go_on(self._put_aside)
        elif self.hint:
            self._show(self.entry.faces)
        elif self.state.finished:
            self.go.ending(self.pad.record)
        else:
            self.go.menu()

    def move_focus(self, press: Press) -> None:
        """Until five faces are in, the focus is on the six keys. Left and right lead back to them."""
        across = press.direction[0] if press.direction else 0
        if self._choosing:
            Scene.move_focus(self, press)
        elif self.entry.complete and not across:
            super().move_focus(press)
        elif not self.state.finished:
            by = (across or press.step) if self.focus in _KEYS else 0
            self._key = cycled(list(_KEYS), self._key, by)
            self.focus_on(self._key)

    def _go_on(self, faces: Dice = ()) -> None:
        """Come back to the turn that is due."""
        self._choosing, self._put_aside = False, ()
        self.entry.go_to(len(self.pad.turns))
        self._show(faces)

    def _show(self, faces: Dice) -> None:
        self.entry.show(faces)
        self.tray.lay((*faces, *PLACES)[: len(PLACES)], frozenset(PLACES))
        self.hint, self._hint_asked = None, False
        self.enter()
        keys_show = self.keys.device is Device.GAMEPAD or self.focus in _KEYS
        self.focus = self.most_points.box.id if self.most_points else self._key if keys_show else None
        if self.entry.complete and self.entry.correcting:
            was = self.pad.turns[self.entry.number].box
            self.focus = (
                was if any(each.box.id == was for each in self.state.sheet.options(faces)) else self.focus
            )

    def _type(self, face: int) -> None:
        """A sixth face starts the five afresh."""
        if self.wait_reason:
            self.refuse(self.wait_reason)
            return
        self._key = f"face {face}"
        self._show((face,) if self.entry.complete else (*self.entry.faces, face))
        self.audio.play(Sound.HOLD)
        if self.entry.complete and not self.entry.correcting:
            self.pad.see(self.state)

    def _erase(self, place: int) -> None:
        self._show(self.entry.faces[: place - 1] + self.entry.faces[place:])
        self.audio.play(Sound.RELEASE)

    def _erase_last(self) -> None:
        if self.entry.faces:
            self._erase(len(self.entry.faces))

    def attempt(self, move: Move) -> None:
        if self.entry.complete or self.wait_reason:
            super().attempt(move)
        else:
            self.refuse(_("Enter the five dice first, and then choose a box."))

    def submit(self, move: Move) -> None:
        assert isinstance(move, Score)
        turn = Turn(self.entry.faces, move.box)
        if not self.entry.correcting:
            self.pad.write(turn)
            return
        seat, name = self.state.seat, player_name(self._player, _NAME)
        try:
            if self.pad.correct(self.entry.number, turn):
                self.go.say(
                    _("Corrected. {name}: {total}", name=name, total=self.pad.state.sheets[seat].total)
                )
        except IllegalMoveError as error:
            clash = _("That would break turn {turn}.", turn=error.facts["turn"])
            self.refuse(sentences(clash, refusal(error, self.state.rules)))

    def _choose(self) -> None:
        if not (cells := list(self._cells())):
            self.refuse(_("There is nothing to correct yet."))
            return
        self._put_aside = self.entry.faces
        self._show(())
        self._choosing, self.focus = True, cells[-1].id

    def _correct(self, number: int) -> None:
        self._put_aside, self._choosing = self._put_aside or self.entry.faces, False
        self.entry.go_to(number)
        self._show(self.pad.turns[number].dice)

    def _undo(self) -> None:
        if turns := self.pad.turns:
            self._put_aside = turns[-1].dice
            self.speech.say(pgettext("spoken", "Taken back"))
            self.pad.take_back()
        else:
            self.refuse(_("There is nothing to take back yet."))

    def _hint(self) -> None:
        if self.hint:
            self.go.compare(MoveComparison(self.pad.record.players, self.state))
        elif help_for(self._player) is Help.NONE:
            self.refuse(no_help_here())
        elif not self.entry.complete:
            self.refuse(_("Enter the five dice first, and then ask for a hint."))
        elif self.wait_for(SolverRequest(self.state.rules)):
            self._hint_asked = True
            self._ui.solving.try_again()
        else:
            self._advise()

    def _advise(self) -> None:
        self._hint_asked = False
        if self.pad.take_hint():
            self.hint = Hint(ai.rank(self.position)[0])
            self.focus = self.hint.box

    def _turn_rolls(self) -> None:
        self.entry.show(self.entry.faces, (self.state.rolls_left + 1) % self.state.rules.rolls)
        self._advise()

    def dressed(self, sheet: SheetView, time: float) -> SheetView:
        """In a correction, one column is as it was in that turn, with its later scores laid over that."""
        if not self.entry.correcting:
            return super().dressed(sheet, time)
        now, seat = self.pad.state.sheets, self.state.seat
        boxes = [turn.box for turn in self.pad.turns[self.entry.number :: len(now)][1:]]
        return sheet._replace(
            sheets=(*now[:seat], self.state.sheet, *now[seat + 1 :]),
            later=tuple((box, now[seat].points[self.state.rules.index(box)]) for box in boxes),
            totals=tuple(each.total for each in now),
            most=None,
        )

    def paint_dice(self, canvas: Canvas, dice_view: DiceView) -> None:
        entry, idle = self.entry, self._choosing or self.state.finished
        with canvas.spoken(series(entry.faces)):
            view.draw_entered(canvas, self.tray, entry.faces, dice_view.keep, not entry.complete and not idle)
        touched = [face for name, face in _KEYS.items() if self.state_of(name) is not ControlState.RESTING]
        keys, focus = tuple(map(self.keys.key_for, FACES_TYPED.values())), _KEYS.get(self.focus or "")
        if not self.tray.parading:
            shown = focus if self.shows_focus else None
            canvas.group(view.draw_keys, self.tray, keys, touched, shown, idle or entry.complete)

    def paint(self, canvas: Canvas) -> None:
        record, hint, theme = self.pad.record, self.hint, canvas.theme
        canvas.group(table_header.draw_header, self.layout, record, self.state, about(self.entry))
        sheet = self.sheet_view()._replace(
            gold=hint.tag if hint else None,
            fresh=() if self.entry.correcting else table_header.just_written(record),
            focus=None if self.keys.device.points else self.focus,
        )
        line, more = next_step(self.entry, self._choosing, sheet.focus, self.keys)
        if self._hint_asked and (wait := self.wait_for(SolverRequest(self.state.rules))):
            line = solving.hint_waits(wait.done, wait.failed)
        talk = Talk([Run(line, BODY, theme.text)], more)
        if hint and self.focus == hint.box:
            talk = Talk(
                hint_runs(hint, self.keys.key_for(Command.SELECT) if hint.box else "", theme), hint.reason
            )
        self.paint_board(canvas, DiceView(keep=hint.keep if hint else frozenset()), sheet, talk)
