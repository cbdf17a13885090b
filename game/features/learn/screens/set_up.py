"""The screen on which any sheet and dice are set up by hand, to have their moves compared."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from engine import FACES, PLACES, YACHT_DICE, Position, Rules, State
from game.board.dice_strip import DiceStrip
from game.board.holding import DICE
from game.board.pages import BoardPage
from game.board.routes import MoveComparison
from game.board.score_sheet import ScoreSheet
from game.board.sheet import SheetView
from game.board.sheet_layout import YACHT_BONUS, lines_of
from game.board.speech import line_state
from game.context import Context
from game.features.learn.routes import SetUp
from game.features.learn.widgets import PointArrows
from game.platform.devices.actions import FACES_TYPED, Action, Command, Press
from game.platform.devices.audio import Sound
from game.platform.drawing.styles import BODY, HEADING
from game.platform.drawing.units import CENTRE
from game.platform.language import _, series
from game.platform.solver.requests import SolverRequest
from game.session import positions
from game.session.players.seats import YOU
from game.session.text.names import box_name, rules_name
from game.session.text.spoken_play import die_state
from game.ui.buttons import Button
from game.ui.choosers import Chooser, cycled
from game.ui.containers import Column
from game.ui.control import Pressable
from game.ui.dispatch import move_focus
from game.ui.footer import Prompt
from game.ui.layout import FILL, GAP, ICON, LARGE_BUTTON, SLIM
from game.ui.panels import Panel
from game.ui.routes import Help
from game.ui.screen import Screen
from game.ui.text import Paragraph, Text
from game.ui.tones import Tone
from game.ui.widget import Shortcuts, Widget


class SetUpScreen(Screen):
    """An editor for a position: its rules, dice, rolls left and boxes."""

    def __init__(self, context: Context, route: SetUp) -> None:
        super().__init__(context)
        self._offered_rules = context.store.rule_sets.offered()
        self.position = positions.default_position(YACHT_DICE)
        self.focus = "die 1"

    @property
    def _rules(self) -> Rules:
        return self.position.sheet.rules

    def solver_requests(self) -> list[SolverRequest]:
        return [SolverRequest(self._rules, reasons=True)]

    def build(self) -> Widget:
        header = [
            Text(_("Set up a position"), HEADING),
            Text(_("Then try any move against the best."), BODY, Tone.MUTED),
        ]
        how = _(
            "Press a die to change its face. Press a box to fill it or open it again, and use its arrows to"
            " set the points."
        )
        chooser = partial(Chooser, height=FILL, max_height=LARGE_BUTTON)
        editor = [
            DiceStrip(self.position.dice, {place: self._die(name, place) for name, place in DICE.items()}),
            chooser("rolls left", _("Rolls left"), str(self.position.rolls_left), self._turn_rolls),
            chooser("rule set", _("Rules"), rules_name(self._rules), self._turn_rules),
            Panel([Paragraph(how, align=CENTRE, down=CENTRE, height=FILL)], padding=(GAP, SLIM), height=FILL),
        ]
        buttons = [
            Button("clear sheet", _("Clear"), self._clear, command=Command.NEW),
            Button("compare moves", _("Compare moves"), self._compare_moves, command=Command.ROLL, gold=True),
        ]
        tray = Column(editor, gap=ICON, padding=(0, 0, 0, SLIM))
        return BoardPage(Column(header, align=CENTRE), tray, None, buttons, self._sheet())

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.FACE, _("type the dice")),
            Prompt(Command.UP, _("choose")),
            Prompt(Command.SELECT, _("change")),
            self.back_prompt(),
        ]

    def shortcuts(self) -> Shortcuts:
        return {command: partial(self._type_face, face) for face, command in FACES_TYPED.items()}

    def take(self, action: Action) -> bool:
        """Handle an arrow key while a line of the sheet has the focus, and return whether it was handled.

        Up from the top line focuses the first die, and Down from the bottom line focuses "Compare moves".
        Left and Right cannot leave the sheet, because they change a box's points.
        """
        line = self.focus
        if not isinstance(action, Press) or not action.direction or line not in lines_of(self._rules):
            return False
        move_focus(self, action)
        down = action.direction[1]
        if down and self.focus == line:
            self.focus_on("compare moves" if down > 0 else "die 1")
        return True

    def help(self) -> None:
        self.go.open(Help(self._rules))

    def _die(self, control_id: str, place: int) -> Widget:
        """Return an invisible button to lay over a die. Pressing it changes the die to its next face."""
        label = _("Die {place}", place=place)
        face = self.position.dice[place - 1]
        turn = partial(self._set_face, place, cycled(FACES, face, 1))
        return Pressable(control_id, label, turn, spoken=lambda: [label, die_state(face, False)])

    def _sheet(self) -> Widget:
        """Return the editable score sheet. Pressing a box fills or clears it; arrows change its points."""
        sheet = self.position.sheet
        lines: dict[str, Widget] = {}
        cells: dict[tuple[str, int], Widget] = {}

        def add(line: str, label: str, press: Callable[[], None], turn: Callable[[int], None]) -> None:
            lines[line] = Pressable(
                line, label, press, adjust=turn, spoken=lambda: [label, line_state(line, Position(sheet))]
            )
            cells[line, 0] = PointArrows(line, turn)

        for index, box in enumerate(self._rules.boxes):
            add(box.id, box_name(box), partial(self._toggle_box, index), partial(self._turn_box, index))
        if sheet.earns_yacht_bonus:
            add(YACHT_BONUS, _("Yacht bonus"), partial(self._turn_bonus, 1), self._turn_bonus)
        return ScoreSheet(SheetView((YOU,), (sheet,)), lines=lines, cells=cells, beside_tray=True)

    def _clear(self) -> None:
        self.position = positions.default_position(self._rules)

    def _set_face(self, place: int, face: int) -> None:
        dice = self.position.dice
        self.position = self.position._replace(dice=(*dice[: place - 1], face, *dice[place:]))

    def _type_face(self, face: int) -> None:
        """Set the focused die, or else the first, to a typed number, and focus the next die."""
        place = DICE.get(self.focus or "", PLACES[0])
        self._set_face(place, face)
        self.ui.speech.say(series(self.position.dice))
        self.ui.audio.play(Sound.HOLD)
        self.focus = f"die {cycled(PLACES, place, 1)}"

    def _turn_rolls(self, by: int) -> None:
        self.position = self.position._replace(rolls_left=(self.position.rolls_left + by) % self._rules.rolls)

    def _turn_rules(self, by: int) -> None:
        """Change to the next or the previous rules, with a blank sheet and the same dice."""
        rules = cycled(self._offered_rules, self._rules, by)
        self.position = positions.default_position(rules)._replace(dice=self.position.dice)

    def _toggle_box(self, index: int) -> None:
        """Fill an empty box with a typical score, or clear a filled one."""
        is_open = self.position.sheet.points[index] is None
        self._set_points(index, positions.typical_points(self._rules, index) if is_open else None)

    def _turn_box(self, index: int, by: int) -> None:
        values = positions.values_of(self._rules, index)
        self._set_points(index, cycled(values, self.position.sheet.points[index], by))

    def _set_points(self, index: int, points: int | None) -> None:
        """Set a box's points, or clear it for None. Refuse with a message if no box would be left empty."""
        sheet = positions.with_points(self.position.sheet, index, points)
        if sheet.turns_left:
            self.position = self.position._replace(sheet=sheet)
        else:
            self.go.say(_("One box has to stay open."))

    def _turn_bonus(self, by: int) -> None:
        sheet = self.position.sheet
        bonus = cycled(positions.yacht_bonuses(sheet), sheet.yacht_bonus, by)
        self.position = self.position._replace(sheet=replace(sheet, yacht_bonus=bonus))

    def _compare_moves(self) -> None:
        self.go.open(MoveComparison((YOU,), State.at(self.position)))
