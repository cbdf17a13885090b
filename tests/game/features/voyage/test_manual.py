"""The manual's tables of Voyage are the game's."""

from game.features.voyage.model import stock
from game.features.voyage.text.voyage import boat_name, line_of, name_of, sea_name
from tests.support import ROOT


def test_the_voyages_tables():
    page = (ROOT / "docs/voyage.md").read_text(encoding="utf-8")
    rows = [(name_of(each), line_of(each)) for each in (*stock.CHARMS, *stock.BOXES, *stock.WEATHER)]
    rows += [(sea_name(sea), ", ".join(map(str, goals))) for sea, goals in stock.GOALS.items()]
    rows += [(boat_name(boat), ", ".join(map(name_of, lines))) for boat, lines in stock.BOATS.items()]
    assert [row for row in rows if f"| {row[0]} | {row[1]} |" not in page] == []
