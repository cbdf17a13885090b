"""Painting a canvas's sprites on the window, only where they differ from the last frame's."""

from collections.abc import Iterable

from pygame import Rect, Surface

from game.platform.drawing.canvas import Canvas, Item

_MAX_DIRTY_AREAS = 160
"""The most changed areas to repaint one by one. With more, a single pass over them all is quicker."""


class Compositor:
    """Paints each frame's sprites on the window, redrawing only the areas that differ from the last frame."""

    def __init__(self) -> None:
        self._background = Surface((0, 0))
        self._background_items: list[Item] = []
        self._shown: list[Item] | None = None

    def invalidate(self) -> None:
        """Make the next frame repaint everything, because the window's pixels may have been lost."""
        self._shown = None

    def has_painted(self, target: Surface) -> bool:
        """Return whether a frame has been painted at the target's size since the last `invalidate`."""
        return self._shown is not None and self._background.size == target.size

    def paint(self, canvas: Canvas, target: Surface) -> bool:
        """Paint a canvas on the target, and return whether anything had to be repainted."""
        settled = canvas.items[: canvas.settled]
        items = canvas.items[canvas.settled :]
        if self._background.size != target.size:
            self._background = Surface(target.size, 0, target)
            self._background_items = []
            self.invalidate()
        if settled != self._background_items:
            _blit(self._background, settled)
            self._background_items = settled
            self.invalidate()
        if items == self._shown:
            return False
        areas = [_area(item) for item in items]
        changed = set(items).symmetric_difference(self._shown) if self._shown is not None else None
        for dirty in _merged([_area(item) for item in changed]) if changed else [target.get_rect()]:
            target.set_clip(dirty)
            target.blit(self._background, dirty, dirty)
            _blit(target, [items[index] for index in dirty.collidelistall(areas)])
        target.set_clip(None)
        self._shown = items
        return True


def _area(item: Item) -> Rect:
    return Rect(item[1:3], item[0].size)


def _blit(target: Surface, items: Iterable[Item]) -> None:
    for sprite, x, y, opacity in items:
        if opacity == 255:
            target.blit(sprite, (x, y))
        else:
            usual = sprite.get_alpha()
            sprite.set_alpha(opacity)
            target.blit(sprite, (x, y))
            sprite.set_alpha(usual)


def _merged(areas: list[Rect]) -> list[Rect]:
    """Merge rectangles until none overlap, or into a single one if that leaves too many."""
    merged: list[Rect] = []
    for area in areas:
        while (index := area.collidelist(merged)) >= 0:
            area.union_ip(merged.pop(index))
        merged.append(area)
    return merged if len(merged) <= _MAX_DIRTY_AREAS else [merged[0].unionall(merged)]
