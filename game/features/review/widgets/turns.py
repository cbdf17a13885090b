"""The paper that lists a player's turns with their grades, over the account of luck and choices."""

from collections.abc import Callable, Sequence
from functools import partial

from ai import Severity
from engine import Record
from game.features.review.model.game import GradedGame, Turn
from game.features.review.text.analysis import luck_and_choices, spoken_turn
from game.features.review.widgets.grades import draw_grade
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import BODY, LABEL, NOTE, STRONG, TAG
from game.platform.drawing.theme import faded
from game.platform.drawing.units import CENTRE, RIGHT
from game.platform.language import _, numbers
from game.platform.language.spoken import named
from game.session.text.coach import severity_name
from game.session.text.names import box_name
from game.session.text.narration import served_win
from game.ui.containers import Column, Row
from game.ui.control import Pressable
from game.ui.inputs import ControlState
from game.ui.layout import CHIP, FILL, GAP, ICON, SHARP, SLIM, SMALL_BUTTON, TIGHT, columns, inset
from game.ui.panels import Paper
from game.ui.shapes import draw_rule
from game.ui.text import Figure, Paragraph, Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_LOWEST_ROW = 26
_TALLEST_ROW = 60


def turn_list(game: GradedGame, show: Callable[[int], object]) -> Widget:
    """Return the paper with a row for each turn. A press calls ``show`` with the turn's worst decision."""
    turns = [
        _TurnRow(
            f"turn {turn.number}",
            _("Turn {turn}", turn=turn.number),
            partial(show, turn.worst),
            turn,
            turn.number == game.decision.turn,
            focusable=False,
            quiet=True,
            height=FILL,
            min_height=_LOWEST_ROW,
            max_height=_TALLEST_ROW,
        )
        for turn in game.turns
    ]
    foot = _account(game) if game.target is None else None
    return Paper(
        [Column([*turns, _served_win(game.record)], height=FILL), foot],
        gap=TIGHT,
        padding=(GAP, GAP),
        height=FILL,
    )


def _served_win(record: Record) -> Widget | None:
    """Return the line that says why the turns stop, if five alike on a first roll ended the game."""
    winner = record.state.served_winner
    if winner is None:
        return None
    return Column([Paragraph(served_win(record.players[winner]), STRONG, align=CENTRE)], padding=(0, TIGHT))


def _account(game: GradedGame) -> Widget:
    cells = [
        Column(
            [Figure(figure, LABEL), Text(caption, NOTE, Tone.MUTED, CENTRE, lines=2)],
            spoken=named(caption, figure),
        )
        for caption, figure in luck_and_choices(game.review, game.record.has_real_dice)
    ]
    return Row(cells, gap=SLIM, said=Said.ASKED)


class _TurnRow(Pressable):
    """One turn: its number, the box that it filled, the grade of its worst move, and its points."""

    turn: Turn
    is_shown: bool

    def words(self, painted: Sequence[str]) -> Sequence[str]:
        return [spoken_turn(self.turn)]

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        if self.is_shown or self.state is not ControlState.RESTING:
            canvas.panel(self.area, faded(theme.ink, 0.12 if self.is_shown else 0.06), SHARP)
        if self.is_shown:
            canvas.ring(self.area, theme.ink, SHARP, 2)
        else:
            draw_rule(canvas, inset(self.area, TIGHT).move(0, self.area.h - 1), theme.rule)
        with canvas.spoken(lambda: spoken_turn(self.turn), Said.ASKED):
            self._paint_cells(canvas)

    def _paint_cells(self, canvas: Canvas) -> None:
        theme = canvas.theme
        turn = self.turn
        option = turn.option
        grade = "" if turn.severity is Severity.GOOD else severity_name(turn.severity)
        widths = CHIP, FILL, ICON, canvas.measure(grade, TAG) + 1, SMALL_BUTTON
        number, name, symbol, word, points = columns(inset(self.area, TIGHT), *widths, gap=SLIM)
        canvas.text(str(turn.number), number, NOTE, theme.ink_soft)
        canvas.text(
            box_name(option.box) if option else numbers.NOTHING,
            name,
            STRONG if self.is_shown else BODY,
            theme.ink,
        )
        colour = theme.ink_soft if turn.severity is Severity.SLIP else theme.red
        draw_grade(canvas, turn.severity, symbol.center, colour)
        canvas.text(grade, word, TAG, colour)
        canvas.figure(str(option.points) if option else "", points, LABEL, theme.ink, RIGHT)
