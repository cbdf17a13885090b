"""The ways to get better: the lesson, the rules, puzzles, one's mistakes, and a board to set up."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.board.portrait import draw_portrait
from game.features.learn.model.puzzle_bank import bank
from game.features.learn.routes import Lesson, Practice, SetUp
from game.features.learn.routes import Puzzles as PuzzlesRoute
from game.features.learn.store import Answers
from game.features.learn.text.puzzles import THEME_NAMES
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.dice import draw_flat_die
from game.platform.drawing.styles import BODY, LABEL, NOTE, SUBHEADING
from game.platform.drawing.units import RIGHT, Area
from game.platform.language import _, ngettext
from game.session.players.rivals import MINNOW
from game.session.puzzles import POINTS, SET_SIZE, Theme
from game.session.store.mistakes import Puzzles
from game.ui.context import Ui
from game.ui.inputs import ControlState
from game.ui.layout import (
    CHIP,
    FILL,
    GAP,
    ICON,
    PAD,
    SLIM,
    TIGHT,
    centred,
    columns,
    even_rows,
    inset,
    lines,
    right_of,
    rows,
)
from game.ui.old.button import draw_slab
from game.ui.old.controls import Control, Look
from game.ui.old.frame import grid, panes
from game.ui.old.panels import draw_glass
from game.ui.old.scene import Scene
from game.ui.routes import Help as HelpRoute

_SIDE, _PICTURE, _HEAD, _COMPACT_WAYS, _COMPACT_PUZZLES = 470, 58, 84, 356, 500
_DICE = {
    Theme.MIXED: (1, 5, 3, 6, 2),
    Theme.BONUS: (6, 6, 6),
    Theme.STRAIGHTS: (2, 3, 4, 5),
    Theme.GIVING_UP: (1, 2, 2, 4, 6),
    Theme.JOKERS: (4, 4, 4, 4, 4),
    Theme.LAST_TURNS: (5, 5),
}


class _Way(NamedTuple):
    id: str
    title: str
    detail: str
    press: Callable[[], object]


class LearnScene(Scene):
    def __init__(self, ui: Ui, answers: Answers, mistakes: Puzzles, new: bool) -> None:
        """A ``new`` player starts on the lesson, and any other on the puzzles."""
        super().__init__(ui, _("Learn"))
        self._answers, self._mistakes, self.focus = answers, mistakes, "lesson" if new else Theme.MIXED
        self._left, self._puzzles = panes(
            self.screen, self.frame.body, (_SIDE, _COMPACT_WAYS), (FILL, _COMPACT_PUZZLES), gap=PAD + TIGHT
        )
        self._caption, tiles = rows(inset(self._puzzles, PAD), _HEAD, FILL, PAD)[:2]
        self._tiles = grid(tiles, 2, len(Theme))

    @property
    def bottom(self) -> float:
        return self._puzzles.bottom

    def enter(self) -> None:
        waiting, go, bests = min(len(self._mistakes.hand()), SET_SIZE), self.go, self._answers.bests()
        mistakes = ngettext("{count} waiting to be put right", "{count} waiting to be put right", waiting)
        self._ways = (
            _Way("lesson", _("First lesson"), _("Two minutes with Minnow"), partial(go.open, Lesson())),
            _Way("help", _("Rules and tips"), _("Every box, bonus and key"), lambda: go.open(HelpRoute())),
            _Way(
                "practice",
                _("Your mistakes"),
                mistakes if waiting else _("They come from games that you finish"),
                lambda: go.open(Practice()),
            ),
            _Way(
                "set-up",
                _("Set up a position"),
                _("Try any move against the best"),
                partial(go.open, SetUp()),
            ),
        )
        self._rating = self._answers.rating()
        self._standings = {
            theme: _standing(len(self._answers.unfinished(theme)), bests.get(theme)) for theme in Theme
        }

    def work(self) -> Iterator[None]:
        bank()
        yield

    def controls(self) -> list[Control]:
        ways = zip(self._ways, even_rows(self._left, len(self._ways), GAP), strict=True)
        return [
            *(Control(way.id, way.title, area, way.press, look=Look.CUSTOM) for way, area in ways),
            *(
                Control(
                    theme,
                    THEME_NAMES[theme](),
                    area,
                    partial(self.go.open, PuzzlesRoute(theme)),
                    look=Look.CUSTOM,
                )
                for theme, area in zip(Theme, self._tiles, strict=True)
            ),
        ]

    def paint_backdrop(self, canvas: Canvas) -> None:
        super().paint_backdrop(canvas)
        theme, (upper, lower) = canvas.theme, lines(self._caption, SUBHEADING, NOTE)
        draw_glass(canvas, self._puzzles)
        about = _("Ten at a time, from real games. They get harder as your rating rises.")
        with canvas.spoken(said=Said.ASKED):
            taken = canvas.text(_("Puzzles"), upper, SUBHEADING, theme.text)
            canvas.text(
                _("Your rating: {rating}", rating=self._rating),
                right_of(taken, upper),
                LABEL,
                theme.mint,
                RIGHT,
            )
            canvas.text(about, lower, NOTE, theme.muted)

    def paint(self, canvas: Canvas) -> None:
        for way, area in zip(self._ways, even_rows(self._left, len(self._ways), GAP), strict=True):
            _draw_way(canvas, way, area, self.state_of(way.id))
        for theme, area in zip(Theme, self._tiles, strict=True):
            face, ink = draw_slab(canvas, area, Look.PLAIN, self.state_of(theme))
            dice, name, standing = rows(inset(face, PAD, TIGHT + SLIM), FILL, SUBHEADING.line, NOTE.line)
            for die, place in zip(
                _DICE[theme], columns(dice, *[CHIP] * len(_DICE[theme]), gap=SLIM + 2), strict=True
            ):
                draw_flat_die(canvas, place, die)
            canvas.text(THEME_NAMES[theme](), name, SUBHEADING, ink)
            canvas.text(self._standings[theme], standing, NOTE, canvas.theme.muted)


def _standing(answered: int, best: int | None) -> str:
    if answered:
        return _("Go on with puzzle {number} of {size}", number=answered + 1, size=SET_SIZE)
    return (
        _("Not tried yet")
        if best is None
        else _("Best: {score} of {most}", score=best, most=POINTS[0] * SET_SIZE)
    )


def _draw_way(canvas: Canvas, way: _Way, area: Area, state: ControlState) -> None:
    theme, (face, ink) = canvas.theme, draw_slab(canvas, area, Look.PLAIN, state)
    picture, words = columns(inset(face, PAD), _PICTURE, FILL, gap=ICON)
    if way.id == "lesson":
        draw_portrait(canvas, MINNOW, picture)
    elif way.id == "set-up":
        draw_flat_die(canvas, inset(picture, SLIM), 5, angle=-6)
    else:
        canvas.art(icons.book if way.id == "help" else icons.lifebuoy, centred(picture, _PICTURE))
    upper, lower = lines(words, SUBHEADING, BODY)
    canvas.text(way.title, upper, SUBHEADING, ink)
    canvas.text(way.detail, lower, BODY, theme.muted)
