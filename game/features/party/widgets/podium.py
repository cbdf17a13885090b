"""The podium at the end of a game."""

from collections.abc import Sequence

from game.board.badge import draw_badge
from game.features.party.model.games import Standing
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.motion import ease_out
from game.platform.drawing.styles import HEADING, SUBHEADING, TITLE
from game.platform.drawing.theme import faded, mix
from game.platform.drawing.units import BOTTOM, CENTRE
from game.platform.language.spoken import named
from game.session.text.names import player_name, short_name
from game.ui.layout import BUTTON, FILL, ROUND, SLIM, TIGHT, centred, columns, rows
from game.ui.widget import Widget

STEPS = 3
_HEIGHT = 240
_WIDEST_STEP = 220
_SHARES = {1: 1.0, 2: 0.72, 3: 0.5}
"""The height of the step for each place, as a share of the first's."""
_SILVER = (216, 226, 236)
_BRONZE = (217, 165, 119)
_RISING = 0.45
_BETWEEN_STEPS = 0.35
_LARGEST_BADGE = 96


class Podium(Widget):
    """The first three on their steps, which come up one after another, the winner's last."""

    best: Sequence[Standing]
    """Up to three, the winner first."""
    since: float
    """When the first step began to rise."""

    animated = True

    def content_height(self, width: float) -> float:
        return _HEIGHT

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        count = len(self.best)
        width = min(_WIDEST_STEP, self.area.w / count - TIGHT)
        places = columns(self.area, *[width] * count, gap=TIGHT, align=CENTRE)
        places[:2] = places[:2][::-1] if count > 1 else places  # the winner stands in the middle
        badge_size = min(_LARGEST_BADGE, self.area.h / 4)
        tallest = self.area.h - badge_size - SUBHEADING.line - TIGHT
        for index, (standing, place) in enumerate(zip(self.best, places, strict=True)):
            way = ease_out((canvas.time - self.since - (count - 1 - index) * _BETWEEN_STEPS) / _RISING)
            height = max(TITLE.line + TIGHT, tallest * _SHARES[standing.rank])
            badge, name, step = rows(place, badge_size, SUBHEADING.line + TIGHT, height, align=BOTTOM)
            words = named(player_name(standing.player), standing.total)
            with (
                canvas.faded(max(way, 0.01)),
                canvas.lowered((1 - way) * badge_size / 2),
                canvas.spoken(words),
            ):
                metal = (theme.gold, _SILVER, _BRONZE)[standing.rank - 1]
                canvas.panel(step, metal, ROUND, mix(metal, theme.gold_edge, 0.25))
                draw_badge(canvas, standing.player, centred(badge, badge_size))
                canvas.text(short_name(standing.player), name, SUBHEADING.for_names(), theme.text, CENTRE)
                _top, score, foot = rows(step, SLIM, TITLE.line, FILL)
                if foot.h > HEADING.line + TIGHT:
                    medal = centred(foot, min(foot.h - TIGHT, BUTTON))
                    canvas.panel(medal, faded(theme.on_gold, 0.14), medal.w / 2)
                    canvas.figure(str(standing.rank), medal, HEADING, theme.on_gold)
                canvas.figure(str(standing.total), score, TITLE, theme.on_gold)
