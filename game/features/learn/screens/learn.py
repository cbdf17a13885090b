"""The Learn screen, which offers the lesson, the rules, puzzles, past mistakes and a board to set up."""

from collections.abc import Iterator
from functools import partial

from game.board.figures import FlatDice, Portrait
from game.context import Context
from game.features.learn.model.puzzle_bank import bank
from game.features.learn.routes import Learn, Lesson, Practice, Puzzles, SetUp
from game.features.learn.store import Answers
from game.features.learn.text.puzzles import THEME_NAMES
from game.platform.database.settings import LESSON_SETTLED
from game.platform.drawing import icons
from game.platform.drawing.canvas import Said
from game.platform.drawing.styles import BODY, LABEL, NOTE, SUBHEADING
from game.platform.drawing.units import CENTRE, RIGHT
from game.platform.language import _, ngettext
from game.session.players.rivals import MINNOW
from game.session.puzzles import POINTS, SET_SIZE, Theme
from game.ui.buttons import Tile
from game.ui.containers import Column, Grid, Panes, Row
from game.ui.layout import CARD, FILL, FIT, GAP, ICON, PAD, SLIM, TIGHT, Share
from game.ui.page import page
from game.ui.panels import Panel
from game.ui.pictures import Icon
from game.ui.routes import Help, Route
from game.ui.screen import Screen
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_PICTURE = 58
_THEME_DICE = {
    Theme.MIXED: (1, 5, 3, 6, 2),
    Theme.BONUS: (6, 6, 6),
    Theme.STRAIGHTS: (2, 3, 4, 5),
    Theme.GIVING_UP: (1, 2, 2, 4, 6),
    Theme.JOKERS: (4, 4, 4, 4, 4),
    Theme.LAST_TURNS: (5, 5),
}


class LearnScreen(Screen):
    """The menu of the lesson, the help, past mistakes, the position editor and the puzzle themes.

    The focus starts on the lesson for a new player, and on the mixed puzzles for anyone else.
    """

    def __init__(self, context: Context, route: Learn) -> None:
        super().__init__(context)
        self._store = context.store
        is_new = not context.settings[LESSON_SETTLED] and not context.store.stats.has_played()
        self.focus = "lesson" if is_new else Theme.MIXED

    def enter(self) -> None:
        answers = self._store.part(Answers)
        self._rating = answers.rating()
        self._bests = answers.bests()
        self._answered = {theme: len(answers.unfinished(theme)) for theme in Theme}
        self._mistakes = min(len(self._store.puzzles.hand()), SET_SIZE)

    def work(self) -> Iterator[None]:
        """Load the file of puzzles in a frame's spare time, so that the first puzzle opens without delay."""
        bank()
        yield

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
        """Return the panel with the player's rating and a tile for each theme."""
        rating = Text(_("Your rating: {rating}", rating=self._rating), LABEL, Tone.GOOD, RIGHT)
        heading = Row([Text(_("Puzzles"), SUBHEADING, width=FIT), rating], gap=TIGHT)
        about = _("Ten at a time, from real games. They get harder as your rating rises.")
        caption = Column([heading, Text(about, NOTE, Tone.MUTED)], said=Said.ASKED)
        tiles = Grid([self._theme_tile(theme) for theme in Theme], columns=2, height=FILL)
        return Panel([caption, tiles], gap=GAP, padding=(PAD, 16, PAD, PAD), width=Share(700), min_width=500)

    def _theme_tile(self, theme: Theme) -> Widget:
        name = THEME_NAMES[theme]()
        lines = [
            FlatDice(_THEME_DICE[theme], height=FILL),
            Text(name, SUBHEADING),
            Text(self._progress(theme), NOTE, Tone.MUTED),
        ]
        return Tile(theme, name, partial(self.go.open, Puzzles(theme)), [Column(lines)], padding=(PAD, 12))

    def _progress(self, theme: Theme) -> str:
        """Return a theme's caption: "Go on with puzzle 4 of 10", the best score, or "Not tried yet"."""
        if answered := self._answered[theme]:
            return _("Go on with puzzle {number} of {size}", number=answered + 1, size=SET_SIZE)
        if theme in self._bests:
            return _("Best: {score} of {most}", score=self._bests[theme], most=POINTS[0] * SET_SIZE)
        return _("Not tried yet")
