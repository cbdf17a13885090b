"""Drawing the results."""

from typing import TYPE_CHECKING

from game.gfx.canvas import Canvas
from game.gfx.fonts import body, bold, heading, title
from game.gfx.theme import faded
from game.gfx.units import CENTRE, RIGHT, Area, around, columns
from game.play import words
from game.play.lineups import MAX_SEATS, printable, title_of
from game.play.share import DailyResult
from game.scenes.table.companion import draw_bubble
from game.widgets import icons
from game.widgets.button import draw_glass, draw_tile
from game.widgets.chart import MISTAKE, Story, draw_story_legend
from game.widgets.marks import draw_legend, draw_marks
from game.widgets.phrase import Run, draw_phrase
from game.widgets.portrait import draw_portrait
from game.widgets.seats import name_of, tint_of
from game.widgets.sheet import SheetView, draw_sheet

if TYPE_CHECKING:
    from game.scenes.results.scene import ResultsScene


def draw_results(canvas: Canvas, results: "ResultsScene") -> None:
    record, column, theme = results.record, results.column, canvas.theme
    draw_sheet(canvas, SheetView(record.players, record.state.sheets))
    room = column.w - (130 if results.rival else 0)
    left = column.x + canvas.text(title_of(record), (column.x, 40), body(18), theme.muted) + 14
    if results.badge.text:
        colour = theme.gold if results.badge.celebrated else theme.button
        badge = around((0, 40), canvas.measure(results.badge.text, bold(16)) + 28, 30).move_to(x=left)
        canvas.panel(badge, colour, 15)
        canvas.text(
            results.badge.text,
            badge.center,
            bold(16),
            theme.on_gold if results.badge.celebrated else theme.text,
            CENTRE,
        )
    style = title(76) if results.headline.isascii() else bold(68)._replace(raised=True)
    style = style._replace(
        size=min(style.size, style.size * room / canvas.measure(results.headline, style, 9999) - 2)
    )
    taken = canvas.text(results.headline, (column.x, 104), style, theme.gold, room=room)
    if results.rival:
        kind, mood, remark = results.rival
        draw_portrait(canvas, kind, (column.right - 54, 92), 98, mood)
        if room - taken > 170:
            draw_bubble(canvas, remark, (column.right - 112, 104), min(240, room - taken))
    if results.seat is None:
        _draw_ranking(canvas, results, Area(column.x, 172, column.w, 388))
    else:
        _draw_account(canvas, results, results.seat)


def _draw_account(canvas: Canvas, results: "ResultsScene", seat: int) -> None:
    """Show how the perfect average, luck and choices add up to the score."""
    column, theme, mine = results.column, canvas.theme, results.reviews[seat]
    line = f"{words.verdict(mine)}: {words.accuracy(mine.accuracy)} accuracy."
    asides = [""] * 4
    if len(results.reviews) == 2:
        theirs, name = results.reviews[1 - seat], name_of(results.record.players[1 - seat], 10)
        line = f"{mine.total} to {theirs.total}. {line}"
        asides = [f"{name} {figure}" for figure in words.account(theirs)]
        verdict = f"{name}: {words.verdict(theirs).lower()}, {words.accuracy(theirs.accuracy)} accuracy."
    else:
        verdict = "The first three figures add up to your score."
    canvas.text(line, (column.x, 174), body(22), theme.text, room=column.w)
    canvas.text(verdict, (column.x, 204), body(17), theme.muted, room=column.w)
    captions = "perfect average", "your luck", "your choices", "your score"
    colours = theme.text, theme.mint, theme.coral if mine.lost else theme.mint, theme.gold
    tiles = columns(Area(column.x, 230, column.w, 116), 4, 16)
    for tile in zip(tiles, words.account(mine), captions, colours, asides, strict=True):
        draw_tile(canvas, *tile)
    panel = Area(column.x, 362, column.w, 198)
    if results.daily:
        _draw_par(canvas, results.daily, panel)
        return
    draw_glass(canvas, panel, "Expected final score")
    draw_story_legend(canvas, (panel.right - 22, panel.y + 26))
    Story(mine, Area(panel.x + 58, panel.y + 50, panel.w - 84, 96)).draw(canvas)
    worst = max(mine.decisions, key=lambda decision: decision.grade.lost)
    text, colour = "No move cost more than half a point.", theme.mint
    if worst.grade.lost >= MISTAKE and worst.grade.slip:
        slip = words.SLIP_NAMES[worst.grade.slip]
        text, colour = f"Costliest: turn {worst.turn}. {slip} lost {worst.grade.lost:.1f}.", theme.coral
    canvas.text(text, (panel.centerx, panel.bottom - 19), body(16), colour, CENTRE, panel.w - 44)


def _draw_par(canvas: Canvas, daily: DailyResult, panel: Area) -> None:
    theme, x = canvas.theme, panel.centerx
    draw_glass(canvas, panel)
    runs = [
        Run(f"Par {daily.par}", heading(30), theme.text),
        Run(f"You are {daily.against_par}", heading(22), theme.gold),
    ]
    draw_phrase(canvas, runs, (x, panel.y + 38))
    canvas.text(
        "Par is what the best moves score on these dice. A gamble can beat it.",
        (x, panel.y + 72),
        body(17),
        theme.muted,
        CENTRE,
    )
    draw_marks(canvas, daily.marks, (x, panel.y + 120), 34)
    draw_legend(canvas, (x, panel.y + 168), theme.muted)


def _draw_ranking(canvas: Canvas, results: "ResultsScene", panel: Area) -> None:
    theme, players, ranks = canvas.theme, results.record.players, results.record.state.ranks
    order = sorted(range(len(players)), key=ranks.__getitem__)[:MAX_SEATS]
    draw_glass(canvas, panel)
    edges = {"luck": 290, "choices": 206, "accuracy": 116, "score": 24}
    for caption, edge in edges.items():
        canvas.text(caption, (panel.right - edge, panel.y + 26), body(15), theme.muted, RIGHT)
    pitch = min(84, (panel.h - 56) / len(order))
    for line, seat in enumerate(order):
        review, y, tint = (
            results.reviews[seat],
            panel.y + 46 + pitch * (line + 0.5),
            tint_of(players, seat).light,
        )
        if ranks[seat] == 1:
            canvas.panel(around((panel.centerx, y), panel.w - 20, pitch - 4), faded(theme.gold, 0.13), 12)
            canvas.art(icons.star, around((panel.x + 30, y), 20, 20), theme.gold)
        place = f"{'=' * (ranks.count(ranks[seat]) > 1)}{ranks[seat]}"
        canvas.text(place, (panel.x + 72, y), heading(24), theme.text, RIGHT)
        canvas.text(printable(players[seat].name), (panel.x + 88, y), bold(22), tint, room=panel.w - 450)
        _, luck, choices, total = words.account(review)
        for text, edge in zip((luck, choices, words.accuracy(review.accuracy)), edges.values(), strict=False):
            canvas.text(text, (panel.right - edge, y), heading(19), theme.muted, RIGHT)
        canvas.text(total, (panel.right - edges["score"], y), heading(30), theme.text, RIGHT)
