"""The ``yacht history`` command."""

from dataclasses import replace
from datetime import timedelta

from engine import YACHT, Mode, Player, record_to_json
from game.platform.clock import local_now
from game.session.computer import par
from tests.game.features.records import RECORD
from tests.support import export_of, played


def test_history_names_the_winner_among_friends(yacht, write):
    record = played(players=(Player("Ana"), Player("Bo")), mode=Mode.FRIENDS)
    yacht("import", write(export_of(record)))
    winner = record.players[record.state.ranks.index(1)].name
    assert f"{winner} won with {max(sheet.total for sheet in record.state.sheets)}" in yacht("history")


def test_history_lists_newest_first_with_par_and_streak(yacht, write):
    now = local_now()
    days = [now - timedelta(back) for back in (1, 3, 0)]
    dailies = [played(YACHT, str(day.date()), mode=Mode.DAILY, started=day, finished=day) for day in days]
    yacht("import", write(export_of(*dailies, played(moves=5))))
    history = yacht("history", "--json")
    assert [game["seed"] for game in history["games"]] == sorted((d.seed for d in dailies), reverse=True)
    assert all(game["par"] == par(game["seed"]) for game in history["games"])
    assert history["streak"] == {"current": 2, "best": 2}
    assert "Daily streak: 2, best 2" in yacht("history")


def test_history_replays_no_game(yacht, write, monkeypatch):
    friends = played(players=(Player("Ana"), Player("Bo"), Player("Cy")), mode=Mode.FRIENDS)
    yacht("import", write(export_of(friends, RECORD, played(moves=3))))
    monkeypatch.setattr("engine.record.apply", None)
    assert "of 3 players" in yacht("history")


def test_rivals_and_people_are_known_by_their_other_names(yacht, write):
    games = [record_to_json(replace(RECORD, id=kind)) for kind in ("Orca", "minnow")]
    for game in games:
        game["players"] = [{"name": "You", "kind": "human"}, {"name": "It", "kind": game["id"]}]
    yacht("import", write({"format": 1, "games": games}))
    history = yacht("history", "--json")
    assert [sum(history["rivals"][rival].values()) for rival in ("gentle", "pip", "champion")] == [1, 0, 1]
    assert history["bests"].keys() == {"yacht-dice/gentle", "yacht-dice/champion"}
