"""The help screen: a list of topics, beside the page for the chosen topic."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from game.context import Context
from game.features.help.keys import access_entries
from game.features.help.routes import HelpTopic
from game.features.help.widgets import FittedPaper, key_table, topic_page
from game.platform.devices.actions import Action, Command, Press
from game.platform.drawing.pips import with_dice_for
from game.platform.drawing.styles import SMALL_LABEL, TITLE
from game.platform.drawing.theme import Theme
from game.platform.language import _
from game.platform.registry import registered
from game.platform.solver.requests import SolverRequest
from game.session.modes import VERSUS_PIP
from game.session.text.examples import Entry, Example
from game.session.text.names import rules_name
from game.ui.buttons import Button
from game.ui.choosers import Chooser, cycled
from game.ui.containers import BestFit, Column, Row, Space
from game.ui.dispatch import move_focus
from game.ui.footer import Prompt
from game.ui.layout import FILL, GAP, LINK, PAD, SLIM, WIDE
from game.ui.page import page
from game.ui.panels import Paper
from game.ui.routes import Help
from game.ui.screen import Screen
from game.ui.scroll import NUDGE
from game.ui.solver_progress import solver_progress
from game.ui.text import Text
from game.ui.widget import Shortcuts, Widget

_FIRST_TOPIC = "basics"
_TABS_WIDTH = 244
_NARROWEST_PAPER = 920
"""The least width of the paper beside the tabs. With less room, a chooser above it takes their place."""
_CHOOSER_WIDTH = 420


class _Tab(Button):
    """A button that selects a help topic. It is shorter than usual, so that a dozen fit in a column."""

    def content_height(self, width: float) -> float:
        return LINK


class HelpScreen(Screen):
    """The "How to play" screen, with a choice of rule set, a list of topics, and the chosen topic's page.

    The topics are those that features have registered, followed by "Speech and large text" and "Keys".
    """

    def __init__(self, context: Context, route: Help) -> None:
        super().__init__(context)
        self._rules = route.rules or VERSUS_PIP.rules
        offered = context.store.rule_sets.offered()
        # A game keeps its own rules, which need not be among those offered.
        self._rule_sets = offered if self._rules in offered else [*offered, self._rules]
        self._topic = route.topic or _FIRST_TOPIC
        self.focus = self._topic
        self.titles: dict[str, str] = {}
        """The title of each topic that the rules have, by its id."""
        self._contents: dict[str, Sequence[Entry | Example]] = {}
        self._unsolved: dict[str, HelpTopic] = {}
        """The topics whose content is waiting for the solver."""

    def enter(self) -> None:
        self.titles = {}
        self._contents = {}
        self._unsolved = {}
        for topic in sorted(registered(HelpTopic), key=attrgetter("order")):
            if topic.needs_solver:
                self._unsolved[topic.id] = topic
            elif content := topic.content(self._rules):
                self._contents[topic.id] = content
            else:
                continue
            self.titles[topic.id] = topic.title()
        self._contents["access"] = access_entries(self.keys)
        self.titles |= {"access": _("Speech and large text"), "keys": _("Keys")}
        if self._topic not in self.titles:
            if self.focus == self._topic:
                self.focus = _FIRST_TOPIC
            self._topic = _FIRST_TOPIC

    def solver_requests(self) -> list[SolverRequest]:
        return [SolverRequest(self._rules)] if self._topic in self._unsolved else []

    def update(self, seconds: float) -> None:
        if self._topic in self._unsolved and not self.ui.solver.wait_for(SolverRequest(self._rules)):
            self._contents[self._topic] = self._unsolved.pop(self._topic).content(self._rules)
            self.refresh()

    def tint(self, theme: Theme) -> Theme:
        return with_dice_for(self._rules, theme)

    def build(self) -> Widget:
        tabs = [
            _Tab(
                topic,
                title,
                partial(self.turn_to, topic),
                chosen=topic == self._topic,
                style=SMALL_LABEL,
                height=FILL,
            )
            for topic, title in self.titles.items()
        ]
        chooser = Chooser("topic", _("topic"), self.titles[self._topic], self._turn_topic, labelled=False)
        content = [self._page()]
        beside = [
            Column(tabs, gap=SLIM + 1, width=_TABS_WIDTH),
            FittedPaper(content, padding=(WIDE, PAD), min_width=_NARROWEST_PAPER),
        ]
        stacked = [chooser, Paper(content, padding=(WIDE, PAD), height=FILL)]
        body = BestFit([Row(beside, gap=WIDE), Column(stacked, gap=GAP)], height=FILL)
        rules = Chooser(
            "rules",
            _("Rules"),
            rules_name(self._rules),
            self._turn_rules,
            labelled=False,
            max_width=_CHOOSER_WIDTH,
            order=1,
        )
        # The header comes last for Tab, so the body says the title.
        title = Text(_("How to play"), TITLE, lines=1, spoken="")
        return page(title, Column([Space(height=0, spoken=title.text), body]), [rules])

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.UP, _("topic")), Prompt(Command.PAGE_ON, _("other rules")), self.back_prompt()]

    def shortcuts(self) -> Shortcuts:
        return {
            Command.PAGE_BACK: partial(self._turn_rules, -1),
            Command.PAGE_ON: partial(self._turn_rules, 1),
            Command.SCROLL_BACK: partial(self._step_topic, -1),
            Command.SCROLL_ON: partial(self._step_topic, 1),
        }

    def take(self, action: Action) -> bool:
        """Move the focus on Tab or an arrow key, and open a topic's page when the focus lands on its button.

        In a narrow window, where one chooser replaces the topics' buttons, Up and Down scroll the page
        instead. Returns whether the action was handled.
        """
        if not isinstance(action, Press) or not (action.step or action.direction):
            return False
        if action.direction and action.direction[1] and self.tree.control("topic"):
            self.scroll.pan(NUDGE * action.direction[1])
        else:
            move_focus(self, action)
            if self.focus in self.titles:
                self.turn_to(self.focus)
        return True

    def help(self) -> None:
        self.back()

    def turn_to(self, topic: str) -> None:
        """Show the page of the topic with the given id."""
        self._topic = topic
        self.refresh()

    def _page(self) -> Widget:
        if self._topic == "keys":
            return key_table(self.keys)
        if self._topic in self._contents:
            return topic_page(self._contents[self._topic])
        progress = self.ui.solver.wait_for(SolverRequest(self._rules))
        return solver_progress(progress) if progress else Space()

    def _turn_topic(self, by: int) -> None:
        """Show the next or the previous topic, wrapping round at the ends, and scroll to the top."""
        self.turn_to(cycled(list(self.titles), self._topic, by))
        self.scroll.pan(-self.scroll.offset)

    def _step_topic(self, by: int) -> None:
        """Show and focus the next or the previous topic, stopping at the ends."""
        topics = list(self.titles)
        self.turn_to(topics[max(0, min(topics.index(self._topic) + by, len(topics) - 1))])
        self.focus = self._topic

    def _turn_rules(self, by: int) -> None:
        self._rules = cycled(self._rule_sets, self._rules, by)
        self.enter()
        self.ui.speech.say(rules_name(self._rules))
