"""Changing the settings and the language."""

from game.features.settings.routes import Settings
from game.platform.database.settings import VOLUME
from tests.game.helpers import click_through, screen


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
    def columns():
        game.frame()
        return len({game.controls()[name].area.x for name in ("language", "volume")})

    game.open(Settings())
    assert columns() == 2
    game.key("down", "right")
    assert columns() == 1
