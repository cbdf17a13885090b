"""A score sheet as an HTML page that needs nothing else, and prints on one page of A4 or of Letter."""

from collections.abc import Callable, Iterator, Sequence
from html import escape
from typing import NamedTuple

from engine import PLACES, Dice, Joker, Order, Record, Rules, Sheet
from game.features.printing.text.markup import (
    NOTE_HEIGHT,
    OPENING,
    ROWS_HEIGHT,
    STYLE,
    WIDTH,
    can_fit,
    dice,
    fitted,
    size_for,
)
from game.platform.clock import local_time
from game.platform.language import _, language, ngettext, notes, numbers
from game.platform.language.dates import date_and_time
from game.platform.language.player_text import LONGEST_NAME
from game.session.players.seats import MAX_SEATS, is_you, winners
from game.session.text import rule_words
from game.session.text.charms import named_line
from game.session.text.examples import upper_bonus_gaps
from game.session.text.modes import game_title, kind_of_game
from game.session.text.names import box_name, player_name, rules_name
from game.session.text.narration import headline

_SEATS_WIDTH = 108
"""In millimetres, as every length here is: the most that the players' columns take together."""
_WIDEST_COLUMN = 32
_TALLEST_ROW = 13
_ROW_WITH_TWO_LINES = 11
"""The height from which a box's rule wraps, rather than shrinks."""
_LABEL_PADDING = 6
_DICE_WIDTH = 21
_LIGHT_TEXT = 1.15
"""How much more plain text than bold a line holds."""


class _Row(NamedTuple):
    """One line of the sheet."""

    name: str
    points: Callable[[Sheet], int | None]
    rule: str = ""
    example: Dice = ()
    is_sum: bool = False


def sheet_page(rules: Rules, record: Record | None = None) -> str:
    """Return the page for a game, or with no record a blank one. Each six players get a page of paper."""
    rules = record.rules if record else rules
    seats = range(len(record.players) if record else MAX_SEATS)
    pages = [_Page(rules, record, seats[first : first + MAX_SEATS]) for first in seats[::MAX_SEATS]]
    body = "".join(page.html() for page in pages) + pages[0].long_rules()
    title = notes(_("Score sheet"), rules_name(rules))
    return (
        f'{OPENING}<html lang="{language().code.replace("_", "-")}">\n<head>\n<meta charset="utf-8">\n'
        f'<meta name="viewport" content="width=760">\n<title>{escape(title)}</title>\n'
        f"<style>{STYLE}</style>\n</head>\n<body>\n{body}</body>\n</html>"
    )


class _Page:
    """One page of paper, with a column for each of some seats."""

    def __init__(self, rules: Rules, record: Record | None, seats: Sequence[int]) -> None:
        self._rules = rules
        self._record = record
        self._seats = seats
        self._groups = _groups(rules, has_head_starts=bool(record and record.head_starts))
        self._column = min(_WIDEST_COLUMN, _SEATS_WIDTH / len(seats))
        self._label = WIDTH - self._column * len(seats) - _LABEL_PADDING
        self._ended = record if record and record.state.finished else None
        self._footnotes = list(_footnotes(rules))
        room = ROWS_HEIGHT - NOTE_HEIGHT * len(self._footnotes)
        self._height = min(_TALLEST_ROW, room / sum(map(len, self._groups)))

    def html(self) -> str:
        footnotes = "".join(fitted("p", line, 2.9, WIDTH) for line in self._footnotes)
        highest = max(sheet.final for sheet in self._record.state.sheets) if self._record else 0
        figures = size_for(numbers.whole(highest), 4.6, self._column - 4)
        names = "".join(map(self._name, self._seats))
        groups = "".join(f"<tbody>\n{''.join(map(self._row, rows))}</tbody>\n" for rows in self._groups)
        return (
            f'<section style="--row:{self._height:.2f}mm;--figures:{figures}mm">\n'
            f'{self._header()}\n<div class="frame"><table>\n'
            f"<thead><tr><td>{dice(PLACES, self._rules.has_colours)}</td>{names}</tr></thead>\n"
            f"{groups}</table></div>\n"
            f"<footer>{footnotes}</footer>\n</section>\n"
        )

    def long_rules(self) -> str:
        """Return a page with the rules that are too long for their rows, or "" if none is."""
        entries = "".join(
            f"<dt><bdi>{escape(row.name)}</bdi></dt><dd>{escape(row.rule)}</dd>\n"
            for rows in self._groups
            for row in rows
            if not self._has_room_for(row)
        )
        return f"<section><dl>\n{entries}</dl></section>\n" if entries else ""

    def _has_room_for(self, row: _Row) -> bool:
        return can_fit(row.rule, self._label * _LIGHT_TEXT, lines=2)

    def _header(self) -> str:
        """Return the title, and beside it the winner and the date, or a line to write the date on."""
        record = self._record
        title = game_title(record) if record else rules_name(self._rules)
        rolls = ngettext("{count} roll a turn", "{count} rolls a turn", self._rules.rolls)
        about = notes(_("Score sheet"), rolls, kind_of_game(record) if record else "")
        if self._ended:
            ended = self._ended.finished
            when = date_and_time(local_time(ended.timestamp())) if ended else _("undated")
            how = "" if self._ended.state.served_winner is None else _("Five alike on the first roll!")
            lines = (fitted("p", line, 3.1, 74) for line in (how, when) if line)
            result = fitted("h2", _result(self._ended), 5.6, 74) + "".join(lines)
        else:
            label = _("Date")  # Python 3.11 finds no message inside an f-string
            result = f'<p>{escape(label)}<span class="line"></span></p>'
        heading = fitted("h1", title, 8.4, 104) + fitted("p", about, 3.1, 116)
        return f"<header><div>{heading}</div><div>{result}</div></header>"

    def _name(self, seat: int) -> str:
        name = player_name(self._record.players[seat], LONGEST_NAME) if self._record else ""
        has_left = self._ended and seat in self._ended.state.away
        label = _("left early")
        note = f"<small>{escape(label)}</small>" if has_left else ""
        words = fitted("div", name, 3.4 if has_left else 4, self._column - 1.5, lines=2)
        return f'<th scope="col" style="width:{self._column:.1f}mm"><div>{words}{note}</div></th>'

    def _row(self, row: _Row) -> str:
        room = self._label - (_DICE_WIDTH if row.example else 0)
        name = fitted("span", row.name, min(3.7, self._height / 3), room)
        lines = 2 if self._height >= _ROW_WITH_TWO_LINES else 1
        words = row.rule if self._has_room_for(row) else _("Its rule is on the last page.")
        rule = fitted("small", words, 2.6, self._label * _LIGHT_TEXT, lines) if words else ""
        example = dice(row.example, self._rules.has_colours) if row.example else ""
        label = f"<div><b>{name}{example}</b>{rule}</div>"
        cells = "".join(f"<td>{self._figure(row, seat)}</td>" for seat in self._seats)
        opening = '<tr class="sum">' if row.is_sum else "<tr>"
        return f'{opening}<th scope="row">{label}</th>{cells}</tr>\n'

    def _figure(self, row: _Row, seat: int) -> str:
        """Return a seat's points on one line. The winners' scores on the last line have a ring."""
        if not self._record:
            return ""
        points = row.points(self._record.state.sheets[seat])
        if points is None:
            return numbers.NOTHING if self._ended else ""
        has_won = self._ended and len(self._ended.players) > 1 and seat in winners(self._ended)
        figure = numbers.whole(points)
        return f'<span class="won">{figure}</span>' if has_won and row is self._groups[-1][-1] else figure


def _result(record: Record) -> str:
    """Return a finished game's headline. Paper has more room than the window for the winner's name."""
    winner, *tied = (record.players[seat] for seat in winners(record))
    if tied or is_you(winner) or len(record.players) == 1:
        return headline(record)
    return _("{name} wins!", name=player_name(winner, LONGEST_NAME))


def _groups(rules: Rules, has_head_starts: bool) -> list[list[_Row]]:
    """List the rows in the groups that thick lines divide: upper boxes, their bonus, lower boxes, totals."""
    boxes = [_box_row(rules, line) for line in range(len(rules.boxes))]
    upper = boxes[: len(rules.upper_lines)]
    lower = boxes[len(upper) :]
    bonus = []
    if rules.upper_bonus:
        rule = _("{points} points when the upper boxes add up to {target}.", **upper_bonus_gaps(rules))
        rule = notes(rule.rstrip(".。"), *map(rule_words.step_words, rules.upper_steps))
        bonus.append(_Row(_("Upper total"), lambda sheet: sheet.upper_total, is_sum=True))
        bonus.append(_Row(_("Bonus"), lambda sheet: sheet.upper_bonus, rule))
    if rules.yacht_box and rules.yacht_bonus:
        rule = _("{points} for each extra yacht", points=numbers.whole(rules.yacht_bonus))
        lower.append(_Row(_("Yacht bonus"), lambda sheet: sheet.yacht_bonus, rule))
    totals = [_Row(_("Total"), lambda sheet: sheet.total, is_sum=True)]
    if has_head_starts:
        totals.append(_Row(_("Head start"), lambda sheet: sheet.head_start))
        totals.append(_Row(_("Final score"), lambda sheet: sheet.final, is_sum=True))
    return [rows for rows in (upper, bonus, lower, totals) if rows]


def _box_row(rules: Rules, line: int) -> _Row:
    box = rules.boxes[line]
    example = (box.face,) if box.face else rule_words.example(box)
    return _Row(
        box_name(box), lambda sheet: sheet.points[line], rule_words.box_rule(box, rules=rules), example
    )


def _footnotes(rules: Rules) -> Iterator[str]:
    """Yield a line for each rule that has no row, such as the order, the joker and the charms."""
    if rules.order is Order.DOWN:
        yield _("The boxes are filled from the top, one each turn. Roll for the box that is next.")
    if rules.has_colours:
        yield _("1 and 6 are blue circles, 2 and 5 are red diamonds, and 3 and 4 are green triangles.")
    if rules.served_wins:
        yield _("Five alike on a turn’s first roll wins a game for two or more at once.")
    if rules.yacht_box and rules.joker is not Joker.NONE:
        if rules.joker is Joker.FORCED:
            rule = _("A second five alike goes to its upper box, or else fits any lower one.")
        else:
            rule = _("A second five alike may go in any box that you choose.")
        yield _("{name}: {effect}", name=_("Joker"), effect=rule)
    yield from map(named_line, rules.bends)
