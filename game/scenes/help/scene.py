"""Topics down the side, and the chosen one on paper."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from engine import YACHT, YACHT_DICE, Rules, parse_dice
from game.actions import Command, Press
from game.gfx.canvas import Canvas
from game.gfx.dice import flat_die
from game.gfx.fonts import body, bold, heading
from game.gfx.units import RIGHT, Area, around, columns
from game.scenes.help import text
from game.scenes.scene import Scene
from game.widgets.button import draw_paper
from game.widgets.chooser import cycled
from game.widgets.controls import Control, Look
from game.widgets.footer import Prompt

if TYPE_CHECKING:
    from game.app import App

PAPER = Area(312, 108, 928, 544)
PAGE = PAPER.inflate(-72, -44)
GAMES = dict(zip((YACHT_DICE, YACHT), columns(Area(820, 30, 420, 54), 2, 14), strict=True))


def _entries(entries: Sequence[text.Entry], canvas: Canvas) -> None:
    style, theme = body(20), canvas.theme
    heights = [34 + 26 * len(canvas.lines(entry.text, style, PAGE.w)) for entry in entries]
    gap, y = min(30, (PAGE.h - sum(heights)) / (len(entries) - 1)), PAGE.y
    for entry, height in zip(entries, heights, strict=True):
        canvas.text(entry.head, (PAGE.x, y + 17), heading(24), theme.teal)
        canvas.paragraph(entry.text, Area(PAGE.x, y + 34, PAGE.w, height - 32), style, theme.ink)
        y += height + gap


def _boxes(rules: Rules, canvas: Canvas) -> None:
    theme, examples = canvas.theme, text.EXAMPLES[rules]
    pitch = PAGE.h / len(examples)
    for line, example in enumerate(examples):
        y, box, dice = (
            PAGE.y + pitch * (line + 0.5),
            rules.boxes[rules.index(example.box)],
            parse_dice(example.dice),
        )
        if line:
            canvas.panel(Area(PAGE.x, y - pitch / 2, PAGE.w, 1), theme.rule)
        canvas.text("Ones to Sixes" if box.face else box.name, (PAGE.x, y - 11), heading(22), theme.teal)
        canvas.text(example.needs, (PAGE.x, y + 14), body(17), theme.ink, room=440)
        for place, face in enumerate(dice):
            canvas.art(flat_die, around((PAGE.x + 484 + 48 * place, y), 42, 44.5), face)
        canvas.text(
            f"{box.points(dice)}{f' in {box.name}' * bool(box.face)}",
            (PAGE.right, y),
            heading(26),
            theme.ink,
            RIGHT,
        )


def _keys(canvas: Canvas) -> None:
    theme, pitch = canvas.theme, PAGE.h / (len(text.KEYS) + 1)
    for line, cells in enumerate((("At the table", "Keyboard", "Gamepad"), *text.KEYS)):
        y = PAGE.y + pitch * (line + 0.5)
        if line:
            canvas.panel(Area(PAGE.x, y - pitch / 2, PAGE.w, 1), theme.rule)
        for x, cell in zip((0, 380, 630), cells, strict=True):
            style = heading(22) if not line else bold(18) if x else body(19)
            canvas.text(cell, (PAGE.x + x, y), style, theme.ink if line else theme.teal)


def topics(rules: Rules) -> dict[str, Callable[[Canvas], None]]:
    special = ("Bonuses and jokers", text.BONUSES) if rules.has_joker else ("The daily and par", text.DAILY)
    return {
        "The rules": partial(_entries, text.BASICS[rules]),
        "The boxes": partial(_boxes, rules),
        special[0]: partial(_entries, special[1]),
        "Questions": partial(_entries, text.RULE_QUESTIONS[rules]),
        "Hints and Pip": partial(_entries, text.ADVICE),
        "Tips": partial(_entries, text.TIPS[rules]),
        "Keys": _keys,
    }


class HelpScene(Scene):
    title = "How to play"

    def __init__(self, app: "App", rules: Rules) -> None:
        super().__init__(app)
        self.rules, self.topic, self.focus = rules, 0, "topic 0"

    def help(self) -> None:
        self.back()

    def controls(self) -> list[Control]:
        def look(chosen: bool) -> Look:
            return Look.CHOSEN if chosen else Look.PLAIN

        return [
            *(
                Control(
                    f"topic {n}",
                    Area(40, 112 + 77 * n, 244, 64),
                    partial(self._turn_to, n),
                    name,
                    look=look(n == self.topic),
                )
                for n, name in enumerate(topics(self.rules))
            ),
            *(
                Control(
                    rules.id, area, partial(self._show, rules), rules.name, look=look(rules is self.rules)
                )
                for rules, area in GAMES.items()
            ),
        ]

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.UP, "topic"), Prompt(Command.PAGE_ON, "other game"), self.back_prompt()]

    def press(self, press: Press) -> None:
        if press.page:
            self._show(cycled(list(GAMES), self.rules, 1))
            return
        super().press(press)
        if self.focus and self.focus.startswith("topic "):
            self._turn_to(int(self.focus.removeprefix("topic ")))

    def _turn_to(self, topic: int) -> None:
        self.topic = topic

    def _show(self, rules: Rules) -> None:
        self.rules = rules

    def paint_backdrop(self, canvas: Canvas) -> None:
        super().paint_backdrop(canvas)
        draw_paper(canvas, PAPER)
        canvas.settle()

    def paint(self, canvas: Canvas) -> None:
        list(topics(self.rules).values())[self.topic](canvas)
