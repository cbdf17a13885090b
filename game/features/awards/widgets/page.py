"""Drawing the page of awards: the medals, the one that is being looked at, and the felts and dice."""

from collections.abc import Set
from functools import cache

from game.board.tray_view import render_tray
from game.features.awards.model import (
    AwardProgress,
    Kind,
    Outfit,
    Prize,
    all_awards,
    all_prizes,
    award_groups,
    prizes_of,
    unlocked_by,
)
from game.features.awards.routes import Award
from game.features.awards.text import award_line, award_name, prize_name, progress, terms, unlocks
from game.features.awards.widgets.medal import draw_medal
from game.features.stats.screens.page import body_of
from game.platform.drawing import icons
from game.platform.drawing.canvas import Canvas
from game.platform.drawing.dice import draw_sample_die, draw_shadow
from game.platform.drawing.styles import BODY, LABEL, NOTE, STRONG, SUBHEADING, TAG
from game.platform.drawing.theme import DICE, FELTS, HIGH_CONTRAST, WHITE, mix
from game.platform.drawing.units import CENTRE, RIGHT, Area, Viewport, around
from game.platform.language import _
from game.ui.layout import (
    FILL,
    GAP,
    PAD,
    ROUND,
    SHARP,
    SLIM,
    SMALL_BUTTON,
    SMALL_ICON,
    SOFT,
    TAG_HEIGHT,
    TIGHT,
    centred,
    columns,
    even_columns,
    even_rows,
    inset,
    lines,
    right_of,
    rows,
)
from game.ui.old.frame import grid
from game.ui.old.panels import CAPTION, captioned, draw_glass
from game.ui.shapes import draw_bar, draw_pill

_SIDE, _ABOUT_HEIGHT, _MEDAL, _SWATCH, _BAR = 388, 236, 74, 54, 6
_SAMPLE_DIE, _SWATCH_DIE, _RIM, _SINK = 50, 34, 6, 3
_COMPACT_ACROSS, _COMPACT_CELL, _COMPACT_OUTFIT = 3, 120, 300
_SAMPLE_FACES = (1, 3, 5, 6)
_NEARLY = 0.9
"""The bar of an award that is still to be earned never looks full."""


class Places:
    def __init__(self, screen: Viewport) -> None:
        """A compact screen has fewer medals to a row, and the felts and dice below them."""
        left, right = columns(body_of(screen), FILL, _SIDE, gap=GAP)
        awards = list(all_awards().values())
        if screen.compact:
            height = CAPTION + TIGHT + _COMPACT_CELL * -(-len(awards) // _COMPACT_ACROSS)
            self.cabinet, self.outfit = rows(left, height, _COMPACT_OUTFIT, gap=GAP)
            self.about = right.move_to(h=_ABOUT_HEIGHT + SMALL_BUTTON)
            cells = grid(self._grid, _COMPACT_ACROSS, len(awards), gap=SLIM)
        else:
            self.cabinet, (self.about, self.outfit) = left, rows(right, _ABOUT_HEIGHT, FILL, gap=GAP)
            bands = even_rows(self._grid, len(award_groups()), SLIM)
            cells = [
                cell
                for group, row in zip(award_groups(), bands, strict=True)
                for cell in even_columns(row, len(group.awards), SLIM)
            ]
        self.preview, *swatches = rows(
            rows(captioned(self.outfit)[1], FILL, GAP)[0], FILL, _SWATCH, _SWATCH, gap=TIGHT + 2
        )
        self.items: dict[Award | Prize, Area] = dict(zip(awards, cells, strict=True))
        for kind, row in zip((Kind.FELT, Kind.DICE), swatches, strict=True):
            self.items |= zip(
                prizes_of(kind), even_columns(row, len(prizes_of(kind)), TIGHT + 2), strict=True
            )

    @property
    def _grid(self) -> Area:
        return inset(rows(self.cabinet, CAPTION - SLIM, FILL, TIGHT)[1], TIGHT)


places = cache(Places)


def draw_medals(canvas: Canvas, cabinet: AwardProgress, fresh: Set[Award], shown: Award | Prize) -> None:
    at = places(canvas.viewport)
    theme, caption, count = canvas.theme, captioned(at.cabinet)[0], len(cabinet.earned)
    draw_glass(canvas, at.cabinet)
    tally = _("{earned} of {total} awards", earned=count, total=len(all_awards()))
    track = right_of(canvas.text(tally, caption, LABEL, theme.text), caption, PAD)
    _draw_progress(canvas, centred(track, track.w, TIGHT), count / len(all_awards()), earned=True)
    for award in all_awards().values():
        cell, earned = at.items[award], cabinet.has(award)
        if award == (shown.award if isinstance(shown, Prize) else shown):
            canvas.panel(cell, mix(theme.panel, theme.muted, 0.14), ROUND)
        medal, name, track = rows(
            inset(cell, 2), _MEDAL - SLIM, 2 * TAG.close_set().line, _BAR, gap=1, align=CENTRE
        )
        draw_medal(canvas, award, medal, earned)
        canvas.label(award_name(award), name, TAG, theme.text if earned else theme.muted, CENTRE)
        if not earned:
            _draw_progress(canvas, centred(track, _MEDAL, _BAR), min(_NEARLY, cabinet.share(award)))
        if award in fresh:
            draw_pill(canvas, _("New"), medal.move_to(h=TAG_HEIGHT), TAG, (theme.mint, icons.NAVY), RIGHT)


def _draw_progress(canvas: Canvas, track: Area, share: float, earned: bool = False) -> None:
    theme = canvas.theme
    canvas.panel(track, mix(theme.panel, theme.muted, 0.26), track.h / 2)
    if share:
        draw_bar(canvas, track, share, theme.gold if earned else theme.mint)


def draw_details(
    canvas: Canvas, panel: Area, cabinet: AwardProgress, outfit: Outfit, shown: Award | Prize
) -> None:
    theme, award = canvas.theme, shown.award if isinstance(shown, Prize) else shown
    draw_glass(canvas, panel)
    head, line, small_print, foot = rows(
        inset(panel, PAD, GAP),
        _MEDAL,
        FILL,
        (3 if canvas.viewport.compact else 2) * NOTE.line,
        TAG_HEIGHT,
        gap=SLIM,
    )
    picture, words = columns(head, _MEDAL, FILL, gap=GAP)
    name, state = lines(words, SUBHEADING, NOTE, gap=2)
    if isinstance(shown, Prize):
        _draw_swatch(canvas, shown, outfit, centred(picture, _MEDAL, _MEDAL - TIGHT))
        with canvas.unspoken():
            canvas.text(prize_name(shown), name, SUBHEADING, theme.text)
        offered = cabinet.offers(shown)
        standing = _("On your table") if shown in outfit else _("Yours to choose") if offered else _("Locked")
        canvas.text(standing, state, NOTE, theme.mint if offered else theme.muted)
        canvas.text(_source(shown, offered), foot, TAG, theme.muted if offered else theme.mint)
    else:
        earned = cabinet.has(shown)
        draw_medal(canvas, shown, picture, earned)
        canvas.text(award_name(shown), name, SUBHEADING, theme.gold if earned else theme.text)
        canvas.text(progress(shown, cabinet), state, NOTE, theme.mint if earned else theme.muted)
        canvas.text(unlocks(unlocked_by([shown])), foot, TAG, theme.mint)
    about = award_line(award) if award else _("Everyone has this from the start.")
    canvas.paragraph(about, line, (STRONG if award else BODY).close_set(), theme.text, down=CENTRE)
    if award and not cabinet.has(award):
        canvas.paragraph(terms(award), small_print, NOTE.close_set(), theme.muted)


def _source(prize: Prize, offered: bool) -> str:
    if not prize.award:
        return ""
    name = award_name(prize.award)
    return _("Unlocked by “{award}”", award=name) if offered else _("Earn “{award}” to unlock", award=name)


def draw_outfit(
    canvas: Canvas, cabinet: AwardProgress, outfit: Outfit, shown: Award | Prize, pressed: bool
) -> None:
    """The tray shows the felt or the dice that are being looked at, even if they are locked."""
    at = places(canvas.viewport)
    theme, tried = canvas.theme, outfit.with_prize(shown) if isinstance(shown, Prize) else outfit
    if theme is HIGH_CONTRAST:
        caption = _("High contrast keeps its own felt and dice")
    else:
        caption = _("Your felt and dice") if tried == outfit else _("How it would look")
    draw_glass(canvas, at.outfit, caption)
    canvas.fill(at.preview, render_tray, canvas.px(_RIM), canvas.px(SOFT), *FELTS[tried.felt.id])
    spots = even_columns(inset(at.preview, PAD), len(_SAMPLE_FACES))
    for face, place in zip(_SAMPLE_FACES, spots, strict=True):
        draw_shadow(canvas, place.center, _SAMPLE_DIE)
        draw_sample_die(canvas, place.center, _SAMPLE_DIE, face, DICE[tried.dice.id])
    for prize in all_prizes():
        cell = at.items[prize].move(0, _SINK if pressed and prize == shown else 0)
        _draw_swatch(canvas, prize, outfit, cell)
        if prize in outfit or prize == shown:
            canvas.ring(cell, theme.gold if prize in outfit else mix(theme.muted, WHITE, 0.4), SHARP, 2.5)
        if prize in outfit or not cabinet.offers(prize):
            mark = around((cell.right - TIGHT, cell.bottom - TIGHT), TAG_HEIGHT, TAG_HEIGHT)
            icon, ground, ink = (
                (icons.tick, theme.gold, theme.on_gold)
                if prize in outfit
                else (icons.lock, theme.sky, theme.text)
            )
            canvas.panel(mark, ground, mark.w / 2)
            canvas.art(icon, centred(mark, SMALL_ICON), ink)


def _draw_swatch(canvas: Canvas, prize: Prize, outfit: Outfit, area: Area) -> None:
    light, deep = FELTS[outfit.with_prize(prize).felt.id]
    canvas.panel(area, light, SHARP, mix(light, deep, 0.7))
    if prize.kind is Kind.DICE:
        draw_sample_die(canvas, area.center, _SWATCH_DIE, 5, DICE[prize.id])
