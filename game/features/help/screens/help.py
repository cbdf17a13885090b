"""Topics down the side, and the chosen one on paper."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from engine import Joker, Rules
from game.features.help import widgets as view
from game.features.help.text import tips
from game.features.voyage.text.voyage import how_to_sail
from game.platform.devices.actions import Command, Device, Press
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.units import RIGHT, Area
from game.platform.language import _
from game.platform.language.keys import key_name
from game.platform.solver.requests import SolverRequest
from game.session.modes import DAILY
from game.session.text import examples as help
from game.session.text.names import rules_name
from game.ui.choosers import cycled
from game.ui.context import Ui
from game.ui.footer import Prompt
from game.ui.layout import FILL, PAD, SLIM, columns, even_rows
from game.ui.old.controls import Control, Look
from game.ui.old.scene import Scene
from game.ui.old.waiting import draw_wait
from game.ui.scroll import NUDGE
from game.ui.shapes import draw_paper

_CHOOSER_WIDTH, _MOST_EXAMPLES, _WAITING = 420, 10, 240
_ACCESS_KEYS = {
    "speech": Command.SPEECH,
    "dice": Command.SAY_DICE,
    "boxes": Command.SAY_BOXES,
    "totals": Command.SAY_TOTALS,
    "again": Command.SAY_AGAIN,
    "whole": Command.SAY_ALL,
    "up": Command.PAN_UP,
    "down": Command.PAN_DOWN,
}


class Topic(NamedTuple):
    id: str
    label: str
    draw: Callable[[Canvas, Area], None]
    height: Callable[[float], float]
    """What it needs on a page of some width, if the page can be as long as it likes."""


class HelpScene(Scene):
    def __init__(self, ui: Ui, rules: Rules, offered: Sequence[Rules], topic: str = "basics") -> None:
        """``rules`` need not be among those offered: a game keeps its own."""
        super().__init__(ui, _("How to play"))
        self._games = list(offered) if rules in offered else [*offered, rules]
        self._topic, self.focus = topic, "topic" if self.screen.compact else topic
        self._show(rules)

    def _show(self, rules: Rules) -> None:
        def entries(name: str, label: str, page: list[help.Entry]) -> list[Topic]:
            return (
                [
                    Topic(
                        name,
                        label,
                        partial(view.draw_entries, entries=page),
                        partial(view.entries_height, page),
                    )
                ]
                if page
                else []
            )

        self._rules, examples = rules, help.examples(rules)
        self._tips: list[help.Entry] = []
        fit = len(examples) if len(examples) <= _MOST_EXAMPLES else -(-len(examples) // 2)
        boxes = ("boxes", _("The boxes"), examples[:fit]), ("more boxes", _("More boxes"), examples[fit:])
        self.topics = [
            *entries("basics", _("The rules"), help.basics(rules)),
            *(
                Topic(
                    name,
                    label,
                    partial(view.draw_boxes, examples=some),
                    partial(_whatever_the_width, view.boxes_height(some)),
                )
                for name, label, some in boxes
                if some
            ),
            *entries(
                "special",
                _("Bonuses and jokers") if rules.joker is not Joker.NONE else _("Bonuses"),
                help.bonuses(rules),
            ),
            *entries("charms", _("Charms and weather"), help.charms(rules)),
            *entries("special", _("The daily and par"), help.daily() if rules is DAILY.rules else []),
            *entries("questions", _("Questions"), tips.questions(rules)),
            *entries("advice", _("Hints and Pip"), help.advice()),
            *entries("together", _("Playing together"), help.together()),
            *entries("voyage", _("Voyage"), how_to_sail()),
            Topic(
                "tips",
                _("Tips"),
                self._draw_tips,
                lambda width: max(_WAITING, view.entries_height(self._tips, width)),
            ),
            *entries("access", _("Speech and large text"), help.access(self._key_names())),
            Topic(
                "keys",
                _("Keys"),
                lambda canvas, page: view.draw_keys(canvas, page, self.keys),
                partial(_whatever_the_width, view.keys_height()),
            ),
        ]
        if all(topic.id != self._topic for topic in self.topics):
            self.focus = "basics" if self.focus == self._topic else self.focus
            self._topic = "basics"

    def _key_names(self) -> dict[str, str]:
        keyboard = self.keys._replace(device=Device.KEYBOARD)
        return {gap: key_name(keyboard.key_for(command)) for gap, command in _ACCESS_KEYS.items()}

    @property
    def _shown(self) -> Topic:
        return next(topic for topic in self.topics if topic.id == self._topic)

    @property
    def _paper(self) -> Area:
        paper = view.places(self.screen)[1]
        if self.screen.compact:
            paper.h = self._shown.height(view.page_on(paper).w) + 2 * PAD
        return paper

    @property
    def bottom(self) -> float:
        return self._paper.bottom

    @property
    def title_area(self) -> Area:
        return columns(self.frame.header, FILL, _CHOOSER_WIDTH / self.screen.zoom)[0]

    def solver_requests(self) -> list[SolverRequest]:
        return [SolverRequest(self._rules)] if self._topic == "tips" else []

    def update(self, seconds: float) -> None:
        if self.solver_requests() and not self._tips and not self.wait_for(SolverRequest(self._rules)):
            self._tips = tips.tips(self._rules)

    def help(self) -> None:
        self.back()

    def controls(self) -> list[Control]:
        side, (place,) = (
            view.places(self.screen)[0],
            columns(self.frame.header, _CHOOSER_WIDTH / self.screen.zoom, align=RIGHT),
        )
        rules = self.chooser(
            "rules", _("Rules"), rules_name(self._rules), place, self._turn, look=Look.CHOOSER
        )
        if self.screen.compact:
            return [
                self.chooser(
                    "topic", _("topic"), self._shown.label, side, self.turn_topic, look=Look.CHOOSER
                ),
                rules,
            ]
        tabs = [
            Control(
                topic.id,
                topic.label,
                area,
                partial(self.turn_to, topic.id),
                look=Look.of_tab(topic is self._shown),
            )
            for topic, area in zip(self.topics, even_rows(side, len(self.topics), SLIM + 1), strict=True)
        ]
        return [*tabs, rules]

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
        if self.screen.compact and press.direction and press.direction[1]:
            self.scroll.pan(NUDGE * press.direction[1])
            return
        super().move_focus(press)
        self.turn_to(next((topic.id for topic in self.topics if topic.id == self.focus), self._topic))

    def _scroll(self, by: int) -> None:
        names = [topic.id for topic in self.topics]
        self._topic = self.focus = names[max(0, min(names.index(self._topic) + by, len(names) - 1))]

    def turn_to(self, topic: str) -> None:
        self._topic = topic

    def turn_topic(self, by: int) -> None:
        self._topic = cycled(self.topics, self._shown, by).id
        self.scroll.pan(-self.scroll.offset)

    def _turn(self, by: int) -> None:
        self._show(cycled(self._games, self._rules, by))
        self.speech.say(rules_name(self._rules))

    def _draw_tips(self, canvas: Canvas, page: Area) -> None:
        if wait := self.wait_for(SolverRequest(self._rules)):
            draw_wait(canvas, page, wait, on_paper=True)
        else:
            view.draw_entries(canvas, page, self._tips)

    def paint_backdrop(self, canvas: Canvas) -> None:
        super().paint_backdrop(canvas)
        draw_paper(canvas, self._paper)

    def paint(self, canvas: Canvas) -> None:
        self._shown.draw(canvas, view.page_on(self._paper))


def _whatever_the_width(height: float, _width: float) -> float:
    return height
