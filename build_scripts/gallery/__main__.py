"""Saving the pictures."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from build_scripts.driver import Driver
from build_scripts.gallery.tour import scenes


def main() -> None:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for size in sys.argv[2:] or ["1280x720"]:
        with TemporaryDirectory() as home:
            width, height = map(int, size.split("x"))
            game = Driver(Path(home), (width, height), fps=10)
            for name in scenes(game):
                game.wait(0.4)
                pygame.image.save(game.app.display.surface, folder / f"{size}-{name}.png")
            game.close()


if __name__ == "__main__":
    main()
