"""Saved rule sets whose id or name has since been built in get a number, and lose nothing.

The fixtures were written by commit c6b0c70. They have a "Generala" with games, a "Generala 2", a
"forced_YATZY", a "Gran’s game" with the id ``colours``, and a "Colours" with the id ``sunday``.
"""

import json
from contextlib import closing

import pytest

from engine import RULES, rules_from_json, rules_to_json
from game.features.together.store import load_plan
from game.session.house_rules import changed
from game.session.last_mode import LastMode
from game.session.lobby import Lobby
from game.session.modes import GameMode
from game.session.players.rivals import PIP
from game.session.short_list import short_list
from game.session.store.store import Store
from tests.game.platform.database.old_saves import install
from tests.support import FIXTURES

NAME = "format-10-namesakes"
EXPORT = FIXTURES / f"{NAME}.json"
THEN = json.loads(EXPORT.read_text(encoding="utf-8"))
OLD = {data["id"]: rules_from_json(data) for data in THEN["rule_sets"]}
NOW = {
    "colours": ("colours-2", "Gran’s game"),
    "forced-yatzy": ("forced-yatzy-2", "forced_YATZY 2"),
    "generala": ("generala-3", "Generala 3"),
    "generala-2": ("generala-2", "Generala 2"),
    "sunday": ("sunday", "Colours 2"),
}


@pytest.fixture(params=["migrated", "export", "save-file", "both"])
def upgraded(request, home, tmp_path, yacht):
    """A store that has the old data, by each of the ways that it can come."""
    if request.param in ("migrated", "both"):
        install(home, 10, name=NAME)
    if request.param == "save-file":
        install(tmp_path / "old", 10, name=NAME)
        yacht("import", tmp_path / "old/yacht.sqlite3")
    elif request.param != "migrated":
        yacht("import", EXPORT)
    with closing(Store(home)) as store:
        yield store


def test_each_gets_a_number_and_keeps_its_games_and_figures(upgraded, yacht):
    saved = {rules.fingerprint: rules for rules in upgraded.rule_sets.saved()}
    by_old_id = {old_id: saved.pop(rules.fingerprint) for old_id, rules in OLD.items()}
    assert ({old_id: (rules.id, rules.name) for old_id, rules in by_old_id.items()}, saved) == (NOW, {})
    assert {old_id: upgraded.rule_sets.current(rules) for old_id, rules in OLD.items()} == by_old_id
    ours = by_old_id["generala"]
    assert load_plan(upgraded).rules is ours
    assert sorted(upgraded.games.readable_records()) == sorted(
        json.dumps(game, ensure_ascii=False, separators=(",", ":")) for game in THEN["games"]
    )

    lobby = Lobby(upgraded.games, upgraded.stats, upgraded.people, None)
    assert lobby.at(GameMode(ours, PIP)).record.state.turn == 3
    assert upgraded.games.waiting(GameMode(RULES["generala"], PIP).id) is None
    modes = GameMode(ours), GameMode(ours, PIP), GameMode(RULES["generala"])
    assert [upgraded.stats.best(mode.board).score for mode in modes] == [83, 38, None]

    history = yacht("history", "--player", "You", "--json")
    assert [(game["rules"], game["total"]) for game in history["games"]] == [
        ("colours-2", 93),
        ("generala-3", 30),
        ("generala-3", 38),
        ("generala-3", 83),
    ]
    (table,) = history["standings"]
    assert (table["rules"], [line["best"] for line in table["players"]]) == ("generala-3", [69, 30])
    assert "Best, Generala 3 solo: 83" in yacht("history")
    assert upgraded.database.notices == []


def test_it_is_still_the_last_mode_and_on_the_short_list_even_after_its_game_is_opened(upgraded):
    last = LastMode(upgraded)
    before = last.load()
    last.follow(next(upgraded.games.unfinished()).record)
    assert [(mode.rules.id, mode.rival) for mode in (before, last.load())] == [("generala-3", PIP)] * 2
    listed = [rules.id for rules in short_list(upgraded, RULES["yacht"])]
    assert sorted(listed) == ["colours-2", "generala-3", "yacht", "yacht-dice"]


def test_the_old_backup_changes_nothing_in_the_migrated_file(home, yacht):
    install(home, 10, name=NAME)
    report = yacht("import", EXPORT, "--json")
    assert [report[key] for key in ("added", "updated", "rule_sets")] == [0, 0, 0]
    yacht("import", EXPORT, "--settings")
    with closing(Store(home)) as store:
        assert load_plan(store).rules.id == "generala-3"


def test_rules_that_were_edited_since_a_game_are_found_under_their_number(home):
    install(home, 10, name=NAME)
    with closing(Store(home)) as store:
        assert store.rule_sets.current(changed(OLD["generala"], rolls=2)).id == "generala-3"
        assert store.rule_sets.current(RULES["generala"]) is RULES["generala"]
        assert next(store.games.unfinished()).held == {2, 4}


@pytest.mark.parametrize("damage", ["'{'", "'[]'", """'{"name": 7}'""", "x'ff'"])
def test_the_migration_leaves_damaged_rules_and_settings_alone(home, damage):
    install(
        home,
        10,
        f"UPDATE rule_sets SET definition = {damage} WHERE id = 'colours'",
        "UPDATE settings SET value = '[' WHERE key = 'lineup'",
        name=NAME,
    )
    with closing(Store(home)) as store:
        ids = [rules.id for rules in store.rule_sets.saved()]
        assert ids == ["sunday", "forced-yatzy-2", "generala-2", "generala-3"]
        assert [notice.facts["rules"] for notice in store.database.notices] == ["colours"]


@pytest.mark.parametrize("name", ["generala", "colours", "forced-yatzy"])
def test_no_older_rule_set_has_the_slot_or_the_board_of_a_new_game(name):
    """Each has a key of the rule set itself that older releases refused, and it is in the fingerprint."""
    data = rules_to_json(RULES[name])
    nearest = rules_from_json({k: data[k] for k in data.keys() - {"served_wins", "upper_steps", "order"}})
    assert nearest.fingerprint != RULES[name].fingerprint
    assert GameMode(nearest).id == GameMode(nearest).board == f"house-{nearest.fingerprint}/solo"
