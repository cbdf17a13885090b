"""Bests by boat and sea, repeats of a seed, and the daily voyage."""

from dataclasses import replace
from datetime import timedelta

import pytest

from build_scripts.driver import NOON
from build_scripts.gallery.tours.voyage import sail, sailed
from engine import Roll
from game.features.voyage.model.seas import chart_for
from game.features.voyage.model.starting import day_of
from game.features.voyage.routes import Embark, Harbour
from game.features.voyage.store import Sailed, Voyages, best_score, counting
from game.features.voyage.text.ending import standing
from tests.game.features.voyage.charts import ended, small_voyage, sunk, won
from tests.game.helpers import screen

TODAY = "daily-2026-12-25"


def summary(seed, score, sea=1, boat="sloop", helped=False, id=None):
    return Sailed(id or f"{seed} {score}", 1.0, sea, boat, 7, 1, 30, score, seed, True, helped)


def test_each_boat_and_sea_has_its_own_best():
    voyages = [
        summary("a", 300),
        summary("b", 500),
        summary("c", 900, sea=2),
        summary("d", 700, boat="trawler"),
    ]
    bests = [best_score(counting(voyages), sea, boat) for sea in (1, 2) for boat in ("sloop", "trawler")]
    assert bests == [500, 700, 900, 0]


@pytest.mark.parametrize(
    ("newest_first", "best"),
    [
        ([summary("a", 900), summary("a", 300)], 300),
        ([summary("a", 900), summary("a", 300, boat="trawler")], 0),
        ([summary("b", 900, helped=True), summary("a", 300)], 300),
        ([summary("a", 900), summary("a", 300, helped=True)], 0),
    ],
)
def test_only_a_first_voyage_on_a_seed_and_without_hints_counts(newest_first, best):
    assert best_score(counting(newest_first), 1, "sloop") == best


@pytest.mark.parametrize(
    ("earlier", "hinted", "line"),
    [
        ([], False, "A new best!"),
        ([summary("a", 10)], False, "A new best! The old one was 10."),
        ([summary("a", 9000)], False, "Your best is 9,000."),
        ([summary("a", 9000, sea=2)], False, "A new best!"),
        ([summary("small", 10)], False, "Only your first voyage on a seed sets a best."),
        ([], True, "A voyage with hints, undo or the coach sets no best."),
    ],
)
def test_the_card_says_how_the_score_stands(earlier, hinted, line):
    voyage = ended().amended(hinted=hinted)
    own = summary(voyage.seed, voyage.stage.score, helped=hinted, id=voyage.id)
    assert standing(voyage, [own, *earlier]) == line


def test_to_equal_a_best_is_not_to_beat_it():
    score = ended().stage.score
    assert standing(ended(), [summary("small", score, id="small"), summary("a", score)]).startswith(
        "Your best is"
    )


def test_the_harbour_shows_the_players_own_best_for_the_chosen_sea(game):
    sail(game, voyage := won())
    game.open(Harbour())
    assert (game.controls()["sloop"].best, game.controls()["trawler"].best) == (voyage.stage.score, 0)
    assert f"Best {voyage.stage.score:,}" in screen(game)
    game.click("sea")
    assert (game.screen.chart.sea, game.controls()["sloop"].best) == (2, 0)
    game.store.people.switch_to(game.store.people.add("Ana"))
    game.open(Harbour())
    assert game.controls()["sloop"].best == 0


def test_todays_voyage_has_the_dates_chart_with_the_first_boat_and_sea_for_everyone(game):
    sail(game, sailed(small_voyage(sea=2, boat="trawler")))
    game.open(Harbour())
    assert (game.screen.chart.sea, game.screen.chart.boat) == (2, "trawler")
    game.key("d")
    game.pause()
    game.click("trawler", "sea")
    assert game.screen.chart == chart_for(TODAY, 1, "sloop")
    game.click("set sail")
    assert day_of(game.board.session.game) == NOON.date()
    game.now += timedelta(days=1)
    game.open(Harbour())
    game.key("d")
    assert game.screen.chart == chart_for("daily-2026-12-26")


def test_todays_voyage_is_resumed_and_no_other_replaces_it(game):
    sail(game, daily := small_voyage(TODAY).play(Roll()))
    game.open(Harbour())
    game.key("return", "r")
    assert len([*game.store.part(Voyages).unfinished()]) == 2
    game.open(Harbour())
    game.key("d")
    assert (game.board.session.game.id, game.board.state.dice) == (daily.id, daily.state.dice)


@pytest.mark.parametrize(
    "voyage",
    [
        small_voyage(TODAY, sea=2),
        small_voyage(TODAY, boat="trawler"),
        small_voyage("daily-2026-12-20"),
        replace(small_voyage(TODAY), started=None),
    ],
    ids=["sea", "boat", "another day", "undated"],
)
def test_the_days_seed_alone_does_not_make_a_daily(voyage):
    assert day_of(voyage) is None


def test_the_dailys_share_text_has_its_date_and_score_and_owns_up_to_a_second_attempt(game, clipboard):
    sail(game, first := ended(TODAY))
    game.key("c")
    title, result, marks, moment, _charms, last = clipboard[-1].splitlines()
    assert (title, last) == ("Yacht voyage · Daily 2026-12-25", f"No hints · seed {TODAY}")
    assert result == f"7 of 7 ports · Aurora Bay reached! · Score {first.stage.score:,}"
    assert len(marks) == len(first.tries) and moment.startswith("Best moment: ")
    game.open(Embark(TODAY))
    assert f"You scored {first.stage.score:,} today." in screen(game)
    sail(game, sunk(small_voyage(TODAY)).amended(id="again", finished=NOON + timedelta(hours=1)))
    game.key("c")
    assert clipboard[-1].startswith("Yacht voyage · Daily 2026-12-25 · second attempt or later\n")
