"""A name is edited as in any text field."""

import pygame
import pytest
from pygame import Event

from build_scripts.driver import key_event
from game.features.players.routes import NamePlayer
from game.platform.language.player_text import LONGEST_NAME

MODS = {"ctrl": pygame.KMOD_LCTRL, "cmd": pygame.KMOD_LGUI, "shift": pygame.KMOD_LSHIFT}


def name_after(game, *steps):
    """A step in quotes is typed, and any other is a key such as ``ctrl+v``."""
    game.open(NamePlayer("Name", None, lambda person: None))
    for step in steps:
        if step.startswith("'"):
            game.frame(Event(pygame.TEXTINPUT, text=step.strip("'")))
        else:
            *mods, key = step.split("+")
            game.key(key, mod=sum(MODS[mod] for mod in mods))
    game.key("return")
    return game.store.people.household.present[1].name


@pytest.mark.parametrize(
    ("steps", "name"),
    [
        (["ctrl+v"], "Zoë"),
        (["cmd+v", "shift+insert"], "ZoëZoë"),
        (["'Ana'", "left", "'n'"], "Anna"),
        (["'na'", "home", "'A'", "end", "'!'"], "Ana!"),
        (["'Xana'", "home", "delete", "delete", "'A'"], "Ana"),
        (["left", "'The '"], "The Player 2"),
        (["right", "backspace", "'One'"], "Player One"),
        (["'Aunt Jo'", "ctrl+backspace", "'Sue'"], "Aunt Sue"),
        (["'Aunt Jo'", "ctrl+left", "shift+home", "delete"], "Jo"),
        (["'Bobo'", "shift+left", "shift+left", "ctrl+x", "ctrl+v", "ctrl+v"], "Bobobo"),
        (["'Bo'", "ctrl+a", "ctrl+c", "end", "ctrl+v"], "BoBo"),
        (["'Bo'", "ctrl+a", "'X'", "ctrl+z"], "Bo"),
        (["delete"], "Player 2"),
        (["end", "'0'"], "Player 20"),
    ],
    ids=str,
)
def test_editing(game, clipboard, steps, name):
    clipboard.append("Zoë")
    assert name_after(game, *steps) == name


def test_a_long_paste_of_many_lines_is_cut_to_one_and_keeps_what_was_there(game, clipboard):
    clipboard.append("one\ntwo\x00" * 100_000)
    name = name_after(game, "'End'", "home", "ctrl+v")
    assert (name[:12], name[-3:], len(name)) == ("one two one ", "End", LONGEST_NAME)


def test_a_click_places_the_caret(game):
    game.open(NamePlayer("Name", None, lambda person: None))
    game.frame(Event(pygame.TEXTINPUT, text="nnnn"))
    game.click("field", "letter o", "done")
    assert game.store.people.household.present[1].name == "nnonn"


@pytest.mark.parametrize(("key", "text"), [("n", "n"), ("space", " ")])
def test_the_key_that_opens_the_field_writes_nothing_in_it(game, key, text):
    game.key("p", "down")
    game.frame(key_event(key), *[Event(pygame.TEXTINPUT, text=text)] * 2, key_event(key, pygame.KEYUP))
    assert game.screen.editor.text == ""
    game.type("Ana")
    assert game.screen.editor.text == "Ana"
