"""Remake the dice in assets/sprites, by casting rays at a rounded cube in each of its poses."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

import assets
from game.platform.drawing import cube

Floats = NDArray[np.float64]

PIXELS = 488
"""Wide enough for the table's dice at 3840×2160."""
SHADES = 232
"""Palette entries for the ivory. The rest are the outline's steps of opacity."""
IVORY = {
    0.0: (128, 106, 76),
    0.3: (190, 168, 126),
    0.55: (226, 210, 174),
    0.78: (248, 240, 218),
    0.92: (255, 252, 240),
    1.0: (255, 255, 255),
}
LAMP = np.array([-3.2, 4.2, 7.0])


def _unit(vectors: Floats) -> Floats:
    unit: Floats = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return unit


def _from_core(points: Floats) -> Floats:
    """The die is everything within `cube.CORNER` of a smaller, sharp cube."""
    return points - np.clip(points, cube.CORNER - 1, 1 - cube.CORNER)


def cast(pose: cube.Pose) -> tuple[Floats, Floats]:
    """Return each pixel's brightness and how much of it the die covers, both from 0 to 1."""
    view, pixel = np.array(pose.view), 2 * cube.REACH / PIXELS
    steps = (np.arange(PIXELS) + 0.5) * pixel - cube.REACH
    points = np.stack([*np.meshgrid(steps, -steps), np.full((PIXELS, PIXELS), 1.8)], axis=-1)
    nearest = np.full((PIXELS, PIXELS), np.inf)
    for _ in range(70):
        gap = np.linalg.norm(_from_core(points @ view), axis=-1) - cube.CORNER
        nearest = np.minimum(nearest, gap)
        points[..., 2] -= np.minimum(gap, 0.5)
    normal = _unit(_from_core(points @ view)) @ view.T
    light = _unit(LAMP - points)
    diffuse = np.clip((normal * light).sum(axis=-1) * 0.62 + 0.38, 0, 1)
    gloss = np.clip((normal * _unit(light + np.array([0, 0, 1]))).sum(axis=-1), 0, 1) ** 70
    rim = np.clip(normal[..., 2], 0, 1) ** 0.4
    brightness = (0.1 + 0.86 * diffuse**1.25) * (0.62 + 0.38 * rim) + 0.13 * gloss
    return np.clip(brightness, 0, 1), np.clip(1.3 - nearest / pixel, 0, 1)


def sprite(pose: cube.Pose) -> Image.Image:
    brightness, cover = cast(pose)
    edges = 256 - SHADES
    levels = np.concatenate([np.linspace(0, 1, SHADES), np.full(edges, 0.36)])
    colours = [np.interp(levels, list(IVORY), channel) for channel in zip(*IVORY.values(), strict=True)]
    opacity = np.concatenate([np.full(SHADES, 255), np.linspace(0, 255, edges)])
    indices = np.where(cover < 1, SHADES + cover * (edges - 1), brightness * (SHADES - 1))
    image = Image.fromarray(np.rint(indices).astype(np.uint8))
    image.putpalette(np.rint(np.stack([*colours, opacity], axis=-1)).astype(np.uint8).tobytes(), "RGBA")
    return image


def main() -> None:
    folder = assets.path("sprites")
    folder.mkdir(exist_ok=True)
    for old in folder.glob("die_*.png"):
        old.unlink()
    for pose in cube.every_pose():
        sprite(pose).save(folder / f"{pose.name}.png", optimize=True)
    print(f"Wrote {len(cube.every_pose())} dice to {folder}")


if __name__ == "__main__":
    main()
