"""The screen between two ports: take a free find, shop at the market, and steer at a fork."""

from collections.abc import Iterator
from functools import partial

from engine.charms_json import MOST_CHARMS
from game.context import Context
from game.features.voyage.model.build import MOST_BOXES, Thing
from game.features.voyage.model.moves import Plain, Sell, Steer, Take, VoyageMove
from game.features.voyage.model.odds import HOPELESS, weigh
from game.features.voyage.model.stage import Phase, Stage
from game.features.voyage.routes import Sail
from game.features.voyage.screens.choices import Choices
from game.features.voyage.screens.session import open_session, route_of
from game.features.voyage.text import shore as text
from game.features.voyage.text.finds import name_and_effect, name_of, whole_line
from game.features.voyage.text.voyage import coins_text, out_of, port_name, score_text
from game.features.voyage.widgets.berths import Berth, EmptyBerth
from game.features.voyage.widgets.cards import CoinButton
from game.features.voyage.widgets.pictures import Lifebuoys, Purse, sky_over
from game.features.voyage.widgets.preparing import prepare_market, prepare_port
from game.features.voyage.widgets.route import RouteMap, Stretch
from game.platform.database.settings import REDUCED_MOTION
from game.platform.devices.actions import Action, Command, Press
from game.platform.devices.audio import Sound
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.motion import clamp, ease
from game.platform.drawing.styles import HEADING, LABEL, STRONG
from game.platform.drawing.theme import Theme
from game.platform.drawing.units import CENTRE
from game.platform.language import N_, _, numbers, pgettext, sentences
from game.session.players.people import Help
from game.session.text.players import hints_off_message
from game.ui import routes
from game.ui.buttons import Button
from game.ui.containers import Column, Grid, Layers, Row, Space
from game.ui.control import Control
from game.ui.dispatch import move_focus
from game.ui.footer import Footer, Prompt
from game.ui.layout import FILL, GAP, LINK, MARGIN, SLIM, TIGHT, Share
from game.ui.page import whole_or_scrolling
from game.ui.routes import Answer, Question
from game.ui.screen import Screen
from game.ui.text import Text
from game.ui.widget import Shortcuts, Widget

_SAILING_SECONDS = 1.3
_ABOARD = "aboard "
"""The prefix of the control id for something that the player owns. Its own id follows."""


class ShoreScreen(Screen):
    """The screen between ports: the map, the cards to choose from, and a row of all that is aboard.

    Nothing has the focus at each new step, so that a hasty press takes nothing.
    """

    has_music = True

    def __init__(self, context: Context, route: Sail) -> None:
        super().__init__(context)
        self.session = open_session(context, route.saved)
        self._settings = context.settings
        self._has_help = context.store.people.current.help is not Help.NONE
        self.choices = Choices(self, self.session.game.stage, self._check)
        self._news = ""
        """What the last move did, or why the last press did nothing."""
        self._sailed_at: float | None = None
        if self.stage.payout and self.stage.phase is Phase.CHOOSING:
            context.audio.play(Sound.COINS)

    @property
    def stage(self) -> Stage:
        """The voyage as it stands, or as it stood when the boat set sail."""
        return self.choices.stage

    @property
    def busy(self) -> bool:
        return self._is_sailing

    def update(self, seconds: float) -> None:
        if self._share_sailed(self.now) >= 1:
            self.go.open(route_of(self.session))

    def work(self) -> Iterator[None]:
        """Compute the next port's chance after each choice, even if hidden, since that port reuses it."""
        return weigh(self.stage, self.choices.chances)

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        yield from prepare_market(canvas, self.stage)
        for port in self.stage.next_leg:
            yield from prepare_port(canvas, port)

    def skip_animation(self, control: Control | None) -> bool:
        if self._is_sailing:
            self.go.open(route_of(self.session))
        return self._is_sailing

    def before_press(self) -> None:
        self._news = ""

    def shortcuts(self) -> Shortcuts:
        return {Command.HINT: partial(self.go.say, hints_off_message())}

    def take(self, action: Action) -> bool:
        """Handle Enter when no control has the focus, by focusing the first choice on the screen."""
        if isinstance(action, Press) and Command.SELECT in action.commands:
            move_focus(self, action)
            return True
        return False

    def build(self) -> Widget:
        stage = self.stage
        now = self.session.game.stage
        heading = now.port.id if self._is_sailing else ""
        route = RouteMap(Stretch.of(stage.chart, stage.route, now.build), self._boat_way, heading, order=6)
        headline = Text(self._headline(), HEADING, align=CENTRE, lines=2)
        has_market = stage.chart.market is not None
        purse = Purse(now.coins, HEADING, width=110, order=1) if has_market else None
        title = Row([Space(width=110) if has_market else None, headline, purse])
        lifebuoys = Lifebuoys(now.lifebuoys, stage.chart.lifebuoys, height=LINK, said=Said.ASKED, order=5)
        score = Text(score_text(now.score) if has_market else "", STRONG, lines=1, said=Said.ASKED, order=5)
        is_quiet = self._is_sailing or self._pointed_at.startswith(_ABOARD)  # a berth speaks for itself
        line = Text(self._line(), align=CENTRE, min_height=42, spoken="" if is_quiet else None, order=1)
        cards = self.choices.cards(self._sailed_at)
        buttons = self._buttons()
        side = Column(buttons, gap=GAP, width=214) if buttons else None
        narrowest = 300 * len(cards) + 250 * bool(buttons) + 50
        row = Row(
            [*cards, side],
            gap=GAP,
            padding=(0, 0, 0, TIGHT),
            height=FILL,
            min_height=256,
            max_height=330,
            max_width=max(952, narrowest) if len(cards) > 1 else narrowest,
            order=2,
        )
        told = Space(spoken=self.choices.spoken, height=0, order=2)
        aboard = self._berths()
        return whole_or_scrolling(
            [
                Column([route], padding=(-MARGIN / 2, 0), order=6),
                title,
                row,
                Grid(aboard, columns=len(aboard), gap=SLIM + 2, order=3),
                Layers([line, told], order=1),
                Space(height=Share(0.001)),
                Layers([Footer(), score, lifebuoys], order=5),
            ],
            scrolling=[
                title,
                Layers([line, told], order=1),
                self.choices.stacked(cards),
                Row(buttons, gap=GAP, order=2) if buttons else None,
                Grid(aboard, columns=3, gap=TIGHT, order=3),
                Layers([score, lifebuoys], order=5),
                route,
                Footer(),
            ],
            gap=SLIM + 1,
            padding=(MARGIN, 12, MARGIN, 16),
        )

    def prompts(self) -> list[Prompt]:
        if self._is_sailing:
            return [Prompt(Command.ROLL, _("skip"))]
        is_nested = self.choices.needs_room or self.choices.is_steering
        return [
            Prompt(Command.UP, _("choose")),
            Prompt(Command.SELECT, _("select")),
            *([Prompt(Command.HINT, _("odds"), self._ask_for_odds)] if self._has_help else []),
            Prompt(Command.HELP, _("help"), self.help),
            Prompt(Command.BACK, _("back") if is_nested else _("menu"), self.back),
        ]

    def tint(self, theme: Theme) -> Theme:
        return sky_over(self.stage.port._replace(has_creature=False), theme)

    def help(self) -> None:
        self.go.open(routes.Help(topic="voyage"))

    def back(self) -> None:
        if not self.choices.step_back():
            self.go.home()

    # Moves.

    @property
    def _is_sailing(self) -> bool:
        return self._sailed_at is not None

    def _check(self, move: VoyageMove) -> None:
        """Make a move, unless it is too dear. If it leaves under 1% where another leaves more, ask first."""
        stage = self.stage
        chances = self.choices.chances
        chance = chances.get(move, 1)
        if move not in stage.moves_ashore():
            price = stage.cost(move) if isinstance(move, Take) else stage.restock_price
            self._news = text.too_dear(price, stage.coins)
            self.ui.audio.play(Sound.REFUSE)
        elif chance >= HOPELESS or max(chances.values()) < HOPELESS:
            self._submit(move)
        else:
            port = stage.port_after(move)
            words = (
                N_("With that, hardly any dice can score {goal} at {port}.")
                if chance
                else N_("With that, no dice can score {goal} at {port}.")
            )
            goal = stage.after(move).build.raised(port.goal)
            answer = Answer("play-it", _("Do it anyway"), partial(self._submit, move))
            self._ask(_("Are you sure?"), words(goal=goal, port=port_name(port)), answer)

    def _ask(self, title: str, words: str, answer: Answer) -> None:
        over = (lambda: self._map().question_area) if self._map().is_at_top else None
        self.go.open(Question(title, words, (Answer("think-again", _("Think again")), answer), over))

    def _submit(self, move: VoyageMove) -> None:
        before = self.stage
        if not self.session.submit(self.session.state.seat, self.session.step, move):
            return
        stage = self.session.game.stage
        self.focus = "restock" if move is Plain.RESTOCK and self.focus else None
        if stage.coins != before.coins:
            self.ui.audio.play(Sound.COINS)
        if isinstance(move, Take):
            self.ui.audio.play(Sound.CHIME)
            self._news = _("{find} is aboard.", find=name_of(before.find_for(move).what))
        if stage.phase is Phase.PLAYING:
            self.choices.settle(move)
            self._sailed_at = self.now
            self.ui.audio.play(Sound.SAIL)
        else:
            self.choices.begin(stage)
            self.has_new_work = True
            self.scroll.pan(-self.scroll.offset)

    def _sail_on(self) -> None:
        if len(self.stage.next_leg) > 1:
            self.choices.is_steering = True
            self.focus = None
        else:
            self._check(Steer(self.stage.next_leg[0].id))

    def _offer_to_sell(self, thing: Thing) -> None:
        if Sell(thing.id) in self.stage.moves_ashore():
            title = _(
                "Sell {thing} for {coins}?",
                thing=name_of(thing),
                coins=coins_text(self.stage.market.resale(thing)),
            )
            self._ask(
                title, whole_line(thing), Answer("sell", _("Sell it"), partial(self._submit, Sell(thing.id)))
            )
        elif self.stage.chart.market:
            self._news = _("Charms and items can be sold at the market.")

    def _ask_for_odds(self) -> None:
        if not self.session.game.can_set_best:
            self._toggle_odds()
        else:
            words = _("They count as a hint, so this voyage would set no best and earn no award.")
            self._ask(
                _("Show the odds?"), words, Answer("show", _("Show them"), self._toggle_odds, Command.HINT)
            )

    def _toggle_odds(self) -> None:
        if self.session.mark_hinted(0):
            self.choices.shows_odds = not self.choices.shows_odds
            self.ui.audio.play(Sound.HINT)
            self.ui.speech.say(self._advice(), *self.choices.spoken_odds())

    def _share_sailed(self, time: float) -> float:
        """Return the progress of the animation of the boat sailing to the next port, from 0 to 1."""
        if self._sailed_at is None:
            return 0
        return clamp((time - self._sailed_at) / (_SAILING_SECONDS * self._settings.tempo))

    def _boat_way(self, time: float) -> float:
        share = self._share_sailed(time)
        return round(share) if self._settings[REDUCED_MOTION] else ease(share)

    def _map(self) -> RouteMap:
        return next(widget for widget in self.tree.widgets if isinstance(widget, RouteMap))

    # Widgets.

    @property
    def _pointed_at(self) -> str:
        """The id of the control under the pointer or in focus, or an empty string."""
        return (self.keys.device.points and self.inputs.hovered) or self.focus or ""

    def _buttons(self) -> list[Widget]:
        """Return the buttons beside the cards: to turn the finds down, or to see new wares and sail on."""
        stage = self.stage
        if not self.choices.can_pass:
            return []
        words = text.passing_label(stage)
        odds = self.choices.odds_of_passing
        if stage.phase is Phase.CHOOSING:
            decline = partial(self._check, Plain.DECLINE)
            return [
                CoinButton(
                    "decline",
                    words,
                    decline,
                    stage.market.for_find,
                    pays=True,
                    odds=odds,
                    command=Command.FACE_4,
                )
            ]
        restock = partial(self._check, Plain.RESTOCK)
        return [
            CoinButton("restock", _("New wares"), restock, stage.restock_price, command=Command.RESTOCK),
            Button(
                "sail on",
                words,
                self._sail_on,
                command=Command.ROLL,
                gold=True,
                commits=True,
                height=FILL,
                style=LABEL,
                note=numbers.chance(odds.chance) if odds else "",
            ),
        ]

    def _berths(self) -> list[Widget]:
        """Return a tile for each thing that the player owns, and an outline for each free box or charm."""
        build = self.session.game.stage.build
        return [
            *map(self._berth, build.lines),
            *([EmptyBerth(_("Room for a box"))] if len(build.lines) < MOST_BOXES else []),
            *map(self._berth, build.charms),
            *([EmptyBerth(_("Room for a charm"))] if len(build.charms) < MOST_CHARMS else []),
            *map(self._berth, build.items),
        ]

    def _berth(self, thing: Thing) -> Widget:
        name = name_of(thing)
        changed = {find.id: find.what.id for find in self.stage.offer}.get(self._pointed_at, self._pointed_at)
        return Berth(
            f"{_ABOARD}{thing.id}",
            name,
            partial(self._offer_to_sell, thing),
            thing,
            is_marked=thing.id == changed,
            focusable=not self._is_sailing,
            spoken=[name, pgettext("spoken", "aboard"), whole_line(thing)],
        )

    def _headline(self) -> str:
        stage = self.stage
        if self._is_sailing:
            return _("On to {port}!", port=port_name(self.session.game.stage.port))
        if find := self.choices.needs_room:
            return _("No room for {find}. What goes overboard?", find=name_of(find.what))
        if self.choices.is_steering:
            return _("The route forks. Which way?")
        if stage.phase is Phase.SHOPPING:
            return _("The market")
        return _("{port} made, {score}. Take one aboard.", port=port_name(stage.port), score=out_of(stage))

    def _line(self) -> str:
        """Return the caption: news, the effect of something aboard that is pointed at, or advice."""
        stage = self.stage
        if self._is_sailing:
            return self._news
        for thing in stage.build.things:
            if self._pointed_at == f"{_ABOARD}{thing.id}" and not self._news:
                return name_and_effect(thing)
        return sentences(self._news, self._advice())

    def _advice(self) -> str:
        choices = self.choices
        return text.advice(self.stage, choices.needs_room, choices.is_steering, choices.shows_odds)
