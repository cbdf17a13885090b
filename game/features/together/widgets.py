"""The widgets of Together: the picture on its door, a tile to tick, and a level or head start to change."""

from collections.abc import Callable, Sequence

from engine import Player
from engine.record_json import HEAD_STARTS
from game.board.badge import draw_badge
from game.board.figures import Badge
from game.features.together.model.strength import Level
from game.features.together.text import LEVEL_NAMES, plus
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.styles import Style
from game.platform.drawing.units import around
from game.platform.language import _
from game.platform.language.spoken import named
from game.session.players.people import BADGES, COLOURS, Person, person_in
from game.session.text.names import player_name
from game.ui.buttons import Tile
from game.ui.choosers import Chooser, cycled
from game.ui.context import Router
from game.ui.layout import CHIP, LINK, SHARP, SLIM, TIGHT, centred, inset
from game.ui.routes import number_prompt
from game.ui.text import Text
from game.ui.tones import Tone
from game.ui.widget import Widget

_PLACES = (-0.27, -0.22), (0.27, -0.22), (0, 0.25)
_STAND_INS = [Person("", "", COLOURS[index], BADGES[index]).player for index in (1, 2, 3)]
_STEP = 5
_CHOOSER_WIDTH = 170


class Company(Widget):
    """The badges of three people in a huddle. With no people given, they are nobody's."""

    players: Sequence[Player]

    def paint(self, canvas: Canvas) -> None:
        size = min(self.area.size)
        x, y = self.area.center
        players = self.players or _STAND_INS
        for player, (across, down) in zip(players, _PLACES, strict=False):
            at = x + across * size, y + (down * size if len(players) > 2 else 0)
            draw_badge(canvas, player, around(at, size * 0.53, size * 0.53))


class _TickBox(Widget):
    """A small square, with a tick in it or not."""

    is_ticked: bool

    def paint(self, canvas: Canvas) -> None:
        box = centred(self.area, self.area.w)
        if self.is_ticked:
            canvas.panel(box, canvas.theme.teal, SHARP - 2)
            canvas.art(icons.tick, inset(box, SLIM, SLIM), canvas.theme.paper)
        else:
            canvas.ring(box, self.colour(canvas, Tone.MUTED), SHARP - 2, 2)


def tick_tile(
    control_id: str, player: Player, is_ticked: bool, press: Callable[[], object], style: Style
) -> Tile:
    """Return the tile that says whether a player is here."""
    name = player_name(player)
    parts = [
        Badge(player, width=LINK),
        Text(name, style.for_names(), lines=1),
        _TickBox(is_ticked, width=CHIP),
    ]
    state = _("playing") if is_ticked else _("not playing")
    return Tile(
        control_id, name, press, parts, padding=(TIGHT + SLIM, 0), chosen=is_ticked, spoken=[name, state]
    )


def level_chooser(
    control_id: str, player: Player, level: Level, choose: Callable[[Person, Level], object]
) -> Chooser:
    """Return the control with which a person says how well they play."""
    person = person_in(player)
    assert person, "a rival has no level to choose"
    label = named(player_name(player), _("Level"))
    return Chooser(
        control_id,
        label,
        LEVEL_NAMES[level](),
        lambda by: choose(person, cycled(list(Level), level, by)),
        labelled=False,
    )


def head_start_chooser(
    go: Router, control_id: str, player: Player, points: int, change: Callable[[int], object]
) -> Chooser:
    """Return the control for a player's head start. Its arrows go in fives, and a press asks for a number."""
    label = named(player_name(player), _("Head start"))

    def step(by: int) -> None:
        next_five = (points // _STEP + 1) * _STEP if by > 0 else (points - 1) // _STEP * _STEP
        change(min(max(next_five, 0), HEAD_STARTS[-1]))

    return Chooser(
        control_id,
        label,
        plus(points),
        step,
        select=lambda: go.open(number_prompt(label, points, HEAD_STARTS, change)),
        labelled=False,
        width=_CHOOSER_WIDTH,
    )
