"""The awards that voyages earn."""

from secrets import token_hex

import pytest

from game.features.awards.model import all_awards, unlocked_by
from game.features.awards.text import award_line
from game.features.voyage.model.seas import chart_for
from game.features.voyage.model.stock import BOATS
from tests.game.features.awards.test_earning import progress


def sail(store, **columns):
    """Store the figures of a voyage: unless they say otherwise, one completed with the last lifebuoy."""
    row = {"id": token_hex(), "player": store.people.current.id, "hidden": 0}
    row |= {"finished": 1, "sea": 1, "boat": "sloop", "ports": 7, "lifebuoys": 1, "best_box": 30}
    row |= {"completed": 1} | columns
    sql = f"INSERT INTO voyages ({', '.join(row)}) VALUES (:{', :'.join(row)})"
    store.database.write(lambda connection: connection.execute(sql, row))


@pytest.mark.parametrize(
    ("award", "short", "enough", "figures"),
    [
        ("voyage", {"ports": 6, "completed": 0}, {}, (6, 7)),
        ("every-lifebuoy", {"lifebuoys": 2}, {"lifebuoys": 3}, (2, 3)),
        ("every-lifebuoy", {"lifebuoys": 3, "finished": None, "completed": 0}, {"lifebuoys": 3}, (0, 3)),
        ("second-sea", {"sea": 2, "completed": 0}, {"sea": 2}, (0, 2)),
        ("third-sea", {"sea": 2}, {"sea": 3}, (2, 3)),
        ("voyage", {"helped": 1}, {}, (0, 7)),
        ("second-sea", {"sea": 2, "helped": 1}, {"sea": 2}, (0, 2)),
        ("box-200", {"best_box": 199}, {"best_box": 200, "completed": 0}, (199, 200)),
    ],
)
def test_one_voyage_falls_short_and_the_next_is_enough(store, award, short, enough, figures):
    sail(store, **short)
    sail(store, **enough, player=store.people.add("Ana").id)
    assert progress(store, award) == (figures[0], False)
    sail(store, **enough)
    assert progress(store, award) == (figures[1], True)


def test_each_boat_must_complete_a_voyage(store, monkeypatch):
    monkeypatch.setattr("game.features.awards.store.feats.SLICE", 2)
    *most, last = BOATS
    for boat in most * 2:
        sail(store, boat=boat)
    sail(store, boat=last, completed=0)
    assert progress(store, "every-boat") == (len(most), False)
    sail(store, boat=last)
    assert progress(store, "every-boat") == (len(BOATS), True)


def test_the_goals_of_the_voyage_awards_are_the_voyages_own():
    chart = chart_for("harbour", all_awards()["third-sea"].goal, "sloop")
    assert (all_awards()["voyage"].goal, all_awards()["every-lifebuoy"].goal) == (
        chart.length,
        chart.lifebuoys,
    )


def test_voyages_have_the_last_row_and_the_dusk_felt_and_no_share_in_the_first_yacht():
    awards = all_awards()
    assert ([*awards][-6], [prize.id for prize in unlocked_by([awards["voyage"]])]) == ("voyage", ["dusk"])
    assert award_line(awards["yacht"]).endswith("in any game but Voyage.")
