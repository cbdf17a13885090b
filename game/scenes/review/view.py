"""Drawing the review."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import ai
from engine import PLACES, ROLLS_PER_TURN, Roll
from game.gfx.canvas import Canvas
from game.gfx.dice import flat_die
from game.gfx.fonts import body, bold, heading
from game.gfx.theme import Colour, faded
from game.gfx.units import CENTRE, LEFT, RIGHT, Area, around
from game.play import words
from game.widgets.button import draw_glass
from game.widgets.chart import Plot, draw_story_legend
from game.widgets.phrase import Run, draw_phrase
from game.widgets.seats import whose
from game.widgets.sheet import SheetView, draw_sheet

if TYPE_CHECKING:
    from game.scenes.review.scene import ReviewScene


def draw_review(canvas: Canvas, scene: "ReviewScene", seat: int, index: int) -> None:
    record, review, column, theme = scene.record, scene.review, scene.column, canvas.theme
    step, grade, _ = review.decisions[index]
    room = column.w - 190
    canvas.text(f"{whose(record.players[seat])} game", (column.x, 36), bold(30), theme.text, room=room)
    _, luck, choices, total = words.account(review)
    summary = f"{total} points · luck {luck} · choices {choices} · {words.accuracy(review.accuracy)} accuracy"
    canvas.text(summary, (column.x, 68), body(16), theme.muted, room=room)
    _draw_chart(canvas, scene, index)
    _draw_decision(canvas, review.decisions[index], Area(column.x, 328, column.w, 242))
    best, played = grade.best.option, grade.played.option
    view = SheetView(record.players, record.states[step.ply].sheets, seat, step.before.dice)
    draw_sheet(
        canvas,
        view._replace(
            gold=(best.box.id, "best move") if best else None,
            teal=(played.box.id, "played") if played and grade.lost else None,
        ),
    )


def _draw_chart(canvas: Canvas, scene: "ReviewScene", index: int) -> None:
    theme, panel, plot = canvas.theme, scene.chart, scene.story.plot
    draw_glass(canvas, panel, "Expected final score")
    draw_story_legend(canvas, (panel.right - 22, panel.y + 26))
    canvas.panel(Area(plot.x(index + 1) - 6, panel.y + 44, 12, panel.h - 70), faded(theme.gold, 0.24), 6)
    scene.story.draw(canvas)
    turns = [decision.turn for decision in scene.review.decisions]
    canvas.text("turn", (plot.area.x - 9, panel.bottom - 15), body(13), theme.muted, RIGHT)
    for turn in set(turns):
        x = plot.x(turns.index(turn) + (turns.count(turn) + 1) / 2)
        canvas.text(str(turn), (x, panel.bottom - 15), body(13), theme.muted, CENTRE)
    canvas.panel(around((plot.x(index + 1), plot.y(scene.story.drops[index][0])), 12, 12), theme.gold, 6)
    if scene.chances:
        odds = Plot(Area(plot.area.x, panel.bottom - 70, plot.area.w, 40), len(turns), 0, 1)
        odds.level(canvas, 0.5, "50%")
        points = [*enumerate(scene.chances[:-1]), (len(turns), scene.chances[-1])]
        odds.lines(canvas, [(theme.gold, points)], 2)
        chance = f"chance to win {words.chance(scene.chances[index + 1])}"
        canvas.text(chance, (panel.x + 212, panel.y + 26), body(15), theme.gold)


def _draw_decision(canvas: Canvas, decision: ai.Decision, panel: Area) -> None:
    theme, (step, grade, luck) = canvas.theme, decision
    draw_glass(canvas, panel)
    when = f"Turn {decision.turn}, roll {ROLLS_PER_TURN - step.before.rolls_left}"
    fortune = "lucky" if luck > 1 else "unlucky" if luck < -1 else "average luck"
    runs = [
        Run(when, heading(21), theme.text),
        Run(f"{fortune} ({words.signed(luck)})", body(16), theme.muted),
    ]
    verdict = f"Cost {words.points(grade.lost)} on average" if grade.lost else "Best move"
    judgement = theme.coral if grade.lost else theme.mint
    taken = canvas.text(verdict, (panel.right - 22, panel.y + 27), heading(20), judgement, RIGHT, 214)
    draw_phrase(canvas, runs, (panel.x + 22, panel.y + 27), LEFT, panel.w - 56 - taken)
    moves = [("Played", grade.played, step.move, judgement)]
    if grade.lost:
        moves.append(("Best", grade.best, grade.best.move, theme.gold))
    for row, (label, choice, move, colour) in enumerate(moves):
        top = panel.y + (50 + 78 * row if grade.lost else 96)
        kept = move.held if isinstance(move, Roll) else frozenset(PLACES)
        _draw_dice(
            canvas,
            step.before.dice,
            kept,
            Area(panel.x + 22, top + 4, 226, 44),
            colour,
            isinstance(move, Roll),
        )
        left, room = panel.x + 264, panel.w - 286
        runs = [Run(label, heading(19), colour), Run(words.describe(choice), bold(18), theme.text)]
        draw_phrase(canvas, runs, (left, top + 12), LEFT, room)
        canvas.paragraph(
            ai.explain(step.before, choice), Area(left, top + 27, room, 42), body(16), theme.muted
        )
    if grade.slip:
        canvas.text(
            words.SLIP_ADVICE[grade.slip],
            (panel.centerx, panel.bottom - 22),
            body(17),
            theme.text,
            CENTRE,
            panel.w - 44,
        )


def _draw_dice(
    canvas: Canvas, dice: Sequence[int], kept: frozenset[int], row: Area, colour: Colour, rolled: bool
) -> None:
    """Kept dice are underlined, and those thrown again are faint."""
    for place, face in zip(PLACES, dice, strict=True):
        die = Area(row.x + (place - 1) * (row.w - 41) / 4, row.y, 41, 43.5)
        canvas.art(flat_die, die, face, opacity=1 if place in kept else 0.42)
        if rolled and place in kept:
            canvas.panel(Area(die.x + 2, die.bottom + 4, die.w - 4, 4), colour, 2)
