"""The manual's tables are the game's, with all that Voyage adds to them."""

import re

from game.features.awards.model import Kind, all_awards, prizes_of, unlocked_by
from game.features.awards.text import award_line, award_name, prize_name
from game.features.voyage.model import stock
from game.features.voyage.text.voyage import boat_name, line_of, name_of, sea_name
from game.platform.drawing.theme import FELTS
from tests.support import ROOT


def test_the_voyages_tables():
    page = (ROOT / "docs/voyage.md").read_text(encoding="utf-8")
    rows = [(name_of(each), line_of(each)) for each in (*stock.CHARMS, *stock.BOXES, *stock.WEATHER)]
    rows += [(sea_name(sea), ", ".join(map(str, goals))) for sea, goals in stock.GOALS.items()]
    rows += [(boat_name(boat), ", ".join(map(name_of, lines))) for boat, lines in stock.BOATS.items()]
    assert [row for row in rows if f"| {row[0]} | {row[1]} |" not in page] == []


def test_the_manual_lists_the_awards_as_they_are():
    manual = (ROOT / "docs/awards.md").read_text(encoding="utf-8")
    listed = re.findall(r"^\| \*\*(.+?)\*\*.*? \| (.+?) \| (.*?) ?\|$", manual, re.M)
    assert listed == [
        (award_name(award), award_line(award), ", ".join(map(prize_name, unlocked_by([award]))))
        for award in all_awards().values()
    ]


def test_every_felt_is_a_prize():
    assert [prize.id for prize in prizes_of(Kind.FELT)] == [*FELTS]
