"""Taking one of three finds, making room for it, and sailing to the next port."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.features.voyage.model.build import Find, Kind
from game.features.voyage.model.odds import HOPELESS, best_way, weigh
from game.features.voyage.model.session import VoyageSession
from game.features.voyage.model.stage import Take
from game.features.voyage.routes import Sail
from game.features.voyage.text.port import odds_line
from game.features.voyage.text.voyage import (
    find_line,
    line_of,
    name_of,
    named_thing,
    out_of,
    port_name,
    said_kind,
)
from game.features.voyage.widgets import finds as view
from game.features.voyage.widgets.ahead import prepare_port
from game.features.voyage.widgets.pictures import draw_lifebuoys, sky_over
from game.features.voyage.widgets.route import draw_boat_on_route, draw_route
from game.platform.database.settings import REDUCED_MOTION, Settings
from game.platform.devices.actions import FACES_TYPED, Command, Press
from game.platform.devices.audio import Sound
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.motion import clamp, ease
from game.platform.drawing.styles import BODY, HEADING
from game.platform.drawing.theme import Theme
from game.platform.drawing.units import CENTRE
from game.platform.language import N_, _, pgettext, sentences
from game.platform.language.spoken import clause, its_key
from game.session.players.people import Help
from game.session.text.players import no_help_here
from game.ui.context import Ui
from game.ui.footer import Prompt
from game.ui.old.controls import Control, Look
from game.ui.old.scene import Scene
from game.ui.routes import Answer, Question
from game.ui.routes import Help as HelpRoute

SAILING, _CARDS_FADE = 1.3, 0.25
_KEYS, _ABOARD = tuple(FACES_TYPED.values()), "aboard "


class FindsScene(Scene):
    has_music = True

    def __init__(self, ui: Ui, passage: VoyageSession, settings: Settings) -> None:
        super().__init__(ui)
        self.passage, self._settings, self._stage = passage, settings, passage.stage
        self._chances: dict[Take, float] = {}
        self._shows_odds = False
        self._chosen: Find | None = None
        """A find that waits for room, or that has been taken."""
        self._sailed_at: float | None = None
        self._at = view.places(self.screen)
        passage.announce_to([])

    @property
    def bottom(self) -> float:
        return self._at.map.bottom

    @property
    def busy(self) -> bool:
        return self._sailed_at is not None

    @property
    def _making_room(self) -> bool:
        return self._chosen is not None and self._sailed_at is None

    def work(self) -> Iterator[None]:
        """It is done unasked, since the next port's odds are among it."""
        return weigh(self._stage, self._chances)

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        return prepare_port(canvas, self._stage, self._stage.next_port)

    def tint(self, theme: Theme) -> Theme:
        return sky_over(self._stage.port, theme)

    def help(self) -> None:
        self.go.open(HelpRoute(topic="voyage"))

    def back(self) -> None:
        if self._chosen and self._making_room:
            self.focus, self._chosen = self._chosen.id, None
        else:
            self.go.home()

    def controls(self) -> list[Control]:
        """What is aboard can be pointed at too, to read what it does."""
        stage, piece = self._stage, partial(Control, look=Look.CUSTOM, quiet=True)
        if self._sailed_at is not None:
            return []
        if self._chosen:
            olds = stage.build.in_the_way_of(self._chosen)
            takes = [
                (old.id, old, line_of(old), partial(self._take, Take(self._chosen.id, old.id)))
                for old in olds
            ]
            areas = self._at.swap_rows(len(olds))
        else:
            takes = [
                (find.id, find.what, find_line(find), partial(self._choose, find)) for find in stage.offer
            ]
            areas = self._at.cards
        places = self._at.berths_of(stage.build)
        return [
            *(
                piece(key, name_of(what), area, press, command, note=line, commits=True)
                for (key, what, line, press), area, command in zip(takes, areas, _KEYS, strict=False)
            ),
            *(
                piece(f"{_ABOARD}{thing.id}", name_of(thing), places[thing.id], _nothing, note=line_of(thing))
                for thing in stage.build.things
            ),
        ]

    def prompts(self) -> list[Prompt]:
        if self._sailed_at is not None:
            return [Prompt(Command.SKIP, _("skip"))]
        odds = (
            [Prompt(Command.HINT, _("odds"), self._hint)] if self.passage.sailor.help is not Help.NONE else []
        )
        back = Prompt(Command.BACK, _("back") if self._chosen else _("menu"), self.back)
        take = Prompt(Command.SELECT, _("throw overboard") if self._chosen else _("take"))
        return [
            Prompt(Command.UP, _("choose")),
            take,
            *odds,
            Prompt(Command.HELP, _("help"), self.help),
            back,
        ]

    def tell(self, control: Control) -> list[str]:
        if control.id.startswith(_ABOARD):
            return [control.label, pgettext("spoken", "aboard"), control.note]
        return [self._spoken_odds().get(control.id, control.label), *self._description(control)]

    def _description(self, control: Control) -> list[str]:
        """Return what is said of a choice after its name: a find's kind, and what it does."""
        card = next((card for card in self._cards(self.now) if card.find.id == control.id), None)
        if self._chosen or not card:
            return [control.note]
        turn = _("One more turn at each port") if card.adds_a_turn else ""
        return [said_kind(card.find.kind), control.note, turn]

    def _spoken_odds(self) -> dict[str, str]:
        """Return each choice's name and chance by its control's id, once every chance is on show."""
        find = self._chosen if self._making_room else None
        shown = self._swaps(find) if find else self._cards(self.now)
        odds = [(each.chance, each.is_best) for each in shown]
        said = {}
        for control, (share, is_best) in zip(self.controls(), odds, strict=False):
            if share is None:
                return {}
            said[control.id] = clause((control.label, _("best") if is_best else "", odds_line(share)))
        return said

    def press(self, press: Press) -> None:
        """Nothing has the focus at first, so that a hasty press takes no find."""
        if Command.SELECT in press.commands:
            self.move_focus(press)
        elif Command.HINT in press.commands:
            self.go.say(no_help_here())
        else:
            super().press(press)

    def skip_animation(self, control: Control | None) -> bool:
        if self._sailed_at is not None:
            self.go.open(Sail(self.passage))
        return self._sailed_at is not None

    def update(self, seconds: float) -> None:
        if self._way(self.now) >= 1:
            self.go.open(Sail(self.passage))

    def _way(self, time: float) -> float:
        """How far the boat has come, from 0 to 1."""
        return (
            0
            if self._sailed_at is None
            else clamp((time - self._sailed_at) / (SAILING * self._settings.tempo))
        )

    def _choose(self, find: Find) -> None:
        if self._stage.build.in_the_way_of(find):
            self._chosen, self.focus = find, None
            self.audio.play(Sound.PRESS)
        else:
            self._take(Take(find.id))

    def _take(self, move: Take) -> None:
        """A find that would all but end the voyage gets a second look, if another would not."""
        own, ahead = self._chances.get(move, 1), self._stage.next_port
        if own >= HOPELESS or max(self._chances.values()) < HOPELESS:
            self._stow(move)
            return
        words = (
            N_("With that, hardly any dice can score {goal} at {port}.")
            if own
            else N_("With that, no dice can score {goal} at {port}.")
        )
        answers = (
            Answer("think-again", _("Think again")),
            Answer("play-it", _("Take it"), partial(self._stow, move)),
        )
        self.go.open(
            Question(
                _("Are you sure?"), words(goal=ahead.goal, port=port_name(ahead)), answers, self._at.aside
            )
        )

    def _stow(self, move: Take) -> None:
        if self.passage.play(move):
            self._chosen = self._stage.find_for(move)
            self._sailed_at, self.focus = self.now, None
            self.audio.play(Sound.CHIME)
            self.audio.play(Sound.SAIL)
        else:
            self._catch_up()

    def _hint(self) -> None:
        if self.passage.mark_hinted():
            self._shows_odds = not self._shows_odds
            self.audio.play(Sound.HINT)
            self.speech.say(self._outlook, *self._spoken_odds().values())
        else:
            self._catch_up()

    def _catch_up(self) -> None:
        self.go.open(Sail(self.passage))
        self.go.say(_("This voyage had moved on in another window. Here it is now."))

    def paint(self, canvas: Canvas) -> None:
        stage, theme, way = self._stage, canvas.theme, self._way(canvas.time)
        canvas.group(draw_route, stage.chart, stage.at + 1, self._at.map)
        sailed = round(way) if self._settings[REDUCED_MOTION] else ease(way)
        draw_boat_on_route(canvas, stage.chart, stage.at + sailed, self._at.map)
        canvas.label(self._headline, self._at.headline, HEADING, theme.text, CENTRE)
        with canvas.spoken(said=Said.ASKED):
            canvas.group(draw_lifebuoys, stage.lifebuoys, stage.chart.lifebuoys, self._at.lifebuoys)
        with canvas.spoken(None if self._making_room else ""):
            canvas.group(view.draw_cards, self._cards(canvas.time))
        if self._chosen and self._making_room:
            canvas.group(view.draw_swaps, self._swaps(self._chosen))
        canvas.tell(self._choices)
        canvas.tell(lambda: list(self._spoken_odds().values()))
        canvas.group(view.draw_aboard, self.passage.stage.build, self._marked)
        with canvas.spoken("" if self.busy or self._in_question.startswith(_ABOARD) else None):
            canvas.label(self._line, self._at.line, BODY, theme.text, CENTRE)

    @property
    def _headline(self) -> str:
        stage = self._stage
        if not self._chosen:
            return _(
                "{port} made, {score}. Take one aboard.", port=port_name(stage.port), score=out_of(stage)
            )
        if self._making_room:
            return _("No room for {find}. What goes overboard?", find=name_of(self._chosen.what))
        return _(
            "{find} is aboard. On to {port}!",
            find=name_of(self._chosen.what),
            port=port_name(stage.next_port),
        )

    def _choices(self) -> list[str]:
        """Say what there is to choose from, since nothing has the focus at first."""
        offers = (control for control in self.controls() if control.command)
        return [
            clause((each.label, *self._description(each), its_key(self.keys.key_for(each.command))))
            for each in offers
        ]

    @property
    def _in_question(self) -> str:
        return (self._hovered or self.focus if self.keys.device.points else self.focus) or ""

    @property
    def _line(self) -> str:
        """Say what the box or charm in question does, or else what lies ahead."""
        for thing in self._stage.build.things:
            if self._in_question == f"{_ABOARD}{thing.id}" and self._sailed_at is None:
                return named_thing(thing)
        return self._outlook

    @property
    def _outlook(self) -> str:
        """The next port's goal, and what the chances mean while they are on show."""
        ahead = self._stage.next_port
        shows_odds = self._shows_odds and self._sailed_at is None
        odds, goal = N_("Each figure is your best chance of {goal} at {port}."), N_("Next: {goal} at {port}.")
        swaps_box = self._making_room and self._chosen is not None and self._chosen.kind is Kind.BOX
        return sentences(
            _("The new box takes over the old one’s multiplier.") if swaps_box else "",
            (odds if shows_odds else goal)(goal=ahead.goal, port=port_name(ahead)),
        )

    @property
    def _marked(self) -> str | None:
        if self._chosen:
            return self._in_question if self._making_room else self._chosen.what.id
        return next((find.what.id for find in self._stage.offer if find.id == self._in_question), None)

    def _odds(self, ways: Sequence[Take | None]) -> list[tuple[float | None, bool]]:
        """Give each one's chance, if that is on show, and whether it is the best."""
        chances = [self._chances.get(way) if way and self._shows_odds else None for way in ways]
        top = None if None in chances else max(chance or 0 for chance in chances)
        return [(chance, chance is not None and chance == top) for chance in chances]

    def _cards(self, time: float) -> tuple[view.CardView, ...]:
        """A find that has needed room stands alone."""
        offer, chosen = self._stage.offer, self._chosen
        if chosen and self._stage.build.in_the_way_of(chosen):
            return (view.CardView(chosen),)
        if chosen:
            others = 1 - clamp((time - (self._sailed_at or 0)) / _CARDS_FADE)
            return tuple(view.CardView(find, opacity=1 if find == chosen else others) for find in offer)
        odds = self._odds([best_way(self._stage, find, self._chances) for find in offer])
        return tuple(
            view.CardView(find, self.keys.key_for(command), self.state_of(find.id), *chance)._replace(
                adds_a_turn=find.kind is Kind.BOX and not self._stage.build.in_the_way_of(find)
            )
            for find, chance, command in zip(offer, odds, _KEYS, strict=False)
        )

    def _swaps(self, find: Find) -> tuple[view.SwapView, ...]:
        olds = self._stage.build.in_the_way_of(find)
        odds = self._odds(self._stage.takes(find))
        return tuple(
            view.SwapView(old, self.keys.key_for(command), self.state_of(old.id), *chance)
            for old, chance, command in zip(olds, odds, _KEYS, strict=False)
        )


def _nothing() -> None:
    pass
