"""A cache of rendered sprites, with a limit on its memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any

from pygame import Surface

_OVERHEAD = 600
"""The bytes that a cache entry costs besides its pixels."""


class SpriteCache:
    """A cache of sprites that drops the least recently used when it exceeds a budget in bytes."""

    def __init__(self, budget: float) -> None:
        self._bytes_left = budget
        self._sprites: OrderedDict[Hashable, Surface] = OrderedDict()

    def has(self, make: Callable[..., Surface], *args: Any) -> bool:
        return (make, args) in self._sprites

    def get(self, make: Callable[..., Surface], *args: Any) -> Surface:
        """Return the sprite ``make(*args)``, rendering it only if it is not in the cache."""
        key = make, args
        sprite = self._sprites.get(key)
        if sprite is not None:
            self._sprites.move_to_end(key)
            return sprite
        sprite = make(*args)
        self._sprites[key] = sprite
        self._bytes_left -= _size_in_bytes(sprite)
        while self._bytes_left < 0 and len(self._sprites) > 1:
            self._bytes_left += _size_in_bytes(self._sprites.popitem(last=False)[1])
        return sprite


def _size_in_bytes(sprite: Surface) -> int:
    return 4 * sprite.width * sprite.height + _OVERHEAD
