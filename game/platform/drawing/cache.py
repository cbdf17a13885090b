"""Rendered sprites, kept up to a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any

from pygame import Surface

_OVERHEAD = 600
"""Bytes that an entry costs beside its pixels."""


class SpriteCache:
    def __init__(self, budget: float) -> None:
        self._room = budget
        self._sprites: OrderedDict[Hashable, Surface] = OrderedDict()

    def has(self, make: Callable[..., Surface], *args: Any) -> bool:
        return (make, args) in self._sprites

    def get(self, make: Callable[..., Surface], *args: Any) -> Surface:
        """Return ``make(*args)``, made at most once for as long as it stays in use."""
        key = make, args
        sprite = self._sprites.get(key)
        if sprite is not None:
            self._sprites.move_to_end(key)
            return sprite
        sprite = self._sprites[key] = make(*args)
        self._room -= _bytes(sprite)
        while self._room < 0 and len(self._sprites) > 1:
            self._room += _bytes(self._sprites.popitem(last=False)[1])
        return sprite


def _bytes(sprite: Surface) -> int:
    return 4 * sprite.width * sprite.height + _OVERHEAD
