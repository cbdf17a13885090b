"""The finished games as CSV, with a row for each seat. Its headings and words are English, like JSON's."""

import csv
from collections.abc import Iterable, Iterator
from io import StringIO
from typing import NamedTuple

from game.features.printing.store import ListedGame
from game.features.printing.text.cells import as_text
from game.platform.clock import local_time

BYTE_ORDER_MARK = "\ufeff"
"""Without this at the start of a file, Excel reads it in the system's code page and not as UTF-8."""
COLUMNS = (
    *("game", "finished", "time", "rules", "player", "total", "head_start", "final", "place", "players"),
    *("yachts", "accuracy", "par", "mode", "seat", "rival", "left_early", "real_dice", "hinted"),
    "served_win",
)
_SEPARATORS = ",;"


class Spreadsheet(NamedTuple):
    """CSV text, whose lines end in CR LF, and how many games it has."""

    text: str
    games: int


def spreadsheet_of(games: Iterable[ListedGame], separator: str = ",") -> Spreadsheet:
    text = StringIO(newline="")
    plain = csv.writer(text, delimiter=separator)
    # LibreOffice splits at both separators, so a name that has either needs quotes.
    quoted = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    other_separator = _SEPARATORS.replace(separator, "")
    plain.writerow(COLUMNS)
    count = 0
    for game in games:
        count += 1
        for row in _rows(game):
            writer = quoted if other_separator in f"{row['rules']}{row['player']}" else plain
            writer.writerow([row[column] for column in COLUMNS])
    return Spreadsheet(text.getvalue(), count)


def _rows(game: ListedGame) -> Iterator[dict[str, object]]:
    """Yield a row for each seat. Yes and no are 1 and 0, which a spreadsheet in any language can add up.

    The date stands apart from the time, since no way to join them is a date to both Excel and LibreOffice.
    """
    record = game.record
    outcome = record.outcome
    finished = record.finished and local_time(record.finished.timestamp())
    shared = {
        "game": game.number,
        "finished": finished and finished.date().isoformat(),
        "time": finished and finished.time().isoformat("minutes"),
        "rules": as_text(record.rules.name),
        "players": game.in_party[1] if game.in_party else len(record.players),
        "par": game.par,
        "mode": record.mode.value,
        "real_dice": int(record.has_real_dice),
    }
    seats = zip(record.players, record.finals, record.ranks, strict=True)
    for seat, (player, final, rank) in enumerate(seats):
        yield shared | {
            "player": as_text(player.name),
            "total": outcome.totals[seat],
            "head_start": record.head_start(seat),
            "final": final,
            "place": game.in_party[0] if game.in_party else rank if len(record.players) > 1 else None,
            "yachts": outcome.yachts[seat],
            "accuracy": _whole_percent(game.accuracies.get(seat)),
            "seat": seat + 1,
            "rival": int(not player.is_person),
            "left_early": int(seat in outcome.away),
            "hinted": int(player.is_person and record.is_hinted(seat)),
            "served_win": int(seat == outcome.served_winner),
        }


def _whole_percent(accuracy: float | None) -> int | None:
    """Round an accuracy as the window does. With a decimal point, it would be text in much of the world."""
    return None if accuracy is None else min(round(accuracy), 99 if accuracy < 100 else 100)
