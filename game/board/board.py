"""A tray and a sheet that a move can be made on. The table and the puzzles are both boards."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from engine import PLACES, IllegalMoveError, Move, Option, Player, Position, Roll, Score, State, apply
from game.board import speech as board_speech
from game.board.effects.effect import Effect
from game.board.layout import TableLayout
from game.board.sheet import SheetView, draw_blank, draw_scores
from game.board.sheet_layout import UPPER_BONUS, YACHT_BONUS
from game.board.speech import ASKING
from game.board.status_panel import Talk, draw_talk
from game.board.tray import Tray
from game.board.tray_view import DiceView, draw_dice, draw_felt
from game.platform.devices.actions import HOLDS, HOLDS_OF_FACE, Command, Device, Press
from game.platform.devices.audio import Sound
from game.platform.drawing import dice
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import BODY
from game.platform.drawing.units import Area
from game.platform.language import _, ngettext, pgettext
from game.platform.language.keys import key_name
from game.platform.solver.requests import SolverRequest
from game.session.computer import most_points
from game.session.events import Event, Held, Hinted, Listener
from game.session.players.seats import YOU
from game.session.text import spoken_play
from game.session.text.errors import refusal
from game.session.text.examples import Example, box_example, upper_bonus_example, yacht_bonus_example
from game.session.text.names import box_name
from game.ui.backdrop import draw_sea
from game.ui.chooser import cycled
from game.ui.context import Ui
from game.ui.controls import Control, ControlState, Look
from game.ui.footer import Prompt
from game.ui.panels import draw_glass
from game.ui.phrase import Run
from game.ui.scene import Scene

DICE = {f"die {place}": place for place in PLACES}
"""A box's control has the box's id. Every other on a board has a space in its id, as no box can."""


class Game(Protocol):
    """A match, a puzzle or the lesson."""

    @property
    def state(self) -> State: ...

    @property
    def held(self) -> frozenset[int]: ...

    def hold(self, held: frozenset[int]) -> object: ...

    def announce_to(self, listeners: Sequence[Listener]) -> None: ...


class BoardParts(NamedTuple):
    """What a board is set with. The effects move the tray's dice; the board only asks if they are at rest."""

    layout: TableLayout
    tray: Tray
    effects: Sequence[Effect]


class Board(Scene, ABC):
    stands_beside_footer = True

    def __init__(self, ui: Ui, game: Game, furniture: BoardParts) -> None:
        super().__init__(ui)
        self._game, (self.layout, self.tray, self.effects) = game, furniture
        self.refusal = ""
        """Why the last press did nothing."""
        self.most_points: Option | None = None
        """Set for as long as a person is looking at dice that have come to rest."""
        self._pieces = self._dice_and_boxes()
        self._touched: str | None = None
        """The line of the sheet that a finger has asked about."""
        self._pressed_on: str | None = None
        """Where the mouse lay at the last press. Its answer has the panel until the mouse moves off."""
        self._example: tuple[str, Example] | None = None
        self.turned_to: int | None = None
        """The seat that the player has turned the sheet to, if it has too few columns for all."""
        game.announce_to([*(effect.hear for effect in self.effects), self.hear])

    @property
    @abstractmethod
    def wait_reason(self) -> str:
        """Why no move can be made just now, or nothing if one can."""

    @property
    def players(self) -> tuple[Player, ...]:
        return (YOU,)

    @abstractmethod
    def submit(self, move: Move) -> None:
        """Take a legal move."""

    def land(self) -> None:
        """Stop dice that have been thrown."""
        self.tray.settle()

    @property
    def state(self) -> State:
        return self._game.state

    @property
    def held(self) -> frozenset[int]:
        return self._game.held

    @property
    def position(self) -> Position:
        return self.state.position

    @property
    def lined_up(self) -> Move | None:
        """The move that the player has made ready, if any."""
        if self.focus and self.focus not in DICE:
            return Score(self.focus)
        return Roll(self.held) if self.state.rolls_left and 0 < len(self.held) < len(PLACES) else None

    @property
    def footer_area(self) -> Area:
        return self.layout.column

    @property
    def bottom(self) -> float:
        return self.layout.bottom

    def area_in_focus(self) -> Area | None:
        """All that is played with is at the top of the page."""
        return self.layout.sheet.rows.get(self.focus or "", self.layout.header)

    def enter(self) -> None:
        self._look_at_dice()

    def needs(self) -> list[SolverRequest]:
        return [
            SolverRequest(self.state.rules),
            *(need for effect in self.effects for need in effect.needs()),
        ]

    def hear(self, event: Event) -> None:
        if not isinstance(event, Held | Hinted):
            self._look_at_dice()
            self.refusal, self._example, self.turned_to = "", None, None
            self.scroll.reveal(self.layout.header)

    def _look_at_dice(self) -> None:
        choosing = self.state.dice and not self.wait_reason and not self.tray.tumbling
        self.most_points = most_points(self.position) if choosing else None

    def update(self, seconds: float) -> None:
        for effect in self.effects:
            effect.update()
        if self.tray.has_landed(self.now):
            self.land()
        if self._pressed_on != self._hovered:
            self._pressed_on = None
        if (line := self._line_in_question()) != (self._example and self._example[0]):
            self._example = (line, self._example_for(line)) if line else None

    def _line_in_question(self) -> str | None:
        lines = self.layout.sheet.rows
        hovered = self._hovered if self.keys.device is Device.MOUSE and not self._pressed_on else None
        focused = None if self.keys.device.points or self.explains_focus else self.focus
        return next((line for line in (hovered, self._touched, focused) if line in lines), None)

    @property
    def explains_focus(self) -> bool:
        """Whether the scene has something better to say about the focused box than what it needs."""
        return False

    def _example_for(self, line: str) -> Example:
        rules, sheet = self.state.rules, self.state.sheet
        if line in (UPPER_BONUS, YACHT_BONUS):
            return upper_bonus_example(sheet) if line == UPPER_BONUS else yacht_bonus_example(rules)
        return box_example(rules.boxes[rules.index(line)], sheet, self.state.dice if self.most_points else ())

    def _ask_about(self, line: str) -> bool:
        """A slow click of a mouse is still a click."""
        self._touched, self._pressed_on = line if self.keys.device is not Device.MOUSE else None, None
        return self.keys.device is Device.TOUCH

    def skip_animation(self, control: Control | None) -> bool:
        """A press that would roll or score dice that are still tumbling only stops them."""
        if not self.tray.tumbling:
            return False
        self.land()
        return control is not None and control.commits

    def help(self) -> None:
        self.go.help(self.state.rules)

    def _dice_and_boxes(self) -> list[Control]:
        """They are not ``focusable``, because the board moves and draws the focus on them itself."""
        piece, rows = partial(Control, look=Look.CUSTOM, focusable=False, quiet=True), self.layout.sheet.rows
        return [
            *(
                piece(
                    name,
                    _("Die {place}", place=place),
                    self.tray.column(place),
                    partial(self.toggle, place),
                    HOLDS[place],
                    long_press=partial(self._hold_like, place),
                )
                for name, place in DICE.items()
            ),
            *(
                piece(
                    box.id,
                    box_name(box),
                    rows[box.id],
                    partial(self.attempt, Score(box.id)),
                    long_press=partial(self._ask_about, box.id),
                    commits=True,
                )
                for box in self.state.rules.boxes
            ),
            *(
                piece(
                    line,
                    label,
                    rows[line],
                    partial(self._ask_about, line),
                    long_press=partial(self._ask_about, line),
                )
                for line, label in ((UPPER_BONUS, _("Bonus")), (YACHT_BONUS, _("Yacht bonus")))
                if line in rows
            ),
        ]

    def controls(self) -> list[Control]:
        return list(self._pieces)

    def roll_button(self) -> Control:
        left = self.state.rolls_left
        return Control(
            "roll dice",
            _("Roll"),
            self.layout.main_button,
            self.roll,
            Command.ROLL,
            Look.GOLD,
            enabled=left > 0 and len(self.held) < len(PLACES) and not self.wait_reason,
            focusable=False,
            note=ngettext("{count} left", "{count} left", left),
            quiet=True,
            commits=True,
        )

    def prompts(self) -> list[Prompt]:
        if self.keys.device is Device.GAMEPAD:
            moves = [Prompt(Command.NEXT, _("move")), Prompt(Command.SELECT, _("hold or score"))]
        else:
            select = _("hold") if self.focus in DICE else pgettext("verb", "score")
            moves = [
                *([Prompt(Command.HOLD, _("hold"))] if self.state.rolls_left else []),
                Prompt(Command.NEXT, _("box")),
                Prompt(Command.SELECT, select),
            ]
        return [
            *moves,
            *self.turning_prompts(),
            Prompt(Command.HELP, _("help"), self.help),
            self.back_prompt(),
        ]

    def turning_prompts(self) -> list[Prompt]:
        is_short = len(self.state.sheets) > self.layout.sheet.columns
        return [Prompt(Command.PAGE_ON, _("others"), self._turn_the_sheet)] if is_short else []

    @property
    def seats_shown(self) -> range:
        seat = self.state.seat if self.turned_to is None else self.turned_to
        return self.layout.sheet.seats_shown(len(self.state.sheets), seat)

    def _turn_the_sheet(self) -> None:
        self.turned_to = self.seats_shown.stop % len(self.state.sheets)

    def spoken_prompts(self) -> list[Prompt]:
        return [Prompt(command, label()) for command, label in ASKING.items()]

    def standing(self) -> list[str]:
        """Say how the game stands, for a listener who asks."""
        return board_speech.standing(self.dressed(self.sheet_view(), self.now), self.state)

    def answers(self) -> dict[Command, Callable[[], object]]:
        """What a listener can ask."""
        say = self.speech.say
        return {
            Command.SAY_DICE: lambda: say(*spoken_play.dice_in_play(self.position, self.held)),
            Command.SAY_BOXES: lambda: say(*spoken_play.open_boxes(self.position)),
            Command.SAY_TOTALS: lambda: say(*self.standing()),
        }

    def tell(self, control: Control) -> list[str]:
        state = board_speech.piece_state(control.id, DICE.get(control.id), self.position, self.held)
        return [control.label, state] if state else []

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        by_face = {command: partial(self.hold_face, face) for face, command in HOLDS_OF_FACE.items()}
        return {**by_face, **self.answers(), Command.HOLD_ALIKE: self._hold_like_the_focus}

    def press(self, press: Press) -> None:
        self._move_on()
        if Command.SELECT in press.commands and self.most_points:
            self.refusal = _("Choose a box with {key} first.", key=key_name(self.keys.key_for(Command.NEXT)))
            self.speech.say(self.refusal)
        elif press.commands == (Command.SELECT,):
            self.speech.say(self.wait_reason or _("Roll first, then hold the dice you like."))
        else:
            super().press(press)

    def activate(self, control: Control) -> None:
        self._move_on()
        if control.enabled:
            super().activate(control)
        else:  # its own press knows why it cannot be done, and says so
            control.press()

    def _move_on(self) -> None:
        self.refusal, self._touched, self._pressed_on = "", None, self._hovered
        for effect in self.effects:
            effect.cut_short()

    def refuse(self, reason: str) -> None:
        self.refusal = reason
        self.speech.say(reason)
        self.audio.play(Sound.REFUSE)

    def toggle(self, place: int) -> None:
        self._hold(self.held ^ {place})

    def hold_face(self, face: int) -> None:
        """Hold every die that shows a face, or let them go if they all are held."""
        places = {place for place, shown in zip(PLACES, self.state.dice, strict=False) if shown == face}
        if places or not self.most_points:
            self._hold(self.held - places if places <= self.held else self.held | places)
        else:
            self.refuse(_("No die shows {face}.", face=face))

    def _hold_like(self, place: int) -> bool:
        if self.most_points:
            self._move_on()
            self.hold_face(self.state.dice[place - 1])
        return self.most_points is not None

    def _hold_like_the_focus(self) -> None:
        if self.focus not in DICE or not self._hold_like(DICE[self.focus]):
            self.refuse(self.wait_reason or _("Move to a die first, to hold all like it."))

    def _hold(self, held: frozenset[int]) -> None:
        if self.wait_reason or not self.state.dice:
            self.refuse(self.wait_reason or _("Roll first, then hold the dice you like."))
        elif not self.state.rolls_left:
            self.refuse(_("No rolls are left, so there is no need to hold. Choose a box."))
        else:
            self._game.hold(held)

    def attempt(self, move: Move) -> None:
        if self.wait_reason:
            self.refuse(self.wait_reason)
            return
        try:
            apply(self.state, move)
        except IllegalMoveError as error:
            self.refuse(refusal(error, self.state.rules))
        else:
            self.submit(move)

    def roll(self) -> None:
        self.attempt(Roll(self.held))

    def move_focus(self, press: Press) -> None:
        """Left and right go among the dice while they can be held. All else goes among the legal boxes.

        Before the roll it goes through the whole sheet, to read what each line needs.
        """
        across, down = press.direction or (0, press.step)
        if self.wait_reason:
            self.refuse(self.wait_reason)
            return
        if not self.most_points:
            lines = list(self.layout.sheet.rows)
            self.focus_on(cycled(lines, self.focus, across + down) if self.focus in lines else lines[0])
            return
        boxes = [option.box.id for option in self.position.options()]
        if across and self.state.rolls_left:
            ring = [*DICE, self.most_points.box.id]
            here = ring.index(self.focus) if self.focus in DICE else len(DICE)
            self.focus_on(ring[(here + across) % len(ring)])
        elif self.focus in boxes:
            self.focus_on(cycled(boxes, self.focus, across + down))
        else:
            self.focus_on(self.most_points.box.id)

    # Drawing.

    def sheet_view(self) -> SheetView:
        state, best = self.state, self.most_points
        view = SheetView(self.players, state.sheets, state.seat, focus=self.focus, turned_to=self.turned_to)
        if not best:
            return view
        legal = [option.box.id for option in self.position.options()]
        hover = next((box for box in legal if self.state_of(box) is not ControlState.RESTING), None)
        return view._replace(
            dice=state.dice, rolls_left=state.rolls_left, most=best.box.id if best.gain else None, hover=hover
        )

    def dice_view(self) -> DiceView:
        can_hold = self.most_points is not None and self.state.rolls_left > 0
        touched = [place for name, place in DICE.items() if self.state_of(name) is not ControlState.RESTING]
        return DiceView(
            keys=tuple(self.keys.key_for(command) for command in HOLDS.values()),
            can_hold=can_hold,
            glowing=tuple(touched) if can_hold else (),
            focus=DICE.get(self.focus or ""),
        )

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        yield from dice.prepare(canvas, self.layout.die)
        for effect in self.effects:
            yield from effect.prepare(canvas)

    def paint_backdrop(self, canvas: Canvas) -> None:
        canvas.group(_draw_furniture, self.layout, self.tray)

    def paint_dice(self, canvas: Canvas, dice_view: DiceView) -> None:
        words = partial(spoken_play.dice_in_play, self.position, self.held) if self.state.dice else ""
        with canvas.spoken(words, Said.ONCE):
            draw_dice(canvas, self.tray, dice_view)

    def dressed(self, sheet: SheetView, time: float) -> SheetView:
        for effect in self.effects:
            sheet = effect.dress(sheet, time)
        return sheet

    def paint_board(self, canvas: Canvas, dice_view: DiceView, sheet: SheetView, talk: Talk) -> None:
        self.paint_dice(canvas, dice_view)
        draw_scores(canvas, self.layout.sheet, self.dressed(sheet, canvas.time))
        self.paint_talk(canvas, talk)

    def paint_talk(self, canvas: Canvas, talk: Talk) -> None:
        line = [Run(self.refusal, BODY, canvas.theme.coral)] if self.refusal else talk.line
        needs = self._example[1] if self._example else None
        canvas.group(
            draw_talk, Talk(line, talk.more, needs, talk.is_routine or bool(self.refusal)), self.layout.status
        )

    def paint_over(self, canvas: Canvas) -> None:
        for effect in self.effects:
            effect.draw(canvas)


def _draw_furniture(canvas: Canvas, layout: TableLayout, tray: Tray) -> None:
    draw_sea(canvas)
    draw_felt(canvas, tray)
    draw_glass(canvas, layout.status)
    draw_blank(canvas, layout.sheet)
