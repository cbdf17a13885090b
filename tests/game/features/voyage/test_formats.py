"""Voyages that this release and earlier ones stored replay, and go on, by their own charts."""

import json
from contextlib import closing
from dataclasses import replace

import pytest

from build_scripts.gallery.tours.voyage import sail
from engine import Roll
from game.features.voyage.model.moves import Plain, Take
from game.features.voyage.model.record_json import voyage_from_json, voyage_to_json
from game.features.voyage.model.stage import Phase
from game.features.voyage.routes import Embark
from game.features.voyage.store import Voyages
from game.session.store.store import Store
from tests.game.features.awards.test_earning import progress
from tests.game.helpers import screen, screen_name
from tests.game.platform.database.old_saves import install
from tests.support import FIXTURES

EXPORTED = json.loads((FIXTURES / "format-10.json").read_text(encoding="utf-8"))["voyages"]
WITHOUT_MARKET = json.loads((FIXTURES / "voyage-without-market.json").read_text(encoding="utf-8"))
"""A record with its totals and offers, written by the last release whose voyages had no market."""


def test_the_fixture_of_format_10_has_every_kind_of_move():
    verbs = {move.split()[0] for voyage in EXPORTED for move in voyage["moves"]}
    assert verbs == {"roll", "score", "take", "sell", "steer", "use", *Plain}


def test_voyages_with_a_market_replay_to_their_stored_scores(home):
    install(home, 10)
    with closing(Store(home)) as store:
        voyages = store.part(Voyages)
        assert [*map(json.loads, voyages.readable_records())] == EXPORTED
        stored = store.database.read("SELECT id, score, collected FROM voyages WHERE score ORDER BY id")
        finished, unfinished = both = [voyages.get(voyage_id) for voyage_id, *_ in stored]
        assert [(each.id, each.stage.score, " ".join(sorted(each.collected))) for each in both] == stored
        assert [(each.stage.score, each.stage.coins, each.is_over) for each in both] == [
            (3617, 8, True),
            (437, 3, False),
        ]
        assert [each.end.game.sheet.total for each in finished.tries] == [
            75,
            97,
            131,
            172,
            255,
            291,
            407,
            626,
        ]
        assert next(voyages.unfinished()) == (unfinished, {2, 3})
        assert (unfinished.stage.port.id, unfinished.state.dice) == ("gull-rock", (5, 2, 2, 2, 3))


def test_the_export_of_format_10_imports_whole(store, yacht):
    assert yacht("import", FIXTURES / "format-10.json", "--json")["voyages"] == len(EXPORTED)
    assert [voyage_to_json(store.part(Voyages).get(each["id"])) for each in EXPORTED] == EXPORTED


def test_the_migration_gives_old_voyages_their_seeds_and_finds_and_leaves_their_awards(home):
    """Here they had hints, which cost a voyage no award until it had a score."""
    hinted = """replace(record, '"hinted":false', '"hinted":true')"""
    install(home, 9, f"UPDATE games SET record = {hinted} WHERE kind = 'voyage'")
    with closing(Store(home)) as store:
        voyages = store.part(Voyages)
        rows = store.database.read("SELECT id, seed, collected, score, helped FROM voyages ORDER BY id")
        assert [row[1] for row in rows] == ["fair winds", "rocks 1", "under way"]
        for voyage_id, _seed, collected, score, helped in rows:
            voyage = voyages.get(voyage_id)
            assert (set(collected.split()), score, helped, voyage.hinted) == (voyage.collected, 0, 0, True)
        assert {"turtle", "starfish", "dolphins"} <= voyages.collected(store.people.current)
        assert progress(store, "voyage") == (7, True)


@pytest.mark.parametrize("damage", ["{", "[]", '{"seed": "s", "moves": [1]}'])
def test_the_migration_passes_over_a_damaged_voyage(home, damage):
    install(home, 9, f"UPDATE games SET record = '{damage}' WHERE id = '{2:032}'")
    with closing(Store(home)) as store:
        assert store.database.read("SELECT seed FROM voyages ORDER BY id") == [
            ("fair winds",),
            ("",),
            ("under way",),
        ]


def old_voyage(until=lambda stage: False):
    """Return the voyage without a market, cut short at the first stage that passes a test."""
    voyage = voyage_from_json(WITHOUT_MARKET["record"])
    ply = next((ply for ply, stage in enumerate(voyage.stages) if until(stage)), None)
    return voyage if ply is None else replace(voyage, moves=voyage.moves[:ply], finished=None)


def test_a_voyage_without_a_market_replays_with_the_same_totals_and_offers_and_is_written_back_unchanged():
    voyage = old_voyage()
    ends = [each.end for each in voyage.tries]
    assert [end.game.sheet.total for end in ends] == WITHOUT_MARKET["totals"]
    assert [[find.id for find in end.after(Plain.MOOR).offer] for end in ends] == WITHOUT_MARKET["offers"]
    assert (voyage.is_over, voyage.stage.completed, voyage.stage.coins, voyage.stage.score) == (
        True,
        True,
        0,
        0,
    )
    assert json.dumps(voyage_to_json(voyage)) == json.dumps(WITHOUT_MARKET["record"])


def resume(game, voyage):
    sail(game, voyage)
    game.home()
    game.open(Embark())
    game.frame()


def test_cut_short_at_a_port_it_goes_on_by_its_own_chart_to_its_end(game):
    whole = old_voyage()
    resume(game, old_voyage(lambda stage: stage.game == whole.stages[-3].game))
    assert "Aurora Bay" in screen(game) and game.screen.stage.goal == 260
    game.click("one-pair")
    game.app.step(3)
    game.key("space")
    assert (screen_name(game), game.store.part(Voyages).get(whole.id).moves) == ("EndingScreen", whole.moves)
    assert "onward" not in game.controls() and "best." not in screen(game)
    assert progress(game.store, "voyage") == (7, True)


def test_cut_short_at_a_choice_of_finds_it_has_its_own_finds_and_no_market(game):
    resume(
        game, old_voyage(lambda stage: stage.phase is Phase.CHOOSING and stage.at == 1).amended(hinted=False)
    )
    assert [name for name in game.controls() if " " not in name] == WITHOUT_MARKET["offers"][1]
    assert "coin" not in screen(game) + " ".join(game.read_aloud())
    game.key("h")
    assert game.screen.choices.shows_odds
    game.key("2", "space")
    game.pause()
    game.key("r")
    stage = game.screen.stage
    assert (stage.port.id, stage.goal, stage.port.weather.id) == ("lantern-cove", 110, "frost")
    assert game.board.session.game.moves[-2:] == (Take("second-wind"), Roll())
