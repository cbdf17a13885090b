"""The fixtures for listening to a window, and those for several computers, which the store's tests define."""

import pytest

from tests.game.session.store.conftest import ana, ben, other

__all__ = ["ana", "ben", "other"]


class Ear:
    """Listens to a game."""

    def __init__(self, game):
        self._game = game
        self._utterances = game.listen()
        self._heard = 0

    def hear(self, *keys, seconds=0.2):
        """Return the answer to some keys or, with none, all that has been said since the last call."""
        start = len(self._utterances) if keys else self._heard
        self._game.key(*keys)
        self._game.wait(seconds)
        self._heard = len(self._utterances)
        return " ".join(each.text for each in self._utterances[start:] if each.text)


@pytest.fixture
def ear(game):
    return Ear(game)


@pytest.fixture
def sounds(game, monkeypatch):
    """The list that each sound is added to, in place of being played."""
    heard = []
    monkeypatch.setattr(game.app.audio, "play", lambda sound, *_args, **_keys: heard.append(sound))
    return heard
