"""A board on which any sheet and dice are set up, to have their moves compared."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from engine import FACES, PLACES, Position, Rules, State
from game.board.dice_strip import die_places, draw_strip
from game.board.old_layout import TableLayout
from game.board.routes import MoveComparison
from game.board.sheet import SheetView, draw_sheet
from game.board.sheet_layout import YACHT_BONUS
from game.board.speech import piece_state
from game.platform.devices.actions import FACES_TYPED, Command, Press
from game.platform.devices.audio import Sound
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, HEADING
from game.platform.drawing.units import CENTRE, Area
from game.platform.language import _, series
from game.platform.solver.requests import SolverRequest
from game.session import positions as set_up
from game.session.players.seats import YOU
from game.session.text.names import box_name, rules_name
from game.ui.choosers import cycled
from game.ui.context import Ui
from game.ui.footer import Prompt
from game.ui.layout import (
    CHIP,
    FILL,
    GAP,
    ICON,
    LARGE_BUTTON,
    SLIM,
    SMALL_BUTTON,
    TIGHT,
    centred,
    inset,
    rows,
)
from game.ui.old.controls import Control, Look
from game.ui.old.panels import draw_glass
from game.ui.old.scene import Scene
from game.ui.routes import Help as HelpRoute

_DICE = {f"die {place}": place for place in PLACES}


class SetUpScene(Scene):
    def __init__(self, ui: Ui, offered: Sequence[Rules], rules: Rules) -> None:
        super().__init__(ui)
        self._offered, self.focus = offered, "die 1"
        self._start(rules)

    def _start(self, rules: Rules) -> None:
        self.position, self._layout = set_up.first_position(rules), TableLayout(rules, 1, self.screen)
        height, gap = (SMALL_BUTTON - SLIM, SLIM) if self.screen.compact else (LARGE_BUTTON, GAP)
        self._rows = rows(self._layout.below_strip, height, height, FILL, gap=gap)

    @property
    def footer_area(self) -> Area:
        return self._layout.column

    @property
    def _rules(self) -> Rules:
        return self.position.sheet.rules

    def solver_requests(self) -> list[SolverRequest]:
        return [SolverRequest(self._rules, reasons=True)]

    def controls(self) -> list[Control]:
        layout, rules, (rolls, games, _about) = self._layout, self._rules, self._rows
        dice = die_places(layout.strip).items()
        return [
            *(
                Control(
                    f"die {place}",
                    _("Die {place}", place=place),
                    area,
                    partial(self._turn_die, place),
                    look=Look.CUSTOM,
                )
                for place, area in dice
            ),
            self.chooser(
                "rolls left", _("Rolls left"), str(self.position.rolls_left), rolls, self._turn_rolls
            ),
            self.chooser("rule set", _("Rules"), rules_name(rules), games, self._turn_rules),
            Control("clear sheet", _("Clear"), layout.left_button, partial(self._start, rules), Command.NEW),
            Control(
                "compare moves",
                _("Compare moves"),
                layout.main_button.union(layout.right_button) if layout.is_snug else layout.main_button,
                self._compare,
                Command.ROLL,
                Look.GOLD,
            ),
            *(control for line in range(len(rules.boxes)) for control in self._box_controls(line)),
            *self._bonus_controls(),
        ]

    def _box_controls(self, line: int) -> list[Control]:
        box = self._rules.boxes[line]
        return self._line_controls(
            box.id, box_name(box), partial(self._fill, line), partial(self._turn_box, line)
        )

    def _bonus_controls(self) -> list[Control]:
        if not self.position.sheet.earns_yacht_bonus:
            return []
        return self._line_controls(
            YACHT_BONUS, _("Yacht bonus"), partial(self._turn_bonus, 1), self._turn_bonus
        )

    def _line_controls(
        self, line: str, label: str, press: Callable[[], None], turn: Callable[[int], None]
    ) -> list[Control]:
        row, arrow = self._layout.sheet.rows[line], partial(Control, look=Look.CUSTOM, focusable=False)
        less, more = self._arrows(row)
        return [
            Control(line, label, row, press, look=Look.ON_PAPER, adjust=turn),
            arrow(f"{line} less", _("Fewer points"), less, partial(turn, -1)),
            arrow(f"{line} more", _("More points"), more, partial(turn, 1)),
        ]

    def _arrows(self, row: Area) -> tuple[Area, Area]:
        cell = self._layout.sheet.cell(row, 0)
        return cell.move_to(w=CHIP + TIGHT, x=cell.left - GAP), cell.move_to(
            w=CHIP + TIGHT, right=cell.right + GAP
        )

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.FACE, _("type the dice")),
            Prompt(Command.UP, _("choose")),
            Prompt(Command.SELECT, _("change")),
            self.back_prompt(),
        ]

    def tell(self, control: Control) -> list[str]:
        place = _DICE.get(control.id)
        state = piece_state(
            control.id, place, self.position if place else Position(self.position.sheet), frozenset()
        )
        return [control.label, state] if state else []

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        return {command: partial(self._type, face) for face, command in FACES_TYPED.items()}

    def move_focus(self, press: Press) -> None:
        """Left and right change a box, so going up or down past the ends is the way off the sheet."""
        before = self.focus
        super().move_focus(press)
        if (
            self.focus == before
            and before in self._layout.sheet.rows
            and press.direction
            and press.direction[1]
        ):
            self.focus_on("compare moves" if press.direction[1] > 0 else "die 1")

    def help(self) -> None:
        self.go.open(HelpRoute(self._rules))

    def _show(self, place: int, face: int) -> None:
        dice = self.position.dice
        self.position = self.position._replace(dice=(*dice[: place - 1], face, *dice[place:]))

    def _turn_die(self, place: int) -> None:
        self._show(place, cycled(FACES, self.position.dice[place - 1], 1))

    def _type(self, face: int) -> None:
        place = _DICE.get(self.focus or "", PLACES[0])
        self._show(place, face)
        self.speech.say(series(self.position.dice))
        self.focus = f"die {cycled(PLACES, place, 1)}"
        self.audio.play(Sound.HOLD)

    def _turn_rolls(self, by: int) -> None:
        self.position = self.position._replace(rolls_left=(self.position.rolls_left + by) % self._rules.rolls)

    def _turn_rules(self, by: int) -> None:
        dice = self.position.dice
        self._start(cycled(self._offered, self._rules, by))
        self.position = self.position._replace(dice=dice)

    def _fill(self, line: int) -> None:
        is_open = self.position.sheet.points[line] is None
        self._write(line, set_up.usual_points(self._rules, line) if is_open else None)

    def _turn_box(self, line: int, by: int) -> None:
        self._write(line, cycled(set_up.values_of(self._rules, line), self.position.sheet.points[line], by))

    def _write(self, line: int, points: int | None) -> None:
        if (sheet := set_up.with_points(self.position.sheet, line, points)).turns_left:
            self.position = self.position._replace(sheet=sheet)
        else:
            self.go.say(_("One box has to stay open."))

    def _turn_bonus(self, by: int) -> None:
        sheet = self.position.sheet
        bonus = cycled(set_up.yacht_bonuses(sheet), sheet.yacht_bonus, by)
        self.position = self.position._replace(sheet=replace(sheet, yacht_bonus=bonus))

    def _compare(self) -> None:
        self.go.open(MoveComparison((YOU,), State.at(self.position)))

    def paint(self, canvas: Canvas) -> None:
        theme, layout, about = canvas.theme, self._layout, self._rows[-1]
        canvas.text(_("Set up a position"), layout.title, HEADING, theme.text)
        canvas.text(_("Then try any move against the best."), layout.subtitle, BODY, theme.muted)
        draw_strip(canvas, layout.strip, self.position.dice)
        draw_glass(canvas, about)
        words = _(
            "Press a die to change its face. Press a box to fill it or open it again, and use its arrows to"
            " set the points."
        )
        canvas.paragraph(
            words,
            inset(about, GAP, SLIM),
            BODY.close_set() if layout.is_snug else BODY,
            theme.text,
            CENTRE,
            CENTRE,
        )
        draw_sheet(canvas, layout.sheet, SheetView((YOU,), (self.position.sheet,)))
        for control in self.controls():
            if control.look is Look.ON_PAPER:
                for icon, area in zip((icons.left, icons.right), self._arrows(control.area), strict=True):
                    canvas.art(icon, centred(area, ICON), theme.ink)
