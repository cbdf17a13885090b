"""Reading dates as people type them."""

from datetime import date

import pytest

from engine import YachtError
from game.session.commands.typed import read_date


@pytest.mark.parametrize(
    "text",
    [
        *("2026-12-24", "2026/12/24", "20261224", "Yesterday", "24 Dec 2026", "24-DEC-2026"),
        *("December 24th, 2026", "24th december 2026", "24.12.2026", "12/24/2026"),
    ],
)
def test_a_date_is_read_as_people_write_it(text):
    assert read_date(text, date(2026, 12, 25)) == date(2026, 12, 24)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("01/02/2026", "2026-02-01 or 2026-01-02"), ("31 Feb 2026", "not a date"), ("soon", "1 Dec 2026")],
)
def test_a_date_that_is_unclear_is_not_guessed(text, cause):
    with pytest.raises(YachtError, match=cause):
        read_date(text, date(2026, 12, 25))
