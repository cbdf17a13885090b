"""The screen that sets up a new voyage: the player picks a boat (first sheet) and a sea (difficulty)."""

from collections.abc import Iterator
from functools import partial

from engine.fields import MAX_TEXT
from game.context import Context
from game.features.voyage.model.moves import Plain
from game.features.voyage.model.seas import FIRST_SEA, chart_for, unlocked
from game.features.voyage.model.starting import daily_seed, new_seed, new_voyage
from game.features.voyage.model.stock import BOATS, FIRST_BOAT
from game.features.voyage.routes import Collection, Embark, Harbour, Logs, Sail
from game.features.voyage.screens.session import open_session
from game.features.voyage.store import SavedVoyage, Voyages, best_score, counting, hardest_finished
from game.features.voyage.text.seeds import seed_in, seed_line
from game.features.voyage.text.voyage import boat_name, how_to_unlock, port_name, sea_name, stakes_text
from game.features.voyage.widgets.harbour import BoatCard
from game.features.voyage.widgets.preparing import prepare_port
from game.features.voyage.widgets.route import RouteMap, Stretch
from game.platform.devices.actions import Command
from game.platform.devices.audio import Sound
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import BODY, LEAD, TITLE
from game.platform.drawing.units import CENTRE, LEFT, RIGHT
from game.platform.language import N_, _
from game.platform.language.numbers import whole
from game.platform.language.player_text import shortened
from game.ui.buttons import Button
from game.ui.choosers import Chooser, cycled
from game.ui.containers import Column, Row, Space
from game.ui.footer import Footer, Prompt
from game.ui.layout import GAP, LARGE_BUTTON, MARGIN, PAD, SLIM, TIGHT, WIDE, Share
from game.ui.page import whole_or_scrolling
from game.ui.routes import Answer, Help, Question, TextPrompt
from game.ui.screen import Screen
from game.ui.text import Paragraph, Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_LONGEST_PASTE = 400
"""Enough for a whole share text, whose last words are the seed."""
_SAME_FOR_ALL = N_("Everyone sails today’s voyage in the same boat, on the same sea.")


class HarbourScreen(Screen):
    """The set-up screen of a new voyage: its map, the choice of boat and difficulty, and "Set sail"."""

    has_music = True

    def __init__(self, context: Context, route: Harbour) -> None:
        super().__init__(context)
        self._context = context
        self._voyages = context.store.part(Voyages)
        self._sailor = context.store.people.current
        self._has_chosen_seed = route.seed is not None
        self._seed = new_seed() if route.seed is None else route.seed
        self._todays_seed = daily_seed(context.clock().date())
        self._is_daily = self._seed == self._todays_seed
        sailed = self._voyages.decided(self._sailor)
        self._has_logs = any(each.finished is not None for each in sailed)
        self._counting = counting(sailed)
        self._todays = next((each for each in reversed(sailed) if each.seed == self._todays_seed), None)
        self._seas, self._boats = unlocked(hardest_finished(sailed))
        latest = [] if self._is_daily else sailed[:1]
        sea = next((last.sea for last in latest if last.sea in self._seas), FIRST_SEA)
        boat = next((last.boat for last in latest if last.boat in self._boats), FIRST_BOAT)
        self.chart = chart_for(self._seed, sea, boat)
        self.focus = "set sail"

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        """Pre-render the boats' cards and the first port's screen into the cache, yielding between pieces."""
        for control in self.tree.controls:
            if isinstance(control, BoatCard):
                control.paint(canvas)
                yield
        yield from prepare_port(canvas, self.chart.legs[0][0])

    def build(self) -> Widget:
        name = Text(_("Today’s voyage") if self._is_daily else _("Voyage"), TITLE, lines=1)
        seed = Text(seed_line(shortened(self._seed)), BODY.for_names(), Tone.MUTED, lines=1, said=Said.ASKED)
        title = Column([name, seed], max_width=380)
        words = self._blurb()
        blurb = partial(Paragraph, words, LEAD, down=CENTRE, spoken=stakes_text)
        route = RouteMap(Stretch.of(self.chart))
        boats = Row([self._boat_card(boat) for boat in BOATS], gap=PAD, order=1)
        buttons = partial(Row, self._buttons(), height=LARGE_BUTTON + TIGHT, order=2)
        header = Row([title, blurb(align=RIGHT)], min_height=60)
        return whole_or_scrolling(
            [header, Space(), route, boats, Space(height=Share(2)), buttons(gap=2 * WIDE), Space(), Footer()],
            scrolling=[Row([title], align=LEFT), blurb(), buttons(gap=GAP), boats, route, Footer()],
            gap=TIGHT + 2,
            padding=(MARGIN, 22, MARGIN, 16),
        )

    def prompts(self) -> list[Prompt]:
        *usual, back = super().prompts()
        ask_for_seed = TextPrompt(
            _("Seed"),
            "",
            self._embark,
            longest=_LONGEST_PASTE,
            fault=_seed_fault,
        )
        return [
            *usual,
            Prompt(Command.SEED, _("a friend’s seed"), partial(self.go.open, ask_for_seed)),
            *([Prompt(Command.LOG, _("logs"), partial(self.go.open, Logs()))] if self._has_logs else []),
            Prompt(Command.COLLECTION, _("collection"), partial(self.go.open, Collection())),
            Prompt(Command.HELP, _("help"), self.help),
            back,
        ]

    def help(self) -> None:
        self.go.open(Help(topic="voyage"))

    def _embark(self, seed: str) -> None:
        if seed:
            self.go.open(Embark(seed))

    def _blurb(self) -> str:
        if not self._is_daily:
            return _(
                "Score each port’s goal before three misses sink you."
                " Make your sheet stronger on the way: two creatures lie in wait."
            )
        if self._todays:
            return _(
                "You scored {score} today. Sailing it again sets no best.", score=whole(self._todays.score)
            )
        return _("Everyone has this map and these dice today. Your first voyage on it counts.")

    def _boat_card(self, boat: str) -> Widget:
        choose = partial(self._choose_boat, boat)
        best = best_score(self._counting, self.chart.sea, boat)
        return BoatCard(
            boat, boat_name(boat), choose, boat not in self._boats, best, chosen=boat == self.chart.boat
        )

    def _buttons(self) -> list[Widget]:
        sea = sea_name(self.chart.sea)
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
                "daily",
                _("Another map") if self._is_daily else _("Today’s voyage"),
                partial(self.go.open, Harbour() if self._is_daily else Embark(self._todays_seed)),
                command=Command.DAILY,
                min_width=250,
                height=height,
            ),
        ]

    def _choose_boat(self, boat: str) -> None:
        if self._is_daily and boat != FIRST_BOAT:
            self.go.say(_SAME_FOR_ALL())
        elif boat in self._boats:
            self.chart = chart_for(self._seed, self.chart.sea, boat)
        else:
            self.go.say(how_to_unlock(boat))

    def _turn_sea(self, by: int) -> None:
        if self._is_daily:
            self.go.say(_SAME_FOR_ALL())
            return
        if len(self._seas) == 1:
            self.go.say(_("Make all seven ports to unlock a harder sea."))
        self.chart = chart_for(self._seed, cycled(self._seas, self.chart.sea, by), self.chart.boat)

    def _set_sail(self) -> None:
        """Start the new voyage. If another is unfinished, first ask whether to give that one up.

        A voyage on a chosen seed replaces none, and today's is never replaced. One that is given up goes to
        the log, with its score and all that it collected.
        """
        others = (each for each in self._voyages.unfinished() if each.record.seed != self._todays_seed)
        if self._has_chosen_seed or not (saved := next(others, None)):
            self._start()
            return

        def replace() -> None:
            if saved.record.tries and saved.record.chart.market:
                open_session(self._context, saved).submit(0, 0, Plain.RETIRE)
            else:
                self._voyages.discard(saved.record)
            self._start()

        port = port_name(saved.record.stage.bound_for)
        text = _("A voyage is under way, bound for {port}. It would be given up.", port=port)
        if saved.record.stage.completed:
            text = _("A voyage that you won is sailing on. It would end, and keep its score.")
        answers = Answer("keep", _("Keep it")), Answer("replace", _("Replace it"), replace)
        self.go.open(Question(_("Replace the unfinished voyage?"), text, answers))

    def _start(self) -> None:
        voyage = new_voyage(self._seed, self.chart.sea, self.chart.boat, self._sailor, self._context.clock)
        self.ui.audio.play(Sound.SAIL)
        self.go.open(Sail(SavedVoyage(voyage)))


def _seed_fault(text: str) -> str:
    return _("That is too long for a seed.") if len(seed_in(text)) > MAX_TEXT else ""
