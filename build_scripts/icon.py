"""Remake the icons in assets/sprites: the boat, on a tile of night sky."""

import pygame

import assets
from game.platform.drawing import icons, pen, shapes
from game.platform.drawing.theme import HARBOUR

SIZES = (64, 512)


def icon(size: int) -> pygame.Surface:
    tile = shapes.blank((size, size), HARBOUR.sky_glow)
    boat = pen.render(icons.boat, (round(size * 0.72), round(size * 0.78)), 0)
    tile.blit(boat, boat.get_rect(center=(size / 2, size * 0.48)))
    tile.fill(HARBOUR.felt, (0, round(size * 0.84), size, size))
    return shapes.round_corners(tile, round(size * 0.22))


def dock_icon() -> pygame.Surface:
    """macOS wants 1024 pixels, with a clear margin round a tile of 824."""
    picture, tile = pygame.Surface((1024, 1024), pygame.SRCALPHA), icon(824)
    picture.blit(tile, tile.get_rect(center=picture.get_rect().center))
    return picture


def main() -> None:
    pygame.image.save(dock_icon(), assets.path("sprites/icon-dock.png"))
    for size in SIZES:
        pygame.image.save(icon(size), assets.path(f"sprites/icon-{size}.png"))


if __name__ == "__main__":
    main()
