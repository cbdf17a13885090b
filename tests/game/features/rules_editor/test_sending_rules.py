"""Copied rules, pasted again after a chat or a mail has changed the message."""

import json
from textwrap import fill, indent

import pygame
import pytest

from build_scripts.gallery.games import play
from engine import YACHT_DICE, Player, rules_from_json
from game.features.rules_editor.screens.sending import send
from game.session.challenges import code_for
from game.session.house_rules import changed, renamed
from tests.game.helpers import screen, screen_name

HOUSE = changed(YACHT_DICE, name="Мария’s “Sunday” rules", own_id="", boxes=YACHT_DICE.boxes[4:8])
CHANGES = {
    "quoted": lambda text: "On Monday, Gran wrote:\n" + indent(text, "> "),
    "wrapped": lambda text: fill(text, 31),
    "quoted twice and wrapped": lambda text: indent(fill(text, 40), "> > ").replace("\n", "\r\n"),
    "curly quotes": lambda text: "“" + text.replace('"', "”").replace("-", "–") + "”",
    "braces": lambda text: f'Hi {{name}}, new "boxes"!\n{text}\nBye :-}}',
    "zero-width spaces": "\u200b".join,
    "lower case": str.lower,
    "words like a prefix": lambda text: f"Yacht vs Yatzy? Try my Yacht rules: {text}",
    "cut and sent again": lambda text: f"{text[:90]}… sorry, again: {text}",
}


def copied(game, clipboard, rules):
    send(game.app.go, rules)
    game.home()
    return clipboard[-1]


def paste(game, clipboard, text):
    clipboard.append(text)
    game.key("v", mod=pygame.KMOD_CTRL)
    return game.store.rule_sets.saved()


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_copied_rules_survive_a_chat_or_a_mail(game, clipboard, change):
    text = copied(game, clipboard, HOUSE)
    assert paste(game, clipboard, change(text)) == [HOUSE]


def test_rules_that_are_cut_short_are_refused(game, clipboard):
    text = copied(game, clipboard, HOUSE)
    assert paste(game, clipboard, text[:-5]) == []
    assert "mistyped or cut short" in screen(game).replace(" | ", " ")


def test_rules_named_like_a_challenge_are_taken_as_rules(game, clipboard):
    rules = renamed(HOUSE, "Yacht vs Yatzy")
    assert paste(game, clipboard, copied(game, clipboard, rules)) == [rules]


def test_the_text_of_a_rule_file_can_be_pasted(game, clipboard):
    data = {"name": "Yacht vs Yacht rules", "boxes": [{"name": "Sixes", "face": 6}]}
    assert paste(game, clipboard, json.dumps(data)) == [rules_from_json(data)]


def test_a_challenge_is_one_whatever_words_come_with_it(game, clipboard):
    code = code_for(play(YACHT_DICE, "ab", [Player("Ana")]))
    assert paste(game, clipboard, f'{{Yacht rules}} I filled all the "boxes": {code}') == []
    assert screen_name(game) == "TakeDialog"
