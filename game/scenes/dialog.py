"""A question or a notice, on a card over the scene beneath."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from engine import Record
from game.actions import Command
from game.gfx.canvas import Canvas
from game.gfx.fonts import body, heading
from game.gfx.units import CENTRE, HEIGHT, WIDTH, Area, around, columns
from game.play.lineups import printable, title_of
from game.scenes.scene import Scene
from game.widgets.controls import Control, Look
from game.widgets.footer import Prompt

if TYPE_CHECKING:
    from game.app import App

CARD_WIDTH = 640
TEXT = body(20)


class Answer(NamedTuple):
    label: str
    then: Callable[[], object] = lambda: None


class Dialog(Scene):
    """The first answer is the safe one: it has the focus, and is what Esc amounts to."""

    overlay = True

    def __init__(
        self, app: "App", title: str, text: str, answers: Sequence[Answer] = (Answer("OK"),)
    ) -> None:
        super().__init__(app)
        self.title, self.answers = title, answers
        self.text = "\n".join(map(printable, text.split("\n")))
        self.focus = answers[0].label

    @property
    def card(self) -> Area:
        lines = len(self.app.canvas.lines(self.text, TEXT, CARD_WIDTH - 72))
        return around((WIDTH / 2, HEIGHT / 2 - 10), CARD_WIDTH, min(600, 196 + 27 * lines))

    def controls(self) -> list[Control]:
        card, count = self.card, len(self.answers)
        row = around((card.centerx, card.bottom - 58), min(card.w - 72, 276 * count), 60)
        buttons = [
            Control(answer.label, area, partial(self._answer, answer), answer.label)
            for answer, area in zip(self.answers, columns(row, count, 20), strict=True)
        ]
        buttons[0].look, buttons[0].command = Look.GOLD, Command.BACK
        return buttons

    def prompts(self) -> list[Prompt]:
        return []

    def paint_backdrop(self, canvas: Canvas) -> None:
        card, theme = self.card, canvas.theme
        canvas.shadow(card.move(0, 10), 24, 30)
        canvas.panel(card, theme.panel, 24)
        canvas.ring(card, theme.outline, 24, 2)
        canvas.text(self.title, (card.centerx, card.y + 50), heading(32), theme.gold, CENTRE, card.w - 72)
        canvas.settle()

    def paint(self, canvas: Canvas) -> None:
        card = self.card
        canvas.paragraph(
            self.text,
            Area(card.x + 36, card.y + 86, card.w - 72, card.h - 192),
            TEXT,
            canvas.theme.text,
            CENTRE,
        )

    def _answer(self, answer: Answer) -> None:
        self.back()
        answer.then()


def confirm_replacing(app: "App", waiting: Record, then: Callable[[], None]) -> Dialog:
    def replace() -> None:
        app.store.games.discard(waiting)
        then()

    others = [player.name for player in waiting.players[1:]]
    company = (
        f" against {others[0]}" if len(others) == 1 else f" for {len(waiting.players)}" if others else " solo"
    )
    text = (
        f"Your game of {title_of(waiting)}{company} is on turn {waiting.state.turn}. It would be thrown away."
    )
    return Dialog(
        app, "Replace the unfinished game?", text, (Answer("Keep it"), Answer("Replace it", replace))
    )
