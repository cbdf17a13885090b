"""The rival at the table's edge, whose face and remarks follow the game."""

from collections.abc import Iterator
from random import Random

from engine import Option, Player, State
from game.gfx.canvas import Canvas
from game.gfx.fonts import body
from game.gfx.motion import arc, ease_out
from game.gfx.units import CENTRE, Area, Point, around
from game.play.lineups import strategy_of
from game.scenes.table.remarks import MOODS, Cue, Remarks
from game.widgets import icons
from game.widgets.portrait import Mood, draw_portrait

GOOD_SCORE = 25
CLEAR_LEAD = 30
SIZE = 80


def draw_bubble(canvas: Canvas, text: str, tip: Point, room: float, opacity: float = 1) -> None:
    """Draw a speech bubble to the left of ``tip``."""
    if not text:
        return
    theme, style = canvas.theme, body(17)
    lines = canvas.lines(text, style, room - 44)
    width = max(canvas.measure(line, style) for line in lines) + 32
    bubble = around(tip, width, 22 + 22 * len(lines)).move_to(right=tip[0] - 12)
    canvas.art(icons.tail, Area(bubble.right - 3, bubble.centery - 4, 15, 15), theme.paper, opacity=opacity)
    canvas.panel(bubble, theme.paper, 16, opacity=opacity)
    for number, line in enumerate(lines):
        canvas.text(
            line, (bubble.centerx, bubble.y + 22 + 22 * number), style, theme.ink, CENTRE, opacity=opacity
        )


class Companion:
    def __init__(self, players: tuple[Player, ...], rng: Random) -> None:
        self._players, self._rng, self._remarks = players, rng, Remarks(rng)
        self._seat = next((seat for seat, player in enumerate(players) if not player.is_person), None)
        self.mood, self.line, self._since = Mood.CALM, "", 0.0

    def react(self, cue: Cue, now: float, seat: int | None = None, chance: float = 1) -> None:
        """``seat`` is who caused it: a rival speaks for itself, and the last to speak answers a person."""
        if seat is not None and not self._players[seat].is_person:
            self._seat = seat
        if self._seat is not None:
            speaks = self._rng.random() < chance
            self.line = self._remarks.line(strategy_of(self._players[self._seat]), cue) if speaks else ""
            self.mood, self._since = MOODS.get(cue, Mood.CALM), now

    def see_yacht(self, seat: int, now: float) -> None:
        self.react(Cue.YOUR_YACHT if self._players[seat].is_person else Cue.MY_YACHT, now, seat)

    def see_score(self, seat: int, option: Option, after: State, now: float) -> None:
        mine = not self._players[seat].is_person
        self._seat = seat if mine else self._seat
        lead = after.sheets[seat].total - max(
            (s.total for i, s in enumerate(after.sheets) if i != seat), default=0
        )
        if option.upper_bonus:
            self.react(Cue.MY_BONUS if mine else Cue.YOUR_BONUS, now)
        elif not option.gain:
            self.react(Cue.MY_ZERO if mine else Cue.YOUR_ZERO, now)
        elif mine and after.sheets[seat].turns_left in (2, 4) and abs(lead) >= CLEAR_LEAD:
            self.react(Cue.AHEAD if lead > 0 else Cue.BEHIND, now)
        elif option.gain >= GOOD_SCORE:
            self.react(Cue.MY_GOOD if mine else Cue.YOUR_GOOD, now, chance=0.85)
        elif mine:
            self.rest()
        else:
            self.line = ""

    def rest(self) -> None:
        self.mood, self.line = Mood.CALM, ""

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        for kind in {strategy_of(player) for player in self._players if not player.is_person}:
            for mood in Mood:
                draw_portrait(canvas, kind, (0, 0), SIZE, mood)
                yield

    def draw(self, canvas: Canvas, header: Area, room: float, calm: bool) -> None:
        if self._seat is not None:
            age, x, y = canvas.time - self._since, header.right - 42, header.centery - 2
            hop = 0 if calm or not self.line else 9 * arc(age / 0.28)
            draw_portrait(canvas, strategy_of(self._players[self._seat]), (x, y - hop), SIZE, self.mood)
            draw_bubble(canvas, self.line, (x - 46, y + 2), room, ease_out(age / 0.15))
