"""Changing the settings and the language."""

import pytest

from game.features.settings.routes import Settings
from game.platform.database.settings import MUSIC, MUTED, VOLUME
from tests.game.helpers import click_through, in_view, screen


def test_a_full_volume_goes_round_only_by_enter(game):
    game.store.settings[VOLUME] = 100
    game.open(Settings())
    click_through(game, "volume")
    game.key("right")
    assert game.store.settings[VOLUME] == 100
    game.key("return")
    assert game.store.settings[VOLUME] == 0


def test_the_settings_follow_a_new_language_at_once(game):
    game.open(Settings())
    click_through(game, "language", "language de")
    assert screen(game).startswith("Optionen")


def test_the_settings_follow_a_new_text_size_at_once(game):
    settings = game.open(Settings())
    assert not settings.scroll.reach
    game.key("down", "left")
    assert settings.scroll.reach


def test_the_largest_text_shows_every_heading_at_once_and_a_whole_group_as_the_focus_enters_it(open_game):
    game = open_game(text_size="largest")
    settings = game.open(Settings())

    def shown(*texts):
        widgets = {
            getattr(each, "text", None) or getattr(each, "id", None): each for each in settings.tree.widgets
        }
        return [text for text in texts if in_view(settings, widgets[text].area)]

    headings = ["Reading", "Screen", "Sound", "Game"]
    assert shown(*headings, "win-meter") == headings
    game.key("right", "down", "down", "down")
    assert shown("Sound", "Game", "win-meter") == ["Game", "win-meter"]
    game.key("up")
    assert (settings.focus, shown("Sound")) == ("speech", ["Sound"])


def test_only_the_focused_setting_is_explained(game):
    game.open(Settings())
    assert "to read from afar" not in screen(game)
    game.key("down")
    assert ("to read from afar" in screen(game), "written and spoken" in screen(game)) == (True, False)


def test_speech_says_a_group_as_the_focus_enters_it_and_what_a_level_of_help_means(game):
    said = game.listen()
    game.open(Settings())
    game.wait(0.2)
    heard = []
    for key in ("tab", "tab", "tab", "tab", *["tab"] * 5, "right"):
        said.clear()
        game.key(key)
        game.wait(0.2)
        heard.append(" ".join(each.text for each in said if each.text))
    assert heard[1:4] == ["High contrast, Off.", "Screen, Fullscreen, Off.", "Reduced motion, Off."]
    assert heard[-1] == "Coach. Warns before a costly move; counts as hints."


def test_the_volumes_show_that_the_mute_key_has_been_pressed(game):
    game.open(Settings())
    game.key("m")
    assert [game.controls()[name].value for name in ("volume", "music")] == ["Sound off"] * 2
    game.key("m")
    assert [game.controls()[name].value for name in ("volume", "music")] == ["70%", "50%"]


@pytest.mark.parametrize(
    "turn",
    [
        lambda game: game.click("volume"),
        lambda game: game.click("music"),
        lambda game: game.pad("dpad_right", "dpad_right"),
        lambda game: game.pad("dpad_right", "dpad_left"),
        lambda game: game.pad("dpad_right", "a"),
    ],
    ids=["click", "click on music", "right", "left", "select"],
)
@pytest.mark.parametrize("volume", [100, 30])
def test_a_muted_save_stays_silent_until_a_volume_is_turned_and_is_then_as_loud_as_it_was(
    open_game, turn, volume
):
    first = open_game()
    first.store.settings[MUTED] = True
    first.store.settings[VOLUME] = volume
    game = open_game()
    game.open(Settings())
    assert "Turn the volume to bring the sound back." in screen(game)
    turn(game)
    assert [game.store.settings[each] for each in (MUTED, VOLUME, MUSIC)] == [False, volume, 50]


def test_turning_a_muted_volume_of_nothing_makes_it_audible(game):
    game.store.settings[VOLUME] = 0
    game.open(Settings())
    game.key("m", "right", "left")
    assert [game.store.settings[each] for each in (MUTED, VOLUME)] == [False, 10]
