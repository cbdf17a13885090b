"""The screen after a port is won, where the player takes one of three finds, discarding to make room."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from engine import Charm
from engine.charms_json import MOST_CHARMS
from game.context import Context
from game.features.voyage.model.build import MOST_BOXES, Find, Kind, Line
from game.features.voyage.model.odds import HOPELESS, best_way, weigh
from game.features.voyage.model.stage import Take
from game.features.voyage.routes import Sail
from game.features.voyage.screens.session import open_session, route_of
from game.features.voyage.text.port import odds_line
from game.features.voyage.text.voyage import (
    find_kind_name,
    find_line,
    line_of,
    name_and_effect,
    name_of,
    out_of,
    port_name,
)
from game.features.voyage.widgets.finds import Berth, EmptyBerth, FindButton, FindCard, Odds, SwapButton
from game.features.voyage.widgets.pictures import Lifebuoys, sky_over
from game.features.voyage.widgets.preparing import prepare_port
from game.features.voyage.widgets.route import RouteMap
from game.platform.database.settings import REDUCED_MOTION
from game.platform.devices.actions import FACES_TYPED, Action, Command, Press
from game.platform.devices.audio import Sound
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.motion import clamp, ease
from game.platform.drawing.styles import HEADING
from game.platform.drawing.theme import Theme
from game.platform.drawing.units import CENTRE
from game.platform.language import N_, _, pgettext, sentences
from game.platform.language.spoken import clause, spoken_key_hint
from game.session.players.people import Help
from game.session.text.players import hints_off_message
from game.ui import routes
from game.ui.containers import Column, Grid, Layers, Row, Space
from game.ui.control import Control
from game.ui.dispatch import move_focus
from game.ui.footer import Footer, Prompt
from game.ui.layout import FILL, GAP, LINK, MARGIN, PAD, SLIM, TIGHT, Share
from game.ui.page import whole_or_scrolling
from game.ui.routes import Answer, Question
from game.ui.screen import Screen
from game.ui.text import Text
from game.ui.widget import Shortcuts, Widget

_SAILING_SECONDS = 1.3
_KEYS = tuple(FACES_TYPED.values())
_ABOARD = "aboard "
"""The prefix of the control id for a box or charm that the player owns. Its own id follows."""


class _Choice(NamedTuple):
    """One option on the screen: a find to take, or a box or charm to discard to make room for one."""

    id: str
    name: str
    about: Sequence[str]
    """What speech says after the name."""
    command: Command
    odds: Odds | None

    @property
    def name_and_odds(self) -> str:
        if not self.odds:
            return self.name
        return clause((self.name, _("best") if self.odds.is_best else "", odds_line(self.odds.chance)))


class FindsScreen(Screen):
    """The screen for choosing a find: the map, three cards, and a row of the player's boxes and charms.

    Nothing has the focus at first, so that a hasty press takes no find.
    """

    has_music = True

    def __init__(self, context: Context, route: Sail) -> None:
        super().__init__(context)
        self.session = open_session(context, route.saved)
        self.stage = self.session.game.stage
        """The voyage as it stood before a find was taken."""
        self._settings = context.settings
        self._has_help = context.store.people.current.help is not Help.NONE
        self._chances: dict[Take, float] = {}
        self._shows_odds = False
        self._chosen: Find | None = None
        """The find that waits for room, or that has been taken."""
        self._sailed_at: float | None = None

    @property
    def busy(self) -> bool:
        return self._is_sailing

    def update(self, seconds: float) -> None:
        if self._share_sailed(self.now) >= 1:
            self.go.open(route_of(self.session))

    def work(self) -> Iterator[None]:
        """Compute the next port's chance after each possible choice, yielding between steps.

        This runs even while the odds are hidden, since the next port's screen reuses the cached solve.
        """
        known = len(self._chances)
        for _step in weigh(self.stage, self._chances):
            if self._shows_odds and len(self._chances) > known:
                known = len(self._chances)
                self.refresh()
            yield

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        return prepare_port(canvas, self.stage.next_port)

    def skip_animation(self, control: Control | None) -> bool:
        if self._is_sailing:
            self.go.open(route_of(self.session))
        return self._is_sailing

    def shortcuts(self) -> Shortcuts:
        return {Command.HINT: partial(self.go.say, hints_off_message())}

    def take(self, action: Action) -> bool:
        """Handle Enter when no control has the focus, by focusing the first choice on the screen.

        Return True for that action, and False for any other.
        """
        if isinstance(action, Press) and Command.SELECT in action.commands:
            move_focus(self, action)
            return True
        return False

    def build(self) -> Widget:
        stage = self.stage
        headline = Text(self._headline(), HEADING, align=CENTRE, lines=2)
        route = RouteMap(stage.chart, stage.at + 1, self._boat_position, order=1)
        lifebuoys = Lifebuoys(stage.lifebuoys, stage.chart.lifebuoys, height=LINK, said=Said.ASKED, order=2)
        row = Row(self._cards(), gap=PAD + SLIM, padding=(0, 0, 0, TIGHT))
        choices = Layers(
            [row, Space(spoken=self._spoken_choices)],
            height=FILL,
            min_height=256,
            max_height=300,
            max_width=952,
            order=3,
        )
        aboard = partial(Grid, self._berths(), gap=TIGHT, order=4)
        is_quiet = self._is_sailing or self._pointed_at.startswith(_ABOARD)  # a berth speaks for itself
        line = Text(self._line(), align=CENTRE, height=42, spoken="" if is_quiet else None, order=5)
        foot = Layers([Footer(), lifebuoys], order=2)
        return whole_or_scrolling(
            [
                Column([route], padding=(-MARGIN / 2, 0), order=1),
                headline,
                choices,
                aboard(columns=MOST_BOXES + MOST_CHARMS),
                line,
                Space(height=Share(0.001)),
                foot,
            ],
            scrolling=[headline, choices, line, aboard(columns=3), lifebuoys, route, Footer()],
            gap=SLIM + 1,
            padding=(MARGIN, 12, MARGIN, 16),
        )

    def prompts(self) -> list[Prompt]:
        if self._is_sailing:
            return [Prompt(Command.ROLL, _("skip"))]
        return [
            Prompt(Command.UP, _("choose")),
            Prompt(Command.SELECT, _("throw overboard") if self._chosen else _("take")),
            *([Prompt(Command.HINT, _("odds"), self._toggle_odds)] if self._has_help else []),
            Prompt(Command.HELP, _("help"), self.help),
            Prompt(Command.BACK, _("back") if self._chosen else _("menu"), self.back),
        ]

    def tint(self, theme: Theme) -> Theme:
        return sky_over(self.stage.port, theme)

    def help(self) -> None:
        self.go.open(routes.Help(topic="voyage"))

    def back(self) -> None:
        if find := self._needs_room:
            self._chosen = None
            self.focus = find.id
        else:
            self.go.home()

    # Taking a find.

    @property
    def _is_sailing(self) -> bool:
        return self._sailed_at is not None

    @property
    def _needs_room(self) -> Find | None:
        """The find that the player has picked but must still discard something for, or None."""
        return None if self._is_sailing else self._chosen

    def _choose(self, find: Find) -> None:
        if self.stage.build.in_the_way_of(find):
            self._chosen = find
            self.focus = None
            self.ui.audio.play(Sound.PRESS)
        else:
            self._check(Take(find.id))

    def _check(self, move: Take) -> None:
        """Take a find, but first ask "Are you sure?" if doing so would make the next port nearly impossible.

        The question is asked if this move leaves under a 1% chance of the goal and another move leaves more.
        """
        chance = self._chances.get(move, 1)
        if chance >= HOPELESS or max(self._chances.values()) < HOPELESS:
            self._submit(move)
            return
        port = self.stage.next_port
        words = (
            N_("With that, hardly any dice can score {goal} at {port}.")
            if chance
            else N_("With that, no dice can score {goal} at {port}.")
        )
        answers = (
            Answer("think-again", _("Think again")),
            Answer("play-it", _("Take it"), partial(self._submit, move)),
        )
        over = (lambda: self._map().question_area) if self._map().is_at_top else None
        self.go.open(Question(_("Are you sure?"), words(goal=port.goal, port=port_name(port)), answers, over))

    def _submit(self, move: Take) -> None:
        if self.session.submit(self.session.state.seat, self.session.step, move):
            self._chosen = self.stage.find_for(move)
            self._sailed_at = self.now
            self.focus = None
            self.ui.audio.play(Sound.CHIME)
            self.ui.audio.play(Sound.SAIL)

    def _toggle_odds(self) -> None:
        if self.session.mark_hinted(0):
            self._shows_odds = not self._shows_odds
            self.ui.audio.play(Sound.HINT)
            self.ui.speech.say(self._outlook(), *self._spoken_odds())

    def _share_sailed(self, time: float) -> float:
        """Return the progress of the animation of the boat sailing to the next port, from 0 to 1."""
        if self._sailed_at is None:
            return 0
        return clamp((time - self._sailed_at) / (_SAILING_SECONDS * self._settings.tempo))

    def _boat_position(self, time: float) -> float:
        share = self._share_sailed(time)
        return self.stage.at + (round(share) if self._settings[REDUCED_MOTION] else ease(share))

    def _map(self) -> RouteMap:
        return next(widget for widget in self.tree.widgets if isinstance(widget, RouteMap))

    # What there is to choose from.

    def _choices(self) -> list[_Choice]:
        """List the options: the finds on offer, or the possible discards if the picked find needs room.

        The list is empty once a find has been taken.
        """
        stage = self.stage
        if self._is_sailing:
            return []
        if self._chosen:
            odds = self._odds(stage.takes(self._chosen))
            return [
                _Choice(old.id, name_of(old), [line_of(old)], _KEYS[index], odds[index])
                for index, old in enumerate(stage.build.in_the_way_of(self._chosen))
            ]
        odds = self._odds([best_way(stage, find, self._chances) for find in stage.offer])
        return [
            _Choice(
                find.id,
                name_of(find.what),
                [find_kind_name(find.kind), find_line(find), self._extra_turn(find)],
                _KEYS[index],
                odds[index],
            )
            for index, find in enumerate(stage.offer)
        ]

    def _odds(self, moves: Sequence[Take | None]) -> list[Odds | None]:
        """List each move's chance at the next port as an `Odds`, or None if hidden or not yet known."""
        chances = [self._chances.get(move) if move and self._shows_odds else None for move in moves]
        best = None if None in chances else max(chance or 0 for chance in chances)
        return [None if chance is None else Odds(chance, chance == best) for chance in chances]

    def _extra_turn(self, find: Find) -> str:
        """Return "One more turn at each port" if a find would add a box to the sheet, or else ""."""
        adds_a_turn = find.kind is Kind.BOX and not self.stage.build.in_the_way_of(find)
        return _("One more turn at each port") if adds_a_turn else ""

    def _spoken_odds(self) -> list[str]:
        """Return each option's name and chance for speech, or an empty list unless all are on show."""
        choices = self._choices()
        return [each.name_and_odds for each in choices] if all(each.odds for each in choices) else []

    def _spoken_choices(self) -> list[str]:
        """Return lines for speech: each option's name, description and key, then any odds on show."""
        choices = (
            clause((each.name, *each.about, spoken_key_hint(self.keys.key_for(each.command))))
            for each in self._choices()
        )
        return [*choices, *self._spoken_odds()]

    # Widgets.

    @property
    def _pointed_at(self) -> str:
        """The id of the control under the pointer or in focus, or an empty string."""
        return (self.keys.device.points and self.inputs.hovered) or self.focus or ""

    def _cards(self) -> list[Widget]:
        """Return the widgets for the middle of the screen: a card for each find on offer.

        If the picked find needs room, return its card and a column of buttons for the possible discards
        instead.
        """
        offer = self.stage.offer
        chosen = self._chosen
        if chosen and not self.stage.build.in_the_way_of(chosen):
            return [FindCard(find, None if find == chosen else self._sailed_at, spoken="") for find in offer]
        choices = self._choices()
        names = self._spoken_odds() or [each.name for each in choices]
        buttons: list[Control]
        if chosen:
            buttons = [
                SwapButton(
                    each.id,
                    each.name,
                    partial(self._check, Take(chosen.id, old.id)),
                    old,
                    each.odds,
                    height=FILL,
                )
                for each, old in zip(choices, self.stage.build.in_the_way_of(chosen), strict=False)
            ]
        else:
            buttons = [
                FindButton(
                    each.id, each.name, partial(self._choose, find), find, each.odds, self._extra_turn(find)
                )
                for each, find in zip(choices, offer, strict=True)
            ]
        for button, choice, name in zip(buttons, choices, names, strict=True):
            button.command = choice.command
            button.spoken = [name, *choice.about]
        if not chosen:
            return [*buttons]
        swaps = Column(buttons, gap=GAP if len(buttons) <= MOST_CHARMS else SLIM, width=Share(2.087))
        return [FindCard(chosen, spoken="" if self._is_sailing else None), swaps]

    def _berths(self) -> list[Widget]:
        """Return a tile for each box and charm that the player owns, and an outline for each free place."""
        build = self.session.game.stage.build
        return [
            *map(self._berth, build.lines),
            *(EmptyBerth(_("Room for a box")) for _index in range(len(build.lines), MOST_BOXES)),
            *map(self._berth, build.charms),
            *(EmptyBerth(_("Room for a charm")) for _index in range(len(build.charms), MOST_CHARMS)),
        ]

    def _berth(self, thing: Line | Charm) -> Widget:
        name = name_of(thing)
        return Berth(
            f"{_ABOARD}{thing.id}",
            name,
            thing,
            is_marked=thing.id == self._marked(),
            focusable=not self._is_sailing,
            spoken=[name, pgettext("spoken", "aboard"), line_of(thing)],
        )

    def _marked(self) -> str | None:
        """Return the id of the box or charm to highlight in the row of those that the player owns, or None.

        While the player is choosing, it is the one that the option under the pointer or in focus would
        upgrade or discard. After the choice, it is the find that was taken.
        """
        if self._chosen:
            return self._chosen.what.id if self._is_sailing else self._pointed_at
        return next((find.what.id for find in self.stage.offer if find.id == self._pointed_at), None)

    def _headline(self) -> str:
        stage = self.stage
        if not self._chosen:
            return _(
                "{port} made, {score}. Take one aboard.", port=port_name(stage.port), score=out_of(stage)
            )
        find = name_of(self._chosen.what)
        if self._is_sailing:
            return _("{find} is aboard. On to {port}!", find=find, port=port_name(stage.next_port))
        return _("No room for {find}. What goes overboard?", find=find)

    def _line(self) -> str:
        """Return the screen's caption, which normally gives the score that the next port needs.

        While one of the player's own boxes or charms is under the pointer or in focus, the caption gives that
        item's name and effect instead.
        """
        for thing in self.stage.build.things:
            if self._pointed_at == f"{_ABOARD}{thing.id}" and not self._is_sailing:
                return name_and_effect(thing)
        return self._outlook()

    def _outlook(self) -> str:
        """Return a sentence with the score that the next port needs, such as "Next: 90 at Puffin Ledge."

        If chances are on show, it is "Each figure is your best chance of 90 at Puffin Ledge." If the player
        is picking a box to replace, "The new box takes over the old one’s multiplier." comes first.
        """
        port = self.stage.next_port
        find = self._needs_room
        goal = (
            N_("Each figure is your best chance of {goal} at {port}.")
            if self._shows_odds and not self._is_sailing
            else N_("Next: {goal} at {port}.")
        )
        return sentences(
            _("The new box takes over the old one’s multiplier.") if find and find.kind is Kind.BOX else "",
            goal(goal=port.goal, port=port_name(port)),
        )
