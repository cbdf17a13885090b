"""A daily beside par's game on the same dice, a turn at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from engine import Player, Record, Score, Step
from game.devices.actions import Command, Press
from game.devices.audio import Sound
from game.gfx import icons
from game.gfx.canvas import Canvas
from game.gfx.styles import BODY, HEADING, LABEL, NOTE, STRONG, SUBHEADING
from game.gfx.theme import Colour
from game.gfx.units import CENTRE, RIGHT, Area
from game.matches.computer import par_game
from game.play.seats import YOU
from game.text import _, notes, numbers
from game.text.modes import game_title
from game.text.names import box_name
from game.ui.controls import Control, Look
from game.ui.footer import Prompt
from game.ui.layout import (
    CARD,
    FILL,
    GAP,
    LARGE_BUTTON,
    PAD,
    SMALL_BUTTON,
    TIGHT,
    columns,
    even_columns,
    even_rows,
    inset,
    lines,
    rows,
)
from game.ui.panels import captioned, draw_glass
from game.ui.scene import Scene, Ui
from game.widgets.move_dice import draw_move_dice
from game.widgets.sheet import SheetView, draw_blank, draw_scores
from game.widgets.table_layout import TableLayout

_HEADER, _STANDING = 66, 46


class ParScene(Scene):
    def __init__(self, ui: Ui, record: Record) -> None:
        super().__init__(ui)
        self._title, self.turn, self._rules = game_title(record), 0, record.rules
        self._games = _turns_of(record), _turns_of(par_game(record.seed))
        page = TableLayout(record.rules, len(self._games)).page
        self._areas = rows(page, _HEADER, FILL, _STANDING, LARGE_BUTTON, gap=GAP)
        self.footer_area = page
        self._differing = [
            turn
            for turn, (ours, pars) in enumerate(zip(*self._games, strict=True))
            if _moves(ours) != _moves(pars)
        ]

    def controls(self) -> list[Control]:
        earlier, later, differing = columns(self._areas[-1], CARD + PAD, CARD + PAD, FILL, gap=GAP)
        step = partial(Control, focusable=False, quiet=True)
        return [
            step(
                "earlier",
                _("Earlier turn"),
                earlier,
                partial(self._step, -1),
                Command.PAGE_BACK,
                icon=icons.left,
            ),
            step("later", _("Later turn"), later, partial(self._step, 1), Command.PAGE_ON, icon=icons.right),
            step(
                "differing",
                _("Next difference"),
                differing,
                self._next_difference,
                Command.SELECT,
                Look.GOLD,
                bool(self._differing),
            ),
        ]

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.UP, _("step")), self.back_prompt()]

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        return {Command.SCROLL_BACK: partial(self._step, -1), Command.SCROLL_ON: partial(self._step, 1)}

    def help(self) -> None:
        self.go.help(self._rules)

    def move_focus(self, press: Press) -> None:
        self._step(sum(press.direction) if press.direction else press.step)

    def _step(self, by: int) -> None:
        self.turn = max(0, min(self.turn + by, len(self._rules.boxes) - 1))
        self.audio.play(Sound.TICK)

    def _next_difference(self) -> None:
        self._step(
            next((turn for turn in self._differing if turn > self.turn), self._differing[0]) - self.turn
        )

    def paint(self, canvas: Canvas) -> None:
        turns = tuple(game[self.turn] for game in self._games)
        canvas.group(_draw_turns, self._areas, self._title, turns, self.turn in self._differing)


def _turns_of(record: Record) -> list[tuple[Step, ...]]:
    """Give the decisions of each turn."""
    decisions = (step for step in record.steps() if step.before.dice)
    return [tuple(steps) for _turn, steps in groupby(decisions, lambda step: step.before.sheet.turns_played)]


def _moves(turn: Sequence[Step]) -> list[object]:
    return [step.move for step in turn]


def _draw_turns(
    canvas: Canvas, areas: Sequence[Area], title: str, turns: Sequence[Sequence[Step]], differ: bool
) -> None:
    theme, (header, both, standing, _buttons), players = canvas.theme, areas, (YOU, Player(_("Par")))
    sheets = tuple(turn[-1].after.sheet for turn in turns)
    heading, about = lines(header, HEADING, BODY)
    canvas.text(_("You and par"), heading, HEADING, theme.text)
    place = _("Turn {turn} of {turns}", turn=sheets[0].turns_played, turns=len(sheets[0].points))
    canvas.text(notes(title, _("par makes the best move every time")), about, BODY, theme.muted)
    canvas.text(place, heading, SUBHEADING, theme.text, RIGHT)
    for name, turn, panel, colour in zip(
        (_("You"), _("Par")), turns, even_columns(both, 2, GAP), (theme.mint, theme.gold), strict=True
    ):
        _draw_turn(canvas, panel, name, turn, colour)
    draw_glass(canvas, standing)
    lead = sheets[0].total - sheets[1].total
    if lead:
        stands = (
            _("you lead by {points}", points=lead) if lead > 0 else _("par leads by {points}", points=-lead)
        )
    else:
        stands = _("level so far")
    played = _("You played this turn differently") if differ else _("You played this turn alike")
    canvas.text(notes(played, stands), inset(standing, PAD), BODY, theme.text, CENTRE)
    fresh = tuple(
        (seat, move.box) for seat, turn in enumerate(turns) if isinstance(move := turn[-1].move, Score)
    )
    view = SheetView(players, sheets, fresh=fresh)
    draw_blank(canvas, view.layout)
    draw_scores(canvas, view)


def _draw_turn(canvas: Canvas, panel: Area, name: str, turn: Sequence[Step], colour: Colour) -> None:
    theme, (head, body) = canvas.theme, captioned(panel)
    draw_glass(canvas, panel)
    canvas.text(name, head, SUBHEADING, colour)
    rolls = even_rows(rows(body, FILL, TIGHT)[0], turn[0].before.sheet.rules.rolls)
    for number, (step, row) in enumerate(zip(turn, rolls, strict=False), 1):
        (sheet, dice, _left), (places, words) = step.before, rows(row, SMALL_BUTTON + GAP, FILL, TIGHT)[:2]
        draw_move_dice(canvas, inset(places, PAD), dice, step.move, colour)
        taken = canvas.text(_("Roll {number}", number=number), words, NOTE, theme.muted)
        if isinstance(step.move, Score):
            option = sheet.option(step.move.box, dice)
            text, style = _("{points} in {box}", points=option.points, box=box_name(option.box)), LABEL
        else:
            kept = numbers.faces(sorted(dice[place - 1] for place in step.move.held))
            text, style = _("Keep {faces}", faces=kept) if kept else _("Roll all five"), STRONG
        canvas.text(
            text,
            columns(words, taken.w + GAP, FILL)[1],
            style,
            colour if style is LABEL else theme.text,
            RIGHT,
        )
