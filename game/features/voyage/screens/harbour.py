"""The screen that sets up a new voyage: the player picks a boat (first sheet) and a sea (difficulty)."""

from collections.abc import Iterator
from functools import partial

from game.context import Context
from game.features.voyage.model.session import new_seed, new_voyage
from game.features.voyage.model.stock import BOATS, FIRST_BOAT, FIRST_SEA, chart_for, unlocked
from game.features.voyage.routes import Embark, Harbour, Logs, Sail
from game.features.voyage.store import SavedVoyage, Voyages, hardest_finished
from game.features.voyage.text.voyage import boat_name, how_to_unlock, port_name, sea_name, stakes_text
from game.features.voyage.widgets.harbour import BoatCard
from game.features.voyage.widgets.preparing import prepare_port
from game.features.voyage.widgets.route import RouteMap
from game.platform.devices.actions import Command
from game.platform.devices.audio import Sound
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import LEAD, TITLE
from game.platform.drawing.units import CENTRE, LEFT, RIGHT
from game.platform.language import _, ngettext
from game.ui.buttons import Button
from game.ui.choosers import Chooser, cycled
from game.ui.containers import Row, Space
from game.ui.footer import Footer, Prompt
from game.ui.layout import GAP, LARGE_BUTTON, MARGIN, PAD, SLIM, TIGHT, WIDE, Share
from game.ui.page import whole_or_scrolling
from game.ui.routes import Answer, Help, Question, TextPrompt
from game.ui.screen import Screen
from game.ui.text import Paragraph, Text
from game.ui.widget import Widget


class HarbourScreen(Screen):
    """The set-up screen of a new voyage: its map, the choice of boat and difficulty, and "Set sail"."""

    has_music = True

    def __init__(self, context: Context, route: Harbour) -> None:
        super().__init__(context)
        self._clock = context.clock
        self._voyages = context.store.part(Voyages)
        self._sailor = context.store.people.current
        self._has_chosen_seed = route.seed is not None
        self._seed = new_seed() if route.seed is None else route.seed
        sailed = self._voyages.sailed(self._sailor)
        self._log_count = len(sailed)
        self._seas, self._boats = unlocked(hardest_finished(sailed))
        sea = next((last.sea for last in sailed[:1] if last.sea in self._seas), FIRST_SEA)
        boat = next((last.boat for last in sailed[:1] if last.boat in self._boats), FIRST_BOAT)
        self.chart = chart_for(self._seed, sea, boat)
        self.focus = "set sail"

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        """Pre-render the boats' cards and the first port's screen into the cache, yielding between pieces."""
        for control in self.tree.controls:
            if isinstance(control, BoatCard):
                control.paint(canvas)
                yield
        yield from prepare_port(canvas, self.chart.ports[0])

    def build(self) -> Widget:
        title = Text(_("Voyage"), TITLE, lines=1, max_width=260)
        words = _(
            "Score each port’s goal before three misses sink you. Every port has a find to build your sheet."
        )
        blurb = partial(Paragraph, words, LEAD, down=CENTRE, spoken=stakes_text)
        route = RouteMap(self.chart, made=0)
        boats = Row([self._boat_card(boat) for boat in BOATS], gap=PAD, order=1)
        buttons = partial(Row, self._buttons(), height=LARGE_BUTTON + TIGHT, order=2)
        header = Row([title, blurb(align=RIGHT)], min_height=60)
        return whole_or_scrolling(
            [header, Space(), route, boats, Space(height=Share(2)), buttons(gap=2 * WIDE), Space(), Footer()],
            scrolling=[Row([title], align=LEFT), blurb(), buttons(gap=GAP), boats, route, Footer()],
            gap=TIGHT + 2,
            padding=(MARGIN, 32, MARGIN, 16),
        )

    def prompts(self) -> list[Prompt]:
        *usual, back = super().prompts()
        ask_for_seed = TextPrompt(_("Seed"), "", lambda seed: self.go.open(Embark(seed)))
        seed = Prompt(Command.SEED, _("a friend’s seed"), partial(self.go.open, ask_for_seed))
        return [*usual, seed, Prompt(Command.HELP, _("help"), self.help), back]

    def help(self) -> None:
        self.go.open(Help(topic="voyage"))

    def _boat_card(self, boat: str) -> Widget:
        choose = partial(self._choose_boat, boat)
        return BoatCard(
            boat, boat_name(boat), choose, boat not in self._boats, chosen=boat == self.chart.boat
        )

    def _buttons(self) -> list[Widget]:
        sea = sea_name(self.chart.sea)
        logs = ngettext("{count} voyage", "{count} voyages", self._log_count) if self._log_count else ""
        height = LARGE_BUTTON - SLIM
        return [
            Chooser("sea", _("Sea"), sea, self._turn_sea, labelled=False, min_width=250, height=height),
            Button(
                "set sail",
                _("Set sail"),
                self._set_sail,
                command=Command.PLAY,
                gold=True,
                quiet=True,
                width=Share(1.3),
                spoken=[_("Set sail"), boat_name(self.chart.boat), sea],
            ),
            Button(
                "logs",
                _("Logs"),
                partial(self.go.open, Logs()),
                command=Command.LOG,
                enabled=bool(logs),
                note=logs,
                min_width=250,
                height=height,
            ),
        ]

    def _choose_boat(self, boat: str) -> None:
        if boat in self._boats:
            self.chart = chart_for(self._seed, self.chart.sea, boat)
        else:
            self.go.say(how_to_unlock(boat))

    def _turn_sea(self, by: int) -> None:
        if len(self._seas) == 1:
            self.go.say(_("Make all seven ports to unlock a harder sea."))
        self.chart = chart_for(self._seed, cycled(self._seas, self.chart.sea, by), self.chart.boat)

    def _set_sail(self) -> None:
        """Start the new voyage. If another is unfinished, first ask whether to discard that one.

        A voyage on a seed that the player typed starts at once, and the unfinished one is kept.
        """
        if self._has_chosen_seed or not (saved := next(self._voyages.unfinished(), None)):
            self._start()
            return

        def replace() -> None:
            self._voyages.discard(saved.record)
            self._start()

        port = port_name(saved.record.stage.bound_for)
        text = _("A voyage is under way, bound for {port}. It would be given up.", port=port)
        answers = Answer("keep", _("Keep it")), Answer("replace", _("Replace it"), replace)
        self.go.open(Question(_("Replace the unfinished voyage?"), text, answers))

    def _start(self) -> None:
        voyage = new_voyage(self._seed, self.chart.sea, self.chart.boat, self._sailor, self._clock)
        self.ui.audio.play(Sound.SAIL)
        self.go.open(Sail(SavedVoyage(voyage)))
