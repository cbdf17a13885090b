"""The coach's card: the move to make, one sentence on why, and a picture."""

from collections.abc import Sequence
from dataclasses import field

from ai import Reason
from game.board.coach_picture import draw_picture, picture_words
from game.platform.drawing import fonts
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import BODY, LABEL, LEAD, SUBHEADING, Style
from game.platform.drawing.units import CENTRE, LEFT
from game.session.text.coach import instruct, plain
from game.ui.layout import CHIP, FILL, GAP, SLIM, columns, even_columns, rows
from game.ui.phrase import Run, draw_phrase
from game.ui.tones import Tone
from game.ui.widget import Widget

_WIDE = 600
"""The width from which the picture stands beside the sentence, and not under it."""
_PICTURE_WIDTH = 250
_PICTURE_DICE = 40
_PICTURE_CAPTION = 24


class CoachCard(Widget):
    """The best move in gold, over the sentence that says why and a picture of what to hope for."""

    reason: Reason
    lead: Sequence[Run] = field(default=(), kw_only=True)
    """Words or a key to put before the move."""

    def heading(self, style: Style = LABEL) -> list[Run]:
        return [*self.lead, Run(instruct(self.reason.best), style, Tone.BEST)]

    def content_height(self, width: float) -> float:
        if width >= _WIDE:
            sentence = self._sentence_height(LEAD, width - _PICTURE_WIDTH - GAP)
            return SUBHEADING.line + max(sentence, _PICTURE_DICE + _PICTURE_CAPTION)
        return LABEL.line + self._sentence_height(BODY, width) + CHIP + SLIM

    def paint(self, canvas: Canvas) -> None:
        is_wide = self.area.w >= _WIDE
        style = SUBHEADING if is_wide else LABEL
        head, body = rows(self.area, style.line, FILL)
        if is_wide:
            words, picture = columns(body, FILL, _PICTURE_WIDTH, gap=GAP)
            dice, caption = rows(picture, _PICTURE_DICE, _PICTURE_CAPTION, align=CENTRE)
        else:
            words, picture = rows(body, FILL, CHIP, gap=SLIM / 2)
            dice, caption = even_columns(picture, 2, GAP)
        draw_phrase(canvas, self.heading(style), head, LEFT)
        sentence = (LEAD if is_wide else BODY).tight_leading()
        canvas.paragraph(plain(self.reason), words, sentence, canvas.theme.text, down=CENTRE)
        with canvas.spoken(lambda: picture_words(self.reason)):
            draw_picture(canvas, self.reason, dice, caption)

    def _sentence_height(self, style: Style, width: float) -> float:
        return fonts.line_count(plain(self.reason), style, max(1, width - GAP)) * style.tight_leading().line
