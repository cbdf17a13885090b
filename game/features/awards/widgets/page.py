"""The widgets of the awards page: medals, swatches of felts and dice, and a tray that previews them."""

from game.board.tray_view import render_tray
from game.features.awards.model import AwardProgress, Kind, Outfit, Prize
from game.features.awards.routes import Award
from game.features.awards.widgets.medal import draw_medal
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.dice import draw_sample_die, draw_shadow
from game.platform.drawing.styles import TAG
from game.platform.drawing.theme import DICE, FELTS, WHITE, mix
from game.platform.drawing.units import CENTRE, RIGHT, Area, around
from game.platform.language import _
from game.ui.containers import Column
from game.ui.control import Pressable
from game.ui.inputs import ControlState
from game.ui.layout import (
    GAP,
    PAD,
    ROUND,
    SHARP,
    SMALL_ICON,
    SOFT,
    TAG_HEIGHT,
    TIGHT,
    centred,
    even_columns,
    inset,
    rows,
)
from game.ui.scroll import Scroll
from game.ui.shapes import draw_bar, draw_pill
from game.ui.widget import Widget

_MEDAL = 70
_NAME_HEIGHT = 2 * TAG.tight_leading().line
_BAR = 6
_NEARLY = 0.9
"""The fullest that the bar of an award looks while the award is still to be earned."""
_SINK = 3
_SAMPLE_DIE = 50
_SAMPLE_FACES = (1, 3, 5, 6)


class AwardCell(Pressable, kw_only=True):
    """An award's medal over its name, with a bar for the player's progress until it is earned."""

    award: Award
    progress: AwardProgress
    is_new: bool
    is_lit: bool
    """Whether the cell is highlighted, because the side panel is describing its award."""

    def content_height(self, width: float) -> float:
        return _MEDAL + _NAME_HEIGHT + _BAR + 2

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        is_earned = self.progress.has(self.award)
        if self.is_lit:
            canvas.panel(self.area, mix(theme.panel, theme.muted, 0.14), ROUND)
        medal, name, foot = rows(inset(self.area, 2), _MEDAL, _NAME_HEIGHT, _BAR, gap=1, align=CENTRE)
        draw_medal(canvas, self.award, medal, is_earned)
        canvas.label(self.label, name, TAG, theme.text if is_earned else theme.muted, CENTRE)
        if not is_earned:
            track = centred(foot, _MEDAL, _BAR)
            canvas.panel(track, mix(theme.panel, theme.muted, 0.26), _BAR / 2)
            if share := self.progress.share(self.award):
                draw_bar(canvas, track, min(_NEARLY, share), theme.mint)
        if self.is_new:
            draw_pill(canvas, _("New"), medal.move_to(h=TAG_HEIGHT), TAG, (theme.mint, icons.NAVY), RIGHT)


class PrizeCell(Pressable, kw_only=True):
    """A felt or a die to choose, with a tick if it is chosen and a padlock if it is locked."""

    prize: Prize
    outfit: Outfit
    is_locked: bool
    is_lit: bool
    """Whether the cell is highlighted, because the side panel is describing its felt or dice."""

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        cell = self.area.move(0, _SINK if self.state is ControlState.PRESSED else 0)
        draw_swatch(canvas, self.prize, self.outfit, cell)
        if self.chosen or self.is_lit:
            canvas.ring(cell, theme.gold if self.chosen else mix(theme.muted, WHITE, 0.4), SHARP, 2.5)
        if self.chosen or self.is_locked:
            mark = around((cell.right - TIGHT, cell.bottom - TIGHT), TAG_HEIGHT, TAG_HEIGHT)
            icon, ink = (icons.tick, theme.on_gold) if self.chosen else (icons.lock, theme.text)
            canvas.panel(mark, theme.gold if self.chosen else theme.sky, mark.w / 2)
            canvas.art(icon, centred(mark, SMALL_ICON), ink)


class SampleTray(Widget):
    """A small tray with a few dice on it, which shows how a felt and dice look."""

    outfit: Outfit

    def content_height(self, width: float) -> float:
        return _SAMPLE_DIE + 2 * GAP

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(self.area, render_tray, canvas.px(6), canvas.px(SOFT), *FELTS[self.outfit.felt.id])
        spots = even_columns(inset(self.area, PAD), len(_SAMPLE_FACES))
        for face, spot in zip(_SAMPLE_FACES, spots, strict=True):
            draw_shadow(canvas, spot.center, _SAMPLE_DIE)
            draw_sample_die(canvas, spot.center, _SAMPLE_DIE, face, DICE[self.outfit.dice.id])


class Pinned(Column, kw_only=True):
    """A column that stays in view as the page scrolls past it. It must hold no controls."""

    scroll: Scroll

    def draw_back(self, canvas: Canvas) -> None:
        """Draw nothing into the cached background, since the column moves as the page scrolls."""

    def draw(self, canvas: Canvas) -> None:
        with canvas.lowered(max(0, self.scroll.at(canvas.time) + GAP - self.area.y)):
            super().draw_back(canvas)
            super().draw(canvas)


def draw_swatch(canvas: Canvas, prize: Prize, outfit: Outfit, area: Area) -> None:
    """Draw a sample of a prize: a patch of colour for a felt, or for dice one die on the player's felt."""
    light, deep = FELTS[outfit.with_prize(prize).felt.id]
    canvas.panel(area, light, SHARP, mix(light, deep, 0.7))
    if prize.kind is Kind.DICE:
        draw_sample_die(canvas, area.center, 34, 5, DICE[prize.id])
