"""The part of a screen that lets a person look at a session's dice and sheet, and choose a box."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import Any

from engine import PLACES, IllegalMoveError, Move, Option, Order, Position, Score, State, apply
from game.board.box_order import tab_order
from game.board.effects.effect import BoardParts, Effect, EffectsLayer
from game.board.pages import BoardPage
from game.board.score_sheet import ScoreSheet
from game.board.sheet import SheetView, Tag
from game.board.sheet_layout import UPPER_BONUS, YACHT_BONUS, SheetLayout, lines_of
from game.board.speech import ASKING, line_state, standing
from game.board.status_panel import StatusPanel
from game.board.tray import Tray
from game.context import Context
from game.platform.devices.actions import Action, Command, Device, Press
from game.platform.devices.audio import Sound
from game.platform.drawing import dice
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.pips import with_dice_for
from game.platform.drawing.styles import BODY
from game.platform.drawing.theme import Theme
from game.platform.language import _
from game.platform.language.keys import key_name
from game.platform.solver.requests import SolverRequest
from game.session.computer import most_points
from game.session.events import Event, Held, Hinted
from game.session.session import Session
from game.session.text import spoken_play
from game.session.text.errors import refusal
from game.session.text.examples import Example, box_example, upper_bonus_example, yacht_bonus_example
from game.session.text.names import box_name
from game.ui.choosers import cycled
from game.ui.control import Control, Pressable
from game.ui.footer import Prompt
from game.ui.phrase import Run
from game.ui.screen import Controller, Screen
from game.ui.tones import Tone
from game.ui.widget import Shortcuts, Widget


class Board(Controller):
    """The controller that shows a session's dice tray and score sheet, and lets a person choose a box.

    It moves the focus among the boxes, explains illegal moves, shows how each box scores, and runs the
    effects. A screen customises it by replacing callback attributes, such as ``on_move``.
    """

    def __init__(self, screen: Screen, context: Context, session: Session[Any]) -> None:
        self.screen = screen
        self.context = context
        self.session = session
        self.tray = Tray(Random())
        self.tray.lay(session.state.dice or PLACES, session.held)
        self.parts = BoardParts(context, self.tray)
        self.effects: list[Effect] = []
        self.refusal = ""
        """Why the last press did nothing."""
        self.most_points: Option | None = None
        """The box that would score most, for as long as a person is looking at dice that are at rest."""

        self.shown_state: Callable[[], State] = lambda: session.state
        """Gives the state that is shown and played on."""
        self.wait_reason: Callable[[], str] = lambda: ""
        """Says why no move can be made just now, or returns an empty string."""
        self.on_move: Callable[[Move], object] = self.play
        """Takes a legal move that the person has chosen."""
        self.submit: Callable[..., bool] = lambda *moves: session.submit(
            session.state.seat, session.step, *moves
        )
        """Makes a move that is settled, and says whether it was saved."""
        self.advise: Callable[[SheetView], SheetView] = lambda view: view
        """Adds advice, such as a hint's tags, to the sheet of a person who is choosing a move."""
        self.explains: Callable[[bool], bool] = lambda is_focus: True
        """Says whether to show what a line needs, given whether it has the focus or is being pointed at."""
        self.standing: Callable[[], Sequence[str]] = lambda: standing(self._sheet_at_rest(), self.state)
        """Says how the game stands, for a listener who asks."""

        self._offered: str | None = None
        """A lone or suggested box, for as long as it has the focus without anyone having chosen it."""
        self._touched: str | None = None
        """The line of the sheet that a finger has asked about."""
        self._pressed_on: str | None = None
        """Where the mouse lay at the last press. No example is shown for it until the mouse moves off."""
        self._example: tuple[str, Example] | None = None
        self._turned_to: int | None = None
        """The seat that the player has turned the sheet to, if it has too few columns for all."""
        self._was_showing = False
        screen.parts.append(self)
        session.subscribe(self._hear)

    @property
    def state(self) -> State:
        return self.shown_state()

    @property
    def position(self) -> Position:
        return self.state.position

    @property
    def busy(self) -> bool:
        """Whether the dice are still rolling, or an effect such as a banner is making the rivals wait."""
        return self.tray.tumbling or any(effect.holds_up_play for effect in self.effects)

    @property
    def seats_shown(self) -> range:
        """The range of seats whose score columns are visible, since a narrow sheet cannot show them all."""
        seat = self.state.seat if self._turned_to is None else self._turned_to
        return self.parts.sheet.seats_shown(len(self.state.sheets), seat)

    @property
    def chosen(self) -> str | None:
        """The id of the control in focus, or None if that is a box which took the focus by itself."""
        focus = self.screen.focus
        return None if focus == self._offered else focus

    # The focus.

    def set_focus(self, control_id: str | None) -> None:
        """Focus a control. With None, clear the focus, or give it to the only box that the dice may go in."""
        options = self.position.options() if self.most_points and not control_id else []
        self._offered = options[0].box.id if len(options) == 1 else None
        self.screen.focus = control_id or self._offered

    def suggest(self, box_id: str) -> None:
        """Focus a box that the player has not chosen, so that Enter scores it and Tab starts as usual."""
        self._offered = box_id
        self.screen.focus = box_id

    def focus_on(self, control_id: str) -> None:
        """Focus a control that the player has moved to, and play a tick sound."""
        self._offered = None
        self.screen.focus_on(control_id)

    # Moves.

    def attempt(self, move: Move) -> None:
        """Pass a legal move to the ``on_move`` callback, or tell the player why it cannot be made now."""
        if reason := self.wait_reason():
            self.refuse(reason)
            return
        try:
            apply(self.state, move)
        except IllegalMoveError as error:
            self.refuse(refusal(error, self.state.rules))
        else:
            self.on_move(move)

    def play(self, *moves: object) -> bool:
        """Submit a move for the seat whose turn it is. Return whether it was saved."""
        return self.submit(*moves)

    def refuse(self, reason: str) -> None:
        """Reject a press: show the reason in the status panel, speak it, and play the refusal sound."""
        self.refusal = reason
        self.context.speech.say(reason)
        self.context.audio.play(Sound.REFUSE)

    # What the screen is called for.

    def enter(self) -> None:
        is_choosing = self.state.dice and not self.wait_reason() and not self.tray.tumbling
        self.most_points = most_points(self.position) if is_choosing else None
        self.screen.refresh()

    def solver_requests(self) -> list[SolverRequest]:
        return [request for effect in self.effects for request in effect.solver_requests()]

    def update(self, seconds: float) -> None:
        for effect in self.effects:
            effect.update()
        if self.tray.has_landed(self.screen.now):
            self._land()
        if self._pressed_on != self.screen.inputs.hovered:
            self._pressed_on = None
        if (line := self._line_in_question()) != (self._example and self._example[0]):
            self._example = (line, self._example_for(line)) if line else None
            self.screen.refresh()
        if self.busy != self._was_showing:
            self._was_showing = self.busy
            self.screen.refresh()
        self.session.drive(seconds, paused=self.busy)

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        yield from dice.prepare(canvas, self.tray.size)
        for effect in self.effects:
            yield from effect.prepare(canvas)

    def tint(self, theme: Theme) -> Theme:
        return with_dice_for(self.state.rules, theme)

    def skip_animation(self, control: Control | None) -> bool:
        """End the dice's rolling animation early, because the player has pressed something.

        Return True if the press should then be ignored, because it would roll or score dice not yet seen.
        """
        if not self.tray.tumbling:
            return False
        self._land()
        return control is not None and control.commits and not self.session.rivals_turn

    def before_press(self) -> None:
        self.refusal = ""
        self._touched = None
        self._pressed_on = self.screen.inputs.hovered
        for effect in self.effects:
            effect.cut_short()

    def shortcuts(self) -> Shortcuts:
        say = self.context.speech.say
        return {
            Command.SAY_DICE: lambda: say(*spoken_play.dice_in_play(self.position, self.session.held)),
            Command.SAY_BOXES: lambda: say(*spoken_play.open_boxes(self.position)),
            Command.SAY_TOTALS: lambda: say(*self.standing()),
        }

    def take(self, action: Action) -> bool:
        if not isinstance(action, Press):
            return False
        if Command.SELECT in action.commands and self.most_points:
            key = key_name(self.screen.keys.key_for(Command.NEXT))
            self.refusal = _("Choose a box with {key} first.", key=key)
            self.context.speech.say(self.refusal)
        elif action.commands == (Command.SELECT,):
            self.context.speech.say(self.wait_reason() or _("Roll first, then hold the dice you like."))
        elif action.step or action.direction:
            self._move_focus(action)
        else:
            return False
        return True

    # Widgets.

    def sheet_view(self) -> SheetView:
        """Return the `SheetView` to draw: the scores, and what any rolled dice would score in each box."""
        state = self.state
        players = self.session.game.players
        view = SheetView(
            players,
            state.sheets,
            state.seat,
            focus=self.screen.focus,
            turned_to=self._turned_to,
            away=state.away,
            rolls_left=state.rolls_left,
        )
        if not (best := self.most_points):
            return view
        is_of_note = best.gain and state.rules.order is Order.ANY
        most = frozenset([Tag(best.box.id, _("most points"))] if is_of_note else [])
        return self.advise(view._replace(dice=state.dice, faint=most))

    def sheet(self, view: SheetView, kind: type[ScoreSheet] = ScoreSheet, **fields: Any) -> ScoreSheet:
        """Return the score sheet widget, with pressable lines and with the effects animating its scores."""
        usual: dict[str, Any] = {"lines": self.line_controls(), "adjust_view": self.with_effects}
        return kind(view, beside_tray=True, placed=self._note_sheet, **(usual | fields))

    def line_controls(self, describe: Callable[[str], Sequence[str]] = lambda line: ()) -> dict[str, Widget]:
        """Return a mapping from the id of each box or bonus line to the control that covers that line.

        Pressing a box scores the dice in it. ``describe`` returns extra words to speak for a line.
        """
        rules = self.state.rules
        labels = {box.id: box_name(box) for box in rules.boxes}
        labels |= {UPPER_BONUS: _("Bonus"), YACHT_BONUS: _("Yacht bonus")}

        def words(line: str) -> list[str]:
            return [labels[line], line_state(line, self.position), *describe(line)]

        controls: dict[str, Widget] = {}
        for line in lines_of(rules):
            ask = partial(self._ask_about, line)
            is_box = line not in (UPPER_BONUS, YACHT_BONUS)
            controls[line] = Pressable(
                line,
                labels[line],
                partial(self.attempt, Score(line)) if is_box else ask,
                long_press=ask,
                commits=is_box,
                focusable=False,  # the board moves the focus among the lines, and the sheet draws it
                quiet=True,
                spoken=partial(words, line),
            )
        return controls

    def with_effects(self, view: SheetView, time: float) -> SheetView:
        """Return a `SheetView` as each effect changes it at a given time, e.g. with totals counting up."""
        for effect in self.effects:
            view = effect.adjust_sheet(view, time)
        return view

    def page(
        self,
        header: Widget,
        tray: Widget,
        status: StatusPanel,
        buttons: Sequence[Widget | None],
        sheet: Widget,
        extra_button: Widget | None = None,
    ) -> Widget:
        """Return a `BoardPage`, the root widget, made of a header, tray, status panel, buttons and sheet.

        It first sets the status panel to show why the last press was refused, if it was, and the scoring
        example for any box that is pointed at.
        """
        if self.refusal:
            status.line = [Run(self.refusal, BODY, Tone.BAD)]
            status.is_routine = True
        status.example = self._example[1] if self._example else None
        overlay = EffectsLayer(self.effects, spoken="")
        self._page = BoardPage(
            header, tray, status, buttons, sheet, overlay=overlay, extra_button=extra_button
        )
        return self._page

    def below_tray(self) -> Sequence[float]:
        """Return the rectangle under the tray, where a dialog can open without hiding the dice or sheet."""
        self.screen.tree  # noqa: B018 - asking for it lays the board out
        return tuple(self._page.areas.below_tray)

    def turning_prompts(self) -> list[Prompt]:
        """Return a list with the footer's prompt for paging to other players' columns, or [] if all fit."""
        is_short = len(self.state.sheets) > self.parts.sheet.columns
        return [Prompt(Command.PAGE_ON, _("others"), self._turn_sheet)] if is_short else []

    def spoken_prompts(self) -> list[Prompt]:
        return [Prompt(command, label()) for command, label in ASKING.items()]

    def _note_sheet(self, layout: SheetLayout) -> None:
        self.parts.sheet = layout

    def _sheet_at_rest(self) -> SheetView:
        return self.with_effects(self.sheet_view(), self.screen.now)

    def _hear(self, event: Event) -> None:
        for effect in self.effects:
            effect.hear(event)
        self.screen.refresh()
        if not isinstance(event, Held | Hinted):
            self.enter()
            self.refusal = ""
            self._example = None
            self._turned_to = None
            self._was_showing = self.busy
            self.screen.scroll.pan(-self.screen.scroll.offset)

    def _land(self) -> None:
        self.tray.settle()
        self.session.reveal()

    def _turn_sheet(self) -> None:
        self._turned_to = self.seats_shown.stop % len(self.state.sheets)

    def _move_focus(self, press: Press) -> None:
        """Move the focus among the boxes that the dice can be scored in, starting at the most points.

        Tab goes by points, and the arrows by the sheet's order. Before the dice are rolled, both step through
        every line of the sheet instead.
        """
        focus = self.chosen
        by = press.step or sum(press.direction or ())
        if reason := self.wait_reason():
            self.refuse(reason)
        elif best := self.most_points:
            down_the_sheet = [option.box.id for option in self.position.options()]
            boxes = tab_order(self.position, best) if press.step else down_the_sheet
            self.focus_on(cycled(boxes, focus, by) if focus in boxes else best.box.id)
        else:
            lines = lines_of(self.state.rules)
            self.focus_on(cycled(lines, focus, by) if focus in lines else lines[0])

    def _line_in_question(self) -> str | None:
        """Return the id of the box or bonus whose scoring rule the status panel should explain, or None.

        It is the sheet line that is hovered, touched or chosen.
        """
        inputs = self.screen.inputs
        device = inputs.keys.device
        hovered = inputs.hovered if device is Device.MOUSE and not self._pressed_on else None
        pointed = (hovered, self._touched) if self.explains(False) else ()
        focused = self.chosen if not device.points and self.explains(True) else None
        return next((line for line in (*pointed, focused) if line in self.parts.sheet.rows), None)

    def _example_for(self, line: str) -> Example:
        rules = self.state.rules
        if line in (UPPER_BONUS, YACHT_BONUS):
            return (
                upper_bonus_example(self.state.sheet) if line == UPPER_BONUS else yacht_bonus_example(rules)
            )
        shown = self.state.dice if self.most_points else ()
        return box_example(rules.boxes[rules.index(line)], self.state.sheet, shown)

    def _ask_about(self, line: str) -> bool:
        """Handle a long press on a sheet line, by having the status panel explain how that line scores.

        Return True for a touch, so that lifting the finger does not score. A long mouse press still clicks.
        """
        device = self.screen.keys.device
        self._touched = line if device is not Device.MOUSE else None
        self._pressed_on = None
        return device is Device.TOUCH
