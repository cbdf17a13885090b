"""The dialog that asks a question or gives a notice."""

from functools import partial

from game.platform.devices.actions import Command
from game.platform.drawing.styles import LEAD
from game.platform.drawing.units import CENTRE
from game.platform.language import _, pgettext, series
from game.platform.language.spoken import spoken_key_action
from game.ui.buttons import Button
from game.ui.containers import Column
from game.ui.context import Ui
from game.ui.dialogs.dialog import BUTTON_WIDTH, THIN_VEIL, Card, Dialog
from game.ui.layout import FILL, SLIM
from game.ui.routes import Answer, Question
from game.ui.text import Paragraph
from game.ui.widget import Widget

_WIDTH = 640


class QuestionDialog(Dialog):
    """A dialog with a message and a button for each `Answer`, which closes it and calls its ``then``."""

    def __init__(self, ui: Ui, question: Question) -> None:
        super().__init__(ui)
        self.question = question
        self._answers = question.answers or [Answer("ok", _("OK"))]
        self.focus = self._answers[0].id
        if question.over:  # what is asked about stays in plain view
            self.veil = THIN_VEIL

    def build(self) -> Widget:
        question = self.question
        buttons = [
            Button(
                answer.id,
                answer.label,
                partial(self._answer, answer),
                command=answer.command if index else Command.BACK,
                gold=not index,
            )
            for index, answer in enumerate(self._answers)
        ]
        style = LEAD.tight_leading() if question.over else LEAD
        text = (
            question.body() if question.body else Paragraph(question.text, style, align=CENTRE, down=CENTRE)
        )
        text.height = FILL
        body = Column([text], padding=(0, 0 if question.over else SLIM))
        width = _WIDTH + (BUTTON_WIDTH / 2 if len(buttons) > 2 else 0)
        return Card(question.title, body, buttons, width, over=question.over)

    def alternatives(self) -> list[str]:
        others = series(answer.label for answer in self._answers[1:])
        how = spoken_key_action(self.keys.key_for(Command.NEXT), _("choose"))
        return [pgettext("spoken", "Or: {answers}", answers=others), how] if others else []

    def _answer(self, answer: Answer) -> None:
        self.back()
        answer.then()
