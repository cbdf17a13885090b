"""A question or a notice, on a card over the scene beneath."""

from functools import partial

from game.devices.actions import Command
from game.gfx import fonts
from game.gfx.canvas import Canvas
from game.gfx.styles import HEADING, LEAD
from game.gfx.units import CENTRE, Area
from game.ui.controls import Control, Look
from game.ui.footer import Prompt
from game.ui.layout import (
    BUTTON,
    FILL,
    GAP,
    LARGE_BUTTON,
    LINK,
    PAD,
    SCREEN,
    SLIM,
    TIGHT,
    WIDE,
    centred,
    even_columns,
    inset,
    rows,
)
from game.ui.router import Answer, Question
from game.ui.scene import Scene, Ui

_SIDES, _THIN_VEIL = 36, 0.1
_BUTTON_WIDTH = 276
_AROUND_THE_BODY = 2 * WIDE + HEADING.line + LARGE_BUTTON + 2 * GAP
_QUESTION_WIDTH, _MOST_LINES = 640, 15


class Card(Scene):
    """A dialog with a title, a body of a given height, and a row for its buttons."""

    veil = 0.74

    def __init__(self, ui: Ui, title: str, width: float, body_height: float) -> None:
        super().__init__(ui, title)
        self.take_size(width, body_height)

    def take_size(self, width: float, body_height: float) -> None:
        self.card = centred(SCREEN, width, body_height + _AROUND_THE_BODY).move(0, -TIGHT)
        inside = inset(self.card, _SIDES, WIDE)
        self.title_area, self.body, self.button_row = rows(inside, HEADING.line, FILL, LARGE_BUTTON, gap=GAP)

    def stand_over(self, area: Area) -> None:
        """Take just this area, and leave the rest of the scene in plain view."""
        self.card, self.veil = area, _THIN_VEIL
        self.title_area, self.body, self.button_row = rows(
            inset(area, PAD, GAP), LINK, FILL, BUTTON, gap=SLIM
        )

    def button_areas(self, count: int) -> list[Area]:
        row = self.button_row
        return even_columns(centred(row, min(row.w, _BUTTON_WIDTH * count), row.h), count, GAP)

    def prompts(self) -> list[Prompt]:
        return []

    def paint_backdrop(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.shadow(self.card.move(0, TIGHT), PAD, WIDE)
        canvas.panel(self.card, theme.panel, PAD)
        canvas.ring(self.card, theme.outline, PAD, 2)
        canvas.text(self.title, self.title_area, HEADING, theme.gold, CENTRE)


class Dialog(Card):
    def __init__(self, ui: Ui, question: Question) -> None:
        count = min(_MOST_LINES, fonts.line_count(question.text, LEAD, _QUESTION_WIDTH - 2 * _SIDES))
        super().__init__(ui, question.title, _QUESTION_WIDTH, LEAD.line * count + TIGHT)
        if question.over:
            self.stand_over(question.over)
        self._question, self.focus = question, question.answers[0].id

    def controls(self) -> list[Control]:
        answers = self._question.answers
        buttons = [
            Control(answer.id, answer.label, area, partial(self._answer, answer), answer.command)
            for answer, area in zip(answers, self.button_areas(len(answers)), strict=True)
        ]
        buttons[0].look, buttons[0].command = Look.GOLD, Command.BACK
        return buttons

    def paint(self, canvas: Canvas) -> None:
        canvas.paragraph(self._question.text, self.body, LEAD, canvas.theme.text, CENTRE, CENTRE)

    def _answer(self, answer: Answer) -> None:
        self.back()
        answer.then()
