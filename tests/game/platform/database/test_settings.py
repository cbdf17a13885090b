"""The stored settings."""

from contextlib import closing

from game.platform.database import settings
from game.session.store.store import Store


def test_two_windows_keep_each_others_settings(home, store):
    with closing(Store(home)) as other:
        store.settings[settings.VOLUME] = 30
        other.settings[settings.MUTED] = True
    with closing(Store(home)) as later:
        assert (later.settings[settings.VOLUME], later.settings[settings.MUTED]) == (30, True)
