"""The fixtures for several computers, which the store's tests define."""

from tests.game.session.store.conftest import ana, ben, other

__all__ = ["ana", "ben", "other"]
