"""The panels that show one turn of two games, with the luck and the choices of each."""

from engine import Score, Step
from game.board.move_dice import draw_move_dice
from game.features.review.model.side import Side
from game.features.review.text.side_by_side import move_made, side_name, spoken_turn, turn_standing
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, LABEL, NOTE, STRONG, SUBHEADING
from game.platform.drawing.theme import Colour
from game.platform.drawing.units import CENTRE, RIGHT
from game.platform.language import _, notes, numbers
from game.session.text.reviews import account, gap
from game.ui.containers import Column, Grid, Row
from game.ui.layout import CARD, FILL, FIT, GAP, LARGE_BUTTON, PAD, SLIM, TIGHT, centred
from game.ui.panels import Panel
from game.ui.pictures import Rule
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_PANEL_HEIGHT = 387
_NAME_HEIGHT = 44
_TALLEST_DICE = 58


class _RollDice(Widget):
    """The dice of one roll with those that were kept underlined, as large as the height allows."""

    step: Step
    underline: Colour

    def paint(self, canvas: Canvas) -> None:
        dice = self.step.before.dice
        row = centred(self.area, min(self.area.w, len(dice) * (self.area.h - TIGHT)), self.area.h)
        draw_move_dice(canvas, row.move(0, -2), dice, self.step.move, self.underline)


def turn_panel(side: Side, turn: int, colour: Colour) -> Widget:
    """Return a panel with one player's rolls and moves in a turn, and their points from luck and choices."""
    rolls = [_roll(step, number, colour) for number, step in enumerate(side.turns[turn], 1)]
    figures = []
    if review := side.review:
        luck = sum(decision.luck for decision in review.decisions if decision.turn == turn + 1)
        figures = [
            _figures(_("This turn"), numbers.signed(luck), numbers.signed(-review.lost_by_turn[turn])),
            _figures(_("Whole game"), *account(review)[1:3]),
        ]
    parts = [
        Text(side_name(side), SUBHEADING, colour, lines=1, height=_NAME_HEIGHT),
        Grid(rolls, columns=1, gap=0, cells=side.record.rules.rolls, height=FILL),
        Rule(),
        Column(figures, align=CENTRE, height=2 * NOTE.line + GAP),
    ]
    return Panel(parts, padding=(PAD, SLIM), min_height=_PANEL_HEIGHT, spoken=spoken_turn(side, turn))


def standing_panel(mine: Side, theirs: Side, turn: int) -> Widget:
    """Return a panel that says who leads after a turn, and splits the final margin into luck and choices."""
    margin = ""
    if mine.review and theirs.review:
        margin = gap((side_name(mine), mine.review), (side_name(theirs), theirs.review))
    lines = [
        Text(turn_standing(mine, theirs, turn), BODY, Tone.MUTED, CENTRE, lines=1),
        Text(margin, STRONG, align=CENTRE, lines=1),
    ]
    return Panel(lines, padding=(PAD, 0), align=CENTRE, height=LARGE_BUTTON)


def _roll(step: Step, number: int, colour: Colour) -> Widget:
    """Return a widget for one roll: a label like "Roll 2" and the move that followed, above the dice."""
    is_score = isinstance(step.move, Score)
    words = [
        Text(_("Roll {number}", number=number), NOTE, Tone.MUTED, lines=1, width=FIT),
        Text(
            move_made(step), LABEL if is_score else STRONG, colour if is_score else Tone.PLAIN, RIGHT, lines=1
        ),
    ]
    dice = _RollDice(step, colour, height=FILL, max_height=_TALLEST_DICE)
    return Column([Row(words, gap=GAP, height=STRONG.line), dice], padding=(0, 0, 0, SLIM))


def _figures(label: str, luck: str, choices: str) -> Widget:
    """Return a row with a label at the left, and figures like "luck +3.5" and "choices −1.2" at the right."""
    text = notes(_("luck {points}", points=luck), _("choices {points}", points=choices))
    parts = [
        Text(label, NOTE, Tone.MUTED, lines=1, min_width=CARD - TIGHT),
        Text(text, NOTE, align=RIGHT, lines=1, width=FIT),
    ]
    return Row(parts, gap=TIGHT)
