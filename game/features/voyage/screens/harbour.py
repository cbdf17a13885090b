"""Choosing a boat and a sea, with the map in view."""

from collections.abc import Iterator
from functools import partial

from game.features.voyage.model.session import VoyageSession, new_seed, new_voyage
from game.features.voyage.model.stage import Stage
from game.features.voyage.model.stock import BOATS, FIRST_BOAT, FIRST_SEA, chart_for, unlocked
from game.features.voyage.routes import Logs, Sail
from game.features.voyage.store import Voyages, hardest_finished
from game.features.voyage.text.voyage import boat_name, port_name, sea_name, the_stakes
from game.features.voyage.widgets import harbour as view
from game.features.voyage.widgets.ahead import prepare_port
from game.features.voyage.widgets.route import draw_boat_on_route, draw_route
from game.platform.clock import Clock
from game.platform.devices.actions import Command
from game.platform.devices.audio import Sound
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import LEAD
from game.platform.drawing.units import CENTRE, LEFT, RIGHT, Area
from game.platform.language import _, ngettext
from game.session.players.people import Person
from game.ui.choosers import cycled
from game.ui.context import Ui
from game.ui.footer import Prompt
from game.ui.old.controls import Control, Look
from game.ui.old.scene import Scene
from game.ui.routes import Answer, Question, TextPrompt
from game.ui.routes import Help as HelpRoute

SET_SAIL = "set sail"


class HarbourScene(Scene):
    has_music = True

    def __init__(self, ui: Ui, voyages: Voyages, sailor: Person, clock: Clock, seed: str | None) -> None:
        """A voyage on a chosen seed replaces none that is under way."""
        super().__init__(ui, _("Voyage"))
        self._voyages, self._sailor, self._clock, self._is_chosen = voyages, sailor, clock, seed is not None
        self._seed, self.focus = new_seed() if seed is None else seed, SET_SAIL
        sailed, self._at = voyages.sailed(sailor), view.places(self.screen)
        self._logs, (self._seas, self._boats) = len(sailed), unlocked(hardest_finished(sailed))
        self._sea = next((each.sea for each in sailed[:1] if each.sea in self._seas), FIRST_SEA)
        self._boat = next((each.boat for each in sailed[:1] if each.boat in self._boats), FIRST_BOAT)
        self._draw_chart()

    @property
    def title_area(self) -> Area:
        return self._at.title

    @property
    def bottom(self) -> float:
        return self._at.map.bottom

    def _draw_chart(self) -> None:
        self.chart = chart_for(self._seed, self._sea, self._boat)

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        return prepare_port(canvas, Stage.first(self.chart, self._seed), self.chart.ports[0])

    def help(self) -> None:
        self.go.open(HelpRoute(topic="voyage"))

    def controls(self) -> list[Control]:
        logs = ngettext("{count} voyage", "{count} voyages", self._logs) if self._logs else ""
        return [
            *(
                Control(
                    boat,
                    boat_name(boat),
                    area,
                    partial(self._board, boat),
                    look=Look.CUSTOM,
                    chosen=boat == self._boat,
                )
                for boat, area in self._at.cards.items()
            ),
            self.chooser(
                "sea", _("Sea"), sea_name(self._sea), self._at.sea, self._turn_sea, look=Look.CHOOSER
            ),
            Control(
                SET_SAIL,
                _("Set sail"),
                self._at.set_sail,
                self._set_sail,
                Command.PLAY,
                Look.GOLD,
                quiet=True,
            ),
            Control(
                "logs",
                _("Logs"),
                self._at.logs,
                partial(self.go.open, Logs()),
                Command.LOG,
                enabled=bool(logs),
                note=logs,
            ),
        ]

    def prompts(self) -> list[Prompt]:
        *usual, back = super().prompts()
        seed = Prompt(
            Command.SEED,
            _("a friend’s seed"),
            partial(self.go.open, TextPrompt(_("Seed"), "", self.go.embark)),
        )
        return [*usual, seed, Prompt(Command.HELP, _("help"), self.help), back]

    def tell(self, control: Control) -> list[str]:
        return [control.label, boat_name(self._boat), sea_name(self._sea)] if control.id == SET_SAIL else []

    def _board(self, boat: str) -> None:
        if boat in self._boats:
            self._boat = boat
            self._draw_chart()
        else:
            self.go.say(view.how_to_unlock(list(BOATS).index(boat)))

    def _turn_sea(self, by: int) -> None:
        if len(self._seas) == 1:
            self.go.say(_("Make all seven ports to unlock a harder sea."))
        self._sea = cycled(self._seas, self._sea, by)
        self._draw_chart()

    def _set_sail(self) -> None:
        if self._is_chosen or not (saved := next(self._voyages.unfinished(), None)):
            self._cast_off()
            return

        def replace() -> None:
            self._voyages.discard(saved.record)
            self._cast_off()

        text = _(
            "A voyage is under way, bound for {port}. It would be given up.",
            port=port_name(saved.record.stage.bound_for),
        )
        answers = Answer("keep", _("Keep it")), Answer("replace", _("Replace it"), replace)
        self.go.open(Question(_("Replace the unfinished voyage?"), text, answers))

    def _cast_off(self) -> None:
        saved = new_voyage(self._seed, self._sea, self._boat, self._sailor, self._clock)
        self.audio.play(Sound.SAIL)
        self.go.open(Sail(VoyageSession(self._voyages, self._clock, self._sailor, saved)))

    def paint(self, canvas: Canvas) -> None:
        blurb = _(
            "Score each port’s goal before three misses sink you. Every port has a find to build your sheet."
        )
        with canvas.spoken(the_stakes):  # a listener will not see a lifebuoy sink
            canvas.paragraph(
                blurb, self._at.blurb, LEAD, canvas.theme.text, LEFT if self.screen.compact else RIGHT, CENTRE
            )
        canvas.group(draw_route, self.chart, 0, self._at.map)
        draw_boat_on_route(canvas, self.chart, 0, self._at.map)
        states = tuple(self.state_of(boat, boat in self._boats) for boat in BOATS)
        canvas.group(view.draw_boats, self._boat, states)
