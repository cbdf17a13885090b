"""Topics down the side, and the chosen one on paper."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from engine import Rules
from game.devices.actions import Command, Press
from game.gfx.canvas import Canvas
from game.gfx.units import RIGHT
from game.matches.needs import Need
from game.play.modes import DAILY
from game.scenes.help import view
from game.text import _, help, tips
from game.text.names import rules_name
from game.text.voyage import how_to_sail
from game.ui.chooser import cycled
from game.ui.controls import Control, Look
from game.ui.footer import Prompt
from game.ui.layout import HEADER, TIGHT, columns, even_rows
from game.ui.panels import draw_paper
from game.ui.scene import Scene, Ui
from game.widgets.waiting import draw_wait

_CHOOSER_WIDTH, _MOST_EXAMPLES = 420, 10


class Topic(NamedTuple):
    id: str
    label: str
    draw: Callable[[Canvas], None]


class HelpScene(Scene):
    def __init__(self, ui: Ui, rules: Rules, offered: Sequence[Rules], topic: str = "basics") -> None:
        """``rules`` need not be among those offered: a game keeps its own."""
        super().__init__(ui, _("How to play"))
        self._games = list(offered) if rules in offered else [*offered, rules]
        self._topic = self.focus = topic
        self._show(rules)

    def _show(self, rules: Rules) -> None:
        def entries(name: str, label: str, page: list[help.Entry]) -> list[Topic]:
            return [Topic(name, label, partial(view.draw_entries, entries=page))] if page else []

        self._rules, examples = rules, help.examples(rules)
        self._tips: list[help.Entry] = []
        fit = len(examples) if len(examples) <= _MOST_EXAMPLES else -(-len(examples) // 2)
        boxes = ("boxes", _("The boxes"), examples[:fit]), ("more boxes", _("More boxes"), examples[fit:])
        self.topics = [
            *entries("basics", _("The rules"), help.basics(rules)),
            *(
                Topic(name, label, partial(view.draw_boxes, examples=some))
                for name, label, some in boxes
                if some
            ),
            *entries(
                "special", _("Bonuses and jokers") if rules.has_joker else _("Bonuses"), help.bonuses(rules)
            ),
            *entries("charms", _("Charms and weather"), help.charms(rules)),
            *entries("special", _("The daily and par"), help.daily() if rules is DAILY.rules else []),
            *entries("questions", _("Questions"), tips.questions(rules)),
            *entries("advice", _("Hints and Pip"), help.advice()),
            *entries("together", _("Playing together"), help.together()),
            *entries("voyage", _("Voyage"), how_to_sail()),
            Topic("tips", _("Tips"), self._draw_tips),
            Topic("keys", _("Keys"), lambda canvas: view.draw_keys(canvas, self.keys.pad)),
        ]
        if all(topic.id != self._topic for topic in self.topics):
            self.focus = "basics" if self.focus == self._topic else self.focus
            self._topic = "basics"

    def needs(self) -> list[Need]:
        return [Need(self._rules)] if self._topic == "tips" else []

    def update(self, seconds: float) -> None:
        if self.needs() and not self._tips and not self.wait_for(Need(self._rules)):
            self._tips = tips.tips(self._rules)

    def help(self) -> None:
        self.back()

    def controls(self) -> list[Control]:
        areas, (chooser,) = (
            even_rows(view.TOPICS, len(self.topics), TIGHT),
            columns(HEADER, _CHOOSER_WIDTH, align=RIGHT),
        )
        return [
            *(
                Control(
                    name, label, area, partial(self._turn_to, name), look=Look.of_tab(name == self._topic)
                )
                for (name, label, _draw), area in zip(self.topics, areas, strict=True)
            ),
            self.chooser(
                "rules", _("Rules"), rules_name(self._rules), chooser, self._turn, look=Look.CHOOSER
            ),
        ]

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.UP, _("topic")), Prompt(Command.PAGE_ON, _("other rules")), self.back_prompt()]

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        return {
            Command.PAGE_BACK: partial(self._turn, -1),
            Command.PAGE_ON: partial(self._turn, 1),
            Command.SCROLL_BACK: partial(self._scroll, -1),
            Command.SCROLL_ON: partial(self._scroll, 1),
        }

    def move_focus(self, press: Press) -> None:
        super().move_focus(press)
        self._turn_to(next((topic.id for topic in self.topics if topic.id == self.focus), self._topic))

    def _scroll(self, by: int) -> None:
        names = [topic.id for topic in self.topics]
        self._topic = self.focus = names[max(0, min(names.index(self._topic) + by, len(names) - 1))]

    def _turn_to(self, topic: str) -> None:
        self._topic = topic

    def _turn(self, by: int) -> None:
        self._show(cycled(self._games, self._rules, by))

    def _draw_tips(self, canvas: Canvas) -> None:
        if wait := self.wait_for(Need(self._rules)):
            draw_wait(canvas, view.PAPER, wait, on_paper=True)
        else:
            view.draw_entries(canvas, self._tips)

    def paint_backdrop(self, canvas: Canvas) -> None:
        super().paint_backdrop(canvas)
        draw_paper(canvas, view.PAPER)

    def paint(self, canvas: Canvas) -> None:
        next(topic for topic in self.topics if topic.id == self._topic).draw(canvas)
