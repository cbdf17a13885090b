"""The text of the table that splits two moves' points into parts."""

from collections.abc import Iterator
from typing import NamedTuple

import ai
from engine import Sheet
from game.platform.language import _, numbers, pgettext
from game.platform.language.spoken import named
from game.session.text.parts import chances, rounded_parts
from game.session.text.reviews import describe


class TableRow(NamedTuple):
    """One row of the table that compares two moves' points."""

    label: str
    best: str
    other: str
    lead: float | None = None
    """The points that the best move gains in this row, or None in a row that compares nothing."""
    decides: bool = False


def table_rows(comparison: ai.Comparison, sheet: Sheet) -> Iterator[TableRow]:
    """Yield a `TableRow` for each part of two moves' average final scores, and then one for the totals.

    The parts are the points so far, this turn's points, the upper bonus, and the boxes still open, with
    any higher steps of the bonus.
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
    label = _("Open boxes and a bigger bonus") if comparison.has_steps else _("Points from boxes still open")
    yield TableRow(label, *later, mine.later - yours.later, decider is ai.Part.LATER)
    finals = numbers.decimal(mine.final), numbers.decimal(yours.final)
    yield TableRow(_("Final score, on average"), *finals, mine.final - yours.final)


def spoken_table(comparison: ai.Comparison, sheet: Sheet) -> list[str]:
    """Return the table that compares two moves' points, line by line, for speech."""

    def against(one: str, other: str) -> str:
        return pgettext("spoken", "{one} against {other}", one=one, other=other)

    moves = against(describe(comparison.move.choice), describe(comparison.other.choice))
    rows = (row for row in table_rows(comparison, sheet) if row.lead is not None)
    return [moves, *(named(row.label, against(row.best, row.other)) for row in rows)]
