"""The Learn screen, with the lesson, the rules, ideas, puzzles, past mistakes and a board to set up."""

from collections.abc import Iterator
from functools import partial

from engine import RULES, Dice
from game.board.figures import FlatDice, Portrait
from game.context import Context
from game.features.learn.model.puzzle_bank import Topic, bank
from game.features.learn.routes import Ideas, Learn, Lesson, Practice, Puzzles, SetUp
from game.features.learn.store import PUZZLE_RULES, Answers
from game.features.learn.text.puzzles import round_title, set_progress
from game.platform.database.settings import LESSON_SETTLED
from game.platform.drawing import icons
from game.platform.drawing.canvas import Said
from game.platform.drawing.pips import with_dice_for
from game.platform.drawing.styles import BODY, HEADING, LABEL, NOTE, SUBHEADING
from game.platform.drawing.theme import Theme
from game.platform.drawing.units import CENTRE, RIGHT
from game.platform.language import _, ngettext
from game.platform.solver.requests import SolverRequest
from game.session.players.rivals import MINNOW
from game.session.puzzles import SET_SIZE
from game.session.text.names import rules_name
from game.ui.buttons import Tile
from game.ui.choosers import Chooser, cycled
from game.ui.containers import Column, Panes, Row
from game.ui.layout import CARD, FILL, FIT, GAP, ICON, LINK, PAD, SLIM, TIGHT, Share
from game.ui.page import page
from game.ui.panels import Panel
from game.ui.pictures import Icon
from game.ui.routes import Help, Route
from game.ui.screen import Screen
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_PICTURE = 58


class LearnScreen(Screen):
    """The menu of the lesson, the help, past mistakes, the position editor, puzzles and ideas.

    The focus starts on the lesson for a new player, and on the mixed puzzles for anyone else.
    """

    def __init__(self, context: Context, route: Learn) -> None:
        super().__init__(context)
        self._store = context.store
        self._settings = context.settings
        is_new = not context.settings[LESSON_SETTLED] and not context.store.stats.has_played()
        self.focus = "lesson" if is_new else "mixed"

    def enter(self) -> None:
        self._rating = self._store.part(Answers).rating()
        self._mistakes = min(len(self._store.puzzles.hand()), SET_SIZE)
        self._read_mixed_set()

    def solver_requests(self) -> list[SolverRequest]:
        return [SolverRequest(self._mixed.rules, reasons=True)]

    def work(self) -> Iterator[None]:
        """Load the file of puzzles in a frame's spare time, so that the first puzzle opens without delay."""
        bank(self._mixed.rules)
        yield

    def tint(self, theme: Theme) -> Theme:
        return with_dice_for(self._mixed.rules, theme)

    def build(self) -> Widget:
        return page(_("Learn"), Panes([self._activities(), self._puzzles()], gap=PAD + TIGHT))

    def _activities(self) -> Widget:
        """Return the tiles that open the lesson, the help, past mistakes and the position editor."""
        if self._mistakes:
            waiting = ngettext(
                "{count} waiting to be put right", "{count} waiting to be put right", self._mistakes
            )
        else:
            waiting = _("They come from games that you finish")
        die = FlatDice([5], _PICTURE - TIGHT, CENTRE, angle=-6)
        tile = self._activity_tile
        tiles = [
            tile("lesson", _("First lesson"), _("Two minutes with Minnow"), Portrait(MINNOW), Lesson()),
            tile("help", _("Rules and tips"), _("Every box, bonus and key"), Icon(icons.book), Help()),
            tile("practice", _("Your mistakes"), waiting, Icon(icons.lifebuoy), Practice()),
            tile("set-up", _("Set up a position"), _("Try any move against the best"), die, SetUp()),
        ]
        return Column(tiles, gap=GAP, width=Share(470), min_width=356)

    def _activity_tile(self, tile_id: str, title: str, detail: str, picture: Widget, route: Route) -> Widget:
        picture.width = _PICTURE
        words = Column([Text(title, SUBHEADING), Text(detail, BODY, Tone.MUTED)], align=CENTRE)
        return Tile(
            tile_id,
            title,
            partial(self.go.open, route),
            [picture, words],
            gap=ICON,
            padding=(PAD, SLIM),
            height=FILL,
            min_height=CARD - GAP,
        )

    def _puzzles(self) -> Widget:
        """Return the panel with the player's rating, the mixed set, the ideas, and the rules for both."""
        rules = self._mixed.rules
        rating = Text(_("Your rating: {rating}", rating=self._rating), LABEL, Tone.GOOD, RIGHT)
        heading = Row([Text(_("Puzzles"), SUBHEADING, width=FIT), rating], gap=TIGHT)
        about = _("Ten at a time, from real games. They get harder as your rating rises.")
        progress = set_progress(self._answered, self._best)
        parts = [
            Column([heading, Text(about, NOTE, Tone.MUTED)], said=Said.ASKED),
            self._puzzle_tile("mixed", round_title(self._mixed), progress, (1, 5, 3, 6, 2), Puzzles(rules)),
            self._puzzle_tile("ideas", _("Ideas"), _("Learn one trick at a time"), (4, 4, 4), Ideas(rules)),
            Chooser("rule set", _("Rules"), rules_name(rules), self._turn_rules),
        ]
        return Panel(parts, gap=GAP, padding=(PAD, 16, PAD, PAD), width=Share(700), min_width=500)

    def _puzzle_tile(self, tile_id: str, title: str, detail: str, dice: Dice, route: Route) -> Widget:
        lines = [FlatDice(dice, LINK + TIGHT), Column([Text(title, HEADING), Text(detail, BODY, Tone.MUTED)])]
        content = Column(lines, gap=TIGHT, align=CENTRE)
        return Tile(tile_id, title, partial(self.go.open, route), [content], padding=(PAD, GAP), height=FILL)

    def _read_mixed_set(self) -> None:
        answers = self._store.part(Answers)
        self._mixed = Topic(RULES[self._settings[PUZZLE_RULES]])
        self._answered = len(answers.unfinished(self._mixed.theme))
        self._best = answers.bests().get(self._mixed.theme)

    def _turn_rules(self, by: int) -> None:
        self._settings[PUZZLE_RULES] = cycled(PUZZLE_RULES.choices, self._mixed.rules.id, by)
        self._read_mixed_set()
        self.has_new_work = True
