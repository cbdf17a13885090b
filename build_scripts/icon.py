"""Remake the icon in assets/sprites: the boat, on a tile of night sky."""

import pygame

import assets
from game.gfx import icons, pen, shapes
from game.gfx.theme import HARBOUR

SIZES = (64, 512)


def icon(size: int) -> pygame.Surface:
    tile = shapes.blank((size, size), HARBOUR.sky_glow)
    boat = pen.render(icons.boat, (round(size * 0.72), round(size * 0.78)), 0)
    tile.blit(boat, boat.get_rect(center=(size / 2, size * 0.48)))
    tile.fill(HARBOUR.felt, (0, round(size * 0.84), size, size))
    return shapes.round_off(tile, round(size * 0.22))


def main() -> None:
    for size in SIZES:
        pygame.image.save(icon(size), assets.path(f"sprites/icon-{size}.png"))


if __name__ == "__main__":
    main()
