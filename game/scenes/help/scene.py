"""Topics down the side, and the chosen one on paper."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from engine import Rules
from game.devices.actions import Command, Press
from game.devices.bindings import PadMake
from game.gfx.canvas import Canvas
from game.gfx.units import RIGHT
from game.play.modes import MODES
from game.scenes.help import view
from game.text import N_, Message, _, help
from game.text.names import rules_name
from game.ui.chooser import cycled
from game.ui.controls import Control, Look
from game.ui.footer import Prompt
from game.ui.layout import GAP, HEADER, columns, even_columns, even_rows
from game.ui.panels import draw_paper
from game.ui.scene import Scene, Ui

_TABS_WIDTH = 420


class Topic(NamedTuple):
    id: str
    label: Message
    draw: Callable[[Canvas], None]


def topics(rules: Rules, pad: PadMake) -> list[Topic]:
    def entries(name: str, label: Message, page: tuple[help.Entry, ...]) -> Topic:
        return Topic(name, label, partial(view.draw_entries, entries=page))

    return [
        entries("rules", N_("The rules"), help.BASICS[rules]),
        Topic("boxes", N_("The boxes"), partial(view.draw_boxes, rules=rules)),
        entries("special", N_("Bonuses and jokers"), help.BONUSES)
        if rules.has_joker
        else entries("special", N_("The daily and par"), help.DAILY),
        entries("questions", N_("Questions"), help.RULE_QUESTIONS[rules]),
        entries("advice", N_("Hints and Pip"), help.ADVICE),
        entries("tips", N_("Tips"), help.TIPS[rules]),
        Topic("keys", N_("Keys"), partial(view.draw_keys, pad=pad)),
    ]


class HelpScene(Scene):
    def __init__(self, ui: Ui, rules: Rules | None) -> None:
        super().__init__(ui, _("How to play"))
        self._games = list(dict.fromkeys(mode.rules for mode in MODES.values()))
        self._rules = rules or self._games[0]
        self._topic = self.focus = self._topics()[0].id

    def _topics(self) -> list[Topic]:
        return topics(self._rules, self.keys.pad)

    def help(self) -> None:
        self.back()

    def controls(self) -> list[Control]:
        pages, (tabs,) = self._topics(), columns(HEADER, _TABS_WIDTH, align=RIGHT)
        return [
            *(
                Control(
                    name, label(), area, partial(self._turn_to, name), look=Look.of_tab(name == self._topic)
                )
                for (name, label, _draw), area in zip(
                    pages, even_rows(view.TOPICS, len(pages), GAP), strict=True
                )
            ),
            *(
                Control(
                    rules.id,
                    rules_name(rules),
                    area,
                    partial(self._show, rules),
                    look=Look.of_tab(rules is self._rules),
                )
                for rules, area in zip(self._games, even_columns(tabs, len(self._games), GAP), strict=True)
            ),
        ]

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.UP, _("topic")), Prompt(Command.PAGE_ON, _("other game")), self.back_prompt()]

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        return {
            Command.PAGE_BACK: partial(self._show, cycled(self._games, self._rules, -1)),
            Command.PAGE_ON: partial(self._show, cycled(self._games, self._rules, 1)),
            Command.SCROLL_BACK: partial(self._scroll, -1),
            Command.SCROLL_ON: partial(self._scroll, 1),
        }

    def move_focus(self, press: Press) -> None:
        super().move_focus(press)
        self._turn_to(next((topic.id for topic in self._topics() if topic.id == self.focus), self._topic))

    def _scroll(self, by: int) -> None:
        names = [topic.id for topic in self._topics()]
        self._topic = self.focus = names[max(0, min(names.index(self._topic) + by, len(names) - 1))]

    def _turn_to(self, topic: str) -> None:
        self._topic = topic

    def _show(self, rules: Rules) -> None:
        self._rules = rules

    def paint_backdrop(self, canvas: Canvas) -> None:
        super().paint_backdrop(canvas)
        draw_paper(canvas, view.PAPER)

    def paint(self, canvas: Canvas) -> None:
        next(topic for topic in self._topics() if topic.id == self._topic).draw(canvas)
