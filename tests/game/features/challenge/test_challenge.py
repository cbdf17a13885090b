"""Sending a challenge, and taking one."""

from dataclasses import replace

import pygame
import pytest

import ai
from build_scripts.driver import Driver
from build_scripts.gallery.fit import lettering
from build_scripts.gallery.games import FOUR, play, store_games
from engine import YACHT_DICE, Player, Roll
from game.features.challenge.routes import SendChallenge, TakeChallenge
from game.platform.drawing.styles import STRONG
from game.session.challenges import challenge_in, code_for
from tests.game.helpers import click_through, play_to_results, screen, screen_name, sit
from tests.rule_sets import odd
from tests.support import played


def game_of(name, by="gentle"):
    return play(YACHT_DICE, "ab", [Player(name)], by)


def switch_to(game, name):
    people = game.store.people
    people.switch_to(people.household.named(name) or people.add(name))


def paste(game, clipboard, record):
    game.home()
    clipboard.append(code_for(record))
    game.open(TakeChallenge())


def test_a_challenge_goes_to_a_friend_and_back(game, tmp_path, clipboard):
    game.store.people.change(game.store.people.current._replace(name="Ana"))
    sit(game, seed="c0ffee")
    sent = play_to_results(
        game, choose=lambda at: ai.rank(at)[min(1, at.rolls_left)].move if at.dice else Roll()
    )
    click_through(game, "challenge")
    friend = Driver(tmp_path / "friend", (640, 360))
    clipboard.append(clipboard[-1].lower().replace("a", "a\n"))
    friend.key("v", mod=pygame.KMOD_LCTRL)
    assert f"Ana scored {sent.state.sheet.total} at Yacht Dice." in screen(friend)
    click_through(friend, "play")
    friend.key("r", "space", "tab", "return")
    friend.wait(1)
    first = next(state.sheet.total for state in sent.states if state.sheet.turns_played)
    assert f"{friend.board.state.sheet.total} | {first}" in screen(friend)
    friend.key("escape")
    click_through(friend, "together", "challenge", "play")
    answer = play_to_results(friend)
    assert (answer.states[1].dice, friend.store.stats.boards()) == (sent.states[1].dice, {})
    click_through(friend, "compare")
    lead = abs(answer.state.sheet.total - sent.state.sheet.total)
    assert f"won by {lead}: " in screen(friend)
    friend.key("escape")
    click_through(friend, "challenge")
    friend.type("Bo")
    click_through(friend, "done")
    friend.close()
    game.home()
    click_through(game, "together", "challenge", "play")
    assert all(words in screen(game) for words in ("Ana and Bo", f"won by {lead}: "))


def test_a_code_can_be_typed_and_a_slip_in_it_is_refused(game, clipboard):
    clipboard.append("my password")
    code = code_for(replace(play(YACHT_DICE, "ab", FOUR[:1]), hinted=True))
    click_through(game, "together", "challenge")
    assert "password" not in screen(game).lower()
    game.type(code[:-1] + "9")
    click_through(game, "play")
    assert "mistyped" in screen(game)
    game.key("backspace")
    game.type(code[-1].lower())
    assert "with hints" in screen(game)
    game.key("return")
    assert game.board.session.game.seed == "ab"


@pytest.mark.parametrize("name", ["one-box", "fifteen-boxes"])
def test_a_long_code_by_house_rules_is_played_from_the_clipboard_and_from_the_screen(game, clipboard, name):
    game.open(SendChallenge(sent := played(odd(name), "ab", players=FOUR[:1])))
    shown = " ".join(line.shown for line in lettering(game) if line.style is STRONG)
    for typed in ("", shown):
        game.home()
        click_through(game, "together", "challenge")
        if typed:
            game.type(typed)
        click_through(game, "play")
        assert (game.board.state.rules, game.board.session.game.challenge.moves) == (sent.rules, sent.moves)
        clipboard.append("")


def test_the_code_is_edited_like_any_other_text(game):
    dialog = game.open(TakeChallenge())
    game.type("abCD")
    game.key("left")
    game.type("X")
    assert "ABCXD" in screen(game)
    game.key("a", mod=pygame.KMOD_LCTRL)
    assert dialog.editor.value.selected == "ABCXD"


def test_pasting_shows_only_the_code_and_enter_plays_it(game, clipboard):
    game.open(TakeChallenge())
    clipboard.append("my password")
    game.key("v", mod=pygame.KMOD_LCTRL)
    assert ("password" in screen(game).lower(), game.screen.focus) == (False, "paste")
    clipboard.append(f"my password {code_for(play(YACHT_DICE, 'ab', FOUR[:1]))}")
    game.key("v", mod=pygame.KMOD_LCTRL)
    assert ("password" in screen(game).lower(), "YACHT-VS" in screen(game)) == (False, True)
    game.key("return")
    assert game.board.session.game.seed == "ab"


def test_typing_after_a_paste_starts_afresh(game, clipboard):
    clipboard.append(code_for(play(YACHT_DICE, "ab", FOUR[:1])))
    dialog = game.open(TakeChallenge())
    assert "Ana scored" in screen(game)
    game.type("y")
    assert (dialog.editor.text, "Ana scored" in screen(game)) == ("Y", False)


@pytest.mark.parametrize("by", ["pip", "gentle"], ids=["other moves", "the same moves"])
def test_a_reply_opens_its_senders_comparison_whoever_is_playing(game, clipboard, by):
    store_games(game.store, [game_of("Dad")])
    switch_to(game, "Ben")
    paste(game, clipboard, game_of("Aunt Jo", by))
    assert "It answers Dad’s challenge." in screen(game)
    click_through(game, "play")
    assert "Dad and Aunt Jo" in screen(game)
    store = game.store
    assert (store.people.current.name, store.stats.count(), store.games.count_unfinished()) == ("Ben", 0, 0)


@pytest.mark.parametrize("name", ["Dad", "You"], ids=["named", "sent before he had a name"])
def test_a_housemate_can_take_on_a_challenge_and_their_reply_is_the_senders_to_see(game, clipboard, name):
    store_games(game.store, [game_of("Dad")])
    switch_to(game, "Ben")
    paste(game, clipboard, game_of(name))
    click_through(game, "play")
    answer = play_to_results(game)
    assert answer.players[0].name == "Ben"
    paste(game, clipboard, game_of(name))
    click_through(game, "play")
    assert screen(game).count("Ben and ") == 1
    paste(game, clipboard, answer)
    click_through(game, "play")
    assert "Dad and Ben" in screen(game)


def test_a_challenge_that_one_player_has_answered_is_still_new_to_another(game, clipboard):
    sent = game_of("Aunt Jo", "pip")
    store_games(game.store, [replace(game_of("Dad"), challenge=challenge_in(code_for(sent)))])
    switch_to(game, "Ben")
    paste(game, clipboard, sent)
    click_through(game, "play")
    assert (game.board.session.game.players[0].name, game.board.session.game.moves) == ("Ben", ())


def test_a_reply_does_not_show_the_game_of_a_removed_player(game, clipboard):
    store_games(game.store, [game_of("Dad")])
    switch_to(game, "Ben")
    game.store.people.remove(game.store.people.household.named("Dad"))
    paste(game, clipboard, game_of("Aunt Jo", "pip"))
    assert game.controls()["play"].label == "Play"


def test_a_sender_with_no_name_is_asked_for_one_before_the_code_is_made_and_only_once(game, clipboard):
    sit(game, rules=odd("one-box"))
    play_to_results(game)
    clipboard.append("before")
    click_through(game, "challenge")
    assert ("Who is it from?" in screen(game), clipboard[-1]) == (True, "before")
    game.type("Dad")
    click_through(game, "done", "ok")
    assert (challenge_in(clipboard[-1]).players[0].name, game.store.people.current.name) == ("Dad", "Dad")
    click_through(game, "challenge")
    assert (screen_name(game), challenge_in(clipboard[-1]).players[0].name) == ("SendDialog", "Dad")


def test_a_sender_can_cancel_or_stay_nameless(game, clipboard):
    sit(game, rules=odd("one-box"))
    play_to_results(game)
    clipboard.append("before")
    click_through(game, "challenge", "cancel")
    assert (screen_name(game), clipboard[-1]) == ("ResultsScreen", "before")
    click_through(game, "challenge", "done")
    assert (screen_name(game), challenge_in(clipboard[-1]).players[0].name) == ("SendDialog", "")
