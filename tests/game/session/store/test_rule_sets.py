"""The saved rule sets, and rule files as text."""

from dataclasses import replace

import pytest

from build_scripts.gallery.games import store_games
from engine import RULES, YACHT_DICE, RulesError
from game.session.house_rules import changed, preset_rules, renamed
from game.session.modes import GameMode
from game.session.store.rule_files import rules_in, rules_text
from tests.rule_sets import ODD, odd
from tests.support import anonymous, played

HOUSE = odd("only-upper-boxes")


def test_a_clash_is_numbered_and_the_same_rules_are_saved_once(store):
    other = changed(HOUSE, rolls=4)
    saved = [store.rule_sets.add(rules) for rules in (HOUSE, other, HOUSE, other)]
    assert [rules.id for rules in saved] == ["only-upper-boxes", "only-upper-boxes-2"] * 2
    assert [rules.name for rules in store.rule_sets.saved()] == ["Only upper boxes", "Only upper boxes 2"]


def test_saved_rules_cannot_take_a_built_in_id(store):
    assert store.rule_sets.add(odd("awkward-names")).id == "yacht-dice-2"
    assert store.rule_sets.add(changed(RULES["yatzy"], rolls=2)).name == "Yatzy 2"
    assert store.rule_sets.add(RULES["yatzy"]) is RULES["yatzy"]
    assert len(store.rule_sets.saved()) == 2


def test_editing_or_deleting_rules_changes_no_game(store):
    games = [played(store.rule_sets.add(HOUSE), id="over"), played(HOUSE, moves=2, id="begun")]
    store_games(store, games)
    edited = store.rule_sets.replace(HOUSE, changed(HOUSE, boxes=HOUSE.boxes[:1]))
    assert store.rule_sets.saved() == [edited]
    assert [anonymous(store.games.get(game.id)) for game in games] == games
    store.rule_sets.delete(edited)
    assert store.rule_sets.saved() == []
    assert [anonymous(store.games.get(game.id)) for game in games] == games
    assert [anonymous(saved.record) for saved in store.games.unfinished()] == games[1:]


def test_bests_go_by_what_the_rules_are(store):
    store_games(store, [game := played(HOUSE, by="perfect", id="one")])

    def best(rules):
        return store.stats.best(GameMode(rules).board).score

    assert best(HOUSE) == best(renamed(HOUSE, "Gran’s")) == game.state.sheet.total
    assert best(changed(HOUSE, upper_bonus=11)) is best(YACHT_DICE) is None


def test_damaged_rules_are_named_and_left_alone(store):
    for rules in (HOUSE, odd("one-box")):
        store.rule_sets.add(rules)
    store.database.write(lambda to: to.execute("UPDATE rule_sets SET definition = '{' WHERE id = 'one-box'"))
    assert store.rule_sets.saved() == store.rule_sets.saved() == [HOUSE]
    assert [notice.facts["rules"] for notice in store.database.notices] == ["one-box"]
    assert store.rule_sets.add(odd("one-box")).id == "one-box-2"


@pytest.mark.parametrize("rules", [*map(odd, ODD), *preset_rules()], ids=lambda rules: rules.name[:12])
def test_rules_survive_a_chat_message(rules):
    text = rules_text(rules).replace("\n  ", "\r\n\N{NO-BREAK SPACE} ")
    assert rules_in(f"Try ours!\n```json\n{text}\n```\nLove, Gran") is rules


def test_a_box_that_is_renamed_in_the_text_keeps_its_id():
    box = rules_in(rules_text(HOUSE).replace('"Sixes"', '"Big ones"')).boxes[0]
    assert (box.name, box.id) == ("Big ones", "sixes")


def test_a_box_with_a_function_is_not_passed_off_as_text():
    with pytest.raises(RulesError, match="Sixes scores by a function"):
        rules_text(replace(HOUSE, boxes=(replace(HOUSE.boxes[0], score=sum),)))
