"""The screen on which any sheet and dice are set up by hand, to have their moves analysed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from engine import FACES, PLACES, YACHT_DICE, Position, Rules, Sheet, State
from game.board.dice_strip import DiceStrip
from game.board.holding import DICE
from game.board.pages import BoardPage
from game.board.routes import PositionAnalysis
from game.board.score_sheet import ScoreSheet
from game.board.sheet import SheetView
from game.board.sheet_layout import YACHT_BONUS, lines_of
from game.board.speech import line_state
from game.context import Context
from game.features.learn.routes import SetUp
from game.features.learn.widgets import PointArrows
from game.platform.devices.actions import FACES_TYPED, Action, Command, Press
from game.platform.devices.audio import Sound
from game.platform.drawing.pips import with_dice_for
from game.platform.drawing.styles import BODY, HEADING
from game.platform.drawing.theme import Theme
from game.platform.drawing.units import CENTRE
from game.platform.language import _, series
from game.platform.solver.requests import SolverRequest
from game.session import positions
from game.session.players.rivals import RIVALS, Rival
from game.session.players.seats import YOU
from game.session.text.names import box_name, play_rival_label, player_name, rival_name, rules_name
from game.session.text.narration import served_win
from game.session.text.spoken_play import die_state, rolls_left
from game.ui.buttons import Button
from game.ui.choosers import Chooser, cycled
from game.ui.containers import Column, Row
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
    """An editor for a position: its rules, dice, rolls left and boxes, and any rival's boxes."""

    def __init__(self, context: Context, route: SetUp) -> None:
        super().__init__(context)
        self._offered_rules = context.store.rule_sets.offered()
        self.position = positions.default_position(YACHT_DICE)
        self._rival: Rival | None = None
        self._rivals_sheet = self.position.sheet
        self._edits_rival = False
        """Whether the sheet that is shown is the rival's."""
        self.focus = "die 1"

    @property
    def _rules(self) -> Rules:
        return self.position.sheet.rules

    @property
    def _shown(self) -> Sheet:
        """The sheet that is being edited: the player's or the rival's."""
        return self._rivals_sheet if self._edits_rival else self.position.sheet

    @_shown.setter
    def _shown(self, sheet: Sheet) -> None:
        if self._edits_rival:
            self._rivals_sheet = sheet
        else:
            self.position = self.position._replace(sheet=sheet)

    def solver_requests(self) -> list[SolverRequest]:
        return [SolverRequest(self._rules, reasons=True)]

    def tint(self, theme: Theme) -> Theme:
        return with_dice_for(self._rules, theme)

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
        rival = play_rival_label(self._rival) if self._rival else _("Play solo")
        left = rolls_left(self.position.rolls_left)
        pair = [
            chooser("rolls left", _("Rolls left"), left, self._turn_rolls, labelled=False),
            chooser("rival", _("Rival"), rival, self._turn_rival, labelled=False),
        ]
        editor = [
            DiceStrip(self.position.dice, {place: self._die(name, place) for name, place in DICE.items()}),
            Row(pair, gap=GAP, height=FILL, max_height=LARGE_BUTTON),
            chooser("rule set", _("Rules"), rules_name(self._rules), self._turn_rules),
            Panel([Paragraph(how, align=CENTRE, down=CENTRE, height=FILL)], padding=(GAP, SLIM), height=FILL),
        ]
        buttons = [
            Button("clear sheet", _("Clear"), self._clear, command=Command.NEW),
            Button("compare moves", _("Compare moves"), self._compare_moves, command=Command.ROLL, gold=True),
        ]
        if self._rival:
            buttons.append(Button("seat", _("Other player"), self._turn_sheet, command=Command.NEXT_PLAYER))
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
        sheet = self._shown
        owner = self._rival.player if self._rival and self._edits_rival else YOU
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
        return ScoreSheet(SheetView((owner,), (sheet,)), lines=lines, cells=cells, beside_tray=True)

    def _clear(self) -> None:
        self.position = positions.default_position(self._rules)
        self._rivals_sheet = self.position.sheet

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
        self._rivals_sheet = self.position.sheet

    def _turn_rival(self, by: int) -> None:
        """Change to the next or the previous rival, or to none. A first rival gets a copy of the sheet."""
        if not self._rival and not self._rivals_sheet.turns_played:
            self._rivals_sheet = self.position.sheet
        self._rival = cycled([None, *RIVALS.values()], self._rival, by)
        self._edits_rival = self._edits_rival and self._rival is not None

    def _turn_sheet(self) -> None:
        self._edits_rival = not self._edits_rival
        self.ui.speech.say(rival_name(self._rival) if self._rival and self._edits_rival else player_name(YOU))

    def _toggle_box(self, index: int) -> None:
        """Fill an empty box with a typical score, or clear a filled one."""
        is_open = self._shown.points[index] is None
        self._set_points(index, positions.typical_points(self._shown, index) if is_open else None)

    def _turn_box(self, index: int, by: int) -> None:
        values = positions.values_of(self._shown, index)
        self._set_points(index, cycled(values, self._shown.points[index], by))

    def _set_points(self, index: int, points: int | None) -> None:
        """Set a box's points, or clear it for None. Refuse with a message to fill the player's last box."""
        sheet = positions.edited(self._shown, index, points)
        if sheet.turns_left or self._edits_rival:
            self._shown = sheet
        else:
            self.go.say(_("One box has to stay open."))

    def _turn_bonus(self, by: int) -> None:
        sheet = self._shown
        bonus = cycled(positions.yacht_bonuses(sheet), sheet.yacht_bonus, by)
        self._shown = replace(sheet, yacht_bonus=bonus)

    def _compare_moves(self) -> None:
        if not (rival := self._rival):
            self.go.open(PositionAnalysis((YOU,), State.at(self.position), can_play_on=True))
        elif self._rules.served_wins and self.position.is_served_yacht:
            self.go.say(served_win(YOU))
        elif state := positions.against(self.position, self._rivals_sheet):
            players = (rival.player, YOU) if state.seat else (YOU, rival.player)
            self.go.open(PositionAnalysis(players, state, can_play_on=True))
        else:
            self.go.say(_("{name} needs as many filled boxes as you, or one more.", name=rival_name(rival)))
