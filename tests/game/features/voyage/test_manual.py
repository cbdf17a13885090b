"""The manual's tables are the game's, with all that Voyage adds to them."""

import re

from game.features.awards.model import Kind, all_awards, prizes_of, unlocked_by
from game.features.awards.text import award_line, award_name, prize_name
from game.features.voyage.model import seas, stock
from game.features.voyage.text.finds import name_of, whole_line
from game.features.voyage.text.voyage import boat_name, sea_name
from game.platform.drawing.theme import FELTS
from game.session.text.charms import charm_line, charm_name
from tests.support import ROOT


def test_the_voyages_tables():
    page = (ROOT / "docs/voyage.md").read_text(encoding="utf-8")
    rows = [(name_of(each), whole_line(each)) for each in (*stock.CHARMS, *stock.ITEMS, *stock.BOXES)]
    rows += [(charm_name(each), charm_line(each)) for each in seas.WEATHER]
    rows += [(sea_name(sea), ", ".join(map(str, goals))) for sea, goals in seas.GOALS.items()]
    rows += [(boat_name(boat), ", ".join(map(name_of, lines))) for boat, lines in stock.BOATS.items()]
    assert [row for row in rows if f"| {row[0]} | {row[1]} |" not in page] == []
    assert [name for name in map(charm_name, seas.CREATURES) if f"\n| {name} |" not in page] == []


def test_the_manual_lists_the_awards_as_they_are():
    manual = (ROOT / "docs/awards.md").read_text(encoding="utf-8")
    listed = re.findall(r"^\| \*\*(.+?)\*\*.*? \| (.+?) \| (.*?) ?\|$", manual, re.M)
    assert listed == [
        (award_name(award), award_line(award), ", ".join(map(prize_name, unlocked_by([award]))))
        for award in all_awards().values()
    ]


def test_every_felt_is_a_prize():
    assert [prize.id for prize in prizes_of(Kind.FELT)] == [*FELTS]
