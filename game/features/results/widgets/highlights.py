"""The first page of the results: a best moment, and one thing to learn."""

from collections.abc import Sequence
from typing import NamedTuple

from ai import Decision, Review
from engine import Player, Record
from engine.scoring import is_yacht
from game.board.badge import draw_scores_of
from game.board.move_dice import draw_move_dice
from game.features.results.text import better_move, moment_text
from game.platform.drawing.canvas import Canvas, Said
from game.platform.drawing.styles import BODY, LABEL, NOTE, SMALL_LABEL, STRONG, SUBHEADING
from game.platform.drawing.theme import Colour
from game.platform.drawing.units import CENTRE, RIGHT, Area
from game.platform.language import _, notes
from game.session.comparing import weigh_played
from game.session.players.seats import people
from game.session.puzzles import NEAR_ENOUGH
from game.session.text.names import player_name
from game.session.text.reasons import reason_text
from game.ui.layout import (
    CHIP,
    FILL,
    GAP,
    LINK,
    PAD,
    SLIM,
    TIGHT,
    centred,
    columns,
    even_columns,
    inset,
    lines,
    rows,
)
from game.ui.old.panels import draw_glass

_DICE, _SMALL_DICE, _WHY, _NAME, _HOUSEMATES = 226, 150, 124, 10, 4


class Lesson(NamedTuple):
    decision: Decision
    reason: str


def best_moment(review: Review) -> Decision:
    """Five alike that scores, or else the turn with the most points."""

    def merit(decision: Decision) -> tuple[bool, int]:
        option = decision.grade.played.option
        return (
            (is_yacht(decision.step.before.dice) and option.points > 0, option.gain)
            if option
            else (False, -1)
        )

    return max(review.decisions, key=merit)


def lesson_of(record: Record, reviews: Sequence[Review]) -> Lesson | None:
    """Find the costliest move that a person made, unless none cost enough to matter."""
    decisions = [decision for seat in people(record) for decision in reviews[seat].decisions]
    worst = max(decisions, key=lambda decision: decision.grade.lost, default=None)
    if not worst or worst.grade.lost <= NEAR_ENOUGH:
        return None
    return Lesson(worst, reason_text(weigh_played(worst.step.before, worst.grade)))


def why_button(card: Area) -> Area:
    return centred(columns(inset(card, GAP), _WHY, align=RIGHT)[0], _WHY, LINK + TIGHT)


def _caption(canvas: Canvas, line: Area, title: str, colour: Colour, about: str) -> None:
    taken = canvas.text(title, line, SMALL_LABEL, colour)
    canvas.text(about, columns(line, taken.w + GAP, FILL)[1], NOTE, canvas.theme.muted)


def draw_moment(canvas: Canvas, card: Area, moment: Decision) -> None:
    theme, (words, dice) = canvas.theme, columns(inset(card, PAD), FILL, _DICE, gap=GAP)
    draw_glass(canvas, card)
    caption, text = lines(words, SMALL_LABEL, SUBHEADING)
    _caption(canvas, caption, _("Your best moment"), theme.mint, _("turn {turn}", turn=moment.turn))
    canvas.text(moment_text(moment), text, SUBHEADING, theme.text)
    with canvas.unspoken():
        draw_move_dice(canvas, dice, moment.step.before.dice, moment.step.move, theme.gold)


def draw_household(canvas: Canvas, card: Area, scores: Sequence[tuple[Player, int]]) -> None:
    draw_glass(canvas, card)
    caption, row = lines(inset(card, PAD), SMALL_LABEL, SUBHEADING, gap=SLIM)
    _caption(canvas, caption, _("On the same dice"), canvas.theme.mint, "")
    draw_scores_of(canvas, even_columns(row, _HOUSEMATES, GAP), scores, canvas.theme.text)


def draw_lesson(canvas: Canvas, card: Area, record: Record, lesson: Lesson | None) -> None:
    theme = canvas.theme
    draw_glass(canvas, card)
    if not lesson:
        praise = _("Nothing to put right: no move cost more than half a point.")
        canvas.label(praise, inset(card, PAD), LABEL, theme.mint, CENTRE)
        return
    step, inside = lesson.decision.step, columns(inset(card, PAD, TIGHT), FILL, _WHY)[0]
    head, move, reason = rows(inside, CHIP + SLIM, STRONG.line, FILL)
    caption, dice = columns(head, FILL, _SMALL_DICE, gap=TIGHT)
    name = player_name(record.players[step.seat], _NAME) if len(people(record)) > 1 else ""
    _caption(
        canvas,
        caption,
        _("One thing to learn"),
        theme.mint,
        notes(name, _("turn {turn}", turn=lesson.decision.turn)),
    )
    canvas.text(better_move(lesson.decision), move.move(0, 2), STRONG, theme.text)
    with canvas.spoken(said=Said.ASKED):
        best = lesson.decision.grade.best.move
        draw_move_dice(canvas, dice.move(0, -2), step.before.dice, best, theme.gold)
        canvas.paragraph(lesson.reason, reason, BODY.close_set(), theme.muted, down=CENTRE)
