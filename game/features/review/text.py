"""The text of the review, of two games side by side, and of the comparison of moves."""

from collections.abc import Iterator
from typing import NamedTuple

import ai
from engine import Score, Sheet, Step
from game.features.review.model import Side
from game.platform.language import N_, _, ngettext, notes, numbers, pgettext, sentences, series
from game.platform.language.spoken import as_sentences, named
from game.session.players.seats import is_you
from game.session.session import held_by
from game.session.text.coach import instruct
from game.session.text.names import box_name, player_name
from game.session.text.parts import chances, rounded_parts
from game.session.text.reviews import account, describe

_SHORT_NAME = 12


class TableRow(NamedTuple):
    """One row of the table that compares two moves' points."""

    label: str
    best: str
    other: str
    lead: float | None = None
    """The points that the best move gains in this row, or None in a row that compares nothing."""
    decides: bool = False


def game_summary(review: ai.Review, has_real_dice: bool) -> str:
    """Return one line with a player's score, the points due to luck and to choices, and their accuracy.

    Its parts are like "240 points", "luck +3.5" and "97% accuracy". A game with real dice has no luck figure.
    """
    _start, luck, choices, _total = account(review)
    return notes(
        ngettext("{count} point", "{count} points", review.total),
        _("real dice") if has_real_dice else _("luck {points}", points=luck),
        _("boxes {points}", points=choices) if has_real_dice else _("choices {points}", points=choices),
        _("{accuracy} accuracy", accuracy=numbers.accuracy(review.accuracy)),
    )


def roll_luck(luck: float) -> str:
    """Describe a roll by how much it changed the expected score, as in "lucky (+4.2)"."""
    message = (
        N_("lucky ({luck})")
        if luck > 1
        else N_("unlucky ({luck})")
        if luck < -1
        else N_("average luck ({luck})")
    )
    return message(luck=numbers.signed(luck))


def side_name(side: Side) -> str:
    return player_name(side.player, _SHORT_NAME)


def move_made(step: Step) -> str:
    """Return a short label for a move played in a game: "Keep 5 6", "Roll all five" or "23 in Choice"."""
    if isinstance(step.move, Score):
        option = step.before.option(step.move.box)
        return _("{points} in {box}", points=option.points, box=box_name(option.box))
    kept = numbers.faces(sorted(step.before.dice[place - 1] for place in held_by(step.move)))
    return _("Keep {faces}", faces=kept) if kept else _("Roll all five")


def spoken_turn(side: Side, turn: int) -> str:
    """Return the text that speech reads for one player's turn: their name, then each roll and its move."""
    parts = (part for step in side.turns[turn] for part in (series(step.before.dice), move_made(step)))
    return named(side_name(side), as_sentences(parts))


def turn_standing(mine: Side, theirs: Side, turn: int) -> str:
    """Return a line that compares two games after a turn.

    Its two parts are like "You played this turn alike" and "Ana leads by 12".
    """
    is_alike = mine.moves(turn) == theirs.moves(turn)
    played = _("You played this turn alike") if is_alike else _("You played this turn differently")
    lead = mine.turns[turn][-1].after.sheet.total - theirs.turns[turn][-1].after.sheet.total
    ahead = theirs if lead < 0 else mine
    message = N_("you lead by {points}") if is_you(ahead.player) else N_("{name} leads by {points}")
    return notes(played, message(name=side_name(ahead), points=abs(lead)) if lead else _("level so far"))


def table_rows(comparison: ai.Comparison, sheet: Sheet) -> Iterator[TableRow]:
    """Yield a `TableRow` for each part of two moves' average final scores, and then one for the totals.

    The parts are the points so far, this turn's points, the upper bonus, and the boxes still open.
    """
    move, ours = comparison.move
    other, theirs = comparison.other
    mine, yours = rounded_parts(comparison)
    decider = comparison.decider
    if sheet.total:
        yield TableRow(_("Points so far"), numbers.whole(sheet.total), numbers.whole(sheet.total))
    now = (
        numbers.decimal(mine.now, 0 if move.option else 1),
        numbers.decimal(yours.now, 0 if other.option else 1),
    )
    yield TableRow(_("Points this turn"), *now, mine.now - yours.now, decider is ai.Part.NOW)
    if comparison.upper_bonus and not sheet.upper_bonus:
        label = _("Bonus: {points} points × odds", points=comparison.upper_bonus)
        shares = chances(ours.bonus_chance, theirs.bonus_chance)
        yield TableRow(label, *shares, mine.bonus - yours.bonus, decider is ai.Part.BONUS)
    later = numbers.decimal(mine.later), numbers.decimal(yours.later)
    yield TableRow(
        _("Points from boxes still open"), *later, mine.later - yours.later, decider is ai.Part.LATER
    )
    finals = numbers.decimal(mine.final), numbers.decimal(yours.final)
    yield TableRow(_("Final score, on average"), *finals, mine.final - yours.final)


def spoken_table(comparison: ai.Comparison, sheet: Sheet) -> list[str]:
    """Return the table that compares two moves' points, line by line, for speech."""

    def against(one: str, other: str) -> str:
        return pgettext("spoken", "{one} against {other}", one=one, other=other)

    moves = against(describe(comparison.move.choice), describe(comparison.other.choice))
    rows = (row for row in table_rows(comparison, sheet) if row.lead is not None)
    return [moves, *(named(row.label, against(row.best, row.other)) for row in rows)]


def target_reason(best: ai.Choice, other: ai.Choice | None) -> str:
    """Return advice that names the best move and its chance of reaching a target score.

    If a second move is given, that move's chance follows, as in "That makes the goal 62% of the time. “Keep 5
    5”: 48%."
    """
    if other:
        gaps = {
            "best": numbers.chance(best.expected),
            "move": describe(other),
            "own": numbers.chance(other.expected),
        }
        odds = _("That makes the goal {best} of the time. “{move}”: {own}.", **gaps)
    else:
        odds = _("That makes the goal {best} of the time.", best=numbers.chance(best.expected))
    return sentences(instruct(best), odds)
