"""Keys can be moved, and put back."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.features.settings.routes import Keys
from game.features.settings.text import KEY_LABELS
from game.platform.database import settings
from game.platform.devices.bindings import KEYS
from game.platform.devices.keymap import FIXED, Keymap
from game.ui.routes import TextPrompt
from tests.game.helpers import click_through, screen, screen_name, sit

_KEYS = st.sampled_from([*KEYS, "X", "Y", "F5", "Ö", ""])


def move(game, **keys):
    game.open(Keys())
    for usual, key in keys.items():
        click_through(game, usual)
        game.key(key)
    game.home()
    game.frame()


def test_every_key_but_the_way_back_is_in_the_list():
    assert set(KEY_LABELS) == set(KEYS) - set(FIXED)


@given(st.dictionaries(_KEYS, _KEYS | st.none() | st.integers()))
def test_whatever_is_stored_each_usual_key_has_one_key_of_its_own(stored):
    keymap = Keymap.of(stored, KEYS)
    assert [keymap.usual_key(keymap.key_of(usual)) for usual in KEYS] == list(KEYS)
    assert [keymap.key_of(key) for key in FIXED] == list(FIXED)
    assert Keymap.of(dict(keymap.moves), KEYS) == keymap


def test_a_moved_key_works_shows_on_its_button_and_is_remembered(open_game):
    move(open_game(), H="x")
    game = open_game()
    table = sit(game)
    game.key("r", "space", "h")
    assert table.hints.hint is None and "Hint | X" in screen(game)
    game.key("x")
    assert table.hints.hint is not None


def test_a_key_that_is_in_use_changes_places(game):
    move(game, **{"1": "h"})
    table = sit(game)
    game.key("r", "space", "h")
    assert table.session.held == {1} and "H 2 3 4 5" in screen(game)
    game.key("1")
    assert table.hints.hint is not None


def test_the_usual_keys_come_back(game):
    move(game, enter="j", down="k")
    game.open(Keys())
    game.key("backspace")
    assert game.store.settings[settings.KEYS] == {}
    game.key("down", "return")
    assert (screen_name(game), screen(game).split(" | ")[0]) == ("KeyDialog", "Roll, second key")


@pytest.mark.parametrize("key", ["escape", "lshift", "backspace", "capslock"])
def test_the_way_back_and_the_modifiers_cannot_be_taken(game, key):
    move(game, H=key)
    assert game.store.settings[settings.KEYS] == {}


def test_a_name_can_be_typed_and_entered_wherever_the_keys_are(game):
    names = []
    move(game, enter="j")
    game.open(TextPrompt("Name", "", names.append))
    game.key("j")
    game.type("j")
    game.key("return")
    assert names == ["j"]
