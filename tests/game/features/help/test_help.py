"""The help is made from the rules, and its figures are the engine's and the solver's."""

from itertools import product
from random import Random

import pytest

from engine import FACES, RULES, YACHT, YACHT_DICE, Order, Sheet, rules_from_json
from game.features.help.routes import HelpTopic
from game.features.help.text import pages, tips
from game.platform.language import N_
from game.platform.registry import registered
from game.session.dailies import BIG_SLIP
from game.session.house_rules import changed
from game.session.modes import DAILY
from game.session.text import rule_words
from game.session.text.examples import Entry, bonuses
from game.ui.routes import Help
from tests.game.helpers import screen, screen_name, sit
from tests.rule_sets import odd, random_rule_file


def page(entries):
    return " ".join(words for entry in entries for words in entry)


@pytest.mark.parametrize(
    ("rules", "facts"),
    [
        (
            YACHT,
            [
                "averages 167.0",
                "no upper bonus",
                "take 8 in Fours, not 18 in Choice",
                "Ones (by 10)",
                "Twos (by 11)",
            ],
        ),
        (
            YACHT_DICE,
            [
                *("averages 254.6", "makes 63", "take 1 in Ones, not 18 in Chance", "Ones (by 18)"),
                *("Four of a kind (by 19)", "56% of the time", "only 31%", "from 255 to as much as 321"),
            ],
        ),
    ],
    ids=repr,
)
def test_the_tips(rules, facts):
    assert [fact for fact in facts if fact not in page(tips.tips(rules))] == []


def test_a_tip_that_does_not_hold_is_left_out():
    assert [entry.head for entry in tips.tips(odd("one-box"))] == ["Perfect play averages 17.5"]


def test_the_mark_for_a_big_slip():
    assert f"under {BIG_SLIP:.0f} points" in page(pages.daily(DAILY.rules))


def test_the_highest_scores():
    rolls = list(product(FACES, repeat=5))
    highest = {YACHT: sum(max(map(box.points, rolls)) for box in YACHT.boxes)}
    sheet = Sheet.blank(YACHT_DICE).write("yacht", (6,) * 5)
    for box in sheet.open_boxes:
        sheet = sheet.write(box.id, (box.face or 6,) * 5)
    highest[YACHT_DICE] = sheet.total
    for rules, total in highest.items():
        assert tips.questions(rules)[-1].text.startswith(f"{total},")


@pytest.mark.parametrize(
    ("rules", "answer"), [("yacht", "No, that"), ("yacht-dice", "Only as a joker"), ("club-yacht", "Yes, it")]
)
def test_five_alike_as_a_full_house(rules, answer):
    assert f"count in Full house? {answer}" in page(tips.questions(RULES[rules]))


def test_any_box_has_words_and_an_example_that_scores():
    rng = Random(12)
    for rules in (*RULES.values(), *(rules_from_json(random_rule_file(rng, 8)) for _ in range(100))):
        assert all(box.points(rule_words.example(box)) for box in rules.boxes)
        assert all(example.rule for example in pages.examples(rules))


@pytest.mark.parametrize(
    ("rules", "box", "words"),
    [
        ("yacht", "four-of-a-kind", "Four or more alike: four of them added"),
        ("yacht", "big-straight", "Exactly 2 3 4 5 6: 30 points"),
        ("yatzy", "two-pairs", "Two of one face, two of another: four of them added"),
        ("club-yacht", "full-house", "Three of one face, two of another, or five alike: all five added"),
        ("yacht-dice", "small-straight", "Four faces in a row: 30 points"),
    ],
)
def test_what_a_box_needs_and_pays(rules, box, words):
    assert rule_words.box_rule(RULES[rules].boxes[RULES[rules].index(box)]) == words


def test_the_pages_follow_the_rolls_and_the_bonuses():
    assert "no second roll" in page(pages.basics(odd("one-box")))
    assert "four more times" in page(pages.basics(odd("no-upper-boxes")))
    assert "50 is paid once, when the upper boxes add up to 63" in page(bonuses(RULES["yatzy"]))
    assert "oker" not in page(bonuses(RULES["yatzy"]))
    assert "any open box that you choose" in page(bonuses(odd("awkward-names")))


@pytest.mark.parametrize(
    ("rules", "facts", "untrue"),
    [
        ("generala", ["first roll wins at once", "score more straight after"], "There are none"),
        ("colours", ["35 points when", "55 at 71, 75 at 78"], "first roll wins"),
        ("forced-yatzy", ["filled from the top", "add up to 42"], "one open box"),
    ],
)
def test_the_first_page_has_what_sets_a_game_apart(rules, facts, untrue):
    text = page(pages.basics(RULES[rules]))
    assert [fact for fact in facts if fact not in text] == []
    assert untrue not in text


def test_special_rules_come_with_dice():
    def shown(rules):
        return [(each.name, each.dice, each.points) for each in pages.special(RULES[rules])]

    assert shown("generala") == [
        ("On the first roll", (2, 3, 4, 5, 6), "25 in Straight"),
        ("An instant win", (6,) * 5, ""),
        ("Only after a first five alike", (6,) * 5, "100 in Double Generala"),
    ]
    assert shown("colours") == [("Three colours", (1, 6, 2, 5, 3, 4), "")]
    assert shown("forced-yatzy") == [("In order", (1, 1, 1, 2, 6), "3 in Ones")]
    assert shown("yatzy") == []


def test_no_tip_offers_a_choice_of_box_in_a_forced_order():
    forced = changed(YACHT_DICE, order=Order.DOWN)
    assert [entry.head for entry in tips.tips(forced)][1:] == ["Three of each face makes 63"]


def test_the_pips_are_coloured_only_on_the_pages_of_rules_with_colours(game):
    game.open(Help(RULES["colours"]))
    game.frame()
    assert game.app.canvas.theme.die.has_colours
    game.key("pagedown")
    assert not game.app.canvas.theme.die.has_colours


def test_help_opens_on_the_game_being_played_and_f1_closes_it(game):
    sit(game, rules=YACHT)
    game.key("f1", "down", "down")
    assert "What is par?" in screen(game)
    game.key("pagedown")
    assert "What is a joker?" in screen(game)
    game.key("f1")
    assert screen_name(game) == "TableScreen"


def test_a_registered_topic_takes_its_place_and_can_be_opened_by_its_id(game, monkeypatch):
    knots = HelpTopic("knots", N_("Knots"), lambda rules: [Entry("Bowline", rules.name)], order=15)
    monkeypatch.setattr("game.features.help.screens.registered", lambda kind: [*registered(kind), knots])
    game.open(Help(YACHT, "knots"))
    assert list(game.controls())[:3] == ["basics", "knots", "boxes"]
    assert "Bowline | Yacht" in screen(game)


def test_with_large_text_left_and_right_turn_the_topic_and_down_scrolls(open_game):
    game = open_game(text_size="largest")
    game.open(Help())
    game.key("right", "down")
    assert "Ones to Sixes" in screen(game)
    assert (game.screen.focus, game.screen.scroll.offset > 0) == ("topic", True)
