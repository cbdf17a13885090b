"""Picking a rule set, and who is handed rules that are edited or pasted."""

from dataclasses import replace
from datetime import timedelta

import pygame
import pytest

from build_scripts.driver import NOON
from build_scripts.gallery.games import FOUR, play, store_games
from engine import RULES, YACHT, YACHT_DICE, Joker, Mode
from game.features.rules_editor.routes import PickRules, RulesEditor
from game.features.together.store import load_plan
from game.session.house_rules import KINDS, changed, preset_rules, renamed, with_box, without_box
from game.session.last_mode import LastMode
from game.session.modes import VERSUS_PIP
from game.session.short_list import short_list
from game.session.store.rule_files import rules_text
from game.session.text.rule_differences import rules_line
from tests.game.helpers import click_through, screen_name
from tests.rule_sets import odd

HOUSE = odd("only-upper-boxes")
YATZY = RULES["yatzy"]
OURS = renamed(YACHT_DICE, "Ours")


@pytest.fixture
def picked(game):
    """Open the picker. Gives the rules that it hands over, each with the screen that is then on top."""
    handed = []
    game.open(PickRules(YACHT, lambda rules: handed.append((rules, screen_name(game)))))
    return handed


def listed(game):
    return [each.removeprefix("by ") for each in game.controls() if each.startswith("by ")]


def test_the_short_list_has_the_main_games_those_last_played_by_anyone_and_the_chosen_one(store):
    assert short_list(store, YACHT) == [YACHT_DICE, YACHT]
    short, _joker, _four, sixes = preset_rules()
    played = [HOUSE, short, YATZY, RULES["club-yacht"], RULES["plain-thirteen"]]
    for days_ago, rules in enumerate(played):
        when = NOON - timedelta(days_ago)
        record = play(rules, "lately", FOUR[:2], turns=1 if rules is YATZY else 99)
        ended = record.finished and when
        store_games(store, [replace(record, mode=Mode.FRIENDS, started=when, finished=ended)])
    assert short_list(store, YACHT) == [YACHT_DICE, YACHT, short, YATZY, RULES["club-yacht"]]
    store.rule_sets.add(HOUSE)
    assert short_list(store, sixes) == [YACHT_DICE, YACHT, HOUSE, short, sixes]


@pytest.mark.parametrize(
    ("language", "usual"),
    {
        **dict.fromkeys(("es", "pt_BR"), "generala"),
        **dict.fromkeys(("de", "fr"), "plain-thirteen"),
        **dict.fromkeys(("ja", "ko"), "club-yacht"),
        "sv": "yatzy",
    }.items(),
)
def test_the_game_that_is_usual_in_a_language_is_beside_the_main_two(open_game, language, usual):
    game = open_game(language=language)
    click_through(game, "change")
    assert listed(game) == ["yacht-dice", "yacht", usual]
    click_through(game, "more rules")
    assert set(RULES) <= set(listed(game))


def test_no_two_of_the_games_that_come_with_yacht_share_a_line(store):
    assert len({rules_line(rules) for rules in store.rule_sets.offered()}) == 12


@pytest.mark.parametrize(
    ("rules", "line"),
    [
        (OURS, "Plays like Yacht Dice."),
        (changed(OURS, rolls=5, joker=Joker.NONE), "Unlike Yacht Dice: 5 rolls a turn · no jokers."),
        (changed(renamed(YATZY, "Ours"), rolls=2), "Unlike Yatzy: 2 rolls a turn."),
        (without_box(OURS, OURS.boxes[-1]), "Unlike Yacht Dice: 12 boxes."),
        (with_box(OURS, KINDS[8], OURS.boxes[-1]), "Boxes that are new or score differently: Two pairs."),
        (changed(YACHT, rolls=4), "Unlike Yacht: 4 rolls a turn."),
    ],
)
def test_house_rules_are_set_beside_the_nearest_game(rules, line):
    assert rules_line(rules) == line


def test_every_rule_set_is_one_press_past_the_short_list(game, picked):
    game.store.rule_sets.add(HOUSE)
    assert listed(game) == ["yacht-dice", "yacht"]
    game.key("o")
    first_page = listed(game)
    game.key("pagedown")
    assert sorted(first_page + listed(game)) == sorted(rules.id for rules in game.store.rule_sets.offered())
    game.key("return")
    assert picked == [(preset_rules()[0], "MenuScreen")]


@pytest.mark.parametrize("leaving", [["play"], ["link back", "save"]], ids=["choose", "save and leave"])
def test_edited_rules_go_to_whoever_asked_and_nowhere_else(game, picked, leaving):
    click_through(game, "more rules", "our-rules", "rolls", *leaving)
    (rules,) = game.store.rule_sets.saved()
    assert (picked, rules.rolls, len(rules.boxes)) == ([(rules, "MenuScreen")], 4, 12)
    assert (game.store.part(LastMode).load(), load_plan(game.store).rules) == (VERSUS_PIP, YACHT_DICE)


def test_leaving_the_editor_with_nothing_saved_chooses_nothing(game, picked):
    click_through(game, "more rules", "our-rules", "rolls", "link back", "drop")
    assert (picked, screen_name(game)) == ([], "RulesDialog")


def test_pasted_rules_go_to_whoever_asked_or_else_to_the_play_door(game, picked, clipboard):
    clipboard.append(rules_text(HOUSE))
    game.key("v", mod=pygame.KMOD_CTRL)
    assert (picked, game.store.part(LastMode).load()) == ([(HOUSE, "MenuScreen")], VERSUS_PIP)
    game.pause()
    game.key("v", mod=pygame.KMOD_CTRL)
    assert game.store.part(LastMode).load() == VERSUS_PIP._replace(rules=HOUSE)
    assert load_plan(game.store).rules is YACHT_DICE


def test_deleted_rules_leave_the_play_door(game):
    game.store.part(LastMode).choose_rules(game.store.rule_sets.add(HOUSE))
    game.open(RulesEditor())
    click_through(game, "delete", "delete")
    assert game.store.part(LastMode).load() == VERSUS_PIP
